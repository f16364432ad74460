"""A grade leaves only when the marks, the times, the course's files and the platform agree."""

import os
import re
from decimal import Decimal

import pytest

from lifekit.classroom import regrading
from lifekit.classroom.deciding import adjust
from lifekit.classroom.folder import standing_of
from lifekit.classroom.kit_check import demand_same_kit
from lifekit.desk.live_class import LiveClass, short_key
from lifekit.desk.server import make_desk
from lifekit.model.errors import LifekitError
from lifekit.model.submission import Submission
from lifekit.system.files import zip_of
from made_course import Course
from programs import REFERENCE, edited, rewrite

POLICY = "due = 2026-10-03T23:59:00-04:00\npercent_per_day = 10\nmax_days = 3\n"
BOOK = "Student,ID,Life (8)\nPoints Possible,,10\nA,1,\nB,2,\nC,3,\n"
WORKSHEET = (
    "Identifier,Full name,Status,Grade,Maximum Grade,Last modified (submission),Feedback comments\n"
    'Participant 1,Student 1,{},,10.000,"{} October 2026, 9:00 AM",\n'
)
MOODLE_FILE = "Student 1_1_assignsubmission_file/life.c"


def mark(course, student, points=1, *options, why="Why."):
    arguments = (student, "generation", f"--points={points}", f"--why={why}", *options)
    return course.run("adjust", course.out, *arguments)


def desk_of(folder):
    client = make_desk(LiveClass(folder), "token", "ta1", lambda: None).test_client()

    def post(student, action, **fields):
        page = client.get(f"/token/mark/{short_key(student)}").text
        fields["student"] = re.search(r'name="student" value="(.*?)"', page)[1]
        fields["seen"] = re.search(r'data-seen="(\d+)"', page)[1]
        assert client.post(f"/token/{action}", data=fields).status_code == 303

    return post


def reasons(course):
    return {student: why for student, why in course.column("needs_review").items() if why}


@pytest.mark.parametrize("uploads", [["red"], ["b"], ["a", "b", "c"]])
@pytest.mark.parametrize("row", ["", "a,\n", "a,blue\n"])
def test_a_mark_stays_with_the_team_when_a_member_leaves(course, uploads, row):
    course.hand_in({f"{name}.c": "0" for name in uploads} | {"d.c": "0 another"})
    course.grade("id,team\na,red\nb,red\nc,red\nd,blue\n")
    mark(course, "a")
    said = course.grade(f"id,team\n{row}b,red\nc,red\nd,blue\n")
    scores = course.column("score")
    assert (scores["b"], scores["c"], scores["d"]) == ("7", "7", "10")
    assert ("Moved: a 7 -> 10" in said) == ("blue" in row) and "b" not in reasons(course)


def test_a_mark_from_before_the_roster_and_one_for_a_member_alone(course):
    course.hand_in({"red.c": "0", "blue.c": "1"})
    course.grade()
    mark(course, "red")
    course.grade("id,team\na,red\nb,red\nc,blue\n")
    assert mark(course, "a", 0, "--only") == "a now has 6 / 10."
    assert mark(course, "b", 2) == "a now has 6 / 10. b now has 8 / 10."
    course.grade("id,team\na,blue\nb,red\nc,blue\n")
    assert (course.column("score"), list(reasons(course))) == (
        {"a": "6", "b": "8", "c": "9"},
        ["a"],
    )
    course.run("adjust", course.out, "b", "generation", "--undo")
    course.run("adjust", course.out, "a", "generation", "--undo", "--only")
    assert course.column("score", "needs_review") == {"a": "9", "b": "7", "c": "9"}


def test_a_corrected_copy_goes_with_the_work_too(course):
    course.hand_in({"red.c": "4", "blue.c": "2"})
    course.grade("id,team\na,red\nb,red\nc,blue\n")
    (course.out / "fixes" / "a.c").write_text("0")
    course.grade()
    assert "see fixes/b.c" in course.grade("id,team\na,blue\nb,red\nc,blue\n")
    assert course.column("score", "needs_review") == {"a": "8", "b": "9.5", "c": "8"}


def test_a_gradescope_group_shares_its_marks(course):
    listed = "submission_7:\n  :submitters:\n  - :sid: '1'\n  - :sid: '2'\n"
    listed += "  :created_at: 2026-10-05 12:00:00.0 Z\n"
    course.hand_in({"submission_7/life.c": "0", "submission_metadata.yml": listed})
    course.grade(policy=POLICY)
    mark(course, "1")
    assert course.column("score") == {"1": "5", "2": "5"}
    course.grade("SID,Submission Time,Lateness (H:M:S)\n1,2026-10-05 08:00:00 -0400,00:00:00\n")
    assert course.column("score")["1"] == "7" and "calls this on time" in reasons(course)["1"]


