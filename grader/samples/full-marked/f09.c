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
    int top = 0, middle = 0, bottom = 0;
    int i;

    for (i = col - 1; i <= col + 1; i++)
    {
        if (world[row - 1][i] == ALIVE)
            top++;
        if (world[row][i] == ALIVE && i != col)
            middle++;
        if (world[row + 1][i] == ALIVE)
            bottom++;
    }
    return top + middle + bottom;
}

/* Sets every cell of next to the generation after current, which stays as it is. */
void nextGeneration(char current[ROWS + 2][COLS + 2], char next[ROWS + 2][COLS + 2])
{
    int i, j, around;

    for (i = 1; i <= ROWS; i++)
    {
        for (j = 1; j <= COLS; j++)
        {
            around = count_neighbors(current, i, j);
            next[i][j] = current[i][j];
            if (around < 2 || around > 3)
                next[i][j] = DEAD;
            if (around == 3)
                next[i][j] = ALIVE;
        }
    }
}

/* Returns true if no cell of the world is alive. */
bool is_empty(char world[ROWS + 2][COLS + 2])
{
    int i, j;

    for (i = 1; i <= ROWS; i++)
        for (j = 1; j <= COLS; j++)
            if (world[i][j] == ALIVE)
                return false;
    return true;
}

/* Fills the world from the named file. Returns false if it cannot. */
bool load_world(const char name[], char world[ROWS + 2][COLS + 2])
{
    FILE *fptr;
    char str[COLS + 1];
    int i, j;

    if ((fptr = fopen(name, "r")) == NULL)
        return false;
    for (i = 1; i <= ROWS; i++)
    {
        fgets(str, COLS + 1, fptr);
        for (j = 1; j <= COLS; j++)
        {
            if (str[j - 1] == 'X')
                world[i][j] = ALIVE;
        }
    }
    fclose(fptr);
    return true;
}

/* Prints the generation's number and the world. */
void print_world(char world[ROWS + 2][COLS + 2], int generation)
{
    int i, j;

    printf("GENERATION %i\n", generation);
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
    char A[ROWS + 2][COLS + 2], B[ROWS + 2][COLS + 2];
    char file[60], ans;
    int i, j, count = 0, same = 0;

    for (i = 0; i < ROWS + 2; i++)
        for (j = 0; j < COLS + 2; j++)
            A[i][j] = B[i][j] = DEAD;

    printf("ENTER FILE NAME: ");
    scanf("%s", file);
    if (!load_world(file, A))
    {
        printf("ERROR! Cannot open file.\n");
        return 1;
    }
    print_world(A, count);
    while (!is_empty(A) && same == 0)
    {
        printf("CONTINUE? (y/q): ");
        scanf(" %c", &ans);
        if (ans == 'q')
            break;
        nextGeneration(A, B);
        same = 1;
        for (i = 1; i <= ROWS; i++)
        {
            for (j = 1; j <= COLS; j++)
            {
                if (A[i][j] != B[i][j])
                    same = 0;
                A[i][j] = B[i][j];
            }
        }
        count++;
        print_world(A, count);
    }
    return 0;
}
