/*
  Most of the world is dead most of the time, so instead of a grid
  I keep a list of where the live cells are (always in reading order).
*/
#include <stdio.h>
#include <stdlib.h>

#define NROWS 25
#define NCOLS 75

typedef struct { int row, col; } Point;

typedef struct {
    Point pts[NROWS * NCOLS];
    int len;
} Colony;

void add(Colony *c, int row, int col)
{
    c->pts[c->len].row = row;
    c->pts[c->len].col = col;
    c->len++;
}

int contains(const Colony *c, int row, int col)
{
    for (int i = 0; i < c->len && c->pts[i].row <= row; i++)
        if (c->pts[i].row == row && c->pts[i].col == col)
            return 1;
    return 0;
}

int touching(const Colony *c, int row, int col)
{
    int n = 0;
    for (int i = 0; i < c->len && c->pts[i].row <= row + 1; i++) {
        int dr = abs(c->pts[i].row - row);
        int dc = abs(c->pts[i].col - col);
        if (dr <= 1 && dc <= 1 && dr + dc > 0)
            n++;
    }
    return n;
}

int deserted(const Colony *c)
{
    return c->len == 0;
}

int same(const Colony *a, const Colony *b)
{
    if (a->len != b->len)
        return 0;
    for (int i = 0; i < a->len; i++)
        if (a->pts[i].row != b->pts[i].row || a->pts[i].col != b->pts[i].col)
            return 0;
    return 1;
}

void breed(const Colony *parents, Colony *kids)
{
    kids->len = 0;
    for (int row = 0; row < NROWS; row++)
        for (int col = 0; col < NCOLS; col++) {
            int n = touching(parents, row, col);
            if (n == 3 || (n == 2 && contains(parents, row, col)))
                add(kids, row, col);
        }
}

void picture(const Colony *c, int age)
{
    printf("Generation %d, %d alive\n", age, c->len);
    for (int row = 0; row < NROWS; row++) {
        printf("%2d  ", row + 1);
        for (int col = 0; col < NCOLS; col++)
            putchar(contains(c, row, col) ? '@' : '.');
        putchar('\n');
    }
}

int main(void)
{
    static Colony colony, kids;
    char word[260];
    int age = 0;

    printf("Where is the starting world stored? ");
    if (scanf("%259s", word) != 1)
        return 1;
    FILE *fp = fopen(word, "r");
    if (fp == NULL) {
        perror("fopen");
        return 1;
    }
    for (int row = 0; row < NROWS && fscanf(fp, "%259s", word) == 1; row++)
        for (int col = 0; col < NCOLS && word[col] != '\0'; col++)
            if (word[col] == 'X')
                add(&colony, row, col);
    fclose(fp);

    picture(&colony, age);
    while (!deserted(&colony)) {
        printf("Type \"more\" to go on or \"stop\" to quit: ");
        if (scanf("%259s", word) != 1 || word[0] == 's')
            return 0;
        breed(&colony, &kids);
        age++;
        picture(&kids, age);
        if (same(&colony, &kids)) {
            printf("The colony has settled down for good.\n");
            return 0;
        }
        colony = kids;
    }
    printf("The colony died out and the world is empty.\n");
    return 0;
}
