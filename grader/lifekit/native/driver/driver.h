/* What the driver's files share. Each calls only those that are listed before it. */
#ifndef DRIVER_H
#define DRIVER_H

#include "../grid.h"

#include <poll.h>
#include <sys/types.h>

#define FOR_EVER (-1)
#define FUEL_PER_SYSTEM_CALL 100 /* It takes as long as so many rounds of a loop. */

struct step_limits {
    long cpu_ms;
    long idle_ms;
    long output_kb;
    long memory_mb; /* For the whole job, and 0 under a memory tool. */
};

/* The server's ends of the pipes to one job. */
struct job_pipes {
    int keys;
    int output;
    int control;
};

enum outcome { ENDED_WELL, ENDED_BADLY, STILL_RUNNING };

/* report.c. A record holds 64 KB at most. */
void write_fully(int fd, const char *bytes, size_t size);
void emit(char kind, const void *bytes, size_t size);
void emit_number(char kind, const char *label, int number);
void flush_report(void);
_Noreturn void driver_fault(const char *what);

/* input.c */
char *read_whole_file(const char *path, size_t *size);

/* last_words.c */
extern long lifekit_fuel;
void begin_trial(int trial, long fuel);
void refuel(void);

/* watching.c */
void begin_watching(void);
void note_opened(const char *path);

/* keyboard.c. `control` is where to announce a wait for input, or -1 if there will be none. */
void attach_keyboard(int control);
bool finds_a_key(long wait_ms);
ssize_t read_directly(int fd, void *buffer, size_t size);
int poll_directly(struct pollfd *files, nfds_t count, int wait_ms);

/* supervise.c. `keys` is NULL for a job that tests functions, and ends in NULL otherwise. */
enum outcome supervise(pid_t job, struct job_pipes pipes, char **keys, struct step_limits limits);

/* stand_ins.c */
extern bool has_stood_in_for_a_cell;
extern bool keeps_first_world;
void load_tables(void);
void choose_stand_ins(int mask);

/* fresh.c */
void begin_filling(void);

/* rehearsal.c */
void rehearse(void);
void leave_quickly(void);

/* units.c. `functions` is a string of their numbers. */
void test_functions(const char *kind, const char *functions, int control);

/* server.c */
void lifekit_serve(void);

#endif
