/* The clocks leap at each reading, which ends a loop that waits on them, the same way each run. */
#define _GNU_SOURCE
#include <sys/select.h> /* Not sys/time.h, whose gettimeofday differs between C libraries. */
#include <time.h>

#define FIRST_SECOND 1000000000
#define LEAPS_PER_SECOND 10
#define NS_PER_LEAP 100000000L
#define NS_PER_US 1000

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

/* The sanitizers call this from inside malloc, so it must call nothing. */
int clock_gettime(clockid_t clock, struct timespec *now)
{
    static long leaps;

    (void)clock;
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
