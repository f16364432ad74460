/*
 * Makes one call of a student's function, for make show, make debug and make watch.
 *
 * Usage: program GRIDS REPLY ROW COL SECONDS
 * GRIDS holds the world and `next`. REPLY gets both as the call left them, and then its answer.
 */
#undef main /* The command line renames the student's. */

#include "adapter.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* The size comes under a name of its own, as ROWS and COLS are the student's to define. */
#ifndef LIFEKIT_GRID_BYTES
#define LIFEKIT_GRID_BYTES ((ROWS + 2) * (COLS + 2))
#endif

#ifndef LIFEKIT_ADAPTER
#define LIFEKIT_ADAPTER lifekit_adapter_0
#endif
extern const struct lifekit_adapter LIFEKIT_ADAPTER;

/* Each grid lies amid dead cells, as in the checks, so a stray access has the same effect. */
static char surroundings[2][9][LIFEKIT_GRID_BYTES];

int main(int argc, char **argv)
{
#ifdef LIFEKIT_EXACT_GRIDS /* For the sanitizers, which watch what surrounds them. */
    char *world = malloc(LIFEKIT_GRID_BYTES);
    char *next = malloc(LIFEKIT_GRID_BYTES);
#else
    char *world = surroundings[0][4];
    char *next = surroundings[1][4];
#endif
    FILE *file = argc == 6 ? fopen(argv[1], "rb") : NULL;

    memset(surroundings, '.', sizeof surroundings);
    if (!file || !fread(world, LIFEKIT_GRID_BYTES, 1, file) ||
        !fread(next, LIFEKIT_GRID_BYTES, 1, file)) {
        return EXIT_FAILURE;
    }
    fclose(file);

    dup2(STDOUT_FILENO, STDERR_FILENO);
    alarm(atoi(argv[5]));
    int answer = LIFEKIT_ADAPTER.lifekit_call(world, next, atoi(argv[3]), atoi(argv[4]));
    alarm(0);

    file = fopen(argv[2], "wb");
    if (!file) {
        return EXIT_FAILURE;
    }
    fwrite(world, LIFEKIT_GRID_BYTES, 1, file);
    fwrite(next, LIFEKIT_GRID_BYTES, 1, file);
    fprintf(file, "%d", answer);
    _exit(fclose(file) ? EXIT_FAILURE : EXIT_SUCCESS); /* Nobody wants the coverage. */
}
