/* game of life
   uses two boards and takes turns between them */
#include <stdio.h>
#define M 25
#define N 75

int liveNbrs(int g[M][N], int i, int j)
{
    int up = i > 0, down = i < M-1, left = j > 0, right = j < N-1;
    int s = 0;
    if (up) s += g[i-1][j];
    if (down) s += g[i+1][j];
    if (left) s += g[i][j-1];
    if (right) s += g[i][j+1];
    if (up && left) s += g[i-1][j-1];
    if (up && right) s += g[i-1][j+1];
    if (down && left) s += g[i+1][j-1];
    if (down && right) s += g[i+1][j+1];
    return s;
}

int isBlank(int g[M][N])
{
    int i, j;
    for (i=0; i<M; i++)
        for (j=0; j<N; j++)
            if (g[i][j]) return 0;
    return 1;
}

int isSame(int g[M][N], int h[M][N])
{
    int i, j;
    for (i=0; i<M; i++)
        for (j=0; j<N; j++)
            if (g[i][j] != h[i][j]) return 0;
    return 1;
}

void generate(int src[M][N], int dst[M][N])
{
    int i, j, s;
    for (i=0; i<M; i++)
        for (j=0; j<N; j++) {
            s = liveNbrs(src, i, j);
            if (src[i][j] == 1) {
                if (s == 2 || s == 3)
                    dst[i][j] = 1;
                else
                    dst[i][j] = 0;
            }
            else if (s == 3) {
                dst[i][j] = 1;
            }
        }
}

void dump(int g[M][N], int k)
{
    int i, j;
    for (i=0; i<M; i++) {
        for (j=0; j<N; j++)
            putchar(g[i][j] ? '+' : '_');
        putchar('\n');
    }
    printf("^ generation %d\n", k);
}

int main()
{
    int boards[2][M][N] = {0};
    char fn[256], buf[128];
    int i, j, k = 0;
    FILE *fp;

    printf("dat file> ");
    fgets(buf, sizeof(buf), stdin);
    sscanf(buf, "%s", fn);
    fp = fopen(fn, "r");
    if (!fp) {
        perror("fopen");
        return 1;
    }
    for (i=0; i<M && fgets(buf, sizeof(buf), fp); i++)
        for (j=0; j<N; j++)
            boards[0][i][j] = buf[j] == 'X';
    fclose(fp);

    while (1) {
        dump(boards[k%2], k);
        if (isBlank(boards[k%2])) {
            printf("empty world, done\n");
            break;
        }
        if (k > 0 && isSame(boards[0], boards[1])) {
            printf("no change, done\n");
            break;
        }
        printf("return = more, q = quit> ");
        if (fgets(buf, sizeof(buf), stdin) == NULL || *buf == 'q')
            break;
        generate(boards[k%2], boards[(k+1)%2]);
        k++;
    }
    return 0;
}
