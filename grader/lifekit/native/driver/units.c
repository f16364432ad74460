/* Calls one of the student's functions by itself: through its Check suite, or for raw answers. */
#define _GNU_SOURCE
#include "driver.h"

#include <dlfcn.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static int replies;

static void reply(const void *bytes, size_t size)
{
    if (write(replies, bytes, size) != (ssize_t)size) {
        _exit(EXIT_FAILURE);
    }
}

/*
 * Results are judged on a grid amid dead cells, where a stray access is harmless and repeatable.
 * Safety is judged apart, on a block of the exact size whose surroundings a memory tool watches.
 */
static char *new_grid(bool exact)
{
    char *block = malloc(exact ? GRID_BYTES : 9 * GRID_BYTES);

    if (!block) {
        _exit(EXIT_FAILURE);
    }
    return exact ? block : (char *)memset(block, DEAD, 9 * GRID_BYTES) + 4 * GRID_BYTES;
}

/* Replies with the count at each cell as a signed byte, and whether the world was changed. */
static void probe_count(const struct bench *bench, const char *world)
{
    signed char answer[GRID_BYTES + 1] = {0};

    for (int at = 0; at < (int)GRID_BYTES; at++) {
        if (is_inside(at / WIDTH, at % WIDTH)) {
            int count = bench->student.count(bench->current, at / WIDTH, at % WIDTH);
            answer[at] = count > SCHAR_MAX ? SCHAR_MAX : count < SCHAR_MIN ? SCHAR_MIN : count;
        }
    }
    answer[GRID_BYTES] = memcmp(bench->current, world, GRID_BYTES) != 0;
    reply(answer, sizeof answer);
}

/*
 * Replies with `next` after a step onto a dead world, `current` after that step, `next` after a
 * step onto a full world, and whether the counting stand-in was called.
 */
static void probe_step(const struct bench *bench, const char *world)
{
    fill(bench->next, DEAD);
    bench->student.step(bench->current, bench->next);
    reply(bench->next, GRID_BYTES);
    reply(bench->current, GRID_BYTES);

    memcpy(bench->current, world, GRID_BYTES);
    fill(bench->next, ALIVE);
    bench->student.step(bench->current, bench->next);
    reply(bench->next, GRID_BYTES);
    reply(stand_in_counts ? "\1" : "\0", 1);
}

/* Replies with the answer, and whether the world was changed. */
static void probe_empty(const struct bench *bench, const char *world)
{
    char answer[2];

    answer[0] = bench->student.empty(bench->current) != 0;
    answer[1] = memcmp(bench->current, world, GRID_BYTES) != 0;
    reply(answer, sizeof answer);
}

/* The worlds come in pairs: a board, and what `next` holds when that board is stepped. */
static void advance(const struct bench *bench)
{
    for (size_t i = 0; i + 1 < bench->world_count; i += 2) {
        memcpy(bench->current, bench->worlds + i * GRID_BYTES, GRID_BYTES);
        memcpy(bench->next, bench->worlds + (i + 1) * GRID_BYTES, GRID_BYTES);
        bench->student.empty(bench->current);
        bench->student.step(bench->current, bench->next);
        reply("\n", 1);
    }
}

static void run_suite(const struct bench *bench, int function)
{
    void *suites = dlopen("../../suites.so", RTLD_NOW);
    void (*run)(const struct bench *, int) = suites ? dlsym(suites, "lifekit_run_suite") : NULL;

    if (run) {
        run(bench, function);
    }
}

void test_functions(const char *kind, const char *functions, int control)
{
    static void (*const probes[])(const struct bench *, const char *) = {probe_count, probe_step,
                                                                         probe_empty};
    static struct bench bench; /* Static, so that its grids are not reported as lost. */
    bool advances = strcmp(kind, "advance") == 0;
    size_t size;

    replies = control;
    bench.student.count = dlsym(RTLD_DEFAULT, "lifekit_own_count");
    bench.student.step = dlsym(RTLD_DEFAULT, "lifekit_own_step");
    bench.student.empty = dlsym(RTLD_DEFAULT, "lifekit_own_empty");
    bench.right = table_functions();
    bench.worlds = read_whole_file("worlds", &size);
    bench.world_count = size / GRID_BYTES;
    bench.current = new_grid(advances || strcmp(kind, "expose") == 0);
    bench.next = new_grid(advances || strcmp(kind, "expose") == 0);
    bench.reply = reply;

    if (advances) {
        advance(&bench);
        return;
    }
    if (strcmp(kind, "suite") == 0) {
        run_suite(&bench, *functions - '0');
        return;
    }
    for (size_t i = 0; i < bench.world_count; i++) {
        const char *world = bench.worlds + i * GRID_BYTES;
        for (const char *function = functions; *function; function++) {
            memcpy(bench.current, world, GRID_BYTES);
            refuel();
            probes[*function - '0'](&bench, world);
        }
    }
}
