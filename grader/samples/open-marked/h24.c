/* Game of Life.
 * Instead of a grid I store a list of where the live cells are.
 */
#include <stdio.h>
#include <stdlib.h>

#define WORLD_H 25
#define WORLD_W 75
#define LIVE 'X'
#define DEAD '.'

typedef struct { int row, col; } Point;

typedef struct {
    Point points[WORLD_H * WORLD_W];
    int length;
} List;

void add(List *list, int row, int col) {
    list->points[list->length].row = row;
    list->points[list->length].col = col;
    list->length++;
}

int contains(const List *list, int row, int col) {
    for (int i = 0; i < list->length; i++) {
        if (list->points[i].row == row && list->points[i].col == col) return 1;
    }
    return 0;
}

/* a neighbour is at most one away in both directions */
int neighbours_of(const List *list, int row, int col) {
    int n = 0;
    for (int i = 0; i < list->length; i++) {
        int dy = abs(list->points[i].row - row);
        int dx = abs(list->points[i].col - col);
        if (dy <= 1 && dx <= 1 && dx + dy > 0) n++;
    }
    return n;
}

int empty(const List *list) {
    return list->length == 0;
}

int equal(const List *one, const List *other) {
    if (one->length != other->length) return 0;
    for (int i = 0; i < one->length; i++) {
        if (!contains(other, one->points[i].row, one->points[i].col)) return 0;
    }
    return 1;
}

void breed(const List *parents, List *children) {
    children->length = 0;
    for (int r = 0; r < WORLD_H; r++) {
        for (int c = 0; c < WORLD_W; c++) {
            int n = neighbours_of(parents, r, c);
            if (n == 3 || (n == 2 && contains(parents, r, c))) add(children, r, c);
        }
    }
}

void draw(const List *list, int generation) {
    printf("%d alive in generation %d\n", list->length, generation);
    for (int r = 0; r < WORLD_H; r++) {
        for (int c = 0; c < WORLD_W; c++) putchar(contains(list, r, c) ? LIVE : DEAD);
        putchar('\n');
    }
}

int main(void) {
    static List living, coming;
    char name[256], symbol, pick;
    int generation = 0;

    printf("Open which file? ");
    if (scanf("%255s", name) != 1) return 1;
    FILE *fp = fopen(name, "r");
    if (fp == NULL) {
        perror("fopen");
        return 1;
    }
    for (int i = 0; i < WORLD_H * WORLD_W && fscanf(fp, " %c", &symbol) == 1; i++) {
        if (symbol == LIVE) add(&living, i / WORLD_W, i % WORLD_W);
    }
    fclose(fp);

    draw(&living, generation);
    while (1) {
        printf("Go on (g) or quit (q)? ");
        if (scanf(" %c%*[^\n]", &pick) != 1 || pick == 'q') break;
        breed(&living, &coming);
        if (empty(&coming)) {
            printf("Every cell is dead. The world is empty.\n");
            break;
        }
        if (equal(&living, &coming)) {
            printf("The next generation is the same as this one.\n");
            break;
        }
        living = coming;
        generation++;
        draw(&living, generation);
    }
    return 0;
}
