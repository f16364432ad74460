/*
 * What Valgrind would see, found with the compiler alone (grading/observe/fillings.py).
 *
 * In the build for this, each variable without a value, each allocation and each fopen is a
 * numbered site, and the compiler reports every branch and comparison. If those change with what
 * fresh memory is filled with, the program has used a value that it never set.
 */
#define _GNU_SOURCE
#include "driver.h"

#include <fcntl.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#ifdef __APPLE__
#include <mach-o/dyld.h>
#include <mach-o/getsect.h>
#else
#include <link.h>
#endif

#define EVERY_SITE (-1)
#define VARIED 1
#define IN_PAGE 0xfff /* The rest of an address differs from launch to launch. */

struct held {
    char *start;
    size_t size;
    int site;
    bool is_file;
    bool is_reached;
    struct held *older;
};

int lifekit_site;
static int chosen_site;
static int filling;
static long most_events;
static long events;
static uint64_t trace;
static int report = -1;
static struct held *newest;
static const char *stack_top;

static void report_trace(void)
{
    dprintf(report, "%ld %llu\n", events, (unsigned long long)trace);
}

static void note(uint64_t value)
{
    trace = ((trace << 5 | trace >> 59) ^ value) * 0x9e3779b97f4a7c15;
    if (++events == most_events) { /* It has left the usual path, and may never end. */
        report_trace();
        _exit(EXIT_SUCCESS);
    }
}

void __sanitizer_cov_trace_pc(void)
{
    note((uintptr_t)__builtin_return_address(0) & IN_PAGE);
}

void __sanitizer_cov_trace_switch(uint64_t value, void *cases)
{
    (void)cases;
    note(value);
}

#define COMPARISON(name, type)                                                                     \
    void __sanitizer_cov_trace_##name(type left, type right)                                       \
    {                                                                                              \
        note((uint64_t)(int64_t)left * 31 + (uint64_t)(int64_t)right);                             \
    }
/* clang-format off */
COMPARISON(cmp1, uint8_t) COMPARISON(const_cmp1, uint8_t)
COMPARISON(cmp2, uint16_t) COMPARISON(const_cmp2, uint16_t)
COMPARISON(cmp4, uint32_t) COMPARISON(const_cmp4, uint32_t)
COMPARISON(cmp8, uint64_t) COMPARISON(const_cmp8, uint64_t)
COMPARISON(cmpf, float) COMPARISON(cmpd, double)

/* Varied, two unset arrays are unlike each other, and an unset bool is true. */
static void fill(int site, void *memory, size_t size)
/* clang-format on */
{
    int value = filling == VARIED ? '1' + 2 * (site % 32) : filling;

    memset(memory, chosen_site == EVERY_SITE || chosen_site == site ? value : 0, size);
}

/* Once for each call of its function: in a loop, Valgrind too lets it keep its value. */
void *lifekit_fresh(int site, char *is_filled, void *variable, size_t size)
{
    if (!*is_filled) {
        fill(site, variable, size);
    }
    *is_filled = true;
    return NULL;
}

static void *hold(void *start, size_t size, bool is_file)
{
    struct held *held = start ? malloc(sizeof *held) : NULL;

    if (held) {
        *held = (struct held){start, size, lifekit_site, is_file, false, newest};
        newest = held;
    }
    return start;
}

/* Returns its size, or else `unknown`. */
static size_t let_go(const void *start, size_t unknown)
{
    for (struct held **link = &newest; *link; link = &(*link)->older) {
        struct held *held = *link;

        if (held->start == start) {
            size_t size = held->size;
            *link = held->older;
            free(held);
            return size;
        }
    }
    return unknown;
}

void *lifekit_realloc(void *old, size_t size)
{
    size_t kept = old ? let_go(old, size) : 0;
    char *block = realloc(old, size);

    if (block && size > kept) {
        fill(lifekit_site, block + kept, size - kept);
    }
    return hold(block, size, false);
}

