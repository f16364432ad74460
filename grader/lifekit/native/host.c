/*
 * Starts under Valgrind once, and forks a guest for each submission, which loads ./guest and
 * serves its jobs. The host itself never loads a student's code, nor reads a student's data.
 *
 * Stdin is a socket. We send a byte whenever no guest is running, and each byte that comes back
 * asks for the next. A guest's report goes to the file ./report.
 */
#ifdef __linux__ /* Only there is Valgrind's start shared. */

#define _GNU_SOURCE
#include "driver/driver.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

static int be_guest(int argc, char **argv)
{
    int report = open("report", O_WRONLY | O_CREAT | O_TRUNC, 0644);

    dup2(report, STDOUT_FILENO);
    close(report);
    void *program = dlopen("./guest", RTLD_NOW | RTLD_GLOBAL);
    int (*own_main)(int, char **, char **) = program ? dlsym(program, "main") : NULL;
    if (!own_main) {
        _exit(EXIT_FAILURE);
    }
    lifekit_serve();
    return own_main(argc, argv, environ);
}

/* Orphans become ours, so a process that a guest leaves behind cannot hide. */
static bool ends_whole(pid_t guest)
{
    return waitpid(guest, NULL, 0) == guest && waitpid(-1, NULL, WNOHANG | __WALL) < 0;
}

int main(int argc, char **argv)
{
    int grader = dup(STDIN_FILENO);
    char asked = 0;

    /* Loading a library also rehearses the loader. */
    if (prctl(PR_SET_CHILD_SUBREAPER, 1) || !dlopen("libm.so.6", RTLD_NOW | RTLD_GLOBAL)) {
        return EXIT_FAILURE;
    }
    dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
    rehearse();
    while (write(grader, "?", 1) == 1 && read_directly(grader, &asked, 1) == 1) {
        pid_t guest = fork();
        if (guest == 0) {
            close(grader);
            return be_guest(argc, argv);
        }
        if (guest < 0 || !ends_whole(guest)) {
            break; /* The runner then kills what is left. */
        }
    }
    return EXIT_SUCCESS;
}

#endif
