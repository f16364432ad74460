/*
 * Linked into what is built at home, for make debug: it types the keys, and draws worlds.
 *
 * The folder LIFEKIT_FOLDER holds the world, and `keys` if the whole program is to be played.
 */
#define _GNU_SOURCE
#undef fopen /* The command line may turn the student's into lifekit_fopen. */

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* These come under names of their own, as ROWS and COLS are the student's to define. */
#ifndef LIFEKIT_FOLDER
#define LIFEKIT_FOLDER "."
#define LIFEKIT_ROWS ROWS
#define LIFEKIT_COLS COLS
#endif

#define REHEARSAL_SECONDS 2

int lifekit_typed; /* How many lines, which a breakpoint can wait for. */
static FILE *person;

void lifekit_line_typed(void)
{
}

/* Once the keys have run out, the person at the debugger types on. */
static ssize_t type_line(void *keys, char *line, size_t size)
{
    fflush(stdout);
    if (fgets(line, (int)size, keys)) {
        printf("«%.*s»\n", (int)strcspn(line, "\n"), line);
    } else if (!fgets(line, (int)size, person)) {
        exit(EXIT_SUCCESS);
    }
    lifekit_typed++;
    lifekit_line_typed();
    return (ssize_t)strlen(line);
}

#ifdef __APPLE__
static int type_short_line(void *keys, char *line, int size)
{
    return (int)type_line(keys, line, (size_t)size);
}
#define open_keyboard(keys) funopen(keys, type_short_line, NULL, NULL, NULL)
#else
#define open_keyboard(keys) fopencookie(keys, "r", (cookie_io_functions_t){.read = type_line})
#endif

__attribute__((constructor)) static void begin(void)
{
    FILE *keys = fopen(LIFEKIT_FOLDER "/keys", "r");

    if (getenv("LIFEKIT_REHEARSAL") && freopen("/dev/null", "w", stdout)) {
        alarm(REHEARSAL_SECONDS);
    }
    setvbuf(stdout, NULL, _IONBF, 0); /* What is printed just before a crash matters most. */
    if (keys && chdir(LIFEKIT_FOLDER) == 0) {
        person = fdopen(dup(STDIN_FILENO), "r");
        dup2(fileno(keys), STDIN_FILENO); /* For a program that reads without stdio. */
        stdin = open_keyboard(keys);
    }
}

FILE *lifekit_fopen(const char *path, const char *mode)
{
    return fopen(*mode == 'r' ? ".world" : path, mode);
}

static char glyph(const char *cell, size_t size)
{
    int value = 0;

    memcpy(&value, cell, size < sizeof value ? size : sizeof value);
    return value == 0 ? '.' : value == 1 ? 'X' : value >= ' ' && value <= '~' ? (char)value : '?';
}

/* lldb calls this. For an array of rows, or of pointers to rows. A run of like rows is drawn once.
 */
void lifekit_grid(const char *grid, size_t row_bytes, size_t cell_bytes)
{
    bool has_pointers = row_bytes == sizeof(void *);
    size_t cols = has_pointers ? LIFEKIT_COLS : row_bytes / cell_bytes;
    int rows = LIFEKIT_ROWS + (cols >= LIFEKIT_COLS + 2 ? 2 : 0);
    const char *above = NULL;

    printf("\n   ");
    for (size_t col = 0; col < cols; col += 10) {
        printf("%-*zu", col + 10 < cols ? 10 : 1, col);
    }
    for (int row = 0; row < rows; row++) {
        const char *cells = has_pointers ? ((char *const *)grid)[row] : grid + row * row_bytes;

        if (!above || memcmp(above, cells, cols * cell_bytes)) {
            printf("\n%2d ", row);
            for (size_t col = 0; col < cols; col++) {
                putchar(glyph(cells + col * cell_bytes, cell_bytes));
            }
        }
        above = cells;
    }
    printf("\nA row that is left out is like the one above it. The last is row %d.\n", rows - 1);
}