void *lifekit_malloc(size_t size)
{
    return lifekit_realloc(NULL, size);
}

void *lifekit_calloc(size_t count, size_t size)
{
    return hold(calloc(count, size), count * size, false);
}

char *lifekit_strdup(const char *text)
{
    return hold(strdup(text), strlen(text) + 1, false);
}

ssize_t lifekit_getline(char **line, size_t *size, FILE *file)
{
    let_go(*line, 0);
    ssize_t length = getline(line, size, file);
    hold(*line, *size, false);
    return length;
}

void lifekit_free(void *block)
{
    let_go(block, 0);
    free(block);
}

void *lifekit_opened(int site, void *file)
{
    lifekit_site = site;
    return hold(file, 0, true);
}

int lifekit_fclose(FILE *file)
{
    let_go(file, 0);
    return fclose(file);
}

/* Marks each block to which a word in this memory points, and so on from there. */
static void reach_from(const char *start, size_t size)
{
    for (size_t at = 0; newest && at + sizeof(char *) <= size; at += sizeof(char *)) {
        uintptr_t word;

        memcpy(&word, start + at, sizeof word);
        for (struct held *held = word > IN_PAGE ? newest : NULL; held; held = held->older) {
            if (!held->is_reached && word - (uintptr_t)held->start < held->size + !held->size) {
                held->is_reached = true;
                reach_from(held->start, held->size);
            }
        }
    }
}

/* The variables of the functions that are under way still hold what they point to. */
_Noreturn void lifekit_exit(int status)
{
    const char *frame = __builtin_frame_address(0);

    reach_from(frame, (uintptr_t)stack_top - (uintptr_t)frame);
    exit(status);
}

#ifdef __APPLE__
static void reach_from_globals(void)
{
    unsigned long size = 0;
    const void *start = getsegmentdata((const void *)_dyld_get_image_header(0), "__DATA", &size);

    reach_from(start, size);
}
#else
static int reach_from_program(struct dl_phdr_info *program, size_t size, void *unused)
{
    (void)size;
    (void)unused;
    for (int i = 0; i < program->dlpi_phnum; i++) {
        const ElfW(Phdr) *part = &program->dlpi_phdr[i];

        if (part->p_type == PT_LOAD && part->p_flags & PF_W) {
            reach_from((const char *)(program->dlpi_addr + part->p_vaddr), part->p_memsz);
        }
    }
    return 1; /* The rest are libraries. */
}

static void reach_from_globals(void)
{
    dl_iterate_phdr(reach_from_program, NULL);
}
#endif

static void report_all(void)
{
    report_trace();
    reach_from_globals();
    for (const struct held *held = newest; held; held = held->older) {
        if (held->is_file || !held->is_reached) {
            dprintf(report, "%d\n", held->site);
        }
    }
}

/* An unset pointer crashes with any filling, but not in the same way. */
static void report_crash(int number, siginfo_t *crash, void *context)
{
    (void)context;
    note((uint64_t)number ^ (uint64_t)crash->si_code << 8 ^ (uintptr_t)crash->si_addr << 52);
    report_trace();
}

void begin_filling(void)
{
    struct sigaction on_crash = {.sa_sigaction = report_crash,
                                 .sa_flags = SA_SIGINFO | SA_RESETHAND};
    char path[64];
    size_t size;

    if (access(".filling", F_OK)) {
        return;
    }
    char *orders = read_whole_file(".filling", &size);
    chosen_site = atoi(strsep(&orders, " "));
    filling = atoi(strsep(&orders, " "));
    most_events = atol(strsep(&orders, " "));
    stack_top = (const char *)getenv("LIFEKIT_JOBS"); /* The environment lies above the stack. */
    snprintf(path, sizeof path, "../../filling-reports/%d", getpid());
    report = open(path, O_WRONLY | O_CREAT | O_TRUNC, 0644);
    sigaction(SIGSEGV, &on_crash, NULL);
    sigaction(SIGBUS, &on_crash, NULL);
    atexit(report_all);
}
