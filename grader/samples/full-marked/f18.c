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
    int numAlive = 0;
    for (int rowNum = row - 1; rowNum <= row + 1; rowNum++)
    {
        for (int colNum = col - 1; colNum <= col + 1; colNum++)
        {
            // stay inside the world
            if (rowNum < 1 || rowNum >= ROWS || colNum < 1 || colNum >= COLS)
                continue;
            if (rowNum == row && colNum == col)
                continue;
            if (world[rowNum][colNum] == ALIVE)
                numAlive++;
        }
    }
    return numAlive;
}

/* Sets every cell of next to the generation after current, which stays as it is. */
void nextGeneration(char current[ROWS + 2][COLS + 2], char next[ROWS + 2][COLS + 2])
{
    for (int rowNum = 1; rowNum <= ROWS; rowNum++)
    {
        for (int colNum = 1; colNum <= COLS; colNum++)
        {
            int numAlive = count_neighbors(current, rowNum, colNum);
            char newCell = DEAD;
            if (numAlive == BIRTH)
                newCell = ALIVE;
            else if (numAlive >= SURVIVE_MIN && numAlive <= SURVIVE_MAX)
                newCell = current[rowNum][colNum];
            next[rowNum][colNum] = newCell;
        }
    }
}

/* Returns true if no cell of the world is alive. */
bool is_empty(char world[ROWS + 2][COLS + 2])
{
    for (int rowNum = 1; rowNum <= ROWS; rowNum++)
    {
        for (int colNum = 1; colNum <= COLS; colNum++)
        {
            if (world[rowNum][colNum] == ALIVE)
                return false;
        }
    }
    return true;
}

/* Fills the world from the named file. Returns false if it cannot. */
bool load_world(const char name[], char world[ROWS + 2][COLS + 2])
{
    FILE *filePtr = fopen(name, "r");
    char oneChar;
    if (filePtr == NULL)
        return false;

    for (int rowNum = 1; rowNum <= ROWS; rowNum++)
    {
        int colNum = 1;
        while (fscanf(filePtr, "%c", &oneChar) == 1 && oneChar != '\n')
        {
            if (colNum <= COLS)
                world[rowNum][colNum++] = oneChar;
        }
    }
    fclose(filePtr);
    return true;
}

/* Prints the generation's number and the world. */
void print_world(char world[ROWS + 2][COLS + 2], int generation)
{
    printf("\nCurrent generation: %d\n", generation);
    for (int rowNum = 1; rowNum <= ROWS; rowNum++)
    {
        for (int colNum = 1; colNum <= COLS; colNum++)
            printf("%c", world[rowNum][colNum]);
        printf("\n");
    }
}

/* Asks for a world and plays it. */
int main(void)
{
    char firstWorld[ROWS + 2][COLS + 2];
    char secondWorld[ROWS + 2][COLS + 2];
    char userFile[100];
    char userChoice;
    int genNum = 0;

    memset(firstWorld, DEAD, sizeof(firstWorld));
    memset(secondWorld, DEAD, sizeof(secondWorld));

    printf("Enter the name of your world file: ");
    scanf("%99s", userFile);
    while (!load_world(userFile, firstWorld))
    {
        printf("That file would not open. Enter another: ");
        if (scanf("%99s", userFile) != 1)
            return 1;
    }
    print_world(firstWorld, genNum);

    while (!is_empty(firstWorld))
    {
        printf("Do you want to continue? (y/q): ");
        scanf(" %c", &userChoice);
        if (userChoice == 'q')
            return 0;

        nextGeneration(firstWorld, secondWorld);
        genNum++;
        print_world(firstWorld, genNum);

        if (memcmp(firstWorld, secondWorld, sizeof(firstWorld)) == 0)
        {
            printf("The world has stopped changing.\n");
            return 0;
        }
        memcpy(firstWorld, secondWorld, sizeof(firstWorld));
    }
    printf("There is nothing left alive.\n");
    return 0;
}
