/* Included before the student's code, for the hooks that grading/build/hooks.py puts in it. */
#pragma GCC system_header

#ifdef LIFEKIT_BARE
#define lifekit_stands_in(bit, world) 0
#else
int lifekit_stands_in(int bit, const void *world);
#endif
int lifekit_count(void *world, int row, int col);
void lifekit_step(void *current, void *next);
int lifekit_empty(void *world);

#define LIFEKIT_EXPORT __attribute__((weak, visibility("default")))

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
#define LIFEKIT_IS_INDEX(value) _Generic((value) + 0LL, long long: 1, unsigned long long: 1, default: 0)
/* clang-format on */
