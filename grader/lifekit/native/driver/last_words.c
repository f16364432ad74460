/* Where a job has been: past which edits, and at its end in an assertion or an endless loop. */
#define _GNU_SOURCE
#include "driver.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define OVERTIME_SHARE 4
#define MOST_LOOPS 64

int lifekit_trial;
long lifekit_fuel;
static long fuel_per_step;

void begin_trial(int trial, long fuel)
{
    lifekit_trial = trial;
    lifekit_fuel = fuel_per_step = fuel;
}

void refuel(void)
{
    lifekit_fuel = fuel_per_step;
}

/* Written at once, since the job may never end. Returns 1. */
int lifekit_note_reached(const char *flags)
{
    int fd = open("reached", O_WRONLY | O_CREAT | O_APPEND, 0644);

    dprintf(fd, "%s\n", flags);
    close(fd);
    return 1;
}

static int open_last_words(void)
{
    return open("last-words", O_WRONLY | O_CREAT, 0644);
}

/* The C library would say this on stderr, which nobody reads while a function is tested. */
void __assert_fail(const char *condition, const char *file, unsigned line, const char *function)
{
    (void)function;
    dprintf(open_last_words(), "%s:%u:%s\n", file, line, condition);
    abort();
}

/* Goes on for a while, and names the loops that still turn in the outermost function with any. */
void lifekit_out_of_fuel(const char *file, int line, const char *frame)
{
    static const char *outermost;
    static const char *outermost_file;
    static int lines[MOST_LOOPS];
    static int count;
    int known = 0;

    if (frame > outermost) {
        outermost = frame;
        outermost_file = file;
        count = 0;
    }
    while (known < count && lines[known] != line) {
        known++;
    }
    if (frame == outermost && known == count && count < MOST_LOOPS) {
        lines[count++] = line;
    }
    if (lifekit_fuel < -fuel_per_step / OVERTIME_SHARE) {
        int fd = open_last_words();
        for (int i = 0; i < count; i++) {
            dprintf(fd, "%s:%d:\n", outermost_file, lines[i]);
        }
        __builtin_trap();
    }
}
