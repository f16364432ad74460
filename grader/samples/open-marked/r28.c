/* Game of Life.
 * Instead of a grid I keep a list of the cells that are alive,
 * in reading order. */
#include <stdio.h>
#include <stdlib.h>

#define ROWS 25
#define COLS 75

struct colony {
    int size;
    int row[ROWS * COLS];
    int col[ROWS * COLS];
};

void add(struct colony *list, int r, int c) {
    list->row[list->size] = r;
    list->col[list->size] = c;
    list->size++;
}

int contains(struct colony *list, int r, int c) {
    for (int i = 0; i < list->size; i++) {
        if (list->row[i] == r && list->col[i] == c) return 1;
    }
    return 0;
}

/* a neighbour is at most one away both ways and is not the cell itself */
int count_neighbours(struct colony *list, int r, int c) {
    int count = 0;
    for (int i = 0; i < list->size; i++) {
        int down = abs(list->row[i] - r);
        int across = abs(list->col[i] - c);
        if (down <= 1 && across <= 1 && down + across > 0) count++;
    }
    return count;
}

int is_empty(struct colony *list) {
    return list->size == 0;
}

int identical(struct colony *first, struct colony *second) {
    if (first->size != second->size) return 0;
    for (int i = 0; i < first->size; i++) {
        if (first->row[i] != second->row[i] || first->col[i] != second->col[i]) return 0;
    }
    return 1;
}

void breed(struct colony *parents, struct colony *children) {
    children->size = 0;
    for (int r = 0; r < ROWS; r++) {
        for (int c = 0; c < COLS; c++) {
            int count = count_neighbours(parents, r, c);
            if (count == 3 || (count == 2 && contains(parents, r, c))) add(children, r, c);
        }
    }
}

void draw(struct colony *list, int generation) {
    printf("Generation %d (%d alive)\n", generation, list->size);
    for (int r = 0; r < ROWS; r++) {
        for (int c = 0; c < COLS; c++) {
            putchar(contains(list, r, c) ? 'X' : '.');
        }
        putchar('\n');
    }
}

int main(void) {
    struct colony parents = {0}, children = {0};
    char line[200];
    int generation = 0;

    printf("Start from which file? ");
    scanf("%199s", line);
    FILE *file = fopen(line, "r");
    if (file == NULL) {
        printf("I could not read that file.\n");
        return 1;
    }
    for (int r = 0; r < ROWS && fscanf(file, "%199s", line) == 1; r++) {
        for (int c = 0; c < COLS; c++) {
            if (line[c] == 'X') add(&parents, r, c);
        }
    }
    fclose(file);

    draw(&parents, generation);
    while (!is_empty(&parents)) {
        printf("Quit now? (y/n) ");
        if (scanf("%199s", line) != 1 || line[0] == 'y') return 0;
        breed(&parents, &children);
        draw(&children, ++generation);
        if (identical(&parents, &children)) {
            printf("Same as the generation before. Stopping.\n");
            return 0;
        }
        parents = children;
    }
    printf("The world is empty. Stopping.\n");
    return 0;
}
