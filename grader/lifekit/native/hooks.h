/* Included before the student's code, for what grading/build/hooks.py puts in it. */
#pragma GCC system_header

#include "adapter.h"

#ifdef LIFEKIT_BARE
#define lifekit_stands_in(number, world) 0
#else
int lifekit_stands_in(int number, const void *world);
#endif
int lifekit_stand_in(int number, int is_per_cell, void *world, void *next, int row, int col);

int lifekit_watches(void);
void lifekit_returned(int function, long value);

/* Falling off the end of a function may work by luck. This way Valgrind sees it if it matters. */
#ifdef LIFEKIT_VALGRIND
#define LIFEKIT_NO_RETURN                                                                          \
    {                                                                                              \
        int lifekit_unset;                                                                         \
        return lifekit_unset;                                                                      \
    }
#else
#define LIFEKIT_NO_RETURN
#endif

/* clang-format off */
#define LIFEKIT_ROWS_OF(cell) cell (*)[LIFEKIT_COLS + 2]: 1, const cell (*)[LIFEKIT_COLS + 2]: 1
#define LIFEKIT_IS_GRID(value) _Generic((value), LIFEKIT_ROWS_OF(char), \
    LIFEKIT_ROWS_OF(signed char), LIFEKIT_ROWS_OF(unsigned char), default: 0)
#define LIFEKIT_NUMBER(value) _Generic((value), _Bool: value, char: value, signed char: value, \
    unsigned char: value, short: value, unsigned short: value, int: value, unsigned: value, \
    long: value, unsigned long: value, long long: value, \
    unsigned long long: value, float: value, double: value, default: -1)
#define LIFEKIT_IS_INDEX(value) _Generic((value) + 0LL, long long: 1, unsigned long long: 1, default: 0)
/* clang-format on */
