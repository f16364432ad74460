/*
 * Runs one command under limits and, if asked, in a sandbox.
 *
 * The command gets a process group of its own. Its stdout and stderr are copied to our stdout,
 * and between copies we measure it. When it ends, passes a limit, or the grader goes away, the
 * whole group is killed. One line on our stderr gives the verdict:
 *
 *   exited N | signaled N | cpu | idle | wall | memory | processes | output | disk | fault WHAT
 *
 * "fault" is our failure. All others are the command's doing.
 */
#define _GNU_SOURCE
#include "runner.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/sysinfo.h>
#endif

#define TICK_MS 50
#define KB 1024L
#define MB (KB * KB)
#define STACK_MB 8
#define OPEN_FILES 48
#define MOST_PROCESSES 16
#define EXTRA_PROCESSES 128

static volatile sig_atomic_t asked_to_stop;

static void note_signal(int number)
{
    if (number != SIGCHLD) {
        asked_to_stop = 1;
    }
}

static _Noreturn void fault(int fd, const char *what)
{
    dprintf(fd, "fault %s: %s\n", what, strerror(errno));
    _exit(EXIT_FAILURE);
}

static long now_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

/* Where the system's own limit is lower, that one stays. */
static void cap(int resource, long most)
{
    struct rlimit limit = {(rlim_t)most, (rlim_t)most};
    setrlimit(resource, &limit);
}

static void apply_limits(const struct limits *limits)
{
    cap(RLIMIT_CPU, limits->cpu_ms / 1000 + 2);
    cap(RLIMIT_FSIZE, limits->disk_mb * MB / 4);
    cap(RLIMIT_STACK, STACK_MB * MB);
    cap(RLIMIT_NOFILE, OPEN_FILES);
    cap(RLIMIT_CORE, 0);
    if (limits->address_space_mb) {
        cap(RLIMIT_AS, limits->address_space_mb * MB);
    }
#ifdef __linux__
    /* This limit counts all of a user's processes, so it must leave room for those that exist. */
    struct sysinfo machine;
    if (sysinfo(&machine) == 0) {
        cap(RLIMIT_NPROC, machine.procs + EXTRA_PROCESSES);
    }
    /* Fixed addresses make a stray read give the same answer every time. */
    personality(ADDR_NO_RANDOMIZE);
#endif
}

static _Noreturn void become(char **command, const struct limits *limits,
                             const struct confinement *confinement, int output)
{
    int verdicts = fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 0);

    if (setpgid(0, 0) || dup2(output, STDOUT_FILENO) < 0 || dup2(output, STDERR_FILENO) < 0) {
        fault(verdicts, "redirecting");
    }
    close(output);
    apply_limits(limits);
    const char *failed = confine(confinement);
    if (failed) {
        fault(verdicts, failed);
    }
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    execvp(command[0], command);
    fault(verdicts, command[0]);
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

/* Returns the limit that the command passed, or NULL once it has ended by itself. */
static const char *supervise(pid_t child, pid_t grader, int output, const struct limits *limits,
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

static char **read_options(int argc, char **argv, struct limits *limits,
                           struct confinement *confinement, const char **folder)
{
    for (int option; (option = getopt(argc, argv, "l:d:r:w:u:s")) != -1;) {
        if (option == 'l') {
            sscanf(optarg, "%ld,%ld,%ld,%ld,%ld,%ld,%ld", &limits->cpu_ms, &limits->idle_ms,
                   &limits->wall_ms, &limits->memory_mb, &limits->address_space_mb,
                   &limits->output_kb, &limits->disk_mb);
        } else if (option == 'd') {
            *folder = optarg;
        } else if (option == 'r' && confinement->readable_count < MAX_PATHS) {
            confinement->readable[confinement->readable_count++] = optarg;
        } else if (option == 'w') {
            confinement->writable = optarg;
        } else if (option == 's') {
            confinement->filters_calls = true;
        } else if (option == 'u') {
            confinement->user = (uid_t)atol(optarg);
        } else {
            return NULL;
        }
    }
    return optind < argc ? argv + optind : NULL;
}

int main(int argc, char **argv)
{
    static struct confinement confinement;
    struct limits limits = {0};
    const char *folder = NULL;
    pid_t grader = getppid();
    int output[2];
    int status;

    char **command = read_options(argc, argv, &limits, &confinement, &folder);
    if (!command) {
        errno = EINVAL;
        fault(STDERR_FILENO, "options");
    }
    /* Out of the grader's session, we outlive a kill of its group for long enough to tidy up. */
    setsid();
    struct sigaction action = {.sa_handler = note_signal, .sa_flags = SA_RESTART};
    sigaction(SIGTERM, &action, NULL);
    sigaction(SIGPIPE, &action, NULL);
    sigaction(SIGCHLD, &action, NULL);
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
    pid_t child = pipe(output) ? -1 : fork();
    if (child < 0) {
        fault(STDERR_FILENO, "starting a process");
    }
    if (child == 0) {
        close(output[0]);
        become(command, &limits, &confinement, output[1]);
    }
    setpgid(child, child);
    close(output[1]);
    fcntl(output[0], F_SETFL, O_NONBLOCK);

    const char *limit = supervise(child, grader, output[0], &limits, folder);
    kill(-child, SIGKILL);
    waitpid(child, &status, 0);
    while (waitpid(-child, NULL, 0) > 0) {
    }
    if (limit) {
        fprintf(stderr, "%s\n", limit);
    } else if (WIFEXITED(status)) {
        fprintf(stderr, "exited %d\n", WEXITSTATUS(status));
    } else {
        fprintf(stderr, "signaled %d\n", WTERMSIG(status));
    }
    return EXIT_SUCCESS;
}
