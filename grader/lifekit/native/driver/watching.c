/*
 * What a program is seen to do while the grader learns it. Each part works only if the grader has
 * left its file in the job's folder.
 */
#define _GNU_SOURCE
#include "driver.h"

#include <fcntl.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

/* learn/roles.py reads the table: for each function, how often it returned each value. */
#define FUNCTIONS 64
#define VALUES 128

static unsigned (*returned)[VALUES];

void begin_watching(void)
{
    int fd = open(".returned", O_RDWR);

    if (fd >= 0) {
        size_t size = FUNCTIONS * sizeof *returned;
        void *table = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED, fd, 0);
        returned = table == MAP_FAILED ? NULL : table;
        close(fd);
    }
}

void note_opened(const char *path)
{
    int fd = open(".opened", O_WRONLY | O_APPEND);

    if (fd >= 0) {
        write_fully(fd, path, strlen(path) + 1);
        close(fd);
    }
}

/* A watched function calls itself to see its own answer. That inner call is let through. */
int lifekit_watches(void)
{
    static bool is_inner;

    return is_inner = returned && !is_inner;
}

void lifekit_returned(int function, long value)
{
    unsigned *times = &returned[function][value >= 0 && value < VALUES ? value : VALUES - 1];
    ++*times;
}