@pytest.mark.parametrize("first", ["a_1_91_life.c", "a_LATE_1_91_life.c"])
def test_a_late_resubmission_does_not_keep_the_earlier_time(course, first):
    course.hand_in({first: "2"})
    course.grade(f"id,submitted\n1,2026-10-0{4 if 'LATE' in first else 3} 10:00\n", POLICY)
    assert not reasons(course)
    course.hand_in({"a_LATE_1_92_life.c": "0"})
    course.grade()
    assert "is that of an earlier submission" in course.export(BOOK)[1]
    course.grade("id,submitted\n1,2026-10-05 10:00\n")
    assert course.export(BOOK)[0] == {"1": "8"}


def test_where_canvas_and_the_roster_disagree_both_are_said(course):
    course.hand_in({"a_1_91_life.c": "0", "b_LATE_2_92_life.c": "0", "c_LATE_3_93_life.c": "0"})
    rows = "1,2026-10-05 10:00,\n2,2026-10-03 10:00,\n3,2026-10-05 10:00,2\n"
    course.grade("id,submitted,extension\n" + rows, POLICY)
    grades, said = course.export(BOOK)
    assert grades == {"3": "10"}
    assert "calls this on time, but 2026-10-05 10:00 -0400 is 2 days late" in said
    assert "marks this late, but 2026-10-03 10:00 -0400 is on time" in said


def test_an_older_download_does_not_undo_an_extension_given_on_canvas(course):
    for name in ("a_1_91_life.c", "a_LATE_1_91_life.c"):
        course.hand_in({name: "0"})
        course.grade("id,submitted\n1,2026-10-05 10:00\n", POLICY)
    assert "another called it on time" in reasons(course)["1"]
    (course.out / "class.json").unlink()
    with pytest.raises(LifekitError, match="is gone"):
        course.export(BOOK)


def test_moodles_worksheet_and_download_must_be_of_one_attempt(course):
    old, new = WORKSHEET.format("Submitted", 3), WORKSHEET.format("Submitted - 9 hours late", 4)
    course.hand_in({MOODLE_FILE: "2"})
    course.grade(old, POLICY)
    grades, said = course.export(new, "--feedback", course.root / "f.zip", platform="moodle")
    assert not grades and "Packed the feedback of 0" in said
    assert "at 2026-10-04 09:00, but the work that was graded is of 2026-10-03 09:00" in said
    course.grade(new)
    assert "Grade a new download" in reasons(course)["1"]
    course.hand_in({MOODLE_FILE: "0"})
    course.grade(old)
    assert "an earlier submission" in reasons(course)["1"]
    course.grade(new)
    assert course.export(new, platform="moodle")[0] == {"1": "9"}
    extended = new.replace("9 hours late", "Extension granted until: 6 October 2026 9:00 AM")
    assert (
        "which is on time, but it was graded as 1 day late"
        in course.export(extended, platform="moodle")[1]
    )


def test_without_a_roster_a_later_worksheet_is_told_from_the_last_one(course):
    def exported(day):
        return course.export(WORKSHEET.format("Submitted", day), platform="moodle")[0]

    course.hand_in({MOODLE_FILE: "2"})
    course.grade()
    assert (exported(3), exported(4)) == ({"1": "8"}, {})
    course.hand_in({MOODLE_FILE: "0"})
    course.grade()
    assert exported(4) == {"1": "10"}


def test_an_older_download_takes_nothing_away(course):
    for name, lost in (("a_1_92_life.c", "0"), ("a_1_91_life.c", "3")):
        course.hand_in({name: lost})
        said = course.grade()
    assert "as newer than what this download has: 1" in said
    assert course.export(BOOK)[0] == {"1": "10"}


def test_without_a_platforms_word_older_work_goes_to_a_person(course):
    def after(lost):
        course.hand_in({"a.c": lost})
        course.grade()
        return course.column("score")["a"], bool(reasons(course))

    assert [after(n) for n in "3030"] == [("7", False), ("10", False), ("7", True), ("10", False)]
    after("3")
    course.run("accept", course.out, "a")
    assert [after(n) for n in "3013"] == [("7", False), ("10", True), ("9", False), ("7", True)]


def test_an_archive_is_known_to_be_older_by_its_time(course):
    for day, lost in ((2, b"0"), (1, b"3")):
        (course.root / "class.zip").write_bytes(zip_of({MOODLE_FILE: lost}))
        os.utime(course.root / "class.zip", (0, 1_700_000_000 + 86400 * day))
        options = ("-o", course.out, "--kit", course.kit, "--no-sandbox")
        course.run("grade", course.root / "class.zip", *options)
    assert "seems older" in reasons(course)["1"]


