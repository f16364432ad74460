/*
 * Game of Life using x and y like in maths class: field[x][y].
 * play() calls itself for each new generation.
 */
#include <stdio.h>

#define XMAX 75
#define YMAX 25

short adjacent(short field[XMAX][YMAX], int x, int y)
{
    static const int dx[] = { 0, 1, 1, 1, 0, -1, -1, -1 };
    static const int dy[] = { -1, -1, 0, 1, 1, 1, 0, -1 };
    short n = 0;

    for (int dir = 0; dir < 8; ++dir) {
        int px = x + dx[dir], py = y + dy[dir];
        if (px < 0 || px >= XMAX) continue;
        if (py < 0 || py >= YMAX) continue;
        n += field[px][py];
    }
    return n;
}

int barren(short field[XMAX][YMAX])
{
    for (int x = 0; x < XMAX; ++x)
        for (int y = 0; y < YMAX; ++y)
            if (field[x][y]) return 0;
    return 1;
}

void plot(short field[XMAX][YMAX])
{
    for (int y = 0; y < YMAX; ++y) {
        for (int x = 0; x < XMAX; ++x)
            printf("%d", field[x][y]);
        printf("\n");
    }
}

/* 1 when something moved */
int iterate(short field[XMAX][YMAX])
{
    static short flip[XMAX][YMAX];
    int moved = 0;

    for (int x = 0; x < XMAX; ++x)
        for (int y = 0; y < YMAX; ++y) {
            short n = adjacent(field, x, y);
            flip[x][y] = field[x][y] ? (n < 2 || n > 3) : n == 3;
        }
    for (int x = 0; x < XMAX; ++x)
        for (int y = 0; y < YMAX; ++y)
            if (flip[x][y]) {
                field[x][y] = !field[x][y];
                moved = 1;
            }
    return moved;
}

void play(short field[XMAX][YMAX], int n)
{
    char key;

    printf("\nIteration %d\n", n);
    plot(field);
    if (barren(field)) {
        printf("Extinction: all cells are dead.\n");
        return;
    }
    printf("Proceed (p) or end (e)? ");
    if (scanf(" %c", &key) != 1 || key == 'e') return;
    if (iterate(field))
        play(field, n + 1);
    else
        printf("Fixed point.\n");
}

int main(void)
{
    short field[XMAX][YMAX];
    char src[260], row[XMAX + 1];

    printf("Initial state (file name): ");
    scanf("%259[^\n]", src);
    FILE *fp = fopen(src, "r");
    if (fp == NULL) {
        printf("Not readable.\n");
        return 2;
    }
    for (int y = 0; y < YMAX; ++y) {
        fscanf(fp, " %75[X.]", row);
        for (int x = 0; x < XMAX; ++x)
            field[x][y] = row[x] == 'X';
    }
    fclose(fp);
    play(field, 0);
    return 0;
}
