/*
 * Valgrind translates code as it first runs, and a sanitizer maps memory for each new size of
 * block. By going through the C library's usual calls before it forks, the server spares every job
 * that.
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

static void print_in_every_way(void)
{
    static char text[] = "life.dat\nsome y\n";

    for (int i = 0; i < 2; i++) {
        printf("Generation %d of %s %c\n", i, text, ALIVE);
        fputs(text + strcspn(text, text + strlen(text) - 2), stdout);
        puts(text);
        putchar(ALIVE);
        putchar('\n');
        fflush(stdout);
    }
}

/* Every job puts its own pipe and its own keyboard in the place of these. */
static void type_in_every_way(int unheard)
{
    static const char typed[] = "life.dat\nlife.dat\ny\n";
    char line[WIDTH];
    int keys[2];

    if (pipe(keys)) {
        exit(EXIT_FAILURE);
    }
    write_fully(keys[1], typed, strlen(typed));
    dup2(keys[0], STDIN_FILENO);
    attach_keyboard(unheard);
    if (!fgets(line, sizeof line, stdin) || scanf("%9s %c", line, line) != 2 || getchar() != '\n') {
        exit(EXIT_FAILURE);
    }
    close(keys[0]);
    close(keys[1]);
}

void rehearse(void)
{
    FILE *report = stdout;
    FILE *sink = fopen("/dev/null", "w");
    FILE *file = fopen("tables", "r");

    if (!sink || !file) {
        exit(EXIT_FAILURE);
    }
    setvbuf(sink, NULL, _IOLBF, 0);
    stdout = sink;
    print_in_every_way();
    type_in_every_way(fileno(sink));
    stdout = report;
    fclose(sink);
    read_in_every_way(file);
}
