/*
 * Calls the hooked functions under Valgrind with no loader and no C library, which are nearly all
 * of Valgrind's usual cost. Code that needs more of the library than is here does not link.
 *
 * Each record on stdin is a byte, a world, and what `next` holds when that world is stepped. It is
 * used as the given code does, and after a byte other than 0 each cell is also asked about alone.
 */
#if defined(__x86_64__) && defined(__linux__) /* Other machines use the whole launch. */

#include "grid.h"

#include <sys/syscall.h>
#include <valgrind/memcheck.h>

#define GUARD_BYTES (1 << 20)
#define ALL_DONE 77 /* observe/bare_launch.py expects this status. */

extern const struct lifekit_adapter __start_lifekit_adapters[], __stop_lifekit_adapters[];

static long system_call(long number, long first, void *second, long third)
{
    __asm__ volatile("syscall"
                     : "+a"(number)
                     : "D"(first), "S"(second), "d"(third)
                     : "rcx", "r11", "memory");
    return number;
}

static bool read_fully(char *into, long size)
{
    for (long got; size && (got = system_call(SYS_read, 0, into, size)) > 0; size -= got) {
        into += got;
    }
    return size == 0;
}

static void do_nothing(void)
{
}

static void call_all(char *current, char *next, bool asks_each_cell)
{
    static signed char values[GRID_BYTES];
    static char effects[MOST_ANSWER_BYTES];
    const struct lifekit_adapter *function = __start_lifekit_adapters;

    /* cppcheck-suppress comparePointers */
    for (; function < __stop_lifekit_adapters; function++) {
        if (function->lifekit_argument_lists) {
            if (asks_each_cell) {
                call_listed(function, current, next, effects, do_nothing);
                VALGRIND_CHECK_MEM_IS_DEFINED(effects, answer_size(function));
            }
        } else if (asks_each_cell || !function->lifekit_is_per_cell) {
            call_on(function, current, next, values);
            VALGRIND_CHECK_MEM_IS_DEFINED(values, GRID_BYTES);
        }
    }
}

/* The kernel starts us with the stack aligned for a call, not as after one. */
__attribute__((force_align_arg_pointer)) void _start(void)
{
    static char arena[3 * GUARD_BYTES];
    char *current = arena + GUARD_BYTES;
    char *next = current + GUARD_BYTES;
    char asks_each_cell = 0;

    VALGRIND_MAKE_MEM_NOACCESS(arena, sizeof arena);
    VALGRIND_MAKE_MEM_UNDEFINED(current, GRID_BYTES);
    VALGRIND_MAKE_MEM_UNDEFINED(next, GRID_BYTES);
    while (read_fully(&asks_each_cell, 1) && read_fully(current, GRID_BYTES) &&
           read_fully(next, GRID_BYTES)) {
        call_all(current, next, asks_each_cell);
        VALGRIND_CHECK_MEM_IS_DEFINED(current, GRID_BYTES);
        VALGRIND_CHECK_MEM_IS_DEFINED(next, GRID_BYTES);
    }
    system_call(SYS_exit_group, ALL_DONE, NULL, 0);
}

/* What work on a grid needs of the library. The compiler calls the first two by itself. */

void *memset(void *block, int value, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        ((char *)block)[i] = (char)value;
    }
    return block;
}

void *memcpy(void *to, const void *from, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        ((char *)to)[i] = ((const char *)from)[i];
    }
    return to;
}

int memcmp(const void *first, const void *second, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        int difference = ((const unsigned char *)first)[i] - ((const unsigned char *)second)[i];
        if (difference) {
            return difference;
        }
    }
    return 0;
}

void *memchr(const void *block, int wanted, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        if (((const char *)block)[i] == (char)wanted) {
            return (char *)block + i;
        }
    }
    return NULL;
}

#endif
