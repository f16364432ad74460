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
    int total = 0;

    if (world[row - 1][col - 1] == ALIVE) total++;
    if (world[row - 1][col] == ALIVE) total++;
    if (world[row - 1][col + 1] == ALIVE) total++;
    if (world[row][col - 1] == ALIVE) total++;
    if (world[row][col + 1] == ALIVE) total++;
    if (world[row + 1][col + 1] == ALIVE) total++;
    if (world[row + 1][col] == ALIVE) total++;
    if (world[row + 1][col + 1] == ALIVE) total++;

    return total;
}

/* Sets every cell of next to the generation after current, which stays as it is. */
void nextGeneration(char current[ROWS + 2][COLS + 2], char next[ROWS + 2][COLS + 2])
{
    for (int i = 1; i <= ROWS; i++)
    {
        for (int j = 1; j <= COLS; j++)
        {
            int n = count_neighbors(current, i, j);
            if (current[i][j] == ALIVE && n >= SURVIVE_MIN && n <= SURVIVE_MAX)
                next[i][j] = ALIVE;
            else if (current[i][j] == DEAD && n == BIRTH)
                next[i][j] = ALIVE;
            else
                next[i][j] = DEAD;
        }
    }
}

/* Returns true if no cell of the world is alive. */
bool is_empty(char world[ROWS + 2][COLS + 2])
{
    for (int i = 1; i <= ROWS; i++)
    {
        for (int j = 1; j <= COLS; j++)
        {
            if (world[i][j] == ALIVE)
                return false;
        }
    }
    return true;
}

/* Fills the world from the named file. Returns false if it cannot. */
bool load_world(const char name[], char world[ROWS + 2][COLS + 2])
{
    FILE *fp = fopen(name, "r");
    if (fp == NULL)
        return false;

    for (int i = 1; i <= ROWS; i++)
    {
        for (int j = 1; j <= COLS; j++)
        {
            fscanf(fp, " %c", &world[i][j]);
        }
    }
    return true;
}

/* Prints the generation's number and the world. */
void print_world(char world[ROWS + 2][COLS + 2], int generation)
{
    printf("Generation %d\n", generation);
    for (int i = 1; i <= ROWS; i++)
    {
        for (int j = 1; j <= COLS; j++)
            printf("%c", world[i][j]);
        printf("\n");
    }
}

/* Asks for a world and plays it. */
int main(void)
{
    char world[ROWS + 2][COLS + 2];
    char next[ROWS + 2][COLS + 2];
    char filename[100];
    char answer = 'y';
    int gen = 0;

    memset(world, DEAD, sizeof(world));
    memset(next, DEAD, sizeof(next));

    printf("Enter file name: ");
    scanf("%99s", filename);
    if (!load_world(filename, world))
    {
        printf("Could not open %s\n", filename);
        return 1;
    }

    print_world(world, gen);
    while (!is_empty(world))
    {
        printf("Continue? (y/q): ");
        if (scanf(" %c", &answer) != 1 || answer == 'q')
            return 0;

        nextGeneration(world, next);
        gen++;
        print_world(next, gen);
        if (memcmp(world, next, sizeof(world)) == 0)
        {
            printf("Nothing changes any more.\n");
            return 0;
        }
        memcpy(world, next, sizeof(world));
    }
    printf("The world is empty.\n");
    return 0;
}
