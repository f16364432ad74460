/*
 * Conway's Game of Life.
 *
 * Reads a world from a .dat file and shows one generation after another, until
 * the user quits, everything has died, or nothing changes any more.
 */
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

/*
 * Cells are [1..ROWS][1..COLS]. Rows 0 and ROWS + 1 and columns 0 and COLS + 1
 * are the border. It is always DEAD, so every cell has eight neighbours.
 */
int count_neighbors(char world[ROWS + 2][COLS + 2], int row, int col);
void nextGeneration(char current[ROWS + 2][COLS + 2], char next[ROWS + 2][COLS + 2]);
bool is_empty(char world[ROWS + 2][COLS + 2]);

/* Counts the live cells in a rectangle. */
int count_area(char world[ROWS + 2][COLS + 2], int top, int left, int bottom, int right)
{
    int found = 0;
    for (int r = top; r <= bottom; r++) {
        for (int c = left; c <= right; c++) {
            if (world[r][c] == ALIVE)
                found++;
        }
    }
    return found;
}

/* Counts all the live cells. */
int population(char world[ROWS + 2][COLS + 2])
{
    return count_area(world, 1, 1, ROWS, COLS);
}

/* Returns how many of the eight cells around world[row][col] are alive. */
int count_neighbors(char world[ROWS + 2][COLS + 2], int row, int col)
{
    int self = world[row][col] == ALIVE ? 1 : 0;
    return count_area(world, row - 1, col - 1, row + 1, col + 1) - self;
}

/* Sets every cell of next to the generation after current, which stays as it is. */
void nextGeneration(char current[ROWS + 2][COLS + 2], char next[ROWS + 2][COLS + 2])
{
    for (int r = 1; r <= ROWS; r++) {
        for (int c = 1; c <= COLS; c++) {
            int near = count_neighbors(current, r, c);
            bool survives = current[r][c] == ALIVE && near >= SURVIVE_MIN && near <= SURVIVE_MAX;
            bool born = current[r][c] != ALIVE && near == BIRTH;
            if (survives || born)
                next[r][c] = ALIVE;
            else
                next[r][c] = DEAD;
        }
    }
}

/* Returns true if no cell of the world is alive. */
bool is_empty(char world[ROWS + 2][COLS + 2])
{
    return population(world) == 0;
}

/* Fills the world from the named file. Returns false if it cannot. */
bool load_world(const char name[], char world[ROWS + 2][COLS + 2])
{
    FILE *input = fopen(name, "r");
    if (input == NULL)
        return false;
    for (int r = 1; r <= ROWS; r++) {
        fread(&world[r][1], sizeof(char), COLS, input);
        int skipped = fgetc(input);
        while (skipped != '\n' && skipped != EOF)
            skipped = fgetc(input);
    }
    fclose(input);
    return true;
}

/* Prints the generation's number and the world. */
void print_world(char world[ROWS + 2][COLS + 2], int generation)
{
    printf("Generation %d (%d alive)\n", generation, population(world));
    for (int r = 1; r <= ROWS; r++) {
        for (int c = 1; c <= COLS; c++)
            putchar(world[r][c]);
        putchar('\n');
    }
}

/* Returns the first character typed and throws away the rest of the line. */
int read_key(void)
{
    int first = getchar();
    int rest = first;
    while (rest != '\n' && rest != EOF)
        rest = getchar();
    return first;
}

/* Asks for a world and plays it. */
int main(void)
{
    char world[ROWS + 2][COLS + 2];
    char previous[ROWS + 2][COLS + 2];
    char name[128];
    int generation = 0;

    memset(world, DEAD, sizeof world);
    memset(previous, DEAD, sizeof previous);
    printf("File name: ");
    scanf("%127[^\n]", name);
    getchar();
    if (!load_world(name, world)) {
        printf("There is no file called %s.\n", name);
        return 1;
    }

    for (;;) {
        print_world(world, generation);
        if (is_empty(world)) {
            printf("Everything has died.\n");
            break;
        }
        if (population(world) == population(previous)) {
            printf("The world is stable.\n");
            break;
        }
        printf("Next generation? [y/q] ");
        if (read_key() != 'y')
            break;
        memcpy(previous, world, sizeof world);
        nextGeneration(previous, world);
        generation++;
    }
    return 0;
}
