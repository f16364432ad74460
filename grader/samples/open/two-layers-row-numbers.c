// u[g % 2] holds generation g
#include <stdio.h>

#define M 25
#define N 75

short u[2][M + 2][N + 2];

int sigma(int layer, int i, int j)
{   int s = -u[layer][i][j];
    for (int p = i - 1; p <= i + 1; ++p)
        s += u[layer][p][j - 1] + u[layer][p][j] + u[layer][p][j + 1];
    return s;
}

int is_zero(int layer)
{   for (int i = 1; i <= M; ++i)
        for (int j = 1; j <= N; ++j)
            if (u[layer][i][j] != 0) return 0;
    return 1;
}

int distance(void)
{   int d = 0;
    for (int i = 1; i <= M; ++i)
        for (int j = 1; j <= N; ++j)
            d += u[0][i][j] ^ u[1][i][j];
    return d;
}

void table(int g)
{   printf("Generation = %d\n", g);
    for (int i = 1; i <= M; ++i)
    {   printf("%2d | ", i);
        for (int j = 1; j <= N; ++j) putchar(u[g % 2][i][j] ? 'X' : '.');
        putchar('\n');
    }
}

int main(void)
{   const short fate[2][9] = { {0,0,0,1,0,0,0,0,0},    // dead
                               {0,0,1,1,0,0,0,0,0} };  // alive
    char s[256];
    printf("Initial condition file: ");
    scanf("%255s", s);
    FILE *f = fopen(s, "r");
    if (f == NULL) { printf("Not found.\n"); return 1; }
    for (int i = 1; i <= M; ++i)
    {   fscanf(f, "%255s", s);
        for (int j = 1; j <= N; ++j) u[0][i][j] = (s[j - 1] == 'X');
    }
    fclose(f);

    for (int g = 0; ; ++g)
    {   int a = g % 2, b = 1 - a, stop;
        table(g);
        if (is_zero(a)) { printf("Population is zero: world empty.\n"); break; }
        if (g > 0 && distance() == 0) { printf("Equilibrium.\n"); break; }
        printf("0 = iterate, 9 = quit: ");
        if (scanf("%d", &stop) != 1 || stop == 9) break;
        for (int i = 1; i <= M; ++i)
            for (int j = 1; j <= N; ++j)
                u[b][i][j] = fate[u[a][i][j]][sigma(a, i, j)];
    }
    return 0;
}