def test_an_empty_resubmission_goes_to_a_person(course):
    for name, lost in (("a_1_91_life.c", "0"), ("a_1_92_life.c", "")):
        course.hand_in({name: lost})
        course.grade()
    assert "holds no C program, so an earlier one was graded" in reasons(course)["1"]
    course.run("accept", course.out, "1")
    assert course.export(BOOK)[0] == {"1": "10"}


def test_a_team_in_two_sections_goes_to_a_person(course):
    course.hand_in({"a.c": "0"})
    course.grade("id,section,team\na,A,1\nb,B,1\n")
    assert all("sections A, B" in why for why in course.column("needs_review").values())


@pytest.mark.parametrize(
    ("file", "old", "new", "cause"),
    [
        ("kit/rubric/rubric.toml", "fix_penalty = 0.5", "fix_penalty = 1", "not as it was"),
        ("roster.csv", "1,A,", "1,A,2", "roster.csv changed"),
        ("roster.csv", "1,A,", '1,"A,', "quotation mark"),
    ],
)
def test_a_moved_course_still_notices_changes(course, tmp_path_factory, file, old, new, cause):
    course.hand_in({"1.c": "0"})
    course.grade("id,name,extension\n1,A,\n")
    root = course.root.rename(tmp_path_factory.mktemp("elsewhere") / "course")
    moved = Course(root, root / "kit")
    assert moved.export(BOOK)[0] == {"1": "10"}
    rewrite(root / file, old, new)
    with pytest.raises(LifekitError, match=cause):
        moved.export(BOOK, "--kit", moved.kit, "--include-unsettled")
    moved.run("report", moved.out)
    assert cause in reasons(moved)["1"] and "out of date" in moved.page("1")


def test_a_kit_that_cannot_be_found_is_asked_for(course):
    course.hand_in({"1.c": "0"})
    course.grade()
    kit = course.kit.rename(course.root / "renamed")
    with pytest.raises(LifekitError, match="Say where it is"):
        course.export(BOOK)
    assert not standing_of(course.out, "1").review
    assert course.export(BOOK, "--kit", kit)[0] == {"1": "10"}


def test_an_interrupted_run_marks_old_scores_and_the_next_says_who_moved(course, monkeypatch):
    def interrupted(grade, due, _):
        assert not (course.out / "grades.csv").exists()  # As a kill would leave it.
        yield due[0], grade(due[0])
        raise KeyboardInterrupt

    course.hand_in({"a.c": "2", "b.c": "2"})
    course.grade()
    course.hand_in({"a.c": "1", "b.c": "0"})
    with monkeypatch.context() as patch:
        patch.setattr(regrading, "in_processes", interrupted)
        course.grade()
    assert list(reasons(course)) == ["b"] and "out of date" in course.page("b")
    assert "Moved: a 8 -> 9 Moved: b 8 -> 10" in course.grade()


def test_no_file_is_replaced_that_lifekit_did_not_write(course):
    course.hand_in({"1.c": "0"})
    course.grade()
    download = course.root / "submissions.zip"
    download.write_bytes(zip_of({"1.c": b"0"}))
    for options in (("--feedback", download), ("-o", course.root / "book.csv")):
        with pytest.raises(LifekitError, match="another name"):
            course.export(BOOK, *options)
    assert download.read_bytes() == zip_of({"1.c": b"0"})
    assert not (course.out / "canvas.csv").exists()
    course.out = course.root
    (course.root / "grades.csv").write_text("mine")
    with pytest.raises(LifekitError, match="not lifekit's"):
        course.grade()


def test_changed_sends_only_what_differs(course):
    course.hand_in({"a_1_91_life.c": "0", "b_2_92_life.c": "0", "c_3_93_life.c": "0"})
    course.grade()
    assert len(course.export(BOOK, "--changed")[0]) == len(course.feedback("--changed")[0]) == 3
    mark(course, "2")
    mark(course, "3", 4, why="Neat.")
    assert course.export(BOOK.replace("A,1,", "A,1,9.5"), "--changed")[0] == {"2": "7"}
    assert list(course.feedback("--changed")[0]) == ["b_2_92_life.c", "c_3_93_life.c"]
    assert not course.export(BOOK, "--changed")[0] and not course.feedback("--changed")[0]


