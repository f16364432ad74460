/* Watches the command: copies its output, and holds it to its limits. */
#define _GNU_SOURCE
#include "runner.h"

#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#define TICK_MS 50
#define MOST_PROCESSES 16

static volatile sig_atomic_t asked_to_stop;

static void note_signal(int number)
{
    if (number != SIGCHLD) {
        asked_to_stop = 1;
    }
}

void catch_signals(void)
{
    struct sigaction action = {.sa_handler = note_signal, .sa_flags = SA_RESTART};
    sigaction(SIGTERM, &action, NULL);
    sigaction(SIGPIPE, &action, NULL);
    sigaction(SIGCHLD, &action, NULL);
}

static long now_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

/* Copies a piece of what is waiting. Returns its size: 0 at the end, -1 if there is none yet. */
static ssize_t copy_output(int output, long *room)
{
    char piece[64 * KB];
    ssize_t size = read(output, piece, sizeof piece);

    if (size > 0 && *room > 0) {
        fwrite(piece, 1, (size_t)(size < *room ? size : *room), stdout);
    }
    *room -= size > 0 ? size : 0;
    return size;
}

struct watch {
    long ticks; /* Counted, not timed, so that a suspended machine passes no limit. */
    long idle_ticks;
    long cpu_ms;
};

static const char *passed_limit(struct watch *watch, const struct limits *limits,
                                const char *folder)
{
    struct usage usage = measure_descendants();

    watch->idle_ticks =
        usage.is_active || usage.cpu_ms != watch->cpu_ms ? 0 : watch->idle_ticks + 1;
    watch->cpu_ms = usage.cpu_ms;
    if (usage.processes > MOST_PROCESSES) {
        return "processes";
    }
    if (usage.memory_mb > limits->memory_mb) {
        return "memory";
    }
    if (folder && folder_exceeds(folder, limits->disk_mb)) {
        return "disk";
    }
    if (usage.cpu_ms > limits->cpu_ms) {
        return "cpu";
    }
    if (watch->idle_ticks * TICK_MS > limits->idle_ms) {
        return "idle";
    }
    return ++watch->ticks * TICK_MS > limits->wall_ms ? "wall" : NULL;
}

/* Leaves the child unreaped, so that its group's id cannot be reused before we kill the group. */
static bool has_ended(pid_t child)
{
    siginfo_t ended = {0};
    return waitid(P_PID, (id_t)child, &ended, WEXITED | WNOHANG | WNOWAIT) == 0 && ended.si_pid;
}

const char *supervise(pid_t child, pid_t grader, int output, const struct limits *limits,
                      const char *folder)
{
    struct watch watch = {0};
    struct pollfd waiting = {output, POLLIN, 0};
    long room = limits->output_kb * KB;
    long last_tick_ms = now_ms();

    for (;;) {
        bool ended = has_ended(child);
        ssize_t size = copy_output(output, &room);
        if (room < 0) {
            return "output";
        }
        if (ended && size <= 0) {
            return NULL;
        }
        if (asked_to_stop || getppid() != grader) {
            return "fault interrupted";
        }
        if (now_ms() - last_tick_ms >= TICK_MS) {
            const char *limit = passed_limit(&watch, limits, folder);
            if (limit) {
                return limit;
            }
            last_tick_ms = now_ms();
        }
        if (size <= 0) {
            poll(&waiting, size == 0 ? 0 : 1, size == 0 ? 1 : TICK_MS);
        }
    }
}
