/* Clearing the screen and pausing between generations cost a program nothing. */
#define _GNU_SOURCE
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#define FIRST_SECOND 1000000000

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

/* The clocks leap at each reading, which ends a loop that waits on them, the same way each run. */
clock_t clock(void)
{
    static clock_t now;
    return now += CLOCKS_PER_SEC / 10;
}

time_t time(time_t *copy)
{
    static time_t now = FIRST_SECOND;

    now++;
    if (copy) {
        *copy = now;
    }
    return now;
}
