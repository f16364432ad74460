/*
 * Gives the program a keyboard that says when it is waited on, so that each line is typed at the
 * right moment with no sleeping or polling. The C library's other ways to the keyboard lead here.
 */
#define _GNU_SOURCE
#undef _FORTIFY_SOURCE
#include "driver.h"

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/uio.h>
#include <termios.h>
#include <unistd.h>

#define THINKING_MS 1000
#define GLANCE_MS 10

static int announcements = -1;
static FILE *keyboard;
static bool within_line;
static long waited_ms;

int poll_directly(struct pollfd *files, nfds_t count, int wait_ms)
{
    static int (*original)(struct pollfd *, nfds_t, int);

    if (!original) {
        original = dlsym(RTLD_NEXT, "poll");
    }
    return original(files, count, wait_ms);
}

ssize_t read_directly(int fd, void *buffer, size_t size)
{
    struct iovec into = {buffer, size};
    return readv(fd, &into, 1);
}

/* Ends the job rather than deliver the end of input, at which many correct programs spin. */
static _Noreturn void run_out_of_keys(void)
{
    static bool exiting;

    if (exiting) {
        _exit(EXIT_SUCCESS);
    }
    exiting = true;
    exit(EXIT_SUCCESS);
}

/* A person takes a moment, so a program that discards what is typed ahead finds nothing. */
bool finds_a_key(long wait_ms)
{
    waited_ms += wait_ms < 0 ? THINKING_MS : wait_ms + GLANCE_MS;
    return within_line || waited_ms >= THINKING_MS;
}

static void ask_for_a_line(void)
{
    fflush(stdout);
    if (write(announcements, "?", 1) != 1) {
        run_out_of_keys();
    }
    within_line = true;
    waited_ms = 0;
    refuel();
}

/* The program may have told its input not to block. */
static bool read_typed(char *key)
{
    struct pollfd typed = {STDIN_FILENO, POLLIN, 0};
    ssize_t size;

    while ((size = read_directly(STDIN_FILENO, key, 1)) < 0 && errno == EAGAIN) {
        poll_directly(&typed, 1, FOR_EVER);
    }
    return size == 1;
}

/* Like a terminal, hands over one line at most. */
static ssize_t read_keys(char *buffer, size_t size)
{
    size_t count = 0;

    if (fcntl(STDIN_FILENO, F_GETFL) & O_NONBLOCK && !finds_a_key(0)) {
        errno = EAGAIN;
        return -1;
    }
    if (!within_line && size) {
        ask_for_a_line();
    }
    while (within_line && count < size) {
        if (!read_typed(buffer + count)) {
            run_out_of_keys();
        }
        within_line = buffer[count++] != '\n';
    }
    return (ssize_t)count;
}

#ifdef __APPLE__
static int read_stream(void *cookie, char *buffer, int size)
{
    (void)cookie;
    return (int)read_keys(buffer, (size_t)size);
}

static FILE *open_keyboard(void)
{
    return funopen(NULL, read_stream, NULL, NULL, NULL);
}
#else
static ssize_t read_stream(void *cookie, char *buffer, size_t size)
{
    (void)cookie;
    return read_keys(buffer, size);
}

static FILE *open_keyboard(void)
{
    return fopencookie(NULL, "r", (cookie_io_functions_t){.read = read_stream});
}
#endif

void attach_keyboard(int control)
{
    announcements = control;
    stdin = keyboard = open_keyboard();
}

ssize_t read(int fd, void *buffer, size_t size)
{
    bool is_keyboard = keyboard && fd == STDIN_FILENO;
    return is_keyboard ? read_keys(buffer, size) : read_directly(fd, buffer, size);
}

/* There is no terminal. Few programs look at the failure, and they must not be left unset values.
 */
int tcgetattr(int fd, struct termios *settings)
{
    (void)fd;
    memset(settings, 0, sizeof *settings);
    errno = ENOTTY;
    return -1;
}

int fileno(FILE *stream)
{
    int (*original)(FILE *) = dlsym(RTLD_NEXT, "fileno");
    return stream == keyboard ? STDIN_FILENO : original(stream);
}

FILE *fdopen(int fd, const char *mode)
{
    FILE *(*original)(int, const char *) = dlsym(RTLD_NEXT, "fdopen");
    return keyboard && fd == STDIN_FILENO ? open_keyboard() : original(fd, mode);
}

/* This frame also marks a FILE in Valgrind's leak report, where the C library has no symbols. */
FILE *fopen(const char *path, const char *mode)
{
    FILE *(*original)(const char *, const char *) = dlsym(RTLD_NEXT, "fopen");
    bool is_keyboard = strcmp(path, "/dev/stdin") == 0 || strcmp(path, "/dev/tty") == 0;

    if (*mode != 'r') {
        return original(path, mode);
    }
    if (is_keyboard) {
        return open_keyboard();
    }
    note_opened(path);
    /* The grader leaves .world for a program that finds its file in a way of its own. */
    FILE *file = original(access(".world", F_OK) == 0 ? ".world" : path, mode);
    if (!file) {
        lifekit_fuel -= FUEL_PER_SYSTEM_CALL;
    }
    return file;
}
