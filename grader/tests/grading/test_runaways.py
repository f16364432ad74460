"""Programs that wait in unusual ways, and those that never stop."""

from dataclasses import replace

import pytest

from lifekit.grading.examine.examination import play_all
from lifekit.grading.observe import batch, hangs
from lifekit.grading.observe.jobs import as_trial, play
from lifekit.grading.repair.trial_build import trials_of
from lifekit.model.patience import Patience, RunStep
from programs import edited, failed_checks, mistakes, starting_with, submission, with_body

HEADERS = [
    "fcntl.h",
    "poll.h",
    "signal.h",
    "sys/select.h",
    "sys/time.h",
    "termios.h",
    "threads.h",
    "unistd.h",
]
KEY = "struct pollfd key = {0, POLLIN, 0};"
READ = "char line[99]; return fgets(line, sizeof line, stdin) && *line != 'q';"
SELECT = "fd_set keys; do { FD_ZERO(&keys); FD_SET(0, &keys); } while (%s < 1);"


def asking(code):
    source = with_body("user_continues", f'printf("More? "); {KEY} {code} {READ}')
    return "#define _GNU_SOURCE\n" + starting_with("main", "", HEADERS, source)


@pytest.mark.parametrize(
    "code",
    [
        "while (poll(&key, 1, 100) < 1) {}",
        "if (poll(&key, 1, 60000) < 1 || key.revents != POLLIN) return false;",
        "while (poll(&key, 1, 0) > 0) getchar();",
        "ppoll(&key, 1, NULL, NULL); thrd_sleep(&(struct timespec){9, 0}, NULL);",
        "struct timeval now, end; gettimeofday(&end, NULL); end.tv_sec += 5;"
        "do { poll(NULL, 0, 10); gettimeofday(&now, NULL); } while (timercmp(&now, &end, <));",
        "struct timeval left = {5, 0}; while (left.tv_sec) select(0, NULL, NULL, NULL, &left);",
        SELECT % "select(1, &keys, NULL, NULL, &(struct timeval){0, 0})",
        SELECT % "pselect(1, &keys, NULL, NULL, NULL, NULL)",
        "fcntl(0, F_SETFL, O_NONBLOCK); int ch; while ((ch = getchar()) == EOF) clearerr(stdin);"
        "ungetc(ch, stdin); fcntl(0, F_SETFL, 0);",
    ],
)
def test_the_key_reaches_a_program_that_looks_for_it(quick, code):
    assert failed_checks(quick.grade(submission(asking(code)))) == set()


def test_setting_up_a_terminal_that_is_not_there_leaves_nothing_unset(grader):
    code = 'struct termios mode; tcgetattr(0, &mode); if (mode.c_lflag & ECHO) puts("");'
    assert mistakes(grader.grade(submission(asking(code)))) == []


@pytest.fixture
def shares(monkeypatch):
    """Of the limit on a step, for each launch that ended in a hang."""
    seen = []

    def watched(program, patience, job, run, share):
        if run.end == "endless-loop":
            seen.append(share)
        return hangs.longer_try(program, patience, job, run, share)

    monkeypatch.setattr(batch, "longer_try", watched)
    return seen


@pytest.mark.parametrize(
    "code",
    [
        "for (;;) poll(NULL, 0, 100);",
        # A wait that the driver does not skip, and that uses a little CPU each time.
        "sigset_t none; sigemptyset(&none); alarm(60);"
        "for (;;) sigtimedwait(&none, NULL, &(struct timespec){0, 20000000});",
    ],
)
def test_a_loop_of_short_waits_is_a_hang_that_is_waited_for_once(quick, shares, code):
    assert mistakes(quick.grade(submission(asking(code)))) == ["endless-loop"]
    assert len(shares) > 20
    assert shares.count(1) == 1


def test_a_hang_on_a_file_that_is_not_graded_is_not_waited_for(quick, shares):
    complaint = "if (!check_character(name, row, col, ch)) {"
    source = edited((complaint, complaint + " for (;;) {}"))
    assert mistakes(quick.grade(submission(source))) == []
    assert 0 < max(shares) < 1


SLOWLY = "for (volatile int i = 0; i < 100000000; i++) {}"
EMPTY, STABLE, MISSING = 'printf("The world is', 'printf("The world no', 'printf("Cannot open'


