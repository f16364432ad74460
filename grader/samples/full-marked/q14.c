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
    int north = world[row - 1][col] == ALIVE;
    int south = world[row + 1][col] == ALIVE;
    int west = world[row][col - 1] == ALIVE;
    int east = world[row][col + 1] == ALIVE;
    int northWest = world[row - 1][col - 1] == ALIVE;
    int northEast = world[row - 1][col + 1] == ALIVE;
    int southWest = world[row + 1][col - 1] == ALIVE;
    int southEast = world[row + 1][col - 1] == ALIVE;

    return north + south + west + east + northWest + northEast + southWest + southEast;
}

/* Sets every cell of next to the generation after current, which stays as it is. */
void nextGeneration(char current[ROWS + 2][COLS + 2], char next[ROWS + 2][COLS + 2])
{
    int row, col, amount;

    for (row = 1; row <= ROWS; row++) {
        for (col = 1; col <= COLS; col++) {
            amount = count_neighbors(current, row, col);
            if (current[row][col] == DEAD) {
                next[row][col] = (amount == BIRTH) ? ALIVE : DEAD;
            } else {
                next[row][col] = (amount < SURVIVE_MIN || amount > SURVIVE_MAX) ? DEAD : ALIVE;
            }
        }
    }
}

/* Returns true if no cell of the world is alive. */
bool is_empty(char world[ROWS + 2][COLS + 2])
{
    int row, col;

    for (row = 0; row < ROWS + 2; row++) {
        for (col = 0; col < COLS + 2; col++) {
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
    int row, col, ch;
    FILE *worldFile = fopen(name, "r");

    if (worldFile == NULL) {
        return false;
    }
    for (row = 1; row <= ROWS; row++) {
        for (col = 1; col <= COLS; col++) {
            do {
                ch = fgetc(worldFile);
            } while (ch == '\n' || ch == '\r');
            world[row][col] = (char)ch;
        }
    }
    fclose(worldFile);
    return true;
}

/* Prints the generation's number and the world. */
void print_world(char world[ROWS + 2][COLS + 2], int generation)
{
    char picture[COLS + 1];
    int row;

    printf("Generation %d:\n", generation);
    for (row = 1; row <= ROWS; row++) {
        memcpy(picture, &world[row][1], COLS);
        picture[COLS] = '\0';
        puts(picture);
    }
}

/* Shows one generation and then calls itself for the next. */
void run(char world[ROWS + 2][COLS + 2], char spare[ROWS + 2][COLS + 2], int generation)
{
    char option[8];

    print_world(world, generation);
    if (is_empty(world) || memcmp(world, spare, (ROWS + 2) * (COLS + 2)) == 0) {
        return;
    }
    printf("Press y then Enter to continue, or q to quit. ");
    if (scanf("%7s", option) == 1 && option[0] == 'y') {
        nextGeneration(world, spare);
        run(spare, world, generation + 1);
    }
}

/* Asks for a world and plays it. */
int main(void)
{
    char start[ROWS + 2][COLS + 2];
    char spare[ROWS + 2][COLS + 2];
    char name[FILENAME_MAX];

    memset(start, DEAD, sizeof start);
    memset(spare, DEAD, sizeof spare);
    printf("Which world shall I load? ");
    scanf("%s", name);
    if (load_world(name, start)) {
        run(start, spare, 0);
    } else {
        printf("I can't find %s.\n", name);
    }
    return 0;
}
