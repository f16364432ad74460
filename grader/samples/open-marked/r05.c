/* Assignment: Game of Life */
#include <stdio.h>
#include <string.h>

#define MAX_ROWS 25
#define MAX_COLS 75
#define TRUE 1
#define FALSE 0

/* Returns the number of living neighbours of the cell at (row, column) */
int getLiveNeighbours(char world[][MAX_COLS + 1], int row, int column)
{
    int living = 0;
    int rowOffset[8] = {-1, -1, -1, 0, 0, 1, 1, 1};
    int colOffset[8] = {-1, 0, 1, -1, 1, -1, 0, 1};

    for (int k = 0; k < 8; k++)
    {
        int newRow = row + rowOffset[k];
        int newCol = column + colOffset[k];

        if (newRow > 0 && newRow < MAX_ROWS && newCol > 0 && newCol < MAX_COLS)
        {
            if (world[newRow][newCol] == 'X')
            {
                living = living + 1;
            }
        }
    }
    return living;
}

/* Returns TRUE when there is no X in the world */
int checkIfEmpty(char world[][MAX_COLS + 1])
{
    for (int row = 0; row < MAX_ROWS; row++)
    {
        if (strchr(world[row], 'X') != NULL)
        {
            return FALSE;
        }
    }
    return TRUE;
}

/* Prints the world */
void printWorld(char world[][MAX_COLS + 1], int number)
{
    printf("\nGeneration #%d:\n\n", number);
    for (int row = 0; row < MAX_ROWS; row++)
    {
        printf("%s\n", world[row]);
    }
}

/* Moves the world on, returns TRUE if it is different afterwards */
int advanceWorld(char world[][MAX_COLS + 1])
{
    char oldWorld[MAX_ROWS][MAX_COLS + 1];
    int different = FALSE;

    for (int row = 0; row < MAX_ROWS; row++)
    {
        strcpy(oldWorld[row], world[row]);
    }
    for (int row = 0; row < MAX_ROWS; row++)
    {
        for (int column = 0; column < MAX_COLS; column++)
        {
            int living = getLiveNeighbours(oldWorld, row, column);
            if (oldWorld[row][column] == 'X' && (living < 2 || living > 3))
            {
                world[row][column] = '.';
                different = TRUE;
            }
            else if (oldWorld[row][column] == '.' && living == 3)
            {
                world[row][column] = 'X';
                different = TRUE;
            }
        }
    }
    return different;
}

int main(void)
{
    char world[MAX_ROWS][MAX_COLS + 1];
    char fileName[256];
    char response = 'Y';
    int number = 1;

    printf("Welcome to the Game of Life!\n");
    printf("Please enter the name of the data file: ");
    scanf("%255s", fileName);

    FILE *inputFile = fopen(fileName, "r");
    if (inputFile == NULL)
    {
        printf("Sorry, that file does not exist.\n");
        return 1;
    }
    for (int row = 0; row < MAX_ROWS; row++)
    {
        fscanf(inputFile, "%75s", world[row]);
    }
    fclose(inputFile);

    printWorld(world, number);
    do
    {
        printf("Would you like to see the next generation? (Y/N): ");
        scanf(" %c", &response);
        if (response == 'Y' || response == 'y')
        {
            int different = advanceWorld(world);
            number++;
            printWorld(world, number);
            if (checkIfEmpty(world) == TRUE)
            {
                printf("The world is now empty.\n");
                response = 'N';
            }
            else if (different == FALSE)
            {
                printf("The world is the same as before.\n");
                response = 'N';
            }
        }
    } while (response != 'N' && response != 'n');

    printf("Thank you for playing!\n");
    return 0;
}
