import json
import os
from concurrent.futures import ThreadPoolExecutor
from decimal import Decimal

import pytest

from lifekit.classroom.deciding import adjust, undo
from lifekit.classroom.folder import GradedFolder
from lifekit.classroom.store import result_path, save_result
from lifekit.model.errors import LifekitError
from lifekit.model.standing import Standing
from made_results import made_adjustment, made_result


@pytest.fixture
def folder(tmp_path):
    save_result(tmp_path, made_result(lost={"generation": 2}))
    return tmp_path


def set_points(folder, points="3", student="s01", criterion="generation", why="Close.", who="ta1"):
    adjust(folder, student, criterion, Decimal(points), why, who)


def history(folder):
    return json.loads((folder / "adjustments.json").read_text())["history"]


def test_an_adjustment_records_who_when_and_which_code(folder):
    set_points(folder, "-0.5", criterion="memory")
    found = GradedFolder(folder).decisions["s01"]["memory"]
    assert (found.points, found.who, found.submission) == (Decimal("-0.5"), "ta1", "first")
    assert found.when[-6] in "+-"


def test_undo_steps_back_and_keeps_the_history(folder):
    set_points(folder, "3")
    set_points(folder, "4")
    undo(folder, "s01", "generation", "ta2")
    assert GradedFolder(folder).decisions["s01"]["generation"].points == 3
    undo(folder, "s01", "generation", "ta2")
    assert GradedFolder(folder).decisions == {}
    with pytest.raises(LifekitError, match="no adjustment of generation"):
        undo(folder, "s01", "generation", "ta2")
    assert [entry["action"] for entry in history(folder)] == ["set", "set", "undo", "undo"]


def test_undo_needs_a_known_student_unless_something_is_in_force(folder):
    set_points(folder)
    result_path(folder, "s01").unlink()
    undo(folder, "s01", "generation", "ta1")
    with pytest.raises(LifekitError, match="no result for 's01'"):
        undo(folder, "s01", "generation", "ta1")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"student": "s99"}, "no result for 's99'"),
        ({"criterion": "speed"}, "Choose from reading, generation"),
        ({"points": "4.5"}, "from 0 to 4"),
        ({"points": "-1"}, "from 0 to 4"),
        ({"points": "NaN"}, "not NaN"),
        ({"points": "1e-900"}, "too fine"),
        ({"points": "0.5", "criterion": "memory"}, "from -1 to 0"),
        ({"why": " \n"}, "needs a reason"),
        ({"why": "caf\udce9"}, "not UTF-8"),
    ],
)
def test_bad_input_is_named_and_changes_nothing(folder, arguments, message):
    with pytest.raises(LifekitError, match=message):
        set_points(folder, **arguments)
    assert GradedFolder(folder).decisions == {}


@pytest.mark.parametrize(
    ("content", "message"),
    [(b"", "damaged"), (b'{"format": 1}', "damaged"), (b'{"format": 4}', "later lifekit")],
)
def test_a_damaged_or_newer_file_is_never_overwritten(folder, content, message):
    (folder / "adjustments.json").write_bytes(content)
    with pytest.raises(LifekitError, match=message):
        set_points(folder)
    assert (folder / "adjustments.json").read_bytes() == content


def test_points_edited_to_nan_count_as_damage(folder):
    set_points(folder, "3")
    path = folder / "adjustments.json"
    path.write_text(path.read_text().replace('"points": 3', '"points": "NaN"'))
    with pytest.raises(LifekitError, match="damaged"):
        GradedFolder(folder)


def test_simultaneous_writers_lose_nothing(folder):
    people = [f"ta{number}" for number in range(24)]
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda who: set_points(folder, who=who), people))
    assert sorted(entry["adjustment"]["who"] for entry in history(folder)) == sorted(people)


@pytest.mark.parametrize(("folder_mode", "file_mode"), [(0o770, 0o660), (0o700, 0o600)])
def test_files_are_shared_as_widely_as_the_folder(folder, folder_mode, file_mode):
    folder.chmod(folder_mode)
    umask = os.umask(0o077)
    try:
        set_points(folder)
    finally:
        os.umask(umask)
    modes = [path.stat().st_mode & 0o777 for path in folder.glob("*adjustments*")]
    assert modes == [file_mode, file_mode]


def test_an_adjustment_settles_a_review_until_the_code_changes():
    adjustments = {"generation": made_adjustment()}
    settled = Standing(made_result(needs_review=["Look."]), adjustments)
    assert (settled.score, settled.needs_review) == (Decimal("9.5"), [])
    changed = Standing(made_result(submission="second"), adjustments)
    assert changed.needs_review == ["The submission changed after generation was adjusted."]
