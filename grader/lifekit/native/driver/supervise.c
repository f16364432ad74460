/*
 * Watches one job, types its keys and reports on it.
 *
 * Limits hold per step: from one key, or one answer, to the next.
 */
#define _GNU_SOURCE
#include "driver.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#define TICK_MS 4
#define KB 1024L
#define NS_PER_MS 1000000LL
#define FIELDS_BEFORE_RESIDENT 22
#define NS_PER_FRESH_KB 10000LL
#define MOST_LIMITS_EXCUSED 3
#ifdef __APPLE__
#define RSS_PER_KB 1024
#else
#define RSS_PER_KB 1
#endif

struct step {
    long long cpu_at_start_ns;
    long long cpu_seen_ns;
    long idle_ms;
    long printed;
    long peak_kb;
    long long excused_ns;
};

/* Not through clock_gettime, which is ours and leaps (see clocks.c). */
static long long cpu_ns(pid_t job)
{
#ifdef __APPLE__
    (void)job; /* macOS has no clock for another process. */
    return (long long)clock_gettime_nsec_np(CLOCK_MONOTONIC);
#else
    struct timespec used;
    clockid_t clock;

    if (clock_getcpuclockid(job, &clock) || syscall(SYS_clock_gettime, clock, &used)) {
        return 0; /* It has just ended. */
    }
    return used.tv_sec * 1000 * NS_PER_MS + used.tv_nsec;
#endif
}

/* The fields of /proc/PID/stat from the end of the name on, or NULL. */
static const char *status_of(pid_t job)
{
    static char text[KB];

    snprintf(text, sizeof text, "/proc/%d/stat", job);
    int fd = open(text, O_RDONLY);
    ssize_t size = read_directly(fd, text, sizeof text - 1);
    close(fd);
    text[size > 0 ? size : 0] = '\0';
    return strrchr(text, ')');
}

/* A job that uses no CPU may only be waiting for its turn on a busy machine. */
static bool wants_cpu(pid_t job)
{
    const char *status = status_of(job);
    return status && strncmp(status, ") S", 3) != 0;
}

static long resident_kb(pid_t job)
{
    const char *field = status_of(job);

    for (int skipped = 0; field && skipped < FIELDS_BEFORE_RESIDENT; skipped++) {
        field = strchr(field + 1, ' ');
    }
    return field ? atol(field) * sysconf(_SC_PAGESIZE) / KB : 0;
}

/* Reports a piece of what waits in a pipe. Returns its size, 0 at the end, -1 for none yet. */
static ssize_t forward(int fd, char kind)
{
    static char piece[64 * KB];
    ssize_t size = read_directly(fd, piece, sizeof piece);

    if (size > 0 && kind) {
        emit(kind, piece, (size_t)size);
    }
    return size;
}

static void forward_output(int fd, struct step *step, long most)
{
    for (ssize_t size; step->printed <= most && (size = forward(fd, 'O')) > 0;) {
        step->printed += size;
    }
}

static long cpu_ms(const struct step *step)
{
    return (long)((step->cpu_seen_ns - step->cpu_at_start_ns) / NS_PER_MS);
}

/* Handing out memory takes some virtual machines ten times as long as others. That is no hang. */
static void excuse_fresh_memory(pid_t job, struct step *step, long long took_ns)
{
    long now_kb = resident_kb(job);
    long long fair_ns = (now_kb - step->peak_kb) * NS_PER_FRESH_KB;

    if (fair_ns > 0) {
        step->excused_ns += !step->peak_kb ? 0 : fair_ns < took_ns ? fair_ns : took_ns;
        step->peak_kb = now_kb;
    }
}

/* Blocked time adds up, so a loop of short waits is stopped like one long wait. */
static void measure(pid_t job, struct step *step, int waited_ms)
{
    long long used = cpu_ns(job);

    if (waited_ms && used - step->cpu_seen_ns < NS_PER_MS && !wants_cpu(job)) {
        step->idle_ms += waited_ms;
    }
    if (used && waited_ms) {
        excuse_fresh_memory(job, step, used - step->cpu_seen_ns);
    }
    if (used) {
        step->cpu_seen_ns = used;
    }
}

