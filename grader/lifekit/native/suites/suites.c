/*
 * The Check suites of the three functions, loaded into the student's program by the driver.
 *
 * The worlds come from the grader (observe/cases.py). Each test asserts once, as every passing
 * assertion costs Check a write to a file. The driver has forked for us and keeps the time, so
 * Check does neither. Results go back by reply(), not stdout, one line for each test that ran:
 * "passed NAME" or "failed NAME". A test that calls exit() therefore shows as missing.
 */
#include "../grid.h"

#include <check.h>
#include <stdlib.h>
#include <string.h>

static const struct bench *bench;

/* Puts the i-th world in bench->current. The reply shows the driver that we are making progress. */
static const char *load(size_t i)
{
    const char *world = bench->worlds + i * GRID_BYTES;

    bench->reply("\n", 1);
    memcpy(bench->current, world, GRID_BYTES);
    return world;
}

static bool is_untouched(const char *world)
{
    return memcmp(bench->current, world, GRID_BYTES) == 0;
}

/* What all the worlds showed. The first test of a suite gathers it, so the code runs only once. */
static struct {
    int wrong_answers;
    int changed_inputs;
    int unwritten_cells;
    int border_cells;
} seen;

START_TEST(counts_every_neighborhood)
{
    for (size_t i = 0; i < bench->world_count; i++) {
        const char *world = load(i);
        for (int row = 1; row <= ROWS; row++) {
            for (int col = 1; col <= COLS; col++) {
                seen.wrong_answers += bench->student.count(bench->current, row, col) !=
                                      bench->right.count((void *)world, row, col);
            }
        }
        seen.changed_inputs += !is_untouched(world);
    }
    ck_assert_int_eq(seen.wrong_answers, 0);
}
END_TEST

static void step_onto(size_t i, char older, char *result)
{
    const char *world = load(i);

    fill(bench->next, older);
    bench->student.step(bench->current, bench->next);
    seen.changed_inputs += !is_untouched(world);
    memcpy(result, bench->next, GRID_BYTES);
}

START_TEST(steps_every_neighborhood)
{
    char onto_dead[GRID_BYTES];
    char onto_alive[GRID_BYTES];
    char right[GRID_BYTES];

    for (size_t i = 0; i < bench->world_count; i++) {
        step_onto(i, DEAD, onto_dead);
        step_onto(i, ALIVE, onto_alive);
        bench->right.step((void *)(bench->worlds + i * GRID_BYTES), right);
        for (int at = 0; at < (int)GRID_BYTES; at++) {
            if (!is_inside(at / WIDTH, at % WIDTH)) {
                seen.border_cells += onto_dead[at] != DEAD || onto_alive[at] != DEAD;
            } else if (onto_dead[at] != onto_alive[at]) {
                seen.unwritten_cells++;
            } else {
                seen.wrong_answers += onto_dead[at] != right[at];
            }
        }
    }
    ck_assert_int_eq(seen.wrong_answers, 0);
}
END_TEST

START_TEST(writes_every_cell)
{
    ck_assert_int_eq(seen.unwritten_cells, 0);
}
END_TEST

START_TEST(keeps_border_empty)
{
    ck_assert_int_eq(seen.border_cells, 0);
}
END_TEST

START_TEST(leaves_input_untouched)
{
    ck_assert_int_eq(seen.changed_inputs, 0);
}
END_TEST

START_TEST(tells_empty_from_alive)
{
    for (size_t i = 0; i < bench->world_count; i++) {
        const char *world = load(i);
        seen.wrong_answers +=
            !bench->student.empty(bench->current) != !bench->right.empty((void *)world);
        seen.changed_inputs += !is_untouched(world);
    }
    ck_assert_int_eq(seen.wrong_answers, 0);
}
END_TEST

START_TEST(sees_one_cell_anywhere)
{
    int overlooked = 0;

    for (int row = 1; row <= ROWS; row++) {
        bench->reply("\n", 1);
        for (int col = 1; col <= COLS; col++) {
            memset(bench->current, DEAD, GRID_BYTES);
            bench->current[row * WIDTH + col] = ALIVE;
            overlooked += bench->student.empty(bench->current) != 0;
        }
    }
    ck_assert_int_eq(overlooked, 0);
}
END_TEST

static void run_test(const TTest *test)
{
    Suite *suite = suite_create("lifekit");
    TCase *tests = tcase_create(test->name);

    tcase_add_test(tests, test);
    suite_add_tcase(suite, tests);
    SRunner *runner = srunner_create(suite);
    srunner_set_fork_status(runner, CK_NOFORK);
    srunner_run_all(runner, CK_SILENT);

    bool passed = srunner_ntests_run(runner) == 1 && srunner_ntests_failed(runner) == 0;
    const char *verdict = passed ? "passed " : "failed ";
    bench->reply(verdict, strlen(verdict));
    bench->reply(test->name, strlen(test->name));
    bench->reply("\n", 1);
    srunner_free(runner);
}

void lifekit_run_suite(const struct bench *given, int function)
{
    const TTest *const suites[][5] = {
        {counts_every_neighborhood, leaves_input_untouched},
        {steps_every_neighborhood, writes_every_cell, keeps_border_empty, leaves_input_untouched},
        {tells_empty_from_alive, sees_one_cell_anywhere, leaves_input_untouched},
    };

    bench = given;
    for (const TTest *const *test = suites[function]; *test; test++) {
        run_test(*test);
    }
}
