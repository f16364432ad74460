"""Which of one student's files are graded."""

import subprocess
import sys

import pytest
from test_intake_archives import LIFE, OTHER_LIFE, write_folder, zipped

from lifekit.handin.one_student import read_submission
from lifekit.intake.download import read_class
from lifekit.model.errors import LifekitError

USES_UTIL = b'#include "util.h"\n' + LIFE
UTIL_C = b"int twice(int n) { return 2 * n; }\n"
UTIL_H = b"int twice(int n);\n"


@pytest.fixture
def hand_in(tmp_path):
    def read(files):
        (tmp_path / "s01.zip").write_bytes(zipped(files))
        return read_submission(tmp_path / "s01.zip")

    return read


@pytest.mark.parametrize(
    "name",
    [
        "life.c",
        "Life.C",
        "life (1).c",
        "life-2.c",
        "life-0f8fad5b-d9cb-469f-a165-70867728950e.c",
        "life.c.txt",
        "life.c.c",
        "jeu de la vie é.c",
        "hw 3/src/life.c",
        "data/life.c",
    ],
)
def test_the_program_is_found_among_clutter(hand_in, name):
    clutter = {"__MACOSX/._life.c": b"\0", "._life.c": b"\0", "a.out": b"\x7fELF", "Makefile": b"x"}
    found = hand_in({name: LIFE, **clutter})
    assert (found.files, found.graded_file) == ({"life.c": LIFE}, f"s01.zip/{name}")
    assert not found.needs_review


def test_bytes_are_kept_as_they_are(hand_in):
    source = b"\xef\xbb\xbf/* caf\xe9 */\r\n" + LIFE
    assert hand_in({"life.c": source}).files == {"life.c": source}


@pytest.mark.parametrize(
    ("files", "graded"),
    [
        ({"a/life.c": LIFE, "b/life.c": OTHER_LIFE}, "a/life.c"),
        ({"life (1).c": OTHER_LIFE, "life.c": LIFE}, "life.c"),
        ({"life-2.c": OTHER_LIFE, "life-10.c": LIFE}, "life-10.c"),
        ({"one.c": LIFE, "two.c": OTHER_LIFE}, "one.c"),
        ({"life.c": LIFE, "submission.zip": zipped({"life.c": OTHER_LIFE})}, "life.c"),
    ],
)
def test_two_different_programs_are_flagged(hand_in, files, graded):
    found = hand_in(files)
    assert (found.graded_file, found.files) == (f"s01.zip/{graded}", {"life.c": LIFE})
    assert all(name in found.needs_review[0] for name in files)


def test_identical_copies_are_not_ambiguous_and_the_fuller_is_used(hand_in):
    packed = zipped({"life.c": USES_UTIL, "util.c": UTIL_C, "util.h": UTIL_H})
    found = hand_in({"life.c": USES_UTIL.replace(b"\n", b"\r\n"), "submission.zip": packed})
    assert (list(found.files), found.needs_review) == (["life.c", "util.c", "util.h"], [])


def test_copies_whose_helpers_differ_are_flagged(hand_in):
    found = hand_in({"a/life.c": LIFE, "a/util.c": UTIL_C, "b/life.c": LIFE, "b/util.c": b"int n;"})
    assert "b/util.c differs" in found.needs_review[0]


def test_helpers_keep_their_place_beside_the_program(hand_in):
    found = hand_in({"hw/Life.c": USES_UTIL, "hw/util.h": UTIL_H, "hw/lib/util.c": UTIL_C})
    assert found.files == {"life.c": USES_UTIL, "util.h": UTIL_H, "lib/util.c": UTIL_C}


@pytest.mark.parametrize("header", ["src/Util.h", "src/util-1.h", "include/util.h"])
def test_a_header_is_put_where_its_include_looks(hand_in, header):
    found = hand_in({"src/life.c": USES_UTIL, header: UTIL_H})
    assert (found.files["util.h"], found.needs_review) == (UTIL_H, [])


@pytest.mark.parametrize(
    "extra",
    [
        b"int main(void) { return 1; }",
        b'#include "life.c"\nvoid try_it(void) {}',
    ],
)
def test_a_file_that_would_break_the_build_is_left_out_with_a_note(hand_in, extra):
    found = hand_in({"life.c": LIFE, "extra.c": extra})
    assert (list(found.files), found.needs_review) == (["life.c"], [])
    assert "extra.c was left out" in found.notes[0]


