"""When a decision holds, and what a graded folder makes of files that should not be there."""

import json
import os
import shutil
from decimal import Decimal

import pytest

from lifekit.classroom.deciding import accept, adjust
from lifekit.classroom.folder import GradedFolder, standing_of, standings
from lifekit.classroom.history import upgrade_history
from lifekit.classroom.runs import expect
from lifekit.classroom.store import result_path, save_result
from lifekit.model.errors import LifekitError
from lifekit.model.result import to_json
from lifekit.model.review import ReviewReason
from lifekit.output.reports import write_reports
from made_results import made_adjustment, made_result


def test_accepting_outlasts_new_wording_and_pins_no_points(tmp_path):
    def regraded(text, lost):
        review = [ReviewReason("incomplete", text)]
        save_result(tmp_path, made_result(lost={"style": lost}, review=review))
        standing = standing_of(tmp_path, "s01")
        return standing.score, standing.needs_review

    assert regraded("Old words.", 1) == (9, ["Old words."])
    accept(tmp_path, "s01", "ta1")
    assert regraded("New words.", 1) == (9, [])
    assert regraded("New words.", 0) == (10, ["New words."])


def test_an_adjustment_of_format_1_gains_its_facts_before_a_regrade(tmp_path):
    save_result(tmp_path, made_result(needs_review=["Two files."]))
    old = json.loads(to_json(made_adjustment()))
    del old["facts"]
    history = [{"action": "set", "student": "s01", "adjustment": old}]
    (tmp_path / "adjustments.json").write_text(json.dumps({"format": 1, "history": history}))
    upgrade_history(tmp_path)
    result = made_result(review=[ReviewReason("ambiguous-files", "Two files.", "digest")])
    save_result(tmp_path, result)
    standing = standing_of(tmp_path, "s01")
    assert (standing.score, standing.needs_review) == (Decimal("9.5"), [])
    result.criteria[1].max_score = Decimal(40)
    save_result(tmp_path, result)
    with pytest.raises(LifekitError, match="no longer fits"):
        accept(tmp_path, "s01", "ta1")


def test_unused_files_are_nobody_and_a_student_without_a_result_is_held_back(tmp_path):
    save_result(tmp_path, made_result())
    expect(tmp_path, {"s01": "", "new": "due"})
    shutil.copy(result_path(tmp_path, "s01"), result_path(tmp_path, "s01 (conflicted copy)"))
    for name in ("._s01", "gone"):
        result_path(tmp_path, name).write_bytes(b"\0\5")
    write_reports(tmp_path)
    found = [(s.result.id, bool(s.not_current)) for s in standings(tmp_path)]
    assert found == [("new", True), ("s01", False)]
    assert len(GradedFolder(tmp_path).unused_files()) == 2


def test_all_that_a_decision_rewrites_stays_open_to_the_group(tmp_path):
    save_result(tmp_path, made_result())
    tmp_path.chmod(0o770)
    umask = os.umask(0o077)
    try:
        adjust(tmp_path, "s01", "style", Decimal(0), "Why.", "ta1")
        write_reports(tmp_path)
    finally:
        os.umask(umask)
    written = [tmp_path / "grades.csv", *tmp_path.rglob("*.html")]
    assert [path.stat().st_mode & 0o777 for path in written] == [0o660] * 4


def test_new_tests_alone_are_new_work_and_worlds_alone_are_not(course):
    def standing_with(files):
        course.hand_in({"s01/life.c": "0", "s02/life.c": "0"} | files)
        course.grade()
        return standing_of(course.out, "s01")

    standing_with({})
    adjust(course.out, "s01", "style", Decimal(0), "Untidy.", "ta1")
    assert not standing_with({"s01/tests/a.dat": "X"}).needs_review
    assert standing_with({"s01/tests/a.dat": "X", "s01/tests/a.next": "."}).needs_review
    assert course.graded == ["s01"]
