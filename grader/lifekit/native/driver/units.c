/* Calls one of the student's functions by itself: through its Check suite, or for raw answers. */
#define _GNU_SOURCE
#include "driver.h"

#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static int replies;
static char *current; /* Two grids to hand to the student's code. */
static char *next;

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

static const struct lifekit_adapter *adapter_of(char digit)
{
    char name[] = "lifekit_adapter_N";

    name[sizeof name - 2] = digit;
    return dlsym(RTLD_DEFAULT, name);
}

static void call_onto(const struct lifekit_adapter *function, const char *world, char older,
                      struct answer *answer)
{
    memcpy(current, world, GRID_BYTES);
    for (int at = 0; function->lifekit_writes && at < (int)GRID_BYTES; at++) {
        next[at] = is_inside(at / WIDTH, at % WIDTH) ? older : DEAD;
    }
    call_on(function, current, next, answer->values);
}

static void ask(const struct lifekit_adapter *function, const char *world, struct answer *answer)
{
    static char effects[MOST_ANSWER_BYTES];

    if (function->lifekit_argument_lists) {
        answer->effects = effects;
        memcpy(current, world, GRID_BYTES);
        answer->changed_world = call_listed(function, current, next, effects, refuel) ||
                                memcmp(current, world, GRID_BYTES) != 0;
        return;
    }
    call_onto(function, world, DEAD, answer);
    answer->changed_world = memcmp(current, world, GRID_BYTES) != 0;
    if (function->lifekit_writes) {
        memcpy(answer->onto_dead, next, GRID_BYTES);
        memcpy(answer->world_after, current, GRID_BYTES);
        call_onto(function, world, ALIVE, answer);
        memcpy(answer->onto_alive, next, GRID_BYTES);
    }
}

/* observe/units.py reads this. */
static void probe(const struct lifekit_adapter *function, const char *world)
{
    struct answer answer = {0};

    ask(function, world, &answer);
    if (function->lifekit_writes) {
        reply(answer.onto_dead, GRID_BYTES);
        reply(answer.world_after, GRID_BYTES);
        reply(answer.onto_alive, GRID_BYTES);
    } else {
        reply(answer.effects ? answer.effects : (char *)answer.values, answer_size(function));
    }
    reply((bool[]){answer.changed_world, has_stood_in_for_a_cell}, 2);
}

/* The world is followed by what `next` holds. */
static void advance(const struct lifekit_adapter *function, const char *world)
{
    signed char values[GRID_BYTES];

    memcpy(current, world, GRID_BYTES);
    memcpy(next, world + GRID_BYTES, GRID_BYTES);
    call_on(function, current, next, values);
    reply("\n", 1);
}

static void run_suite(struct bench *bench)
{
    void *suites = dlopen("../../suites.so", RTLD_NOW);
    void (*run)(const struct bench *) = suites ? dlsym(suites, "lifekit_run_suite") : NULL;

    bench->right = read_whole_file("right", &bench->right_size);
    if (run) {
        run(bench);
    }
}

void test_functions(const char *kind, const char *functions, int control)
{
    bool advances = strcmp(kind, "advance") == 0;
    size_t size;
    const char *worlds = read_whole_file("worlds", &size);

    replies = control;
    current = new_grid(advances || strcmp(kind, "expose") == 0);
    next = new_grid(advances || strcmp(kind, "expose") == 0);
    if (strcmp(kind, "suite") == 0) {
        run_suite(&(struct bench){adapter_of(*functions), worlds, size / GRID_BYTES, .ask = ask,
                                  .reply = reply});
        return;
    }
    for (size_t at = 0; at < size; at += (advances ? 2 : 1) * GRID_BYTES) {
        for (const char *digit = functions; *digit; digit++) {
            refuel();
            (advances ? advance : probe)(adapter_of(*digit), worlds + at);
        }
    }
}
