/*
 * Included before a program into which the search for a repair has compiled many edits.
 *
 * Each round of a loop burns fuel, so an edit that hangs is stopped at the same step on every run.
 */
#pragma GCC system_header

extern int lifekit_trial;
extern long lifekit_fuel;
int lifekit_note_reached(const char *flags);
void lifekit_out_of_fuel(const char *file, int line, const char *frame);

/* `flags` has a 1 at the number of each trial that changes the code here. Trial 0 changes none,
 * and notes which it came past: the others could only do the same as it does. */
#define LIFEKIT_IS_OFF(flags)                                                                      \
    (lifekit_trial ? lifekit_trial >= (int)sizeof flags - 1 || flags[lifekit_trial] == '0' : ({    \
        static int noted;                                                                          \
        noted ? 1 : (noted = lifekit_note_reached(flags));                                         \
    }))

#define LIFEKIT_BURN                                                                               \
    (--lifekit_fuel < 0 ? lifekit_out_of_fuel(__FILE__, __LINE__, __builtin_frame_address(0))      \
                        : (void)0)

/* clang-format off */
#define for(...) for (__VA_ARGS__) if (LIFEKIT_BURN, 0) {} else
#define while(...) while (LIFEKIT_BURN, (__VA_ARGS__))
/* clang-format on */
