/* Linked last into the student's program: starts the driver, and fills in missing functions. */
#include "hooks.h"

void lifekit_serve(void);

__attribute__((constructor)) static void start(void)
{
    lifekit_serve();
}

__attribute__((weak)) int count_neighbors(void *world, int row, int col)
{
    return lifekit_count(world, row, col);
}

__attribute__((weak)) void nextGeneration(void *current, void *next)
{
    lifekit_step(current, next);
}

__attribute__((weak)) int is_empty(void *world)
{
    return lifekit_empty(world);
}
