/* What the driver and the Check suites share. ROWS and COLS come from the kit, through -D. */
#ifndef GRID_H
#define GRID_H

#include <stdbool.h>
#include <stddef.h>

#define ALIVE 'X'
#define DEAD '.'
#define WIDTH (COLS + 2)
#define GRID_BYTES ((size_t)(ROWS + 2) * WIDTH)

/* One version of the assignment's functions. A world is GRID_BYTES characters, row by row. */
struct functions {
    int (*count)(void *world, int row, int col);
    void (*step)(void *current, void *next);
    int (*empty)(void *world);
};

/* What a suite tests, and with what. */
struct bench {
    struct functions student;
    struct functions right;
    const char *worlds;
    size_t world_count;
    char *current; /* Two grids to hand to the student's code, with guarded surroundings. */
    char *next;
    void (*reply)(const void *bytes, size_t size);
};

static inline bool is_inside(int row, int col)
{
    return row >= 1 && row <= ROWS && col >= 1 && col <= COLS;
}

/* Sets every cell to `cell`, and the border to DEAD. */
static inline void fill(char *grid, char cell)
{
    for (int at = 0; at < (int)GRID_BYTES; at++) {
        grid[at] = is_inside(at / WIDTH, at % WIDTH) ? cell : DEAD;
    }
}

#endif
