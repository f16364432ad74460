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
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/sysinfo.h>
#endif

#define STACK_MB 8
#define OPEN_FILES 48
#define EXTRA_PROCESSES 128

static _Noreturn void fault(int fd, const char *what)
{
    dprintf(fd, "fault %s: %s\n", what, strerror(errno));
    _exit(EXIT_FAILURE);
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
    catch_signals();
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
