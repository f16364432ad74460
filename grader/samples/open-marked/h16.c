#include <stdio.h>

char life[25][76];
char life2[25][76];

int neighbors(int r, int c)
{
int n = 0;
    if(life[r-1][c-1] == 'X') n = n + 1;
    if(life[r-1][c] == 'X') n = n + 1;
    if(life[r-1][c+1] == 'X') n = n + 1;
    if(life[r][c-1] == 'X') n = n + 1;
    if(life[r][c+1] == 'X') n = n + 1;
    if(life[r+1][c-1] == 'X') n = n + 1;
    if(life[r+1][c] == 'X') n = n + 1;
    if(life[r+1][c+1] == 'X') n = n + 1;
return n;
}

int empty()
{
int r, c;
int xs = 0;
    for(r = 0; r < 25; r++)
    for(c = 0; c < 75; c++)
        if(life[r][c] == 'X') xs = xs + 1;
    if(xs > 0) return 0;
return 1;
}

int main()
{
char file[100];
char yn = 'y';
int r, c, n;
int gen = 0;
FILE *fp;

printf("file? ");
scanf("%s", file);
fp = fopen(file, "r");
    for(r = 0; r < 25; r++)
        fscanf(fp, "%s", life[r]);

while(yn == 'y')
{
    printf("gen %d\n", gen);
    for(r = 0; r < 25; r++)
        printf("%s\n", life[r]);

    if(empty() == 1)
    {
    printf("its empty\n");
    break;
    }

    printf("again? y/n ");
    scanf(" %c", &yn);

    //rules
    for(r = 0; r < 25; r++)
    {
        for(c = 0; c < 75; c++)
        {
        n = neighbors(r, c);
        life2[r][c] = '.';
        if(life[r][c] == 'X' && n == 2) life2[r][c] = 'X';
        if(life[r][c] == 'X' && n == 3) life2[r][c] = 'X';
        if(life[r][c] == '.' && n == 3) life2[r][c] = 'X';
        }
    }

    for(r = 0; r < 25; r++)
    for(c = 0; c < 75; c++)
        life[r][c] = life2[r][c];
    gen = gen + 1;
}
return 0;
}
