/*
 * The one way to call a student's function. grading/build/hooks.py writes an adapter for each,
 * called lifekit_adapter_NUMBER, which passes on those of these arguments that the function takes.
 */
#ifndef LIFEKIT_ADAPTER_H
#define LIFEKIT_ADAPTER_H

struct lifekit_adapter {
    int (*lifekit_call)(void *lifekit_world, void *lifekit_next, int lifekit_row, int lifekit_col);
    int lifekit_is_per_cell;
    int lifekit_writes;
    /* An instructor's own function has a list of arguments, and takes a place in it for a row. */
    int lifekit_argument_lists;
    int lifekit_second_worlds;
    int lifekit_writes_second;
};

#ifdef LIFEKIT_BARE /* With no loader to look names up, bare.c walks through this section. */
#define LIFEKIT_EXPORT __attribute__((used, section("lifekit_adapters")))
#else
#define LIFEKIT_EXPORT __attribute__((weak, visibility("default")))
#endif

#endif
