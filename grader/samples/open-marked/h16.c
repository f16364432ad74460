/**************************************************
 * Program: life.c
 * Plays the Game of Life with a little menu.
 **************************************************/
#include <stdio.h>
#include <stdlib.h>

#define TOTAL_ROWS    25
#define TOTAL_COLUMNS 75
#define TRUE  1
#define FALSE 0
#define ORGANISM 'X'
#define SPACE    '.'

/* Function prototypes */
void GetWorld(char acWorld[][TOTAL_COLUMNS]);
void ShowWorld(char acWorld[][TOTAL_COLUMNS], int iGeneration);
void MakeNext(char acFrom[][TOTAL_COLUMNS], char acTo[][TOTAL_COLUMNS]);
void CopyWorld(char acFrom[][TOTAL_COLUMNS], char acTo[][TOTAL_COLUMNS]);
int  CountNeighbors(char acWorld[][TOTAL_COLUMNS], int iRow, int iCol);
int  IsWorldEmpty(char acWorld[][TOTAL_COLUMNS]);
int  AreEqual(char acOne[][TOTAL_COLUMNS], char acTwo[][TOTAL_COLUMNS]);
int  Menu(void);

int main(void)
{
    char acNow[TOTAL_ROWS][TOTAL_COLUMNS];
    char acNext[TOTAL_ROWS][TOTAL_COLUMNS];
    int iGeneration = 0;
    int iDone = FALSE;

    GetWorld(acNow);
    ShowWorld(acNow, iGeneration);

    while (iDone == FALSE)
    {
        if (IsWorldEmpty(acNow) == TRUE)
        {
            printf("*** The world is empty. ***\n");
            iDone = TRUE;
        }
        else if (Menu() == 2)
        {
            /* show where we got to */
            ShowWorld(acNow, iGeneration);
            printf("*** You chose to quit. ***\n");
            iDone = TRUE;
        }
        else
        {
            MakeNext(acNow, acNext);
            iGeneration = iGeneration + 1;
            ShowWorld(acNext, iGeneration);
            if (AreEqual(acNow, acNext) == TRUE)
            {
                printf("*** The world has stopped changing. ***\n");
                iDone = TRUE;
            }
            CopyWorld(acNext, acNow);
        }
    }
    return EXIT_SUCCESS;
}

/* Keeps asking until the user picks 1 or 2 */
int Menu(void)
{
    char szLine[64];
    int iChoice = 0;

    while (iChoice != 1 && iChoice != 2)
    {
        printf("\n  1) Next generation\n  2) Quit\nYour choice: ");
        if (scanf("%63s", szLine) != 1)
            return 2;
        iChoice = atoi(szLine);
    }
    return iChoice;
}

void GetWorld(char acWorld[][TOTAL_COLUMNS])
{
    char szName[FILENAME_MAX];
    FILE *pFile;
    int i, j;

    printf("Name of input file: ");
    scanf("%s", szName);
    pFile = fopen(szName, "r");
    if (pFile == NULL)
    {
        printf("ERROR: cannot open file\n");
        exit(EXIT_FAILURE);
    }
    for (i = 0; i < TOTAL_ROWS; i++)
    {
        for (j = 0; j < TOTAL_COLUMNS; j++)
            acWorld[i][j] = (char)getc(pFile);
        fscanf(pFile, " ");   /* end of line */
    }
    fclose(pFile);
}

void ShowWorld(char acWorld[][TOTAL_COLUMNS], int iGeneration)
{
    int i, j;

    printf("\nGeneration %03d\n", iGeneration);
    for (i = 0; i < TOTAL_ROWS; i++)
    {
        printf("%2d: ", i + 1);
        for (j = 0; j < TOTAL_COLUMNS; j++)
            printf("%c", acWorld[i][j]);
        printf("\n");
    }
}

int CountNeighbors(char acWorld[][TOTAL_COLUMNS], int iRow, int iCol)
{
    int i, j, iCount = 0;

    for (i = iRow - 1; i <= iRow + 1; i++)
        for (j = iCol - 1; j <= iCol + 1; j++)
            if (i > -1 && j > -1 && i < TOTAL_ROWS && j < TOTAL_COLUMNS)
                if (!(i == iRow && j == iCol) && acWorld[i][j] == ORGANISM)
                    iCount++;
    return iCount;
}

void MakeNext(char acFrom[][TOTAL_COLUMNS], char acTo[][TOTAL_COLUMNS])
{
    int i, j, iCount;

    CopyWorld(acFrom, acTo);
    for (i = 0; i < TOTAL_ROWS; i++)
        for (j = 0; j < TOTAL_COLUMNS; j++)
        {
            iCount = CountNeighbors(acFrom, i, j);
            if (iCount <= 1 || iCount >= 4)
                acTo[i][j] = SPACE;
            if (iCount == 3)
                acTo[i][j] = ORGANISM;
        }
}

void CopyWorld(char acFrom[][TOTAL_COLUMNS], char acTo[][TOTAL_COLUMNS])
{
    int i, j;

    for (i = 0; i < TOTAL_ROWS; i++)
        for (j = 0; j < TOTAL_COLUMNS; j++)
            acTo[i][j] = acFrom[i][j];
}

int IsWorldEmpty(char acWorld[][TOTAL_COLUMNS])
{
    int i, j, iEmpty = TRUE;

    for (i = 0; i < TOTAL_ROWS && iEmpty; i++)
        for (j = 0; j < TOTAL_COLUMNS && iEmpty; j++)
            iEmpty = (acWorld[i][j] == SPACE);
    return iEmpty;
}

int AreEqual(char acOne[][TOTAL_COLUMNS], char acTwo[][TOTAL_COLUMNS])
{
    int i, j;

    for (i = 0; i < TOTAL_ROWS; i++)
        for (j = 0; j < TOTAL_COLUMNS; j++)
            if (acOne[i][j] != acTwo[i][j])
                return FALSE;
    return TRUE;
}
