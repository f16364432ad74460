/* The clocks leap at each reading, which ends a loop that waits on them, the same way each run. */
#define _GNU_SOURCE
#include "driver.h"

#include <dlfcn.h>
#include <sys/select.h> /* Not sys/time.h, whose gettimeofday differs between C libraries. */
#include <time.h>

#define FIRST_SECOND 1000000000
#define LEAPS_PER_SECOND 10
#define NS_PER_LEAP 100000000L
#define NS_PER_US 1000

bool clocks_leap;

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

/* The server keeps the limits by this one, so it leaps only in a job. */
int clock_gettime(clockid_t clock, struct timespec *now)
{
    static int (*original)(clockid_t, struct timespec *);
    static long leaps;

    if (!original) {
        original = dlsym(RTLD_NEXT, "clock_gettime");
    }
    if (!clocks_leap) {
        return original(clock, now);
    }
    leaps++;
    now->tv_sec = FIRST_SECOND + leaps / LEAPS_PER_SECOND;
    now->tv_nsec = leaps % LEAPS_PER_SECOND * NS_PER_LEAP;
    return 0;
}

int gettimeofday(struct timeval *now, void *zone)
{
    struct timespec exact;

    (void)zone;
    clock_gettime(CLOCK_REALTIME, &exact);
    if (now) {
        *now = (struct timeval){exact.tv_sec, exact.tv_nsec / NS_PER_US};
    }
    return 0;
}
