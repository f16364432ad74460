/*
 * Valgrind translates code as it first runs, and a fork inherits what is translated so far. By
 * going through the C library's usual calls once, the server spares every job that work.
 */
#define _GNU_SOURCE
#include "driver.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void read_in_every_way(FILE *stream)
{
    char line[WIDTH + 2];
    int taken = ungetc(fgetc(stream), stream) + getc(stream);

    taken += fgets(line, sizeof line, stream) != NULL;
    while (fgetc(stream) != EOF) {
    }
    line[0] = (char)(taken + ferror(stream) + feof(stream));
    fclose(stream);
}

/* The last exit handler. It skips the C library's tidying up, which every job would translate. */
void leave_quickly(void)
{
    _exit(EXIT_SUCCESS);
}

void rehearse(void)
{
    static char text[] = "life.dat\nsome y\n";
    FILE *sink = fopen("/dev/null", "w");
    FILE *file = fopen("tables", "r");
    FILE *memory = fmemopen(text, sizeof text, "r");

    if (!sink || !file || !memory) {
        exit(EXIT_FAILURE);
    }
    setvbuf(sink, NULL, _IOLBF, 0);
    for (int i = 0; i < 2; i++) {
        fprintf(sink, "Generation %d of %s %c\n", i, text, ALIVE);
        fputs(text + strcspn(text, text + strlen(text) - 2), sink);
        putc(ALIVE, sink);
        putc('\n', sink);
        fflush(sink);
    }
    fclose(sink);
    read_in_every_way(file);
    read_in_every_way(memory);
}
