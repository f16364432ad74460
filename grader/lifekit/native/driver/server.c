/*
 * The driver: a library linked into the student's program that runs a batch of jobs in one launch.
 *
 * Before main, the process becomes a server. The file LIFEKIT_JOBS has a line of limits, and then
 * one for each job, for which the server forks. A job's line begins with how many milliseconds a
 * step may run and may be blocked, and the job's megabytes. It goes on in one of these ways, with
 * tabs between the words:
 *
 *   play MASK FOLDER KEY...           go on into main, and type the keys
 *   suite MASK FOLDER FUNCTION        run the function's Check suite
 *   probe MASK FOLDER FUNCTION        report the function's raw answers
 *   expose MASK FOLDER FUNCTIONS      the same, on grids that a memory tool guards
 *   advance MASK FOLDER FUNCTIONS     on such grids, make the calls that the given main would
 *
 * A job runs in its FOLDER, which holds its worlds. MASK has a bit for each stand-in to use; in
 * the search for a repair it is followed by ",TRIAL,FUEL" (see trial.h).
 * Starting Valgrind costs ten times a fork, hence the batch. The report goes to stdout, in the
 * records that report.c describes.
 */
#define _GNU_SOURCE
#include "driver.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#define MAX_WORDS 2048
#define FORK_TRIES 40
#define FORK_PAUSE_MS 50

static void split_words(char *line, char **words)
{
    int count = 0;

    while (line && count < MAX_WORDS - 1) {
        words[count++] = strsep(&line, "\t");
    }
    words[count] = NULL;
}

/* Returns if the job is to go on into main. */
static void become_job(char **words, int keys, int output, int control)
{
    struct rlimit none = {0, 0};
    bool plays = strcmp(words[0], "play") == 0;
    bool is_heard = plays || strcmp(words[0], "overhear") == 0;
    int printed = is_heard && !getenv("LIFEKIT_QUIET") ? output : open("/dev/null", O_WRONLY);

    if (chdir(words[2])) {
        driver_fault("entering a job's folder");
    }
    dup2(keys, STDIN_FILENO);
    dup2(printed, STDOUT_FILENO);
    dup2(printed, STDERR_FILENO);
    signal(SIGPIPE, SIG_DFL);
    if (!getenv("LIFEKIT_MAY_FORK")) {
        setrlimit(RLIMIT_NPROC, &none);
    }
    if (getenv("LIFEKIT_UNDER_VALGRIND")) {
        atexit(leave_quickly);
    }
    choose_stand_ins(atoi(strsep(&words[1], ",")));
    if (words[1]) {
        int trial = atoi(strsep(&words[1], ","));
        begin_trial(trial, atol(words[1]));
    }
    begin_filling();
    attach_keyboard(plays ? control : -1);
    if (plays) {
        /* As on a terminal, so that stdout and stderr keep their order, if anyone reads it. */
        bool is_read = printed == output && !getenv("LIFEKIT_BUFFERED");
        setvbuf(stdout, NULL, is_read ? _IOLBF : _IOFBF, 0);
        begin_watching();
        keeps_first_world = getenv("LIFEKIT_KEEP_WORLD") != NULL;
        return;
    }
    test_functions(words[0], words[3], control);
    exit(EXIT_SUCCESS);
}

/* Another submission's fork loop can use up this user's processes, until its runner ends it. */
static pid_t fork_patiently(void)
{
    pid_t job = fork();

    for (int tries = 0; job < 0 && tries < FORK_TRIES; tries++) {
        poll_directly(NULL, 0, FORK_PAUSE_MS);
        job = fork();
    }
    return job;
}

/* Returns false in a job that is to go on into main. */
static bool serve_job(char **words, struct step_limits limits, enum outcome *outcome)
{
    int keys[2];
    int output[2];
    int control[2];

    flush_report();
    pid_t job = pipe(keys) || pipe(output) || pipe(control) ? -1 : fork_patiently();

    if (job < 0) {
        driver_fault("starting a job");
    }
    close(keys[job ? 0 : 1]);
    close(output[job ? 1 : 0]);
    close(control[job ? 1 : 0]);
    if (job == 0) {
        if (limits.memory_mb) {
            rlim_t bytes = (rlim_t)limits.memory_mb << 20;
            setrlimit(RLIMIT_AS, &(struct rlimit){bytes, bytes});
        }
        become_job(words, keys[0], output[1], control[1]);
        return false;
    }
    struct job_pipes pipes = {keys[1], output[0], control[0]};
    *outcome = supervise(job, pipes, strcmp(words[0], "play") == 0 ? words + 3 : NULL, limits);
    return true;
}

void lifekit_serve(void)
{
    static char *words[MAX_WORDS];
    struct step_limits limits;
    size_t size;

    fflush(NULL);
    emit('B', "lifekit", strlen("lifekit"));
    char *jobs = read_whole_file(getenv("LIFEKIT_JOBS"), &size);
    jobs[size - 1] = '\0';
    limits.output_kb = atol(strsep(&jobs, " "));
    long failures_left = atol(strsep(&jobs, "\n"));
    load_tables();
    if (getenv("LIFEKIT_REHEARSES")) {
        rehearse();
    }
    signal(SIGPIPE, SIG_IGN);

    /* The server may send no signal. To stop a job it ends, and the runner kills what is left. */
    for (enum outcome outcome = ENDED_WELL; jobs && failures_left && outcome != STILL_RUNNING;) {
        limits.cpu_ms = atol(strsep(&jobs, " "));
        limits.idle_ms = atol(strsep(&jobs, " "));
        limits.memory_mb = atol(strsep(&jobs, " "));
        split_words(strsep(&jobs, "\n"), words);
        if (!serve_job(words, limits, &outcome)) {
            return;
        }
        failures_left -= outcome == ENDED_BADLY;
    }
    flush_report();
    _exit(EXIT_SUCCESS);
}
