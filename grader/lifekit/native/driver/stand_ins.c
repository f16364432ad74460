/*
 * Correct functions, to stand in for a student's wrong ones.
 * They only look things up in tables that the grader writes, so they are no model answer.
 */
#include "driver.h"

#include <fcntl.h>
#include <unistd.h>

#define PATTERNS 512

bool has_stood_in_for_a_cell;
bool keeps_first_world;
static const char *tables;
static bool wraps;
static int chosen;

void load_tables(void)
{
    size_t size;
    tables = read_whole_file("tables", &size);
    wraps = *tables++;
}

void choose_stand_ins(int mask)
{
    chosen = mask;
}

/* The real row or column that this one stands for. */
static int joined(int line, int last)
{
    return line < 1 ? line + last : line > last ? line - last : line;
}

static int pattern_at_an_edge(const char *world, int row, int col)
{
    int pattern = 0;

    for (int bit = 0; bit < 9; bit++) {
        int r = row + bit / 3 - 1;
        int c = col + bit % 3 - 1;
        if (wraps) {
            r = joined(r, ROWS);
            c = joined(c, COLS);
        }
        pattern |= (is_inside(r, c) && world[r * WIDTH + c] == ALIVE) << bit;
    }
    return pattern;
}

static int three_cells(const char *middle)
{
    return (middle[-1] == ALIVE) | (middle[0] == ALIVE) << 1 | (middle[1] == ALIVE) << 2;
}

/* The border is never read, as a program that checks its bounds need not have set it. */
static char look_up(int table, const char *world, int row, int col)
{
    const char *answers = tables + table * PATTERNS;

    if (row <= 1 || row >= ROWS || col <= 1 || col >= COLS) {
        return answers[pattern_at_an_edge(world, row, col)];
    }
    const char *at = world + row * WIDTH + col;
    return answers[three_cells(at - WIDTH) | three_cells(at) << 3 | three_cells(at + WIDTH) << 6];
}

/* What the program has in memory tells a misread file from a misprinted board. */
static void keep_world(const void *world)
{
    int fd = open("first-world", O_WRONLY | O_CREAT, 0644);

    keeps_first_world = false;
    if (fd >= 0) {
        write_fully(fd, world, GRID_BYTES);
        close(fd);
    }
}

/* What the hooks call. They answer only while chosen, so calling them earns a student nothing. */

int lifekit_stands_in(int number, const void *world)
{
    if (keeps_first_world) {
        keep_world(world);
    }
    return chosen >> number & 1;
}

/* One cell's entry; or every cell's, put into `next`; or whether all the entries are 0. */
int lifekit_stand_in(int number, int is_per_cell, void *world, void *next, int row, int col)
{
    int entries = 0;

    if (!(chosen >> number & 1)) {
        return is_per_cell ? -1 : 0;
    }
    if (is_per_cell) {
        has_stood_in_for_a_cell = true;
        return look_up(number, world, row, col);
    }
    for (row = 1; row <= ROWS; row++) {
        for (col = 1; col <= COLS; col++) {
            char entry = look_up(number, world, row, col);
            entries |= entry;
            if (next) {
                ((char *)next)[row * WIDTH + col] = entry;
            }
        }
    }
    return !entries;
}
