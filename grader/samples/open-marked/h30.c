/*
 * Conway's Game of Life. README.md has the task.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define GRID_ROWS 25
#define GRID_COLS 75
#define CH_LIVE 'X'
#define CH_DEAD '.'

typedef struct Life {
    int generation;
    char rows[GRID_ROWS][GRID_COLS + 1];
} Life;

/* Reads a line from the keyboard. The caller has to free it. */
char *prompt(const char *question) {
    char *line = NULL;
    size_t capacity = 0;
    printf("%s", question);
    fflush(stdout);
    if (getline(&line, &capacity, stdin) < 0) {
        free(line);
        return NULL;
    }
    line[strcspn(line, "\n")] = '\0';
    return line;
}

Life *life_open(const char *filename) {
    FILE *fp = fopen(filename, "r");
    if (fp == NULL) return NULL;
    Life *life = calloc(1, sizeof(Life));
    for (int r = 0; r < GRID_ROWS; r++) {
        fscanf(fp, "%75s", life->rows[r]);
    }
    fclose(fp);
    return life;
}

int life_neighbors(const Life *life, int r, int c) {
    int seen = 0;
    for (int y = r - 1; y <= r + 1; y++) {
        if (y < 0 || y >= GRID_ROWS) continue;
        const char *row = life->rows[y];
        if (c > 0 && row[c - 1] == CH_LIVE) seen++;
        if (y != r && row[c] == CH_LIVE) seen++;
        if (row[c + 1] == CH_LIVE) seen++; /* the '\0' is never alive */
    }
    return seen;
}

int life_empty(const Life *life) {
    for (int r = 0; r < GRID_ROWS; r++) {
        if (strchr(life->rows[r], CH_LIVE)) return 0;
    }
    return 1;
}

/* Makes a brand new Life, one generation later. */
Life *life_next(const Life *life) {
    Life *child = calloc(1, sizeof(Life));
    child->generation = life->generation + 1;
    for (int r = 0; r < GRID_ROWS; r++) {
        for (int c = 0; c < GRID_COLS; c++) {
            int seen = life_neighbors(life, r, c);
            int minimum = life->rows[r][c] == CH_LIVE ? 2 : 3;
            child->rows[r][c] = (seen >= minimum && seen <= 3) ? CH_LIVE : CH_DEAD;
        }
    }
    return child;
}

void life_print(const Life *life) {
    printf("\nGeneration %d of the %dx%d world\n   ", life->generation, GRID_ROWS, GRID_COLS);
    for (int c = 0; c < GRID_COLS; c++) printf("%d", c % 10);
    printf("\n");
    for (int r = 0; r < GRID_ROWS; r++) printf("%02d %s\n", r, life->rows[r]);
}

int main(void) {
    char *line = prompt("life> file name: ");
    Life *life = line ? life_open(line) : NULL;
    free(line);
    if (life == NULL) {
        printf("life> could not read that file\n");
        return EXIT_FAILURE;
    }

    int over = 0;
    life_print(life);
    while (!over && !life_empty(life)) {
        line = prompt("life> n(ext) / q(uit): ");
        over = line == NULL || line[0] == 'q';
        free(line);
        if (!over) {
            Life *child = life_next(life);
            over = memcmp(child->rows, life->rows, sizeof life->rows) == 0;
            free(life);
            life = child;
            life_print(life);
            if (over) printf("life> no change, stopping\n");
        }
    }
    if (life_empty(life)) printf("life> the world is empty\n");
    free(life);
    return EXIT_SUCCESS;
}