def test_changed_notices_grades_that_never_arrived(course):
    course.hand_in({"1.c": "0", "2.c": "0"})
    course.grade()
    course.export(BOOK)
    said = course.export(BOOK.replace("A,1,", "A,1,10"), "--changed")[1]
    assert "(not uploaded? drop --changed): 1" in said


def test_the_column_that_was_named_comes_before_a_guess(course):
    course.hand_in({"1.c": "0"})
    course.grade()
    with pytest.raises(LifekitError, match="not beyond doubt"):
        course.export(BOOK.replace("Life", "Life Cycle Quiz"))
    (course.root / "book.csv").write_text("Student,ID,Lab (7),Life (8)\nPoints Possible,,5,9\nA,1")
    export = ("export", course.out, "--canvas", course.root / "book.csv")
    assert all('in "Lab (7)"' in course.run(*export, *named) for named in (["--column=7"], []))


def test_a_spreadsheets_sums_are_nobody_but_max_is_somebody(course):
    course.hand_in({"1.c": "0", "max.c": "1"})
    book = BOOK + "Max,max,\nTotal,,19\nAverage:,4,\nMax,,10\n" + BOOK.splitlines()[0]
    course.grade(book)
    grades, said = course.export(book)
    assert grades == {"1": "10", "max": "9"} and not re.search("Total|Average|ID .Student", said)
    assert list(course.column("id")) == ["1", "2", "3", "max"]


def test_two_corrected_copies_of_one_work_are_not_chosen_between(course):
    course.hand_in({"red.c": "4"})
    course.grade("id,team\n1,red\n2,red\n")
    for student in "12":
        (course.out / "fixes" / f"{student}.c").write_text(student)
    course.grade()
    grades, said = course.export(BOOK)
    assert not grades and "fixes/1.c and fixes/2.c correct the same work" in said


def test_keys_that_could_not_be_used_leave_no_old_score_unmarked(course):
    course.hand_in({"1.c": "4"})
    course.grade()
    course.kit.rename(course.root / "renamed")
    with pytest.raises(LifekitError):
        course.run("keys", course.out, "1", "FILE,y,n")
    assert "keys changed" in reasons(course)["1"]


def test_keys_that_lower_a_score_go_to_a_person(course):
    course.hand_in({"1.c": "1"})
    course.grade()
    assert "more without the keys that a TA gave: 9" in course.run(
        "keys", course.out, 1, "FILE,x,n"
    )
    assert not course.export(BOOK)[0]
    assert course.run("keys", course.out, 1, "FILE,y,n") == "1 now has 9 / 10."


def test_work_that_came_by_mail_leaves_the_class_on_its_platform(course):
    for files in ({"a_1_91_life.c": "0"}, {"2.c": "1"}):
        course.hand_in(files)
        course.grade()
    assert course.export(BOOK)[0] == {"1": "10", "2": "9"}
    assert list(course.feedback()[0]) == ["a_1_91_life.c"]
    course.hand_in({MOODLE_FILE: "3"})
    with pytest.raises(LifekitError, match="came from Canvas"):
        course.grade()


def test_a_persons_number_is_not_taken_for_a_moodle_groups(course):
    course.hand_in({"Red_2_assignsubmission_file/life.c": "0"})
    course.grade("Identifier,Full name,Group\nParticipant 1,A,Red\nParticipant 2,B,Blue\n")
    course.hand_in({"2.c": "4"})
    with pytest.raises(LifekitError, match="came from Moodle"):
        course.grade()


def test_a_grade_that_left_for_anothers_work_is_recalled(course):
    course.hand_in({"1.c": "0"})
    course.grade("id,team\n1,red\n2,red\n")
    course.export(BOOK)
    course.grade("id,team\n1,red\n2,\n")
    course.run("accept", course.out, "2")
    assert "correct these by hand: 1 2: 10" in course.export(BOOK)[1].replace(" (B)", "")
    assert "by hand" not in course.export(BOOK.replace("B,2,", "B,2,0"))[1]


def test_feedback_is_reused_only_while_nothing_has_changed(course):
    course.hand_in({"1.c": "0", "2.c": "0", "3.c": "0"})
    course.grade()
    first = course.feedback()[0]
    for kept in (course.out / "packed").iterdir():
        kept.write_bytes(kept.read_bytes()[:-9])
    (course.out / "feedback" / "3.html").write_text("Something else")
    assert course.feedback()[0] == first
    adjust(course.out, "1", "generation", Decimal(1), "Untidy.", "ta1")  # The pages are behind.
    second = course.feedback()[0]
    assert b"Untidy." in second.pop("1.html") and second.items() < first.items()


