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
    int i, j;
    int count = 0;

    for (i = row - 1; i <= row + 1; i++)
    {
        for (j = col - 1; j <= col + 1; j++)
        {
            if (i != row && j != col)
            {
                if (world[i][j] == ALIVE)
                    count = count + 1;
            }
        }
    }
    return count;
}

/* Sets every cell of next to the generation after current, which stays as it is. */
void nextGeneration(char current[ROWS + 2][COLS + 2], char next[ROWS + 2][COLS + 2])
{
    int i, j, count;

    for (i = 1; i <= ROWS; i++)
    {
        for (j = 1; j <= COLS; j++)
        {
            count = count_neighbors(current, i, j);
            if (current[i][j] == ALIVE && count >= SURVIVE_MIN && count <= SURVIVE_MAX)
                next[i][j] = ALIVE;
            else if (current[i][j] == DEAD && count == BIRTH)
                next[i][j] = ALIVE;
            else
                next[i][j] = DEAD;
        }
    }
}

/* Returns true if no cell of the world is alive. */
bool is_empty(char world[ROWS + 2][COLS + 2])
{
    int i, j;
    bool empty = true;

    for (i = 1; i <= ROWS; i++)
        for (j = 1; j <= COLS; j++)
            if (world[i][j] == ALIVE)
                empty = false;
    return empty;
}

/* Prints the generation's number and the world. */
void print_world(char world[ROWS + 2][COLS + 2], int generation)
{
    int i, j;

    printf("Generation number: %d\n", generation);
    for (i = 1; i <= ROWS; i++)
    {
        for (j = 1; j <= COLS; j++)
            printf("%c", world[i][j]);
        printf("\n");
    }
}

/* Asks for a world and plays it. */
int main(void)
{
    char world[ROWS + 2][COLS + 2];
    char newWorld[ROWS + 2][COLS + 2];
    char fileName[80];
    char text[100];
    char answer = 'y';
    int i, j, generation = 0, same = 0;
    FILE *fp;

    memset(world, DEAD, sizeof(world));
    memset(newWorld, DEAD, sizeof(newWorld));

    printf("Please enter the name of the file: ");
    scanf("%79s", fileName);
    fp = fopen(fileName, "r");
    if (fp == NULL)
    {
        printf("Error! File not found.\n");
    }

    for (i = 1; i <= ROWS; i++)
    {
        fscanf(fp, "%99s", text);
        for (j = 1; j <= COLS; j++)
            world[i][j] = text[j - 1];
    }
    fclose(fp);

    while (answer != 'q')
    {
        print_world(world, generation);
        if (is_empty(world))
        {
            printf("All of the cells have died.\n");
            return 0;
        }
        if (same)
        {
            printf("The cells stopped changing.\n");
            return 0;
        }
        printf("Enter y to go on or q to quit: ");
        scanf(" %c", &answer);

        nextGeneration(world, newWorld);
        same = memcmp(world, newWorld, sizeof(world)) == 0;
        memcpy(world, newWorld, sizeof(world));
        generation++;
    }
    return 0;
}
