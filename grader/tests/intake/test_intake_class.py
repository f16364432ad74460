"""Dividing a download among its students."""

import pytest
from test_intake_archives import LIFE, OTHER_LIFE, link, tarred, write_folder, zipped

from lifekit.intake.download import read_class
from lifekit.model.errors import LifekitError

METADATA = """\
---
submission_11:
  :submitters:
  - :name: Student É 01
    :sid: 0071
  - :name: Student 02
    :sid:
    :email: s02@example.edu
  :history:
  - :submitters:
    - :sid: '99'
  :created_at: 2026-10-04 03:58:01.861687000 Z
submission_12:
  :submitters: [{":name": Student 03, ":sid": "73"}]
""".encode()


@pytest.fixture(params=["folder", "zip", "tarball", "wrapped", "zip in a folder"])
def download(request, tmp_path):
    def read(files):
        if request.param == "folder":
            return read_class(write_folder(tmp_path, files))
        if request.param == "wrapped":
            files = {f"export/{name}": content for name, content in files.items()}
        name, pack = ("all.tgz", tarred) if request.param == "tarball" else ("all.zip", zipped)
        write_folder(tmp_path, {name: pack(files)})
        return read_class(tmp_path if request.param == "zip in a folder" else tmp_path / name)

    return read


def roster(intake):
    return [(s.id, s.name, s.late, s.graded_file) for s in intake.submissions]


def test_canvas(download):
    intake = download(
        {
            "studenté01_101_9001_life-1.c": LIFE,
            "studenté01_101_9002_util.h": b"",
            "student_2_LATE_102_9003_hw.zip": zipped({"life.c": LIFE}),
            "student_3_103_9004_life.c": LIFE,
            "student04_104_9005_2025_life.c": LIFE,
            "student05_105_text.html": b"<p>int main</p>",
            "LATE_anon_aB3x9_9006_life.c": LIFE,
            "notes.txt": b"",
        }
    )
    assert intake.platform == "Canvas"
    assert roster(intake) == [
        ("101", "studenté01", False, "life-1.c"),
        ("102", "student_2", True, "hw.zip/life.c"),
        ("103", "student_3", False, "life.c"),
        ("104", "student04", False, "2025_life.c"),
        ("105", "student05", False, ""),
        ("anon_aB3x9", "", True, "life.c"),
    ]
    assert list(intake.submissions[0].files) == ["life.c", "util.h"]
    assert [s.id for s in intake.submissions if s.needs_review] == ["105"]
    assert [
        name.removeprefix("export/").removeprefix("all.zip/") for name, _ in intake.ignored
    ] == ["notes.txt"]


def test_moodle(download):
    intake = download(
        {
            "Student É 01_11_assignsubmission_file_/life.c": LIFE,
            "Student É 01_11_assignsubmission_onlinetext_/onlinetext.html": b"Hello",
            "Student 02_12_assignsubmission_file/src/life.c": LIFE,
            "Participant_13_assignsubmission_file_my_life.c": LIFE,
        }
    )
    assert (intake.platform, intake.ignored) == ("Moodle", [])
    assert roster(intake) == [
        ("11", "Student É 01", False, "life.c"),
        ("12", "Student 02", False, "src/life.c"),
        ("13", "Participant", False, "my_life.c"),
    ]


def test_gradescope(download):
    files = {"submission_11/life.c": LIFE, "submission_13/life.c": LIFE}
    intake = download({"submission_metadata.yml": METADATA, **files})
    assert intake.platform == "Gradescope"
    assert roster(intake) == [
        ("0071", "Student É 01", False, "life.c"),
        ("73", "Student 03", False, ""),
        ("s02@example.edu", "Student 02", False, "life.c"),
        ("submission_13", "", False, "life.c"),
    ]
    assert [s.id for s in intake.submissions if s.needs_review] == ["73", "submission_13"]
    assert times(intake)["0071"] == ["2026-10-04 03:58:01.861687+00:00"]


def times(intake):
    return {s: [str(a.receipt.submitted) for a in own] for s, own in intake.attempts.items()}


@pytest.mark.parametrize("has_receipts", [True, False])
def test_blackboard(download, has_receipts):
    files = {
        "Lab_3_s_01_attempt_2026-10-04-08-00-12_hw.zip": zipped({"life.c": LIFE}),
        "Lab_3_s_01_attempt_2026-10-03-23-58-01_life.c": OTHER_LIFE,
        "Lab_3_0072_attempt_2026-10-01-10-00-00_my_life.c": LIFE,
    }
    if has_receipts:
        files["Lab_3_s_01_attempt_2026-10-04-08-00-12.txt"] = "Name: É (A) 01 (s_01)\r\n".encode()
    intake = download(files)
    assert (intake.platform, intake.ignored) == ("Blackboard", [])
    assert roster(intake) == [
        ("0072", "", False, "my_life.c"),
        ("s_01", "É (A) 01" if has_receipts else "", False, "hw.zip/life.c"),
    ]
    assert times(intake)["s_01"] == ["2026-10-03 23:58:01", "2026-10-04 08:00:12"]


def test_brightspace(download):
    names = [
        "41001-7702 - Student 01 - Oct 3, 2026 1158 PM - life - final.c",
        "41002-7702 - Student A-02 - Oct 10, 2026 805 AM/life.c",
        "41002-7702 - Student A-02 - Oct 9, 2026 1205 AM/life.c",
        "41003-7702 - N0123456 - Student 03- 3 okt 2026 2358 - life.c",
        "index.html",
    ]
    intake = download(dict.fromkeys(names, LIFE))
    assert intake.platform == "Brightspace"
    assert roster(intake) == [
        ("41001", "Student 01", False, "life - final.c"),
        ("41002", "Student A-02", False, "life.c"),
        ("41003", "Student 03", False, "life.c"),
    ]
    assert list(times(intake).values()) == [
        ["2026-10-03 23:58:00"],
        ["2026-10-09 00:05:00", "2026-10-10 08:05:00"],
        ["None"],
    ]


