#include <stdio.h>

char world[25][76];

int neighbours(int r, int c)
{
    int n = 0;
    int i, j;
    for (i = r - 1; i <= r + 1; i++)
    for (j = c - 1; j <= c + 1; j++)
    {
        if (i >= 0 && i < 25 && j >= 0 && j < 75)
        if (i != r || j != c)
        if (world[i][j] == 'X')
        n++;
    }
    return n;
}

int empty()
{
    int i, j;
    for (i = 0; i < 25; i++)
    for (j = 0; j < 75; j++)
        if (world[i][j] == 'X') return 0;
    return 1;
}

void next()
{
    char world2[25][76];
    int i, j;

}

int main()
{
    char file[50];
    char c = 'y';
    int i;
    int gen = 0;
    FILE *fp;

    printf("file name: ");
    scanf("%s", file);
    fp = fopen(file, "r");
    if (fp == NULL)
    {
        printf("error");
        return 0;
    }
    for (i = 0; i < 25; i++)
    {
        fscanf(fp, "%s", world[i]);
    }

    while (c == 'y')
    {
        printf("generation %d\n", gen);
        for (i = 0; i < 25; i++)
            printf("%s\n", world[i]);
        //printf("%d\n", neighbours(12,22));

        if (empty() == 1)
        {
            printf("world is empty\n");
            return 0;
        }
        printf("next? y/n\n");
        scanf(" %c", &c);
        next();
        gen++;
    }
    return 0;
}
