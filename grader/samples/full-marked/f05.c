/*
 * Conway's Game of Life.
 *
 * Reads a world from a .dat file and shows one generation after another, until
 * the user quits, everything has died, or nothing changes any more.
 */
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#define ROWS 25
#define COLS 75

#define BIRTH 3
#define SURVIVE_MIN 2
#define SURVIVE_MAX 3

#define ALIVE 'X'
#define DEAD '.'

int count_neighbors(char world[ROWS + 2][COLS + 2], int row, int col);
void nextGeneration(char current[ROWS + 2][COLS + 2], char next[ROWS + 2][COLS + 2]);
bool is_empty(char world[ROWS + 2][COLS + 2]);
bool load_world(const char name[], char world[ROWS + 2][COLS + 2]);
void print_world(char world[ROWS + 2][COLS + 2], int generation);
bool userWantsMore(void);

/* Asks for a world and plays it. */
int main(void)
{
    char gridA[ROWS + 2][COLS + 2];
    char gridB[ROWS + 2][COLS + 2];
    char (*newer)[COLS + 2] = gridA;
    char (*older)[COLS + 2] = gridB;
    char fileName[200];
    int genNumber = 0;

    memset(gridA, DEAD, sizeof(gridA));
    memset(gridB, DEAD, sizeof(gridB));

    printf("Welcome to Life!\nFile to load: ");
    scanf("%199s", fileName);
    if (!load_world(fileName, newer)) {
        perror(fileName);
        return 1;
    }
    print_world(newer, genNumber);

    while (!is_empty(newer) && memcmp(gridA, gridB, sizeof(gridA)) != 0 && userWantsMore()) {
        // swap the two grids
        char (*hold)[COLS + 2] = older;
        older = newer;
        newer = hold;
        nextGeneration(older, newer);
        print_world(newer, ++genNumber);
    }

    if (is_empty(newer)) {
        printf("The world is empty now.\n");
    }
    printf("Goodbye.\n");
    return 0;
}

/* Returns how many of the eight cells around world[row][col] are alive. */
int count_neighbors(char world[ROWS + 2][COLS + 2], int row, int col)
{
    int liveCount = 0;
    for (int dr = -1; dr <= 1; dr++) {
        for (int dc = -1; dc <= 1; dc++) {
            if (dr == 0 && dc == 0) {
                continue;
            }
            liveCount += (world[row + dr][col + dc] == ALIVE);
        }
    }
    return liveCount;
}

/* Sets every cell of next to the generation after current, which stays as it is. */
void nextGeneration(char current[ROWS + 2][COLS + 2], char next[ROWS + 2][COLS + 2])
{
    for (int y = 1; y <= ROWS; y++) {
        for (int x = 1; x <= COLS; x++) {
            int liveCount = count_neighbors(current, y, x);
            if (current[y][x] == ALIVE) {
                if (liveCount < SURVIVE_MIN || liveCount > SURVIVE_MAX) {
                    next[y][x] = DEAD;
                } else {
                    next[y][x] = ALIVE;
                }
            } else if (liveCount == BIRTH) {
                next[y][x] = ALIVE;
            }
        }
    }
}

/* Returns true if no cell of the world is alive. */
bool is_empty(char world[ROWS + 2][COLS + 2])
{
    for (int y = 1; y <= ROWS; y++) {
        for (int x = 1; x <= COLS; x++) {
            if (world[y][x] != DEAD) {
                return false;
            }
        }
    }
    return true;
}

/* Fills the world from the named file. Returns false if it cannot. */
bool load_world(const char name[], char world[ROWS + 2][COLS + 2])
{
    FILE *dataFile = fopen(name, "r");
    char rowText[COLS + 1];
    if (dataFile == NULL) {
        return false;
    }
    for (int y = 1; y <= ROWS && fscanf(dataFile, "%75s", rowText) == 1; y++) {
        for (int x = 1; x <= COLS; x++) {
            world[y][x] = rowText[x - 1];
        }
    }
    fclose(dataFile);
    return true;
}

/* Prints the generation's number and the world. */
void print_world(char world[ROWS + 2][COLS + 2], int generation)
{
    printf("\nGeneration %d:\n", generation);
    for (int y = 1; y <= ROWS; y++) {
        printf("%.*s\n", COLS, &world[y][1]);
    }
}

/* True if the user types y. */
bool userWantsMore(void)
{
    char choice = 'q';
    printf("Show another? (y = yes, q = quit) ");
    scanf(" %c", &choice);
    return choice == 'y' || choice == 'Y';
}
