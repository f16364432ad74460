/*
 * Conway's Game of Life.
 *
 * Reads a world from a .dat file and shows one generation after another, until
 * the user quits, everything has died, or nothing changes any more.
 */
#include <ctype.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

/* The size of the world. */
#define ROWS 25
#define COLS 75

/* The rules, as numbers of live neighbours. Change them and watch! */
#define BIRTH 3
#define SURVIVE_MIN 2
#define SURVIVE_MAX 3

#define ALIVE 'X'
#define DEAD '.'

#define NAME_SIZE 1024

/*
 * Cells are [1..ROWS][1..COLS]. Rows 0 and ROWS + 1 and columns 0 and COLS + 1
 * are the border. It is always DEAD, so every cell has eight neighbours.
 */
int count_neighbors(char world[ROWS + 2][COLS + 2], int row, int col);
void nextGeneration(char current[ROWS + 2][COLS + 2], char next[ROWS + 2][COLS + 2]);
bool is_empty(char world[ROWS + 2][COLS + 2]);

/* The rest of the program. */
void clear_world(char world[ROWS + 2][COLS + 2]);
void copy_world(char from[ROWS + 2][COLS + 2], char to[ROWS + 2][COLS + 2]);
bool same_world(char first[ROWS + 2][COLS + 2], char second[ROWS + 2][COLS + 2]);
void print_world(char world[ROWS + 2][COLS + 2], int generation);
bool check_character(const char name[], int row, int col, int ch);
bool read_cells(FILE *file, const char name[], char world[ROWS + 2][COLS + 2]);
bool load_world(const char name[], char world[ROWS + 2][COLS + 2]);
bool user_continues(void);
void play(char current[ROWS + 2][COLS + 2]);

/* Returns how many of the eight cells around world[row][col] are alive. */
int count_neighbors(char world[ROWS + 2][COLS + 2], int row, int col)
{
  int total = 0;
  int i, j;
  // count the whole 3x3 square, then take the middle back out
  for (i = row - 1; i < row + 2; i++)
    for (j = col - 1; j < col + 2; j++)
      if (world[i][j] == ALIVE)
        total = total + 1;
  if (world[row][col] == ALIVE)
    total = total - 1;
  return total;
}

/* Sets every cell of next to the generation after current, which stays as it is. */
void nextGeneration(char current[ROWS + 2][COLS + 2], char next[ROWS + 2][COLS + 2])
{
  int i, j, n;
  clear_world(next);
  for (i = 1; i < ROWS + 1; i++) {
    for (j = 1; j < COLS + 1; j++) {
      n = count_neighbors(current, i, j);
      if (n == 3)
        next[i][j] = ALIVE;
      if (n == 2)
        next[i][j] = current[i][j];
    }
  }
}

/* Returns true if no cell of the world is alive. */
bool is_empty(char world[ROWS + 2][COLS + 2])
{
  int i, j, living = 0;
  for (i = 0; i < ROWS + 2; i++)
    for (j = 0; j < COLS + 2; j++)
      if (world[i][j] == ALIVE)
        living++;
  return living == 0;
}

/* Makes every cell dead, the border too. */
void clear_world(char world[ROWS + 2][COLS + 2])
{
    for (int row = 0; row < ROWS + 2; row++) {
        for (int col = 0; col < COLS + 2; col++) {
            world[row][col] = DEAD;
        }
    }
}

/* Copies every cell of one world to another, the border too. */
void copy_world(char from[ROWS + 2][COLS + 2], char to[ROWS + 2][COLS + 2])
{
    for (int row = 0; row < ROWS + 2; row++) {
        for (int col = 0; col < COLS + 2; col++) {
            to[row][col] = from[row][col];
        }
    }
}

/* Returns true if the two worlds agree in every cell. */
bool same_world(char first[ROWS + 2][COLS + 2], char second[ROWS + 2][COLS + 2])
{
    for (int row = 1; row <= ROWS; row++) {
        for (int col = 1; col <= COLS; col++) {
            if (first[row][col] != second[row][col]) {
                return false;
            }
        }
    }
    return true;
}

