/* Measures what a command uses, where resource limits cannot: summed over processes and files. */
#define _GNU_SOURCE
#include "runner.h"

#include <ftw.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define BYTES_PER_ENTRY 8192 /* So that a great many empty files count too. */

static void add_process(struct usage *usage, int pid)
{
    char path[64];
    char line[1024];
    char state;
    long times[4];
    long pages;

    snprintf(path, sizeof path, "/proc/%d/stat", pid);
    FILE *file = fopen(path, "r");
    if (!file) {
        return;
    }
    line[fread(line, 1, sizeof line - 1, file)] = '\0';
    fclose(file);
    const char *after_name = strrchr(line, ')');
    if (after_name && sscanf(after_name,
                             ") %c %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %ld %ld %ld %ld"
                             " %*s %*s %*s %*s %*s %*s %ld",
                             &state, &times[0], &times[1], &times[2], &times[3], &pages) == 6) {
        usage->cpu_ms += (times[0] + times[1] + times[2] + times[3]) * 1000 / sysconf(_SC_CLK_TCK);
        usage->memory_mb += pages * sysconf(_SC_PAGESIZE) / MB;
        usage->processes++;
        usage->is_active |= state == 'R' || state == 'D';
    }
}

static bool add_children(struct usage *usage, int parent)
{
    char path[64];

    snprintf(path, sizeof path, "/proc/%d/task/%d/children", parent, parent);
    FILE *children = fopen(path, "r");
    if (!children) {
        return false;
    }
    for (int child; fscanf(children, "%d", &child) == 1;) {
        add_process(usage, child);
        add_children(usage, child);
    }
    fclose(children);
    return true;
}

struct usage measure_descendants(void)
{
    struct usage usage = {0};

    /* Without /proc nothing is known to be idle; resource limits and the wall clock remain. */
    if (!add_children(&usage, getpid())) {
        usage.is_active = true;
    }
    return usage;
}

static long long bytes_left; /* nftw passes no argument of ours. */

static int subtract_entry(const char *path, const struct stat *entry, int kind, struct FTW *where)
{
    (void)path;
    (void)where;
    bytes_left -= BYTES_PER_ENTRY + (kind == FTW_F ? entry->st_size : 0);
    return bytes_left < 0;
}

bool folder_exceeds(const char *path, long disk_mb)
{
    bytes_left = disk_mb * MB;
    nftw(path, subtract_entry, 8, FTW_PHYS);
    return bytes_left < 0;
}
