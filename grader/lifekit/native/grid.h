/* Calling a function on a world. ROWS and COLS come from the kit, through -D. */
#ifndef GRID_H
#define GRID_H

#include "adapter.h"

#include <stdbool.h>
#include <stddef.h>
#include <string.h>

#define ALIVE 'X'
#define DEAD '.'
#define WIDTH (COLS + 2)
#define GRID_BYTES ((size_t)(ROWS + 2) * WIDTH)
#define MOST_ANSWER_BYTES (1 << 17)

/* What a function made of one world. */
struct answer {
    signed char values[GRID_BYTES]; /* One for each cell, or else only the first. */
    char onto_dead[GRID_BYTES];     /* If it writes: `next` after a call onto a dead world, */
    char world_after[GRID_BYTES];   /* the world after that call, */
    char onto_alive[GRID_BYTES];    /* and `next` after a call onto a full world. */
    char *effects;                  /* In place of these, for an instructor's own function. */
    bool changed_world;
};

/* What the driver hands to a Check suite. */
struct bench {
    const struct lifekit_adapter *function;
    const char *worlds;
    size_t world_count;
    const char *right; /* The right answers to those worlds, and perhaps to each lone cell. */
    size_t right_size;
    void (*ask)(const struct lifekit_adapter *function, const char *world, struct answer *answer);
    void (*reply)(const void *bytes, size_t size);
};

static inline bool is_inside(int row, int col)
{
    return row >= 1 && row <= ROWS && col >= 1 && col <= COLS;
}

static inline signed char clamped(int value)
{
    return (signed char)(value > 127 ? 127 : value < -128 ? -128 : value);
}

/* Of `values`, `onto_dead` or `effects`, whichever is this function's answer to a world. */
static inline size_t answer_size(const struct lifekit_adapter *function)
{
    size_t seconds = function->lifekit_second_worlds ? function->lifekit_second_worlds : 1;
    size_t effect = sizeof(int) + (function->lifekit_writes_second ? GRID_BYTES : 0);

    if (function->lifekit_argument_lists) {
        return seconds * function->lifekit_argument_lists * effect;
    }
    return function->lifekit_writes || function->lifekit_is_per_cell ? GRID_BYTES : 1;
}

/* As SECOND_WORLDS in model/own_function.py. */
static inline void make_second(char *second, const char *world, int kind)
{
    for (int at = 0; at < (int)GRID_BYTES; at++) {
        char full = is_inside(at / WIDTH, at % WIDTH) ? ALIVE : DEAD;
        second[at] = (char[]){world[at], DEAD, full, world[GRID_BYTES - 1 - at]}[kind];
    }
}

/* Each call of an instructor's own function. Returns whether it changed a second that it reads. */
static inline bool call_listed(const struct lifekit_adapter *function, char *world, char *second,
                               char *effects, void (*before_call)(void))
{
    static char start[GRID_BYTES];
    bool changed = false;

    for (int kind = 0; kind == 0 || kind < function->lifekit_second_worlds; kind++) {
        make_second(start, world, kind);
        memcpy(second, start, GRID_BYTES);
        for (int list = 0; list < function->lifekit_argument_lists; list++) {
            before_call();
            int value = function->lifekit_call(world, second, list, 0);
            effects = (char *)memcpy(effects, &value, sizeof value) + sizeof value;
            if (function->lifekit_writes_second) {
                effects = (char *)memcpy(effects, second, GRID_BYTES) + GRID_BYTES;
                memcpy(second, start, GRID_BYTES);
            }
        }
        changed |= memcmp(second, start, GRID_BYTES) != 0;
    }
    return changed;
}

/* Once, or once for each cell. */
static inline void call_on(const struct lifekit_adapter *function, char *world, char *next,
                           signed char *values)
{
    if (!function->lifekit_is_per_cell) {
        values[0] = clamped(function->lifekit_call(world, next, 0, 0));
        return;
    }
    for (int row = 1; row <= ROWS; row++) {
        for (int col = 1; col <= COLS; col++) {
            values[row * WIDTH + col] = clamped(function->lifekit_call(world, next, row, col));
        }
    }
}

#endif
