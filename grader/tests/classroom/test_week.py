"""From a download and a roster to grades and feedback, with a grader that starts no process."""

import csv
import io
import tarfile
import zipfile

import pytest

from lifekit.classroom import regrading
from lifekit.classroom.folder import standing_of
from lifekit.model.errors import LifekitError
from lifekit.system.files import tar_of, zip_of

POLICY = "due = 2026-10-03T23:59:00-04:00\npercent_per_day = 10\nmax_days = 2\n"
ROSTER = "id,name,team,ta,submitted,extension_days\n"


def test_a_roster_names_students_regrades_nothing_and_is_remembered(course):
    course.hand_in({"s01.c": "1", "s09.c": "0"})
    course.grade()
    said = course.grade("id,name,section,ta\nS01,Student 01,Lab A,ta1\ns02,Student 02,Lab B,\n")
    assert "Graded 0 now; 2 unchanged. Handed in nothing: s02 Not on the roster: s09" in said
    (course.root / "roster.csv").unlink()
    assert "is gone" in course.grade() and not course.graded
    assert course.column("name", "status", "score") == {
        "s01": "Student 01 graded 9",
        "s02": "Student 02 missing 0",
        "s09": "graded 10",
    }
    assert "Student 01" in course.page("s01") and "Lab A" in course.page("s01")
    assert "Handed in nothing: 1 student" in (course.out / "index.html").read_text()
    assert standing_of(course.out, "s01").marker == "ta1"
    course.grade("id\ns01\n")
    assert list(course.column("score")) == ["s01", "s09"]


def test_a_roster_of_another_class_changes_nothing(course):
    course.hand_in({"s01.c": "1"})
    with pytest.raises(LifekitError, match="names nobody"):
        course.grade("id\nx\n")
    assert not course.out.exists()


def test_lateness_follows_policy_and_roster_with_no_regrade(course):
    course.hand_in(dict.fromkeys(["a.c", "b.c", "c.c", "d.c"], "1"))
    course.grade()
    rows = "a,,,,2026-10-03 23:59,\nb,,,,2026-10-05 08:00,\nc,,,,2026-10-09 08:00,{}\nd,,,,,\n"
    course.grade(ROSTER + rows.format(""), POLICY)
    titles = ("score", "late", "days_late", "late_penalty")
    assert list(course.column(*titles).values()) == [
        "9 no 0 0",
        "7 yes 2 2",
        "0 yes 6 9",
        "9 unknown",
    ]
    assert [s for s, why in course.column("needs_review").items() if why] == ["c", "d"]
    line = "Late penalty: -2 (2 days late, 20% of the total)."
    assert line in course.page("b") and line in course.run("show", course.out, "b")
    course.run("accept", course.out, "d")
    (course.root / "roster.csv").write_text(ROSTER + rows.format(5))
    course.grade(policy=POLICY.replace("= 10", "= 2.5"))
    assert list(course.column("score", "needs_review").values()) == ["9", "8.5", "8.75", "9"]
    assert not course.graded and "Late penalty: -0.5" in course.page("b")


@pytest.mark.parametrize("file", ["roster.csv", "kit/rubric/late.toml"])
def test_nothing_leaves_after_the_terms_have_changed(course, file):
    course.hand_in({"a.c": "0"})
    course.grade(ROSTER + "a,,,,2026-10-04 10:00,\n", POLICY)
    assert list(course.feedback()[0]) == ["a.html"]
    (course.root / file).write_text((course.root / file).read_text().replace("10-0", "10-1"))
    with pytest.raises(LifekitError, match=f"{file} changed"):
        course.feedback()


def test_canvas_marks_late_work_but_gives_no_time(course):
    course.hand_in({"a_1_91_life.c": "0", "b_LATE_2_92_life.c": "0"})
    course.grade(policy=POLICY)
    assert [s for s, why in course.column("needs_review").items() if why] == ["2"]
    course.grade("id,submitted\n2,2026-10-04 10:00\n")
    assert course.column("score", "needs_review") == {"1": "10", "2": "9"}
    (course.root / "book.csv").write_text("Student,ID,Life (8)\nPoints Possible,,10\nB,2,\n")
    said = course.run("export", course.out, "--canvas", course.root / "book.csv")
    assert "must not deduct again): 1 2 (B): 1 off" in said
    assert (course.out / "canvas.csv").read_text().endswith("B,2,9\n")


def test_the_latest_attempt_within_the_policy_counts(course):
    lost = {"03-10": "4", "04-10": "2", "09-10": "0"}
    course.hand_in({f"L_s01_attempt_2026-10-{at}-00-00_life.c": n for at, n in lost.items()})
    course.grade(policy=POLICY)
    assert course.column("score", "needs_review") == {"s01": "7"}
    assert course.page("s01").count("Not counted") == 2
    course.grade("id,extension_days\ns01,7\n")
    assert course.column("score", "days_late") == {"s01": "10 0"}


def test_a_team_shares_one_grade(course):
    course.hand_in({"a.c": "2", "c.c": "0"})
    course.grade()
    course.grade(ROSTER + "a,,red,,,\nb,,Red,,,\nc,,,,,\n")
    assert (course.column("score"), course.graded) == ({"a": "8", "b": "8", "c": "10"}, [])
    for student, points in (("b", 3), ("a", 4)):
        course.run("adjust", course.out, student, "generation", f"--points={points}", "--why=w")
    assert course.column("score") == {"a": "10", "b": "10", "c": "10"}
    course.run("adjust", course.out, "b", "generation", "--undo")
    assert course.column("score") == {"a": "9", "b": "9", "c": "10"}
    course.run("adjust", course.out, "a", "generation", "--undo")
    (course.out / "fixes" / "b.c").write_text("0")
    assert standing_of(course.out, "a").not_current
    regrading.regrade_one(course.out, "b")
    a, b = (standing_of(course.out, student) for student in "ab")
    assert a.score == b.score > 8 and not (a.review or b.review)
    course.run("export", course.out, "--sources", course.root / "moss")
    assert {p.parent.name: p.read_text() for p in course.root.glob("moss/[!_]*/*")} == {
        "a": "2",
        "c": "0",
    }


