/*
 * The driver's report, on stdout.
 *
 * A record is a letter, a size in decimal, a newline and that many bytes:
 *
 *   B  the batch begins          O  what the job printed     D  a tested function's answers
 *   J  a job begins (its pid)    K  a key was typed          F  a fault of the driver's own
 *   T  a step has ended, after so many milliseconds of running or being blocked
 *   E  the job is over: exited N | signaled N | waiting | memory | cpu | idle | output
 */
#include "driver.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Not stdio's buffer, which the student's code shares. Each write would wake two processes. */
static char pending[1 << 17];
static size_t pending_size;

void write_fully(int fd, const char *bytes, size_t size)
{
    for (ssize_t written; size && (written = write(fd, bytes, size)) > 0; size -= (size_t)written) {
        bytes += written;
    }
}

void flush_report(void)
{
    write_fully(STDOUT_FILENO, pending, pending_size);
    pending_size = 0;
}

void emit(char kind, const void *bytes, size_t size)
{
    const size_t header_room = 32;

    if (pending_size + header_room + size > sizeof pending) {
        flush_report();
    }
    pending_size += (size_t)snprintf(pending + pending_size, header_room, "%c%zu\n", kind, size);
    memcpy(pending + pending_size, bytes, size);
    pending_size += size;
}

void emit_number(char kind, const char *label, int number)
{
    char text[32];

    snprintf(text, sizeof text, "%s%d", label, number);
    emit(kind, text, strlen(text));
}

_Noreturn void driver_fault(const char *what)
{
    char message[256];

    snprintf(message, sizeof message, "%s: %s", what, strerror(errno));
    emit('F', message, strlen(message));
    flush_report();
    _exit(EXIT_FAILURE);
}
