#include <stdio.h>
#include <stdlib.h>

#define N 25 // rows
#define M 75 // columns

int field[N][M];

// how many of the 8 cells around (x, y) are alive
int alive_neighbours(int x, int y)
{
    int cnt = 0;
    for (int dx = -1; dx <= 1; dx++)
        for (int dy = -1; dy <= 1; dy++)
        {
            int nx = (x + dx + N) % N;
            int ny = (y + dy + M) % M;
            if (dx || dy)
                cnt += field[nx][ny];
        }
    return cnt;
}

int field_empty()
{
    for (int i = 0; i < N * M; i++)
        if (field[i / M][i % M])
            return 0;
    return 1;
}

void input()
{
    char path[1000];
    printf("Input path to file: ");
    scanf("%s", path);
    FILE *fin = fopen(path, "r");
    if (fin == NULL)
    {
        printf("Wrong path\n");
        exit(1);
    }
    for (int i = 0; i < N; i++)
    {
        char s[M + 5];
        fscanf(fin, "%s", s);
        for (int j = 0; j < M; j++)
            field[i][j] = (s[j] == 'X');
    }
    fclose(fin);
}

void print(int step)
{
    printf("Step %d\n", step);
    for (int i = 0; i < N; i++, printf("\n"))
        for (int j = 0; j < M; j++)
            printf("%d", field[i][j]);
}

// first collect the cells that have to switch, then switch them
int make_step()
{
    int xs[N * M], ys[N * M], k = 0;
    for (int i = 0; i < N; i++)
        for (int j = 0; j < M; j++)
        {
            int cnt = alive_neighbours(i, j);
            if (field[i][j] ? (cnt < 2 || cnt > 3) : cnt == 3)
            {
                xs[k] = i;
                ys[k] = j;
                k++;
            }
        }
    for (int i = 0; i < k; i++)
        field[xs[i]][ys[i]] ^= 1;
    return k;
}

int main()
{
    input();
    int step = 0;
    print(step);
    while (!field_empty())
    {
        int ans = 0;
        printf("Continue? (1 - yes, 0 - no): ");
        scanf("%d", &ans);
        if (!ans)
            return 0;
        int k = make_step();
        print(++step);
        if (k == 0)
        {
            printf("Field is stable\n");
            return 0;
        }
    }
    printf("Field is empty\n");
    return 0;
}
