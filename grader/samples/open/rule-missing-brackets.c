/*****************************************
 * Project 3 - The Game of Life
 *****************************************/
#include <stdio.h>
#include <ctype.h>

#define NUM_ROWS 25
#define NUM_COLS 75

int  GetNeighborCount(char aWorld[][NUM_COLS], int iRow, int iCol);
int  IsWorldEmpty(char aWorld[][NUM_COLS]);
int  MakeNext(char aOld[][NUM_COLS], char aNew[][NUM_COLS]);
void ShowWorld(char aWorld[][NUM_COLS], int iGen);

int main(void)
{
    char aWorld[NUM_ROWS][NUM_COLS], aOld[NUM_ROWS][NUM_COLS];
    char szName[160], cKey;
    int iRow, iCol, iGen = 0, bDone = 0, bSame = 0;
    FILE *pFile;

    printf("Welcome to Life!\nPlease enter a .dat file: ");
    scanf("%159s", szName);
    pFile = fopen(szName, "r");
    if (pFile == NULL)
    {
        printf("File error.\n");
        return 1;
    }
    for (iRow = 0; iRow < NUM_ROWS; iRow++)
        for (iCol = 0; iCol < NUM_COLS; iCol++)
            fscanf(pFile, " %c", &aWorld[iRow][iCol]);
    fclose(pFile);

    while (!bDone)
    {
        ShowWorld(aWorld, iGen);
        if (IsWorldEmpty(aWorld))
        {
            printf("All life has ended. The world is empty.\n");
            bDone = 1;
        }
        else if (bSame)
        {
            printf("Life has become static.\n");
            bDone = 1;
        }
        else
        {
            printf("G = go on, Q = quit: ");
            scanf(" %c", &cKey);
            bDone = (toupper(cKey) == 'Q');
            for (iRow = 0; iRow < NUM_ROWS; iRow++)
                for (iCol = 0; iCol < NUM_COLS; iCol++)
                    aOld[iRow][iCol] = aWorld[iRow][iCol];
            bSame = MakeNext(aOld, aWorld);
            iGen++;
        }
    }
    return 0;
}

/* Builds aNew from aOld. Returns 1 if they are identical. */
int MakeNext(char aOld[][NUM_COLS], char aNew[][NUM_COLS])
{
    int iRow, iCol, iCount, bSame = 1;
    for (iRow = 0; iRow < NUM_ROWS; iRow++)
    {
        for (iCol = 0; iCol < NUM_COLS; iCol++)
        {
            iCount = GetNeighborCount(aOld, iRow, iCol);
            if (aOld[iRow][iCol] == 'X' && iCount == 3 || iCount == 2)
                aNew[iRow][iCol] = 'X';      /* survival */
            else if (aOld[iRow][iCol] == '.' && iCount == 3)
                aNew[iRow][iCol] = 'X';      /* birth */
            else
                aNew[iRow][iCol] = '.';
            if (aNew[iRow][iCol] != aOld[iRow][iCol])
                bSame = 0;
        }
    }
    return bSame;
}

int GetNeighborCount(char aWorld[][NUM_COLS], int iRow, int iCol)
{
    int i, j, iCount = 0;
    for (i = iRow - 1; i <= iRow + 1; i++)
        for (j = iCol - 1; j <= iCol + 1; j++)
            if (i >= 0 && j >= 0 && i < NUM_ROWS && j < NUM_COLS && (i != iRow || j != iCol))
                if (aWorld[i][j] == 'X')
                    iCount++;
    return iCount;
}

int IsWorldEmpty(char aWorld[][NUM_COLS])
{
    int i, j, bEmpty = 1;
    for (i = 0; i < NUM_ROWS; i++)
        for (j = 0; j < NUM_COLS; j++)
            if (aWorld[i][j] == 'X')
                bEmpty = 0;
    return bEmpty;
}

void ShowWorld(char aWorld[][NUM_COLS], int iGen)
{
    int i, j;
    printf("\n\t\t\tGENERATION %d\n", iGen);
    for (i = 0; i < NUM_ROWS; i++)
    {
        printf("  ");
        for (j = 0; j < NUM_COLS; j++)
            printf("%c", aWorld[i][j]);
        printf("\n");
    }
}
