/*
 * Waiting with poll or select takes no time. A wait for the keyboard finds a key once the program
 * has waited long enough (see keyboard.c). A wait with no end, for anything else, really blocks.
 */
#define _GNU_SOURCE
#undef _FORTIFY_SOURCE
#include "driver.h"

#include <dlfcn.h>
#include <poll.h>
#include <sys/select.h>
#include <unistd.h>

#define MS_PER_SECOND 1000L
#define US_PER_MS 1000L
#define NS_PER_MS 1000000L

static long in_ms(const struct timespec *wait)
{
    return wait ? wait->tv_sec * MS_PER_SECOND + wait->tv_nsec / NS_PER_MS : FOR_EVER;
}

int poll(struct pollfd *files, nfds_t count, int wait_ms)
{
    struct pollfd *keys = NULL;

    for (nfds_t i = 0; i < count; i++) {
        if (files[i].fd == STDIN_FILENO && files[i].events & POLLIN) {
            keys = &files[i];
        }
    }
    lifekit_fuel -= FUEL_PER_SYSTEM_CALL;
    int ready = poll_directly(files, count, wait_ms < 0 && !keys ? FOR_EVER : 0);
    if (ready == 0 && keys && finds_a_key(wait_ms)) {
        keys->revents = POLLIN;
        return 1;
    }
    return ready;
}

static int select_at_once(int count, fd_set *reading, fd_set *writing, fd_set *failing,
                          long wait_ms)
{
    int (*original)(int, fd_set *, fd_set *, fd_set *, struct timeval *) =
        dlsym(RTLD_NEXT, "select");
    bool wants_keys = count > STDIN_FILENO && reading && FD_ISSET(STDIN_FILENO, reading);
    struct timeval no_time = {0, 0};

    lifekit_fuel -= FUEL_PER_SYSTEM_CALL;
    int ready = original(count, reading, writing, failing,
                         wait_ms == FOR_EVER && !wants_keys ? NULL : &no_time);
    if (ready == 0 && wants_keys && finds_a_key(wait_ms)) {
        FD_SET(STDIN_FILENO, reading);
        return 1;
    }
    return ready;
}

int select(int count, fd_set *reading, fd_set *writing, fd_set *failing, struct timeval *wait)
{
    long wait_ms = wait ? wait->tv_sec * MS_PER_SECOND + wait->tv_usec / US_PER_MS : FOR_EVER;
    int ready = select_at_once(count, reading, writing, failing, wait_ms);

    if (ready == 0 && wait) {
        *wait = (struct timeval){0, 0}; /* Linux leaves the time that remains. */
    }
    return ready;
}

int pselect(int count, fd_set *reading, fd_set *writing, fd_set *failing,
            const struct timespec *wait, const sigset_t *signals)
{
    (void)signals;
    return select_at_once(count, reading, writing, failing, in_ms(wait));
}

#ifdef __linux__
int ppoll(struct pollfd *files, nfds_t count, const struct timespec *wait, const sigset_t *signals)
{
    (void)signals;
    return poll(files, count, (int)in_ms(wait));
}
#endif
