/*
 * Conway's Game of Life. README.md has the task.
 */
#include <stdio.h>

#define ROW 25
#define COL 75

int Neighbours(char arr[ROW][COL], int i, int j)
{
    int total = 0;
    int k, l;
    for (k = i - 1; k <= i + 1; k++)
    {
        for (l = j - 1; l <= j + 1; l++)
        {
            if (k >= 0 && k < ROW && l >= 0 && l < COL)
            {
                if (k != i && l != j)
                {
                    if (arr[k][l] == 'X')
                        total++;
                }
            }
        }
    }
    return total;
}

int Empty(char arr[ROW][COL])
{
    int i, j;
    for (i = 0; i < ROW; i++)
    {
        for (j = 0; j < COL; j++)
        {
            if (arr[i][j] == 'X')
                return 0;
        }
    }
    return 1;
}

void Print(char arr[ROW][COL], int gen)
{
    int i, j;
    printf("This is generation %d\n", gen);
    for (i = 0; i < ROW; i++)
    {
        for (j = 0; j < COL; j++)
            printf("%c", arr[i][j]);
        printf("\n");
    }
}

int main(void)
{
    char first[ROW][COL], second[ROW][COL];
    char name[100], ans;
    int i, j, gen = 0, flag;
    FILE *ptr;

    printf("Enter the file you want to open: ");
    scanf("%s", name);
    ptr = fopen(name, "r");
    if (ptr == NULL)
    {
        printf("File does not exist\n");
        return 0;
    }
    for (i = 0; i < ROW; i++)
        for (j = 0; j < COL; j++)
            fscanf(ptr, " %c", &first[i][j]);
    fclose(ptr);

    do
    {
        /* the rules */
        for (i = 0; i < ROW; i++)
        {
            for (j = 0; j < COL; j++)
            {
                int n = Neighbours(first, i, j);
                if (first[i][j] == 'X')
                    second[i][j] = (n == 2 || n == 3) ? 'X' : '.';
                else
                    second[i][j] = (n == 3) ? 'X' : '.';
            }
        }
        flag = 0;
        for (i = 0; i < ROW; i++)
        {
            for (j = 0; j < COL; j++)
            {
                if (first[i][j] != second[i][j])
                    flag = 1;
                first[i][j] = second[i][j];
            }
        }
        gen++;
        Print(first, gen);

        if (Empty(first))
        {
            printf("The world is now empty\n");
            break;
        }
        if (flag == 0)
        {
            printf("The world did not change\n");
            break;
        }
        printf("Do you want to continue (y/n) ");
        scanf(" %c", &ans);
    } while (ans == 'y' || ans == 'Y');

    return 0;
}
