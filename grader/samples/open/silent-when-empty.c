#include <stdio.h>
#include <string.h>

#define NR 25
#define NC 75
#define AT(r, c) ((r) * NC + (c))

static int adj(const int *w, int r, int c)
{
    int n = 0;
    for (int i = r ? r - 1 : r; i <= r + 1 && i < NR; i++)
        for (int j = c ? c - 1 : c; j <= c + 1 && j < NC; j++)
            n += w[AT(i, j)];
    return n - w[AT(r, c)];
}

static int vacant(const int *w, int len)
{
    while (len--)
        if (*w++)
            return 0;
    return 1;
}

static void step(const int *in, int *out)
{
    for (int r = 0; r < NR; r++)
        for (int c = 0; c < NC; c++) {
            int n = adj(in, r, c);
            out[AT(r, c)] = n == 3 || (n == 2 && in[AT(r, c)]);
        }
}

static void put(const int *w, int g)
{
    printf("generation %d:\n", g);
    for (int r = 0; r < NR; r++) {
        for (int c = 0; c < NC; c++)
            putchar(w[AT(r, c)] ? 'X' : '.');
        putchar('\n');
    }
}

static int wants_more(void)
{
    char s[8];
    printf("continue (y/n)? ");
    return scanf("%7s", s) == 1 && s[0] == 'y';
}

int main(void)
{
    int w[NR * NC] = {0}, old[NR * NC] = {0};
    char fn[256], ch;
    int g = 0;

    printf("input file: ");
    scanf("%255s", fn);
    FILE *f = fopen(fn, "r");
    if (!f) {
        perror(fn);
        return 1;
    }
    for (int i = 0; i < NR * NC && fscanf(f, " %c", &ch) == 1; i++)
        w[i] = ch == 'X';
    fclose(f);

    put(w, g);
    /* three ways to finish */
    while (!vacant(w, NR * NC) && memcmp(w, old, sizeof w) && wants_more()) {
        memcpy(old, w, sizeof w);
        step(old, w);
        put(w, ++g);
    }
    return 0;
}