def test_teammates_with_different_programs_go_to_a_person(course):
    feedback = ("--feedback", course.root / "back.zip")
    course.hand_in({"a.c": "2", "b.c": "0"})
    course.grade(ROSTER + "a,,red,,,\nb,,red,,,\n")
    assert all("Different programs" in why for why in course.column("needs_review").values())
    course.grade(ROSTER + "a,,red,,2026-10-02 10:00,\nb,,red,,2026-10-01 10:00,\n")
    assert "not that of b" in course.run("export", course.out, *feedback, "--include-unsettled")
    course.run("accept", course.out, "b")
    assert course.column("score", "needs_review") == {"a": "8", "b": "8"}


def test_a_teammates_second_copy_changes_nothing_in_any_order_of_rows(course):
    course.hand_in({"a_1_91_life.c": "0", "b_2_92_life.c": "0", "c_LATE_3_93_life.c": "0"})
    course.grade("id,team\n1,red\n2,red\n3,red\n", POLICY)
    assert set(course.column("score", "late", "needs_review").values()) == {"10 no"}
    course.grade("id,team\n3,red\n2,red\n1,red\n")
    assert not course.graded


def test_a_later_download_keeps_the_others_as_they_stood(course):
    course.hand_in({"L_a_attempt_2026-10-04-10-00-00_life.c": "0"})
    course.grade(ROSTER + "a,,red,,,\nb,,red,,,\nc,,,,,\nd,,,,,\n", POLICY)
    course.hand_in({"L_c_attempt_2026-10-05-10-00-00_life.c": "0"})
    course.grade(ROSTER + "a,,red,,,\nb,,red,,,\nc,,,,,\nd,,red,,,\n")
    assert course.column("score", "needs_review") == {"a": "9", "b": "9", "c": "8", "d": "9"}
    assert course.graded == ["c"] and "Earlier submission" not in course.page("c")


def test_a_moodle_teams_number_may_be_a_strangers(course):
    course.hand_in(
        {"Red_3_assignsubmission_file/life.c": "1", "Blue_1_assignsubmission_file/life.c": "2"}
        | {"Gold_4_assignsubmission_file/life.c": "3"}
    )
    course.grade()
    groups = enumerate(["Red", "Red", "Blue", "Grey", "Gold"], 1)
    worksheet = "Identifier,Full name,Group,Grade,Maximum Grade\n" + "".join(
        f"Participant {number},Student {number},{group},,10\n" for number, group in groups
    )
    course.grade(worksheet)
    assert list(course.column("score").values()) == ["9", "9", "8", "0", "7"]
    assert not course.graded
    course.run("export", course.out, "--moodle", course.root / "roster.csv")
    filled = csv.DictReader(io.StringIO((course.out / "moodle.csv").read_text()))
    assert [row["Grade"] for row in filled] == ["9", "9", "8", "", "7"]
    assert list(course.feedback()[0]) == [
        f"{team}_assignsubmission_file_feedback.html" for team in ("Blue_1", "Gold_4", "Red_3")
    ]


def test_equal_names_on_brightspace_go_to_a_person(course):
    names = {1: "Student Twin", 2: "Student One"}
    course.hand_in(
        {f"{n}-7 - {name} - Oct 3, 2026 805 AM - life.c": "0" for n, name in names.items()}
    )
    people = "#71,Twin,Student,A\n#72,Twin,Student,A\n#73,One,Student,B\n#74,Four,Student,B\n"
    course.grade("OrgDefinedId,Last Name,First Name,Section\n" + people)
    assert course.column("status") == {"1": "graded", "2": "graded", "74": "missing"}
    assert "71, 72" in course.column("needs_review")["1"]
    assert list(course.feedback()[0]) == ["2-7 - Student One - feedback.html"]


def test_canvas_feedback_is_of_the_kind_that_its_name_promises(course):
    course.hand_in(
        {
            "a_LATE_1_90_notes.pdf": "",
            "a_LATE_1_91_life-1.c": "2",
            "b_2_92_hw.zip": zip_of({"life.c": b"0"}),
            "c_3_93_hw.tar.gz": tar_of({"life.c": b"0"}, ".gz"),
            "d_7_4_94_linked.c": "0",
            "e_5_95_life.c": "0",
            "e_5_96_life-1.c": "1",
        }
    )
    course.grade()
    course.run("adjust", course.out, "1", "style", "--points=0", "--why=*/ See.", "--by=ta7")
    files, said = course.feedback()
    source, zipped, tarred, _ = files.values()
    assert list(files) == [
        *("a_LATE_1_91_life-1.c", "b_2_92_hw.zip", "c_3_93_hw.tar.gz", "student_4_94_my-linked.c")
    ]
    first, *rest = source.decode().splitlines()
    assert first.endswith("*/ 2") and all(line.startswith("//") for line in rest if line)
    assert b"7 / 10" in source and b"ta7" not in source
    assert zipfile.ZipFile(io.BytesIO(zipped)).read("feedback.html").decode() == course.page("2")
    with tarfile.open(fileobj=io.BytesIO(tarred), mode="r:gz") as archive:
        assert archive.getnames() == ["feedback.html"]
    assert "Held back as awaiting review" in said
