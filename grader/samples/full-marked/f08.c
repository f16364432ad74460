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

/* Returns how many of the eight cells around world[row][col] are alive. */
int count_neighbors(char world[ROWS + 2][COLS + 2], int row, int col)
{
    static const int steps[8][2] = {
        {-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}
    };
    int found = 0;

    for (int s = 0; s < 8; s++)
        if (world[row + steps[s][0]][col + steps[s][1]] == ALIVE)
            found++;
    return found;
}

/* Sets every cell of next to the generation after current, which stays as it is. */
void nextGeneration(char current[ROWS + 2][COLS + 2], char next[ROWS + 2][COLS + 2])
{
    for (int r = 1; r <= ROWS; r++) {
        for (int c = 1; c <= COLS; c++) {
            int found = count_neighbors(current, r, c);

            if (current[r][c] == ALIVE)
                next[r][c] = found < SURVIVE_MIN || found > SURVIVE_MAX ? DEAD : ALIVE;
            else
                next[r][c] = found == BIRTH ? ALIVE : DEAD;
        }
    }
}

/* Returns true if no cell of the world is alive. */
bool is_empty(char world[ROWS + 2][COLS + 2])
{
    for (int r = 1; r <= ROWS; r++)
        for (int c = 1; c <= COLS; c++)
            if (world[r][c] != DEAD)
                return false;
    return true;
}

/* Fills the world from the named file. Returns false if it cannot. */
bool load_world(const char name[], char world[ROWS + 2][COLS + 2])
{
    FILE *f = fopen(name, "r");
    char text[128];

    if (f == NULL)
        return false;
    memset(world, DEAD, (ROWS + 2) * (COLS + 2));
    for (int r = 1; r <= ROWS && fgets(text, 128, f); r++)
        for (int c = 1; c <= COLS; c++)
            if (text[c - 1] == ALIVE)
                world[r][c] = ALIVE;
    fclose(f);
    return true;
}

/* Prints the generation's number and the world. */
void print_world(char world[ROWS + 2][COLS + 2], int generation)
{
    printf("--- Generation %d ---\n", generation);
    for (int r = 1; r <= ROWS; r++) {
        for (int c = 1; c <= COLS; c++)
            putchar(world[r][c]);
        putchar('\n');
    }
}

/* Counts the cells in which two worlds differ. */
int differences(char a[ROWS + 2][COLS + 2], char b[ROWS + 2][COLS + 2])
{
    int d = 0;

    for (int r = 1; r <= ROWS; r++)
        for (int c = 1; c <= COLS; c++)
            d += a[r][c] != b[r][c];
    return d;
}

/* Asks for a world and plays it. */
int main(void)
{
    char world[ROWS + 2][COLS + 2];
    char next[ROWS + 2][COLS + 2];
    char word[100];
    int generation = 0, changes = 1;

    printf("World file: ");
    scanf("%99s", word);
    if (!load_world(word, world)) {
        printf("Unable to open %s\n", word);
        return 1;
    }
    print_world(world, 0);
    while (changes > 0 && !is_empty(world)) {
        printf("[y] next, [q] quit: ");
        scanf("%99s", word);
        if (strcmp(word, "q") == 0)
            break;
        nextGeneration(world, next);
        changes = differences(world, next);
        memcpy(world, next, sizeof(world));
        generation++;
        print_world(world, generation);
    }
    if (is_empty(world))
        printf("The world is empty.\n");
    return 0;
}