@pytest.mark.parametrize(
    ("hangs_before", "slow_before", "check"),
    [
        (EMPTY, STABLE, "ends-empty"),
        ("if (ch == '\\n') {\n            row++", MISSING, "line-endings"),
    ],
)
def test_one_hang_does_not_make_a_slow_step_another(quick, hangs_before, slow_before, check):
    hang = "while (ch == '\\r') {}" if check == "line-endings" else "for (;;) {}"
    source = edited((hangs_before, hang + hangs_before), (slow_before, SLOWLY + slow_before))
    assert failed_checks(quick.grade(submission(source))) == {check}


def test_a_step_is_given_less_only_by_what_the_program_has_shown():
    patience, first, second = Patience(), RunStep("y", 2), RunStep("y", 3)
    assert (patience.first_try(is_trial=False), patience.proof_of_a_hang(second)) == (1, 1)
    patience.note_ended([first], slowest_share=0)
    patience.note_endless(second)
    assert [patience.first_try(is_trial) for is_trial in (False, True)] == [0.01, 0.1]
    assert [patience.proof_of_a_hang(s) for s in (second, first, RunStep("q", 3))] == [0.01, 0.1, 1]
    endings = [step._replace(ending="empty") for step in (second, first, RunStep("y", 9))]
    assert [patience.proof_of_a_hang(step) for step in endings] == [0.01, 1, 1]
    patience.note_ended([], slowest_share=0.2)
    assert patience.proof_of_a_hang(second) == 0.8


def test_memory_is_filled_to_the_limit_only_once(quick, monkeypatch):
    given, limits = [], batch._limits
    monkeypatch.setattr(batch, "_limits", lambda *all: given.append(limits(*all)) or given[-1])
    hog = "for (;;) memset(malloc(1 << 20), 1, 1 << 20);"
    result = quick.grade(submission(starting_with("user_continues", hog, ["stdlib.h"])))
    assert mistakes(result) == ["crash"]
    assert "too much memory" in result.findings[0].message
    assert given[-1].endswith(" 48")


def test_a_loop_that_retries_a_missing_file_is_ended_by_its_fuel_and_not_by_the_clock(quick):
    source = starting_with("main", 'for (int n = 1; !fopen("none", "r"); n++) printf("%d ", n);')
    job = as_trial(play(quick.kit.scenarios[0]), 0, quick.kit.life)
    with quick.built(submission(source)) as own, trials_of(own, own.files, [], "plain") as trials:
        (run,) = batch.run_jobs(trials.program, [job])
    assert run.last_words.startswith("life.c:")
    assert len(run.outputs[0].split()) < job.fuel / 50


def test_a_caller_of_an_endless_function_is_not_waited_for_and_loses_nothing(quick, shares):
    result = quick.grade(submission(starting_with("count_neighbors", "for (;;) {}")))
    assert failed_checks(result) == {"count-neighbors"}
    assert shares.count(1) == 1


@pytest.mark.parametrize("code", ["for (;;) {}", 'for (;;) puts("Try again.");'])
def test_two_cores_replay_a_runaway_as_one_does(quick, code):
    """Some replays run away and the others do not, so a run in the wrong place would show."""
    scenarios, seen = quick.kit.scenarios, []
    for two in (False, True):
        with quick.built(submission(edited((STABLE, code + STABLE)))) as program:
            runs = play_all(replace(program, uses_two_cores=two), scenarios, ())
        seen.append([(run.end, run.keys, run.outputs[:-1]) for run in runs])
    assert seen[0] == seen[1]
    assert 3 < sum(run.was_stopped for run in runs) < len(runs) - 3


def test_a_slow_replay_is_not_blamed_for_the_files_of_the_one_beside_it(quick):
    code = (
        'if (!access("fills", F_OK)) { static char made[9]; for (int n = 0; n < 5; n++) {'
        " made[n] = 'a'; ftruncate(creat(made, 0644), 15 << 20); } pause(); }" + SLOWLY
    )
    slow = play(quick.kit.scenarios[0])
    filling = replace(slow, files={**slow.files, "fills": b""})
    with quick.built(submission(starting_with("main", code, HEADERS))) as program:
        runs = batch.run_jobs(replace(program, uses_two_cores=True), [filling, filling, slow])
    assert [run.end for run in runs] == ["output-flood", "output-flood", "exited"]
