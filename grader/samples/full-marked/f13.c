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

int count_neighbors(char world[ROWS + 2][COLS + 2], int row, int col);
void nextGeneration(char current[ROWS + 2][COLS + 2], char next[ROWS + 2][COLS + 2]);
bool is_empty(char world[ROWS + 2][COLS + 2]);

/* Returns how many of the eight cells around world[row][col] are alive. */
int count_neighbors(char world[ROWS + 2][COLS + 2], int row, int col)
{
    return (world[row-1][col-1] == ALIVE) + (world[row-1][col] == ALIVE) + (world[row-1][col+1] == ALIVE)
         + (world[row][col-1] == ALIVE) + (world[row][col+1] == ALIVE)
         + (world[row+1][col-1] == ALIVE) + (world[row+1][col] == ALIVE) + (world[row+1][col+1] == ALIVE);
}

/* Sets every cell of next to the generation after current, which stays as it is. */
void nextGeneration(char current[ROWS + 2][COLS + 2], char next[ROWS + 2][COLS + 2])
{
    int row, col;

    for (row = 1; row <= ROWS; row++) {
        for (col = 1; col <= COLS; col++) {
            int neighbors = count_neighbors(current, row, col);
            char state = current[row][col];

            if (state == DEAD && neighbors == BIRTH) {
                state = ALIVE;
            }
            else if (neighbors < SURVIVE_MIN || neighbors > SURVIVE_MAX) {
                state = DEAD;
            }
            next[row][col] = state;
        }
    }
}

/* Returns true if no cell of the world is alive. */
bool is_empty(char world[ROWS + 2][COLS + 2])
{
    int row, col;

    for (row = ROWS; row > 0; row--) {
        for (col = COLS; col > 0; col--) {
            if (world[row][col] == ALIVE) {
                return false;
            }
        }
    }
    return true;
}

/* Fills the world from the named file. Returns false if it cannot. */
bool load_world(const char name[], char world[ROWS + 2][COLS + 2])
{
    FILE *infile;
    int row;

    if ((infile = fopen(name, "r")) == NULL) {
        return false;
    }
    for (row = 1; row <= ROWS; row++) {
        fscanf(infile, " %75c", &world[row][1]);
    }
    fclose(infile);
    return true;
}

/* Prints the generation's number and the world. */
void print_world(char world[ROWS + 2][COLS + 2], int generation)
{
    int row, col;

    printf("Generation number %d\n\n", generation);
    for (row = 1; row <= ROWS; row++) {
        for (col = 1; col <= COLS; col++) {
            printf("%c ", world[row][col]);
        }
        printf("\n");
    }
}

/* Moves the world on by one generation. Returns true if it changed. */
bool advance(char world[ROWS + 2][COLS + 2])
{
    char scratch[ROWS + 2][COLS + 2];

    memset(scratch, DEAD, sizeof(scratch));
    nextGeneration(world, scratch);
    memcpy(world, scratch, sizeof(scratch));
    return memcmp(world, scratch, sizeof(scratch)) != 0;
}

/* Asks for a world and plays it. */
int main(void)
{
    char universe[ROWS + 2][COLS + 2];
    char text[101];
    int steps = 0;
    bool moving = true;

    memset(universe, DEAD, sizeof(universe));
    printf("Input file? ");
    scanf("%100s", text);
    if (!load_world(text, universe)) {
        printf("Error opening file %s\n", text);
        return 1;
    }

    print_world(universe, steps);
    while (moving && !is_empty(universe)) {
        printf("Would you like to see the next generation (y/q)? ");
        if (scanf("%100s", text) != 1 || text[0] == 'q') {
            return 0;
        }
        moving = advance(universe);
        steps++;
        print_world(universe, steps);
    }

    if (is_empty(universe)) {
        printf("No living cells remain.\n");
    }
    else {
        printf("The pattern is no longer changing.\n");
    }
    return 0;
}