static const char *passed_limit(const struct step *step, struct step_limits limits)
{
    if (step->printed > limits.output_kb * KB) {
        return "output";
    }
    long late_ms = cpu_ms(step) - limits.cpu_ms;
    if (late_ms > step->excused_ns / NS_PER_MS || late_ms > MOST_LIMITS_EXCUSED * limits.cpu_ms) {
        return "cpu";
    }
    return step->idle_ms > limits.idle_ms ? "idle" : NULL;
}

/* Most steps take no time worth a record. */
static void finish_step(struct step *step)
{
    long took_ms = cpu_ms(step) + step->idle_ms;

    if (took_ms) {
        emit_number('T', "", (int)took_ms);
    }
    *step = (struct step){.cpu_at_start_ns = step->cpu_seen_ns, .cpu_seen_ns = step->cpu_seen_ns};
}

static enum outcome report_end(int status, bool out_of_keys, bool filled_memory)
{
    if (out_of_keys) {
        emit('E', "waiting", strlen("waiting"));
    } else if (WIFEXITED(status)) {
        emit_number('E', "exited ", WEXITSTATUS(status));
    } else if (filled_memory) {
        emit('E', "memory", strlen("memory"));
        return STILL_RUNNING; /* The launch ends, so that the other jobs can be given less. */
    } else {
        emit_number('E', "signaled ", WTERMSIG(status));
    }
    return WIFEXITED(status) ? ENDED_WELL : ENDED_BADLY;
}

enum outcome supervise(pid_t job, struct job_pipes pipes, char **keys, struct step_limits limits)
{
    long long started_ns = cpu_ns(job);
    struct step step = {.cpu_at_start_ns = started_ns, .cpu_seen_ns = started_ns};
    struct pollfd control = {pipes.control, POLLIN, 0};
    bool out_of_keys = false;
    int waited_ms = 0;
    int status = 0;
    struct rusage used = {0};

    emit_number('J', "", job);
    flush_report();
    fcntl(pipes.output, F_SETFL, O_NONBLOCK);
    fcntl(pipes.control, F_SETFL, O_NONBLOCK);
    for (;;) {
        bool ended = wait4(job, &status, WNOHANG, &used) != 0;
        ssize_t signalled = forward(pipes.control, keys ? '\0' : 'D');

        forward_output(pipes.output, &step, limits.output_kb * KB);
        if (step.printed > limits.output_kb * KB && getenv("LIFEKIT_CUTS_OFF")) {
            close(pipes.output); /* The job's next write ends it. */
            pipes.output = -1;
            step.printed = 0;
        }
        if (ended && signalled <= 0 && step.printed <= limits.output_kb * KB) {
            break;
        }
        measure(job, &step, waited_ms);
        waited_ms = 0;
        const char *limit = passed_limit(&step, limits);
        if (limit) {
            emit('E', limit, strlen(limit));
            return STILL_RUNNING;
        }
        if (signalled <= 0) {
            /* With the pipe closed, the job is about to end and there is nothing left to poll. */
            int wait_ms = signalled == 0 ? 1 : TICK_MS;
            if (poll_directly(&control, signalled == 0 ? 0 : 1, wait_ms) == 0) {
                waited_ms = wait_ms;
                flush_report(); /* A slow job may be killed by the runner, and we with it. */
            }
        } else if (!out_of_keys) {
            finish_step(&step);
            if (keys && *keys) {
                emit('K', *keys, strlen(*keys));
                write_fully(pipes.keys, *keys, strlen(*keys));
                write_fully(pipes.keys, "\n", 1);
                keys++;
            } else if (keys) {
                out_of_keys = true;
                close(pipes.keys);
            }
        }
    }
    if (keys) {
        finish_step(&step); /* After a function's last answer, only gcov is at work. */
    }
    if (!out_of_keys) {
        close(pipes.keys);
    }
    close(pipes.output);
    close(pipes.control);
    long half_kb = limits.memory_mb * KB / 2;
    return report_end(status, out_of_keys, half_kb && used.ru_maxrss / RSS_PER_KB > half_kb);
}
