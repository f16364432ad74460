#include <stdio.h>

/* I split the neighbours into the row above, own row and row below. */

char w[25][80], v[25][80];

int three(int i, int j)
{
    int s = 0;
    if (i < 0 || i > 24) return 0;
    if (j > 0 && w[i][j-1] == 'X') s++;
    if (w[i][j] == 'X') s++;
    if (j < 74 && w[i][j+1] == 'X') s++;
    return s;
}

int nb(int i, int j)
{
    return three(i-1, j) + three(i, j) + three(i+1, j) - (w[i][j] == 'X');
}

int none(void)
{
    int i, j;
    for (i = 0; i < 25; i++)
        for (j = 0; j < 75; j++)
            if (w[i][j] == 'X') return 0;
    return 1;
}

int main(void)
{
    char s[200], a;
    int i, j, k, t = 0, d = 1;
    FILE *f;

    printf("Filename: ");
    scanf("%199s", s);
    f = fopen(s, "r");
    if (!f) { printf("Not found.\n"); return 1; }
    for (i = 0; i < 25; i++) fgets(w[i], 80, f);
    fclose(f);

    while (1) {
        printf("Generation %d\n", t);
        for (i = 0; i < 25; i++) {
            for (j = 0; j < 75; j++) putchar(w[i][j]);
            putchar('\n');
        }
        if (none()) { printf("World is empty.\n"); break; }
        if (d == 0) break;

        printf("Next? (y/n) ");
        if (scanf(" %c", &a) < 1 || a == 'n') break;

        for (i = 0; i < 25; i++)
            for (j = 0; j < 75; j++) {
                k = nb(i, j);
                v[i][j] = k == 3 ? 'X' : k == 2 ? w[i][j] : '.';
            }
        d = 0;
        for (i = 0; i < 25; i++)
            for (j = 0; j < 75; j++) {
                d += w[i][j] != v[i][j];
                w[i][j] = v[i][j];
            }
        t++;
    }
    return 0;
}