def test_the_kit_is_the_one_that_the_command_is_run_in(course, monkeypatch):
    course.hand_in({"a.c": "0"})
    monkeypatch.chdir(course.kit / "data")
    grade = ("grade", course.root / "class", "-o", course.out, "--no-sandbox")
    assert all(course.run(*grade).startswith(f"Kit: {course.kit} (B3/S23") for _ in range(2))


@pytest.mark.parametrize(
    "edit",
    [
        ("#define BIRTH 3", "#define BIRTH_A 3\n#define BIRTH_B 6"),
        ("#define ROWS 25", "#define ROWS 20"),
        ("so every cell has eight neighbours", "and nobody's neighbour: the edges join"),
    ],
)
def test_a_class_of_another_kit_is_stopped_but_not_a_few_students(kit, edit):
    def handed_in(*programs):
        return [Submission(id="s", files={"life.c": code.encode()}) for code in programs]

    demand_same_kit(kit, handed_in(edited(edit), edited(edit), REFERENCE, REFERENCE))
    with pytest.raises(LifekitError, match="from another kit: 2 of the first 3"):
        demand_same_kit(kit, handed_in(edited(edit), edited(edit), REFERENCE))


@pytest.mark.parametrize("platform", ["canvas", "moodle"])
def test_a_class_of_30_from_download_to_gradebook_and_feedback(course, platform):
    """Students 1 to 12 are in teams of three, the others alone, and 30 hands in nothing."""
    teams = {n: f"Group {(n + 2) // 3 if n <= 12 else n}" for n in range(1, 31)}
    owners = {team: n for n, team in reversed(teams.items()) if n < 30}
    lost = {team: n % 3 for team, n in owners.items()}
    days = dict.fromkeys(owners, 0) | {"Group 2": 1, "Group 20": 2, "Group 21": 2}
    is_canvas, attempts = platform == "canvas", dict.fromkeys(owners, 0)

    def download():
        files, rows = {}, []
        for team, n in owners.items():
            late = "_LATE" if days[team] else ""
            name = f"s{late}_{n}_{9000 + 100 * attempts[team] + n}_life.c"
            moodle_name = f"{team}_{31 - n}_assignsubmission_file/life.c"  # Others' numbers.
            files[name if is_canvas else moodle_name] = f"{lost[team]} by {team}"
        for n, team in teams.items():
            time = f"2026-10-0{3 + days[team]} 1{attempts[team]}:00" if team in days else ""
            start = f"S{n},{n}" if is_canvas else f"Participant {n},S{n}"
            rows.append(
                f"{start},{team},{time},{2 if n == 21 else ''},,{'' if is_canvas else 20},\n"
            )
        canvas = "Student,ID,team,submitted,extension,Life (8),Quiz (7),Current Score\n"
        moodle = "Identifier,Full name,Group,Last modified (submission),extension,Grade,"
        moodle += "Maximum Grade,Feedback comments\n"
        book = (canvas + "Points Possible,,,,,20,5,\n" if is_canvas else moodle) + "".join(rows)
        course.hand_in(files)
        return book, course.grade(book, POLICY)

    def right(n):
        penalty = 0 if n == 21 else days[teams[n]]
        return 2 * (10 - lost[teams[n]] - penalty + marks.get(n, 0))

    book, _ = download()
    post = desk_of(course.out)
    post("2", "mark", why="Name your\nconstants.", points="-0.5")
    post("5", "mark", why="Absent at the demo.", points="-2", only="on")
    post("13", "mark", why="Unclear.", points="-1")
    marks = {1: Decimal("-0.5"), 2: Decimal("-0.5"), 3: Decimal("-0.5"), 5: -2, 13: -1}
    grades, _ = course.export(book, platform=platform)
    assert grades == {str(n): f"{right(n):.0f}" for n in range(1, 30)}
    files, said = course.feedback()
    assert len(files) == 21 and not any(b"Absent" in file for file in files.values())
    assert "send them feedback/ID.html: 1 5" in said
    first = files[
        "s_1_9001_life.c" if is_canvas else "Group 1_30_assignsubmission_file_feedback.html"
    ]
    assert first.index(b"Name your constants.") < first.index(b"by Group 1")
    assert "&#65533;" not in (course.out / f"{platform}.csv").read_text()

    for team, late in (("Group 3", 0), ("Group 13", 0), ("Group 14", 1)):
        lost[team], days[team], attempts[team] = 0, late, 1
    book, said = download()
    assert said.count("Moved") == 5 and list(reasons(course)) == ["13"]
    post("13", "accept")
    grades, _ = course.export(book, "--changed", platform=platform)
    assert grades == {str(n): str(right(n)) for n in (7, 8, 9, 13, 14)}
    assert len(course.feedback("--changed")[0]) == 3
