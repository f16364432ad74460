/*
 * Gives the program a keyboard that says when it is waited on, so that each line is typed at the
 * right moment with no sleeping or polling. The C library's other ways to the keyboard lead here.
 */
#define _GNU_SOURCE
#undef _FORTIFY_SOURCE
#include "driver.h"

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/uio.h>
#include <unistd.h>

static int announcements = -1;
static FILE *keyboard;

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

/* Like a terminal, hands over one line at most. */
static ssize_t read_keys(char *buffer, size_t size)
{
    static bool within_line;
    size_t count = 0;

    if (!within_line && size) {
        fflush(stdout);
        if (write(announcements, "?", 1) != 1) {
            run_out_of_keys();
        }
        within_line = true;
    }
    while (within_line && count < size) {
        if (read_directly(STDIN_FILENO, buffer + count, 1) != 1) {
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
    return is_keyboard && *mode == 'r' ? open_keyboard() : original(path, mode);
}