def test_a_plain_folder_accounts_for_everything(tmp_path):
    files = ["s.01/life.c", "s02.c", "s03.cpp", "roster.csv", ".git/a.c", "out/a.c", "new/out/a.c"]
    write_folder(tmp_path, dict.fromkeys(files, LIFE))
    (tmp_path / "s04").mkdir()
    intake = read_class(tmp_path, skip=[tmp_path / "out", tmp_path / "new/out"])
    graded = {s.id: bool(s.files) for s in intake.submissions}
    assert graded == {"s.01": True, "s02": True, "s03": False, "s04": False}
    assert [name for name, _ in intake.ignored] == [".git", "roster.csv"]


@pytest.mark.parametrize(
    ("names", "ids"),
    [
        (["class/s01/life.c", "class/s02.c"], ["s01", "s02"]),
        (["s01/life.c", "s01/util.c"], ["s01"]),
        (["s01/src/life.c"], ["s01"]),
        (["hw_1_2_s01.c", "hw_1_2_s02.c"], ["hw_1_2_s01", "hw_1_2_s02"]),
        (["lab_3_71_life.c", "lab_3_72_life.c"], ["lab_3_71_life", "lab_3_72_life"]),
        (["lab_3_71_s01.c", "lab_3_72_s02.c"], ["lab_3_71_s01", "lab_3_72_s02"]),
        (["lab_71_3_life.c", "lab_72_3_life.c"], ["lab_71_3_life", "lab_72_3_life"]),
        (["a_1_assignsubmission_file.c", "b.c", "c.c"], ["a_1_assignsubmission_file", "b", "c"]),
        (["s01_101_9001_life.c", "s01_101_9002_util.c"], ["101"]),
        (["s01_101_9001_life.c", "s02_102_9001_life.c"], ["101", "102"]),
        (["a_25_1_life.c", "b_25_2_life.c"], ["a_25_1_life", "b_25_2_life"]),
        (["a\x1b[2J:b.c", "nul.c", "é" * 200 + "/life.c"], ["_nul", "a_[2J_b", "é" * 75]),
    ],
)
def test_ids_in_a_plain_zip(tmp_path, names, ids):
    write_folder(tmp_path, {"class.zip": zipped(dict.fromkeys(names, LIFE))})
    assert [s.id for s in read_class(tmp_path / "class.zip").submissions] == ids


def test_colliding_ids_are_separated_flagged_and_stable(tmp_path):
    write_folder(tmp_path, {"S01.c": LIFE, "s01.zip": zipped({"life.c": OTHER_LIFE})})
    before = {s.id: s.files for s in read_class(tmp_path).submissions}
    after = read_class(write_folder(tmp_path, {"s01/life.c": LIFE})).submissions
    assert len({s.id.casefold() for s in after}) == 3
    assert all(s.needs_review for s in after)
    assert before == {s.id: s.files for s in after if s.id in before}


def test_flaws_in_the_download_itself_touch_one_student(tmp_path):
    files = {"s01/life.c": LIFE, "s02/../s01/life.c": b"", link("s03/a"): b"b", "../a.c": b""}
    intake = read_class(write_folder(tmp_path, {"class.zip": zipped(files)}) / "class.zip")
    assert [s.files for s in intake.submissions] == [{"life.c": LIFE}, {}, {}]
    assert intake.ignored == [("../a.c", "It points outside its archive.")]


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("absent", "No such file"),
        ("notes", "no submissions, only a.txt"),
        ("notes/a.txt", "not a folder"),
        ("cut.zip", "damaged"),
        ("export", "submission_metadata.yml is damaged"),
    ],
)
def test_an_unusable_path_is_an_error(tmp_path, name, cause):
    files = {"notes/a.txt": b"", "cut.zip": b"PK", "export/submission_metadata.yml": b"a: [b"}
    with pytest.raises(LifekitError, match=cause):
        read_class(write_folder(tmp_path, files) / name)


@pytest.mark.parametrize(
    "prefix",
    [
        "student01_101_900{}_",
        "Student 01_11_assignsubmission_file_/",
        "Student 01_11_assignsubmission_file_",
        "submission_11/",
        "Lab_3_s01_attempt_2026-10-04-08-00-12_",
        "41001-7702 - Student 01 - Oct 3, 2026 1158 PM - ",
    ],
)
@pytest.mark.parametrize(
    "uploads",
    [
        {"submission.zip": zipped({"life.c": LIFE, "tests/a.dat": b"X", "tests/a.next": b"."})},
        {"life.c": LIFE, "a-1.DAT": b"X", "a.next.txt": b".", "world.dat": b"XX"},
        {"life.c": LIFE, "tests.zip": zipped({"a.dat": b"X", "a.next": b"."})},
    ],
)
def test_own_tests_survive_each_platform(tmp_path, prefix, uploads):
    files = {prefix.format(n) + name: uploads[name] for n, name in enumerate(uploads)}
    if prefix.startswith("submission"):
        files["submission_metadata.yml"] = METADATA
    intake = read_class(write_folder(tmp_path, files))
    assert intake.platform != "folder"
    assert all(s.tests == {"a.dat": b"X", "a.next": b"."} for s in intake.submissions if s.files)
    assert any(s.files for s in intake.submissions)