/* Prints the generation's number and the world, without its border. */
void print_world(char world[ROWS + 2][COLS + 2], int generation)
{
    printf("Generation %d\n", generation);
    for (int row = 1; row <= ROWS; row++) {
        for (int col = 1; col <= COLS; col++) {
            putchar(world[row][col]);
        }
        putchar('\n');
    }
}

/* Explains and returns false if the character ch may not stand at this place in a file. */
bool check_character(const char name[], int row, int col, int ch)
{
    if (ch == ' ') {
        return true; /* A blank is a dead cell, or does no harm beyond the edge. */
    }
    if (toupper(ch) != ALIVE && ch != DEAD) {
        printf("%s, line %d, column %d: ", name, row, col);
        printf("strange character. Use only %c and %c for cells.\n", ALIVE, DEAD);
        return false;
    }
    if (row > ROWS || col > COLS) {
        printf("%s, line %d, column %d: ", name, row, col);
        printf("the world has only %d rows and %d columns.\n", ROWS, COLS);
        return false;
    }
    return true;
}

/* Copies the file's live cells into a clear world. Explains and returns false if it cannot. */
bool read_cells(FILE *file, const char name[], char world[ROWS + 2][COLS + 2])
{
    int row = 1;
    int col = 1;

    for (int ch = fgetc(file); ch != EOF; ch = fgetc(file)) {
        if (ch == '\n') {
            row++;
            col = 1;
        } else if (isprint(ch)) { /* Editors add invisible characters, such as '\r'. */
            if (!check_character(name, row, col, ch)) {
                return false;
            }
            if (toupper(ch) == ALIVE) {
                world[row][col] = ALIVE;
            }
            col++;
        }
    }
    return true;
}

/* Fills the world from the named file. Explains and returns false if it cannot. */
bool load_world(const char name[], char world[ROWS + 2][COLS + 2])
{
    FILE *file = fopen(name, "r");
    bool readable = false;
    bool well_formed = false;

    clear_world(world);
    if (file != NULL) {
        well_formed = read_cells(file, name, world);
        readable = !ferror(file); /* A folder can be opened, but not read. */
        fclose(file);
    }
    if (!readable) {
        printf("Cannot open %s.\n", name);
    }
    return readable && well_formed;
}

/* Asks whether to go on, and reads the whole line of the answer. */
bool user_continues(void)
{
    printf("Next generation? (y = yes, q = quit) ");
    fflush(stdout);

    int answer = getchar();
    int ch = answer;
    while (ch != '\n' && ch != EOF) {
        ch = getchar();
    }
    return answer != 'q' && answer != 'Q' && answer != EOF;
}

/* Shows one generation after another, until one of the three endings. */
void play(char current[ROWS + 2][COLS + 2])
{
    char next[ROWS + 2][COLS + 2];
    int generation = 0;
    bool changed = true;

    clear_world(next);
    print_world(current, generation);
    while (changed && !is_empty(current)) {
        if (!user_continues()) {
            return;
        }
        nextGeneration(current, next);
        changed = !same_world(current, next);
        copy_world(next, current);
        generation++;
        print_world(current, generation);
    }

    if (is_empty(current)) {
        printf("The world is empty.\n");
    } else {
        printf("The world no longer changes.\n");
    }
}

/* Asks for a world and plays it. */
int main(void)
{
    char name[NAME_SIZE] = "";
    char world[ROWS + 2][COLS + 2];

    printf("File name: ");
    fflush(stdout);
    if (fgets(name, NAME_SIZE, stdin) != NULL) {
        name[strcspn(name, "\r\n")] = '\0'; /* The name stops where the line ends. */
    }

    if (!load_world(name, world)) {
        return 1;
    }
    play(world);
    return 0;
}
