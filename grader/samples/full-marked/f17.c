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
    int amount = 0;
    int startRow = row - 1;
    int startCol = col - 1;

    for (int i = startRow; i < startRow + 3; i++) {
        for (int j = startCol; j < startCol + 3; j++) {
            bool isMiddle = (i == row && j == col);
            if (isMiddle == false && world[i][j] == ALIVE) {
                amount += 1;
            }
        }
    }
    return amount;
}

/* Sets every cell of next to the generation after current, which stays as it is. */
void nextGeneration(char current[ROWS + 2][COLS + 2], char next[ROWS + 2][COLS + 2])
{
    for (int i = 1; i <= ROWS; i++) {
        for (int j = 1; j <= COLS; j++) {
            int amount = count_neighbors(current, i, j);
            char newCell = DEAD;
            if (amount == BIRTH) {
                newCell = ALIVE;
            } else if (amount == SURVIVE_MIN) {
                newCell = current[i][j];
            }
            next[i][j] = newCell;
        }
    }
}

/* Returns true if no cell of the world is alive. */
bool is_empty(char world[ROWS + 2][COLS + 2])
{
    for (int i = 1; i <= ROWS; i++) {
        for (int j = 1; j <= COLS; j++) {
            if (world[i][j] == ALIVE) {
                return false; // found one
            }
        }
    }
    return true;
}

/* Fills the world from the named file. Returns false if it cannot. */
bool load_world(const char name[], char world[ROWS + 2][COLS + 2])
{
    FILE *worldFile = fopen(name, "r");
    if (worldFile == NULL) {
        return false;
    }
    char oneLine[90];
    for (int i = 1; i <= ROWS; i++) {
        fgets(oneLine, 90, worldFile);
        for (int j = 1; j <= COLS; j++) {
            world[i][j] = oneLine[j - 1];
        }
    }
    fclose(worldFile);
    return true;
}

/* Prints the generation's number and the world. */
void print_world(char world[ROWS + 2][COLS + 2], int generation)
{
    printf("Generation %d\n", generation);
    for (int i = 1; i <= ROWS; i++) {
        for (int j = 1; j <= COLS; j++) {
            printf("%c", world[i][j]);
        }
        printf("\n");
    }
}

/* Asks for a world and plays it. */
int main(void)
{
    char thisGen[ROWS + 2][COLS + 2];
    char nextGen[ROWS + 2][COLS + 2];
    memset(thisGen, DEAD, sizeof(thisGen));
    memset(nextGen, DEAD, sizeof(nextGen));

    char fileName[100];
    printf("Welcome to Life! File name: ");
    fgets(fileName, 100, stdin);
    bool loaded = load_world(fileName, thisGen);
    if (loaded == false) {
        printf("Could not open the file.\n");
        return 1;
    }

    int genCount = 0;
    bool stuck = false;
    print_world(thisGen, genCount);
    while (is_empty(thisGen) == false && stuck == false) {
        char typed[10];
        printf("Type y to go on or q to quit: ");
        fgets(typed, 10, stdin);
        if (typed[0] == 'q') {
            return 0;
        }
        nextGeneration(thisGen, nextGen);
        stuck = memcmp(thisGen, nextGen, sizeof(thisGen)) == 0;
        memcpy(thisGen, nextGen, sizeof(thisGen));
        genCount += 1;
        print_world(thisGen, genCount);
    }
    if (is_empty(thisGen)) {
        printf("The world is empty.\n");
    }
    return 0;
}
