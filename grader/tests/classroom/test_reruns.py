"""What a rerun makes again, and what it keeps."""

import pytest
from test_any_order import TextGrader

from lifekit.classroom import deciding, regrading
from lifekit.classroom.acts import acting
from lifekit.classroom.folder import standing_of
from lifekit.classroom.store import load_result, save_result
from lifekit.grading import proof
from lifekit.grading.pipeline import Grader
from lifekit.intake.download import read_class
from lifekit.model.errors import LifekitError
from made_results import made_result
from programs import REFERENCE, submission


@pytest.fixture
def rerun(tmp_path, monkeypatch):
    """Grades tmp_path/class, where a program's text says what it earns. Returns who was graded."""
    for name in ("prove", "suite_worlds", "sweep", "tools_in_use"):
        monkeypatch.setattr(regrading, name, lambda *_, **__: None)
    monkeypatch.setattr(regrading, "in_processes", lambda do, due, _: ((s, do(s)) for s in due))
    (tmp_path / "class" / "s01").mkdir(parents=True)
    (tmp_path / "class" / "s01" / "life.c").write_text("half")

    def run(**options):
        work = read_class(tmp_path / "class").submissions
        return regrading.regrade(TextGrader(1), work, tmp_path, 1, lambda *_: 0, **options).graded

    assert run() == ["s01"]
    return run


def test_force_grades_what_has_not_changed(rerun):
    assert (rerun(), rerun(force=True)) == ([], ["s01"])


def test_a_result_made_while_a_tool_failed_is_made_again(rerun, tmp_path):
    result = load_result(tmp_path, "s01")
    result.tool_failures.append("the sanitizers could not start")
    save_result(tmp_path, result)
    assert (rerun(), rerun()) == (["s01"], [])


def test_a_proof_is_kept_unless_a_tool_failed_or_it_is_forced(kit, tmp_path, monkeypatch):
    results = [made_result(), made_result(), made_result(tool_failures=["Valgrind failed"])]
    monkeypatch.setattr(proof.native_code, "cache_folder", lambda: tmp_path)
    monkeypatch.setattr(proof, "tools_in_use", lambda _: "")
    monkeypatch.setattr(proof, "record_reference", lambda kit, _: (kit, {}))
    monkeypatch.setattr(Grader, "grade", lambda *_: results.pop())
    left = []
    for force in (False, False, False, True):
        proof.prove(kit, None, force=force)
        left.append(len(results))
    assert left == [2, 1, 1, 0]


def test_a_utf_16_source_of_real_size_is_named(quick):
    result = quick.grade(submission(REFERENCE.encode("utf-16")))
    assert (result.findings[0].id, result.tool_failures) == ("utf-16", [])


def test_a_chosen_file_holds_until_the_rivals_change(rerun, tmp_path):
    def state():
        standing = standing_of(tmp_path, "s01")
        return standing.score, [reason.kind for reason in standing.review]

    rival = tmp_path / "class" / "s01" / "life-1.c"
    rival.write_text("right")
    rerun()
    with pytest.raises(LifekitError, match="not one of"), acting(tmp_path, "ta1") as act:
        deciding.choose_program(act, "s01", "../life.c")
    with acting(tmp_path, "ta1") as act:
        deciding.choose_program(act, "s01", "life-1.c")
    assert state() == (2, ["not-graded-yet", "ambiguous-files"])
    rerun()
    assert (state(), load_result(tmp_path, "s01").earlier) == ((4, []), [])
    rival.write_text("broken")
    rerun()
    assert state() == (2, ["ambiguous-files"])
