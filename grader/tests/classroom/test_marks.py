"""Comments, extra points, criteria that are marked by hand, and undoing whole acts."""

from decimal import Decimal

import pytest
from click.testing import CliRunner

from lifekit.classroom import deciding
from lifekit.classroom.acts import Seen, UnseenChangeError, acting, fingerprint
from lifekit.classroom.corrected_copies import read_copy, write_copy
from lifekit.classroom.folder import GradedFolder, standing_of
from lifekit.classroom.marks import MarkDraft, give, save_comment
from lifekit.classroom.store import load_result, save_result
from lifekit.cli import commands
from lifekit.grading.score.points import score_criteria
from lifekit.kit.rubric import Rubric, Section, read_rubric
from lifekit.model.errors import LifekitError
from lifekit.output.terminal.one_screen import one_screen
from made_results import made_result


@pytest.fixture
def folder(tmp_path):
    for student in ("s01", "s02"):
        save_result(tmp_path, made_result(student, lost={"generation": 2}))
    return tmp_path


def with_design(result):
    """Adds two points that are marked by hand."""
    design = Section("design", "Design", Decimal(2), {}, by_hand=True)
    result.criteria += score_criteria(Rubric(Decimal(2), False, Decimal(0), (design,)), {})
    result.max_score += 2
    return result


def run(*arguments):
    return CliRunner().invoke(commands, [*map(str, arguments)], catch_exceptions=False).output


def scores(folder):
    return [standing_of(folder, student).score for student in ("s01", "s02")]


def comment(folder, points="-1", seen=None):
    with acting(folder, "ta1", seen) as act:
        give(act, "s01", MarkDraft("", Decimal(points), "Why?", file="life.c", line=40))


def test_extra_may_pass_the_total_and_never_goes_below_zero(folder):
    adjust = ("adjust", folder, "s01", "extra", "--why", "A glider gun.")
    assert run(*adjust, "--points=3", "--by", "ta1") == "s01 now has 11 / 10.\n"
    assert (folder / "grades.csv").read_text().splitlines()[1].endswith(",3")
    printed = run(*adjust, "--points=-9", "--by", "ta2")
    assert ("replaces the 3 that ta1 gave" in printed, scores(folder)) == (True, [0, 8])
    assert run("adjust", folder, "s01", "extra", "--undo") == "s01 now has 11 / 10.\n"


def test_a_criterion_called_extra_keeps_its_name(folder):
    result = made_result()
    result.criteria[3].id = "extra"
    save_result(folder, result)
    deciding.adjust(folder, "s01", "extra", Decimal("0.5"), "Why.", "ta1")
    assert scores(folder) == [Decimal("9.5"), 8]


def test_a_comment_returns_to_the_queue_when_its_facts_change(folder):
    def after(result):
        save_result(folder, result)
        standing = standing_of(folder, "s01")
        return standing.score, [r.kind for r in standing.review], standing.comment_lines

    comment(folder)
    assert after(load_result(folder, "s01")) == (7, [], ["Comment on life.c:40 (-1): Why?"])
    resubmitted = made_result(submission="second")
    assert after(resubmitted) == (9, ["adjustment-outdated"], ["Comment (-1): Why?"])
    resubmitted.criteria[1].max_score = Decimal(40)
    assert after(resubmitted) == (10, ["adjustment-unfit"], [])


def test_a_saved_comment_is_edited_and_undone_for_everyone(folder):
    with acting(folder, "ta1") as act:
        draft = save_comment(act, MarkDraft("", Decimal(-1), "Old."), act.result("s01"))
        for student in ("s01", "s02"):
            give(act, student, draft)
    with acting(folder, "ta2") as act:
        save_comment(act, MarkDraft("", Decimal(-2), "New.", draft.saved), act.result("s01"))
    assert standing_of(folder, "s02").comment_lines == ["Comment (-2): New."]
    assert 's01, s02: ta1 commented (-1): "Old."' in run("history", folder)
    with pytest.raises(LifekitError, match="later change, number 2"):
        run("undo", folder, 1)
    run("undo", folder, "--by", "ta2")
    assert scores(folder) == [7, 7]
    run("undo", folder, 1)
    assert scores(folder) == [8, 8]


def test_a_save_over_an_unseen_change_or_regrade_is_refused(folder):
    work = {"s01": fingerprint(GradedFolder(folder), load_result(folder, "s01"))}
    deciding.adjust(folder, "s02", "style", Decimal(0), "Elsewhere.", "ta2")
    comment(folder, seen=Seen(0, work))
    deciding.adjust(folder, "s01", "style", Decimal(0), "Mine.", "ta2")
    with pytest.raises(UnseenChangeError, match='ta2 set style to 0: "Mine'):
        comment(folder, seen=Seen(2, work))
    save_result(folder, made_result(submission="second"))
    with pytest.raises(UnseenChangeError, match="graded again"):
        comment(folder, seen=Seen(3, work))
    assert len(standing_of(folder, "s01").comments) == 1


def test_undoing_a_corrected_copy_loses_no_file(folder):
    write_copy(folder, "s01", b"by hand")
    with acting(folder, "ta1") as act:
        deciding.edit_copy(act, "s01", b"at the desk")
    write_copy(folder, "s01", b"by hand again")
    with pytest.raises(LifekitError, match="changed by hand"):
        run("undo", folder, 1)
    write_copy(folder, "s01", b"at the desk")
    run("undo", folder, 1)
    assert read_copy(folder, "s01") == b"by hand"


def test_only_a_mark_settles_a_criterion_that_is_marked_by_hand(folder):
    def state(student="s01"):
        standing = standing_of(folder, student)
        return standing.score, standing.unchecked_points, len(standing.review)

    save_result(folder, with_design(made_result(needs_review=["Look."])))
    assert state() == (10, 2, 2)
    deciding.accept(folder, "s01", "ta1")
    assert state() == (10, 2, 1)
    deciding.adjust(folder, "s01", "design", Decimal("1.5"), "", "ta1")
    assert state() == (Decimal("11.5"), 0, 0)
    run("accept", folder, "s01", "--undo")
    assert state() == (Decimal("11.5"), 0, 1)
    save_result(folder, with_design(made_result("s02", status="missing", score=Decimal(0))))
    assert state("s02") == (0, 0, 0)


def test_a_rubric_says_what_is_marked_by_hand_and_a_student_can_still_be_done(tmp_path):
    path = tmp_path / "rubric.toml"
    path.write_text('total = 2\n[criteria.design]\ntitle = "Design"\npoints = 2\nby_hand = true\n')
    assert read_rubric(path).sections == (Section("design", "Design", 2, {}, by_hand=True),)
    path.write_text(path.read_text() + "checks.style = 2\n")
    with pytest.raises(LifekitError, match="has no checks"):
        read_rubric(path)
    assert "make submit" in one_screen(with_design(made_result()), saved=False)[-1].text
