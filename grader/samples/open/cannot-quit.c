// Game Of Life
// Uses two worlds, "today" and "tomorrow"

#include <stdio.h>
#include <stdbool.h>

bool today[25][75];
bool tomorrow[25][75];

bool isValid(int row, int col) { return row >= 0 && row <= 24 && col >= 0 && col <= 74; }

int getNeighbours(int row, int col)
{
    int amount = 0;

    for (int r = row - 1; r <= row + 1; r++)
        for (int c = col - 1; c <= col + 1; c++)
            if (isValid(r, c) && today[r][c] == true)
                amount += 1;

    if (today[row][col] == true)
        amount -= 1;

    return amount;
}

bool getEmpty()
{
    for (int r = 0; r <= 24; r++)
        for (int c = 0; c <= 74; c++)
            if (today[r][c] == true)
                return false;

    return true;
}

bool newDay()
{
    bool different = false;

    for (int r = 0; r <= 24; r++)
        for (int c = 0; c <= 74; c++)
            tomorrow[r][c] = getNeighbours(r, c) == 3 || (today[r][c] && getNeighbours(r, c) == 2);

    for (int r = 0; r <= 24; r++)
        for (int c = 0; c <= 74; c++)
        {
            if (today[r][c] != tomorrow[r][c])
                different = true;
            today[r][c] = tomorrow[r][c];
        }

    return different;
}

void drawWorld(int day)
{
    printf("Generation %d\n", day);

    for (int r = 0; r <= 24; r++)
    {
        printf("[");
        for (int c = 0; c <= 74; c++)
            printf(today[r][c] ? "*" : " ");
        printf("]\n");
    }
}

int main()
{
    char userFile[120];
    char userInput;
    int day = 0;

    printf("Type in the file you would like to load: ");
    scanf("%s", userFile);

    FILE *reader = fopen(userFile, "r");
    if (reader == NULL)
    {
        printf("File does not exist\n");
        return 0;
    }

    for (int r = 0; r <= 24; r++)
        for (int c = 0; c <= 74; c++)
        {
            char symbol;
            fscanf(reader, " %c", &symbol);
            today[r][c] = symbol == 'X';
        }
    fclose(reader);

    drawWorld(day);

    while (getEmpty() == false)
    {
        printf("Press C to continue or Q to quit: ");
        if (scanf(" %c", &userInput) == EOF)
            return 0;

        if (userInput != 'q' || userInput != 'Q')
        {
            bool different = newDay();
            day++;
            drawWorld(day);

            if (different == false)
            {
                printf("The world will not change anymore\n");
                return 0;
            }
        }
        else
        {
            printf("See you next time\n");
            return 0;
        }
    }

    printf("The world is empty\n");
    return 0;
}