def test_an_included_file_is_kept_even_with_a_main(hand_in):
    found = hand_in(
        {"life.c": b'#include "rest.c"\n// #include "old.c"\n', "rest.c": LIFE, "old.c": LIFE}
    )
    assert list(found.files) == ["life.c", "rest.c"]


def test_main_may_be_in_a_file_of_its_own(hand_in):
    found = hand_in({"life.c": UTIL_C, "main.c": LIFE, "a_test.c": OTHER_LIFE})
    assert (list(found.files), found.needs_review) == (["life.c", "main.c"], [])


@pytest.mark.parametrize(
    "files",
    [
        {"src/life.c": b'#include "../util.h"\n' + LIFE, "util.h": UTIL_H},
        {"src/life.c": LIFE, "lib/util.c": UTIL_C},
        {"life.c": LIFE, "-o.c": UTIL_C},
        {"life.c": LIFE, "bad\x1bname.c": UTIL_C},
    ],
)
def test_a_helper_that_cannot_be_stored_is_flagged(hand_in, files):
    found = hand_in(files)
    assert list(found.files) == ["life.c"]
    assert found.needs_review and "\x1b" not in found.needs_review[0]


def test_a_handout_handed_back_whole(hand_in):
    folders = [".git", ".checker", ".venv", "data", "expected", "examples", "tests"]
    found = hand_in({"hw/life.c": LIFE} | {f"hw/{name}/life.c": OTHER_LIFE for name in folders})
    assert (found.files, found.notes, found.needs_review) == ({"life.c": LIFE}, [], [])


@pytest.mark.parametrize(
    ("name", "words"),
    [("life.cpp", "C++"), ("Life.java", "Java"), ("life.docx", "document"), ("life.h", "header")],
)
def test_work_that_a_person_could_rescue(hand_in, name, words):
    found = hand_in({name: LIFE})
    assert not found.files
    assert name in found.problem and words in found.problem
    assert found.needs_review == [found.problem]


@pytest.mark.parametrize("files", [{}, {"life.c": b"\n"}])
def test_nothing_to_rescue(hand_in, files):
    found = hand_in(files)
    assert found.problem and not found.files and not found.needs_review


def test_in_a_working_folder_life_c_is_the_one(tmp_path):
    stale = {"submission.zip": zipped({"life.c": OTHER_LIFE}), "backup/life.c": OTHER_LIFE}
    found = read_submission(write_folder(tmp_path, {"life.c": LIFE, **stale}))
    assert (found.files, found.needs_review) == ({"life.c": LIFE}, [])


def test_a_lone_file_and_a_path_that_is_not_there(tmp_path):
    write_folder(tmp_path, {"s01.c": LIFE, "util.c": UTIL_C})
    assert read_submission(tmp_path / "s01.c").files == {"life.c": LIFE}
    with pytest.raises(LifekitError, match=r"s02\.c: No such file"):
        read_submission(tmp_path / "s02.c")


def test_yaml_is_not_imported():
    script = "import sys, lifekit.intake; sys.exit('yaml' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


@pytest.mark.parametrize("name", ["life_v2.c", "life copy.c", "extra.c"])
def test_another_version_of_the_program_is_flagged_anew_when_it_changes(hand_in, name):
    (first,) = hand_in({"life.c": LIFE, name: OTHER_LIFE}).review
    (second,) = hand_in({"life.c": LIFE, name: OTHER_LIFE + b"int n;"}).review
    assert name in first.text
    assert not first.is_same(second)
    assert not hand_in({"life.c": LIFE, name: LIFE}).review


@pytest.mark.parametrize("name", ["life.cpp", "test/life.c", "work.zip"])
def test_work_beside_the_program_is_listed(hand_in, name):
    found = hand_in({"life.c": LIFE, name: OTHER_LIFE, "README.md": b"Hello"})
    assert (found.files, found.unused_work) == ({"life.c": LIFE}, [f"s01.zip/{name}"])
    assert not found.review


def test_a_rival_file_can_be_named_as_the_program(tmp_path):
    (tmp_path / "s01").mkdir()
    for name, value in (("life.c", 1), ("life_v2.c", 2)):
        (tmp_path / "s01" / name).write_text(f"int is_empty(void) {{ return {value}; }}")
    [usual] = read_class(tmp_path).submissions
    assert [reason.kind for reason in usual.review] == ["ambiguous-files"]
    chosen = usual.with_program(usual.candidates[1].graded_file)
    assert (chosen.files, chosen.review) == ({"life.c": b"int is_empty(void) { return 2; }"}, [])
    assert "life_v2.c was left out" not in " ".join(chosen.notes)
