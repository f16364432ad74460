/*
 * The Check suite of any function, loaded into the student's program by the driver.
 *
 * The worlds and the right answers come from the grader. Each test asserts once, as every passing
 * assertion costs Check a write to a file. The driver has forked for us and keeps the time, so
 * Check does neither. Results go back by reply(), not stdout, one line for each test that ran:
 * "passed NAME" or "failed NAME". A test that calls exit() therefore shows as missing.
 */
#include "../grid.h"

#include <check.h>
#include <stdlib.h>
#include <string.h>

static const struct bench *bench;

/* What all the worlds showed. The first test gathers it, so the code runs only once. */
static int changed_inputs;
static int leaks_of_older_life;

/* After the grader's worlds comes each cell alone. The reply shows that we are making progress. */
static const char *world_number(size_t number)
{
    static char lone[GRID_BYTES];

    if (number < bench->world_count) {
        bench->reply("\n", 1);
        return bench->worlds + number * GRID_BYTES;
    }
    number -= bench->world_count;
    if (number % COLS == 0) {
        bench->reply("\n", 1);
    }
    memset(lone, DEAD, GRID_BYTES);
    lone[(number / COLS + 1) * WIDTH + number % COLS + 1] = ALIVE;
    return lone;
}

START_TEST(answers_every_world)
{
    static struct answer answer;
    bool writes = bench->function->lifekit_writes;
    size_t size = answer_size(bench->function);
    const void *given = writes ? (void *)answer.onto_dead : answer.values;
    int wrong_answers = 0;

    for (size_t number = 0; number < bench->right_size / size; number++) {
        bench->ask(bench->function, world_number(number), &answer);
        given = answer.effects ? answer.effects : given;
        wrong_answers += memcmp(given, bench->right + number * size, size) != 0;
        changed_inputs += answer.changed_world;
        leaks_of_older_life += memcmp(answer.onto_dead, answer.onto_alive, GRID_BYTES) != 0;
    }
    ck_assert_int_eq(wrong_answers, 0);
}
END_TEST

START_TEST(writes_every_cell)
{
    ck_assert_int_eq(leaks_of_older_life, 0);
}
END_TEST

START_TEST(leaves_input_untouched)
{
    ck_assert_int_eq(changed_inputs, 0);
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

void lifekit_run_suite(const struct bench *given)
{
    bench = given;
    run_test(answers_every_world);
    run_test(writes_every_cell);
    run_test(leaves_input_untouched);
}
