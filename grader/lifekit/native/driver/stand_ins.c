/*
 * Correct functions, to stand in for a student's wrong ones and to give the suites their answers.
 * They only look things up in tables that the grader writes, so they are no model answer.
 */
#include "driver.h"

#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#define PATTERNS 512

enum { COUNT_TABLE, STEP_TABLE, EMPTY_TABLE, TABLES };

unsigned long stand_in_counts;
bool keeps_first_world;
static const char *tables;
static bool wraps;
static int chosen;

void load_tables(void)
{
    size_t size;
    tables = read_whole_file("tables", &size);
    wraps = tables[TABLES * PATTERNS];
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

static void look_up_all(int table, const char *world, char *answers)
{
    for (int row = 1; row <= ROWS; row++) {
        for (int col = 1; col <= COLS; col++) {
            answers[row * WIDTH + col] = look_up(table, world, row, col);
        }
    }
}

static int table_count(void *world, int row, int col)
{
    return look_up(COUNT_TABLE, world, row, col);
}

static void table_step(void *current, void *next)
{
    look_up_all(STEP_TABLE, current, next);
}

static int table_empty(void *world)
{
    static const char nothing[GRID_BYTES];
    char answers[GRID_BYTES] = {0};

    look_up_all(EMPTY_TABLE, world, answers);
    return memcmp(answers, nothing, GRID_BYTES) == 0;
}

struct functions table_functions(void)
{
    return (struct functions){table_count, table_step, table_empty};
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

int lifekit_stands_in(int bit, const void *world)
{
    if (keeps_first_world) {
        keep_world(world);
    }
    return chosen & bit;
}

int lifekit_count(void *world, int row, int col)
{
    stand_in_counts++;
    return chosen & COUNT_BIT ? table_count(world, row, col) : -1;
}

void lifekit_step(void *current, void *next)
{
    if (chosen & STEP_BIT) {
        table_step(current, next);
    }
}

int lifekit_empty(void *world)
{
    return chosen & EMPTY_BIT && table_empty(world);
}
