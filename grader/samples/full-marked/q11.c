/*
 * Conway's Game of Life.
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
    int howMany = 0;
    for(int x = row - 1; x <= row + 1; x++)
    {
        for(int y = col - 1; y <= col + 1; y++)
        {
            if(x == row && y == col)
            {
                //skip myself
            }
            else if(world[x][y] == ALIVE)
            {
                howMany++;
            }
        }
    }
    return howMany;
}

/* Sets every cell of next to the generation after current, which stays as it is. */
void nextGeneration(char current[ROWS + 2][COLS + 2], char next[ROWS + 2][COLS + 2])
{
    for(int x = 1; x <= ROWS; x++)
    {
        for(int y = 1; y <= COLS; y++)
        {
            if(count_neighbors(current, x, y) == BIRTH)
            {
                next[x][y] = ALIVE;
            }
            else if(count_neighbors(current, x, y) == SURVIVE_MIN && current[x][y] == ALIVE)
            {
                next[x][y] = ALIVE;
            }
            else
            {
                next[x][y] = DEAD;
            }
        }
    }
}

/* Returns true if no cell of the world is alive. */
bool is_empty(char world[ROWS + 2][COLS + 2])
{
    for(int x = 1; x <= ROWS; x++)
    {
        for(int y = 1; y <= COLS; y++)
        {
            if(world[x][y] == ALIVE)
                return false;
        }
    }
    return true;
}

/* Fills the world from the named file. Returns false if it cannot. */
bool load_world(const char name[], char world[ROWS + 2][COLS + 2])
{
    FILE *myFile = fopen(name, "r");
    char letter;
    if(myFile == NULL)
    {
        return false;
    }
    for(int x = 1; x <= ROWS; x++)
    {
        for(int y = 1; y <= COLS; y++)
        {
            fscanf(myFile, " %c", &letter);
            world[x][y] = letter;
        }
    }
    fclose(myFile);
    return true;
}

/* Prints the generation's number and the world. */
void print_world(char world[ROWS + 2][COLS + 2], int generation)
{
    printf("\n\nGENERATION %i\n", generation);
    for(int x = 1; x <= ROWS; x++)
    {
        for(int y = 1; y <= COLS; y++)
        {
            if(world[x][y] == ALIVE)
                printf("@");
            else
                printf(".");
        }
        printf("\n");
    }
}

/* Asks for a world and plays it. */
int main(void)
{
    char oldGrid[ROWS + 2][COLS + 2];
    char newGrid[ROWS + 2][COLS + 2];
    char myName[100];
    char userInput = 'y';
    int genNum = 0;

    printf("ENTER A FILE: ");
    scanf("%s", myName);
    if(load_world(myName, oldGrid) == false)
    {
        printf("COULD NOT OPEN FILE\n");
        return -1;
    }

    while(userInput != 'q' || userInput != 'Q')
    {
        print_world(oldGrid, genNum);
        if(is_empty(oldGrid) == true)
        {
            printf("ALL CELLS ARE DEAD\n");
            break;
        }
        nextGeneration(oldGrid, newGrid);
        int differences = 0;
        for(int x = 1; x <= ROWS; x++)
        {
            for(int y = 1; y <= COLS; y++)
            {
                if(oldGrid[x][y] != newGrid[x][y])
                    differences++;
                oldGrid[x][y] = newGrid[x][y];
            }
        }
        if(differences == 0)
        {
            printf("NO MORE CHANGES\n");
            break;
        }
        genNum++;
        printf("CONTINUE (y) OR QUIT (q): ");
        scanf(" %c", &userInput);
    }
    return 0;
}
