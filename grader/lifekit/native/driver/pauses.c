/* Clearing the screen and pausing between generations cost a program nothing. */
#define _GNU_SOURCE
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

int system(const char *command)
{
    (void)command;
    return 0;
}

unsigned sleep(unsigned seconds)
{
    (void)seconds;
    return 0;
}

int usleep(useconds_t microseconds)
{
    (void)microseconds;
    return 0;
}

int nanosleep(const struct timespec *wanted, struct timespec *left)
{
    (void)wanted;
    (void)left;
    return 0;
}

#ifdef __linux__
int clock_nanosleep(clockid_t clock, int flags, const struct timespec *wanted,
                    struct timespec *left)
{
    (void)clock;
    (void)flags;
    return nanosleep(wanted, left);
}

int thrd_sleep(const struct timespec *wanted, struct timespec *left)
{
    return nanosleep(wanted, left);
}
#endif
