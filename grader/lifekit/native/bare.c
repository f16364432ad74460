/*
 * Calls the three functions under Valgrind with no loader and no C library, which are nearly all
 * of Valgrind's usual cost. Code that needs more of the library than is here does not link.
 *
 * Each record on stdin is a byte, a world, and what `next` holds when that world is stepped. It is
 * used as the given code uses it, and after a byte other than 0 every cell is also counted alone.
 */
#if defined(__x86_64__) && defined(__linux__) /* Other machines use the whole launch. */

#include "grid.h"

#include <sys/syscall.h>
#include <valgrind/memcheck.h>

#define GUARD_BYTES (1 << 20)
#define ALL_DONE 77 /* observe/bare_launch.py expects this status. */

int lifekit_own_count(void *world, int row, int col);
void lifekit_own_step(void *current, void *next);
int lifekit_own_empty(void *world);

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

static void count_every_cell(char *world)
{
    for (int row = 1; row <= ROWS; row++) {
        for (int col = 1; col <= COLS; col++) {
            int count = lifekit_own_count(world, row, col);
            VALGRIND_CHECK_VALUE_IS_DEFINED(count);
        }
    }
}

/* The kernel starts us with the stack aligned for a call, not as after one. */
__attribute__((force_align_arg_pointer)) void _start(void)
{
    static char arena[3 * GUARD_BYTES];
    char *current = arena + GUARD_BYTES;
    char *next = current + GUARD_BYTES;
    char counts_too = 0;

    VALGRIND_MAKE_MEM_NOACCESS(arena, sizeof arena);
    VALGRIND_MAKE_MEM_UNDEFINED(current, GRID_BYTES);
    VALGRIND_MAKE_MEM_UNDEFINED(next, GRID_BYTES);
    while (read_fully(&counts_too, 1) && read_fully(current, GRID_BYTES) &&
           read_fully(next, GRID_BYTES)) {
        int is_empty = lifekit_own_empty(current);
        VALGRIND_CHECK_VALUE_IS_DEFINED(is_empty);
        if (counts_too) {
            count_every_cell(current);
        }
        lifekit_own_step(current, next);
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
