/* What the runner's parts share. */
#ifndef RUNNER_H
#define RUNNER_H

#include <stdbool.h>
#include <sys/types.h>

#define MAX_PATHS 4096
#define KB 1024L
#define MB (KB * KB)

struct limits {
    long cpu_ms;
    long idle_ms;
    long wall_ms;
    long memory_mb;
    long address_space_mb; /* 0 for none: AddressSanitizer reserves terabytes. */
    long output_kb;
    long disk_mb;
};

struct confinement {
    const char *readable[MAX_PATHS];
    int readable_count;
    const char *writable; /* NULL to leave files to their permissions. */
    bool filters_calls;
    uid_t user; /* 0 to stay who we are. */
};

/* What the descendants of this process use between them. */
struct usage {
    long cpu_ms;
    long memory_mb;
    int processes;
    bool is_active;
};

/* Cuts the calling process off for good. Returns NULL, or the step that failed with errno set. */
const char *confine(const struct confinement *confinement);

void catch_signals(void);

/* Returns the limit that the command passed, or NULL once it has ended by itself. */
const char *supervise(pid_t child, pid_t grader, int output, const struct limits *limits,
                      const char *folder);

struct usage measure_descendants(void);
bool folder_exceeds(const char *path, long disk_mb);

#endif
