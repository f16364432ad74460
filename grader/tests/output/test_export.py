"""grades.csv, and filling Canvas's gradebook and Moodle's worksheet."""

import csv
import io
from decimal import Decimal
from functools import partial

import pytest

from lifekit.intake.platforms import PLATFORMS
from lifekit.model.decisions import Adjustment
from lifekit.model.errors import LifekitError
from lifekit.model.result import Criterion, Finding, Result
from lifekit.model.standing import Standing
from lifekit.output.export.filling import fill_gradebook
from lifekit.output.export.grades import GradesTable

fill_canvas, fill_moodle, fill_blackboard, fill_brightspace = (
    partial(fill_gradebook, PLATFORMS[name])
    for name in ("Canvas", "Moodle", "Blackboard", "Brightspace")
)

CANVAS = """\
Student,ID,SIS User ID,SIS Login ID,Section,Quiz (7),Game of Life (8),Current Score
,,,,,,Manual Posting,
    Points Possible,,,,,5.00,20.00,(read only)
"01, Student É",101,71,s01,A,4.00,,80
"02, Student",102,101,s02,A,,,
"03, Student",103,73,s03,A,,EX,
"04, Student",104,74,s04,A,,3.00,
"""
OURS = """\
Student,ID,SIS User ID,SIS Login ID,Section,Game of Life (8)
,,,,,Manual Posting
    Points Possible,,,,,20.00
"""
MOODLE = """\
Identifier,"Full name",Group,Grade,"Maximum Grade","Grade can be changed",\
"Last modified (submission)","Last modified (grade)","Feedback comments"
"Participant 101","Student É 01",Red,,100.00,Yes,"Monday, 5 May 2025, 9:00 AM",-,
"Participant 102","Student 02",Red,,100.00,Yes,-,-,"See me."
"Participant 103","Student 03",Blue,,100.00,No,-,-,
"""


def standing(student, score="8.5", *, unchecked=0, adjusted=None, **fields):
    score = score and Decimal(score)
    criterion = Criterion(
        id="generation", score=score, max_score=Decimal(10), unchecked_points=Decimal(unchecked)
    )
    result = Result(
        **{"status": "error" if score is None else "graded", **fields},
        id=student,
        kit="k",
        level="guided",
        score=score,
        max_score=Decimal(10),
        criteria=[] if score is None else [criterion],
    )
    if adjusted is None:
        return Standing(result)
    change = Adjustment(
        criterion="generation", points=Decimal(adjusted), why="w", who="ta", when="", submission=""
    )
    return Standing(result, {"generation": change})


def column(content, title):
    return [row[title] for row in csv.DictReader(io.StringIO(content.decode(), newline=""))]


@pytest.fixture
def saved(tmp_path):
    def save(text, encoding="utf-8"):
        (tmp_path / "book.csv").write_bytes(text.encode(encoding))
        return tmp_path / "book.csv"

    return save


def grades_csv(standings):
    table = GradesTable()
    for one in standings:
        table.add(one)
    return table.content()


def test_grades_csv_keeps_zero_missing_and_error_apart():
    standings = [
        standing("s01", None),
        standing("s02", "0", late=True),
        standing("s03", "0", status="missing", needs_review=["Look."]),
        standing("s04", adjusted="9.50"),
        standing("s05", unchecked=1),
    ]
    assert grades_csv(iter(standings)).decode().splitlines() == [
        "id,name,status,generation,score,late,unchecked_points,needs_review,days_late,late_penalty,extra",
        "s01,,error,,,no,0,,,,0",
        "s02,,graded,0,0,yes,0,,,,0",
        "s03,,missing,0,0,no,0,Look.,,,0",
        "s04,,graded,9.5,9.5,no,0,,,,0",
        "s05,,graded,8.5,8.5,no,1,,,,0",
    ]


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@SUM(A1)", " =1"])
def test_grades_csv_holds_no_formulas(text):
    content = grades_csv([standing(text, name=text, needs_review=[text])])
    assert {column(content, title)[0] for title in ("id", "name", "needs_review")} == {f"'{text}"}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_canvas_gets_only_the_identity_columns_and_ours(saved, encoding, line_end):
    text = CANVAS.replace("\n", line_end)
    export = fill_canvas(saved(text, encoding), [standing("101", "8.25")])
    assert export.content == (OURS + '"01, Student É",101,71,s01,A,16.5\n').replace(
        "\n", line_end
    ).encode(encoding)
    assert export.complete


def test_canvas_with_semicolons_and_decimal_commas(saved):
    text = "Student;ID;Section;Lab (8)\nPoints Possible;;;15,00\n01, Student;101;A\n"
    assert fill_canvas(saved(text), [standing("101")]).content.endswith(b";101;A;12,75\n")


def test_canvas_lists_all_that_it_did_not_fill(saved):
    standings = [standing("101", None), standing("103"), standing("104", "0"), standing("9\x1b")]
    export = fill_canvas(saved(CANVAS), standings)
    assert export.content.decode() == OURS + '"04, Student",104,74,s04,A,0\n'
    assert export.summary()[0] == 'Filled 1 grade in "Game of Life (8)".'
    assert [line.split()[0] for line in export.summary()[1:]] == [
        *("Results", "9\ufffd", "Rows", "102", "Errors", "101"),
        *("Excused,", "103", "Earlier", "104"),
    ]
    assert not export.complete


def test_missing_work_is_left_blank_unless_a_ta_graded_it(saved):
    missing = [
        standing(s, "0", status="missing", adjusted=p) for s, p in [("101", None), ("102", 4)]
    ]
    export = fill_canvas(saved(CANVAS), missing, include_unsettled=True)
    assert column(export.content, "Game of Life (8)")[2:] == ["8"]
    assert export.complete


@pytest.mark.parametrize("doubt", [{"unchecked": 1}, {"needs_review": ["Look."]}])
def test_unsettled_results_are_never_exported_unnoticed(saved, doubt):
    held = fill_canvas(saved(CANVAS), [standing("101", **doubt)])
    assert (held.content, held.complete) == (OURS.encode(), False)
    assert "--include-unsettled" in "\n".join(held.summary())
    included = fill_canvas(saved(CANVAS), [standing("101", **doubt)], include_unsettled=True)
    assert (included.filled, included.complete) == (1, True)
    assert "Filled although" in "\n".join(included.summary())


@pytest.mark.parametrize("ids", [("S01", "s02"), ("0071", "101")])
def test_canvas_matches_the_whole_class_by_one_id_column(saved, ids):
    export = fill_canvas(saved(CANVAS), [standing(ids[0], "1"), standing(ids[1], "2")])
    assert column(export.content, "Game of Life (8)")[2:4] == ["2", "4"]


def test_canvas_ids_that_were_saved_as_decimals(saved):
    export = fill_canvas(saved(CANVAS.replace(",104,", ",104.0,")), [standing("104")])
    assert column(export.content, "Game of Life (8)")[2:] == ["17"]


@pytest.mark.parametrize("wanted", ["Quiz (7)", "quiz", "7"])
def test_canvas_column_by_name(saved, wanted):
    export = fill_canvas(saved(CANVAS), [standing("102")], column=wanted)
    assert column(export.content, "Quiz (7)")[2:] == ["4.25"]


@pytest.mark.parametrize(
    ("fill", "text", "cause"),
    [
        (fill_canvas, CANVAS.replace("Quiz", "Life quiz"), "beyond doubt .* --column"),
        (fill_canvas, CANVAS.replace("Game of Life", "Half-life"), "beyond doubt .* --column"),
        (fill_canvas, CANVAS.replace("Game of Life", "Game of Life Quiz"), "beyond doubt"),
        (fill_canvas, "Student,ID,Quiz (7)\nPoints Possible,,5\nA,101,4\n", "beyond doubt"),
        (fill_canvas, CANVAS.replace('04, Student"', "04"), "quotation mark .* line 7"),
        (fill_blackboard, "Last Name,Username,Life [Total Pts: 9 Percentage] |8", '"Percentage"'),
        (fill_canvas, CANVAS.replace("20.00", "0.00"), "line 3 .* above 0"),
        (fill_canvas, CANVAS.replace("20.00", "1.000"), 'line 3 .* "1.000"'),
        (fill_canvas, CANVAS.replace("Points Possible", ""), "Points Possible"),
        (fill_canvas, CANVAS.replace('"', ""), "line 4 has more cells"),
        (fill_canvas, MOODLE, "not a Canvas gradebook"),
        (fill_moodle, CANVAS, "not a Moodle"),
        (fill_moodle, "", "not a Moodle"),
        (fill_moodle, "PK\3\4\0", "CSV UTF-8"),
        (fill_moodle, MOODLE.replace("Maximum Grade", "Scale"), "not on a scale"),
    ],
    ids=lambda value: value[:12] if isinstance(value, str) else "fill",
)
def test_an_unusable_file_is_an_error(saved, fill, text, cause):
    with pytest.raises(LifekitError, match=cause):
        fill(saved(text), [standing("101")])


def test_moodle_gets_grades_and_comments(saved):
    finding = Finding(id="leak", criterion="generation", message="a < b é", file="life.c", line=4)
    standings = [standing("101", findings=[finding]), standing("102", "0"), standing("103")]
    export = fill_moodle(saved(MOODLE), standings)
    assert column(export.content, "Grade") == ["85", "0", ""]
    first, second, locked = column(export.content, "Feedback comments")
    assert "8.5 / 10" in first and "a &lt; b &#233; (life.c:4)" in first
    assert second.startswith("See me.<br>") and not locked
    assert not export.complete
    assert fill_moodle(saved(export.content.decode()), standings).content == export.content


@pytest.mark.parametrize("title", ["Lab 5: Life", "Conway’s Game of Life in C", "HW3-GameOfLife"])
def test_a_title_that_names_only_life_is_beyond_doubt(saved, title):
    assert fill_canvas(saved(CANVAS.replace("Game of Life", title)), [standing("101")]).filled


@pytest.mark.parametrize(("maximum", "grade"), [("100.000", "85"), ("2.000", "1.7")])
def test_moodle_writes_a_maximum_with_any_number_of_decimals(saved, maximum, grade):
    export = fill_moodle(saved(MOODLE.replace("100.00", maximum)), [standing("101")])
    assert column(export.content, "Grade")[0] == grade


def test_moodle_in_another_language(saved):
    text = (
        "ID,Name,ID-Nummer,Status,Bewertung,Bestwertung,Änderbar,"
        "Zuletzt geändert (Abgabe),Zuletzt geändert (Bewertung),Feedback als Kommentar\n"
        'Teilnehmer/in101,Student 01,71,Abgegeben,,"15,00",Ja,-,-,\n'
    )
    content = fill_moodle(saved(text), [standing("101")]).content
    assert column(content, "Bewertung") == ["12,75"]
    assert "8.5 / 10" in column(content, "Feedback als Kommentar")[0]


def test_a_moodle_group_id_is_not_taken_for_a_participant(saved):
    export = fill_moodle(saved(MOODLE.replace(",No,", ",Yes,")), [standing("103", name="Red")])
    assert column(export.content, "Grade") == ["85", "85", ""]


@pytest.mark.parametrize(
    ("folders", "grades"),
    [(("Lab 1 A", "Lab 1 B"), ["10", "10", "20"]), (("Other", "Names"), ["", "", ""])],
)
def test_moodle_teams_never_get_each_others_grades(saved, folders, grades):
    text = MOODLE.replace(",No,", ",Yes,").replace("Red", "Lab 1: A").replace("Blue", "Lab 1: B")
    teams = [standing("103", "1", name=folders[0]), standing("101", "2", name=folders[1])]
    assert column(fill_moodle(saved(text), teams).content, "Grade") == grades


def test_canvas_leaves_what_is_not_assigned_and_warns_of_a_title_that_it_drops(saved):
    text = CANVAS.replace("EX", "N/A").replace("Game of Life", "Life Final Score")
    export = fill_canvas(saved(text), [standing("103")], column="8")
    assert not export.filled and "Not assigned" in " ".join(export.summary())
    assert 'drops a column with "Final Score"' in export.summary()[-1]


BLACKBOARD = """\
"Last Name","First Name","Username","Quiz [Total Pts: 5 Score] |7","Life [Total Pts: 20 Score] |8",\
"Feedback to Learner"
"01","Student É","s01","4","Needs Grading",""
"02","Student","s02","5","",""
"""
BRIGHTSPACE = """\
OrgDefinedId,Username,Last Name,First Name,Life Points Grade <Numeric MaxPoints:20 Weight:5>,\
Quiz Points Grade <Numeric MaxPoints:5>,End-of-Line Indicator
#71,#s01,O'One,É,,4,#
#72,#s02,Twin,Student,,4,#
#73,#s03,Twin,Student,,4,#
"""


@pytest.mark.parametrize(("encoding", "delimiter"), [("utf-8", ","), ("utf-16", "\t")])
def test_blackboard_gets_a_grade_and_a_comment(saved, encoding, delimiter):
    book = saved(BLACKBOARD.replace('","', f'"{delimiter}"'), encoding)
    export = fill_blackboard(book, [standing("s01")])
    header, first, second = export.content.decode(encoding).replace(delimiter, ",").splitlines()
    assert header.endswith('"Username","Life [Total Pts: 20 Score] |8","Feedback to Learner"')
    assert first.startswith('"01","Student É","s01","17","Automatic feedback: 8.5 / 10')
    assert second == '"02","Student","s02","",""'
    assert "replaced" not in " ".join(export.summary())


def test_brightspace_goes_by_name_and_leaves_equal_names_to_a_person(saved):
    standings = [standing("72", name="E OOne"), standing("41002", "5", name="Student Twin")]
    export = fill_brightspace(saved(BRIGHTSPACE), standings)
    assert export.content.decode().splitlines()[1:] == [
        "#71,#s01,17,#",
        "#72,#s02,,#",
        "#73,#s03,,#",
    ]
    assert export.summary()[2] == "  41002 (Student Twin): 10"
    assert not export.complete


def test_brightspace_goes_by_id_for_work_from_elsewhere(saved):
    export = fill_brightspace(saved(BRIGHTSPACE), [standing("s03")], column="quiz")
    assert export.content.decode().splitlines()[3] == "#73,#s03,4.25,#"


def test_moodles_late_work_and_drafts_are_mentioned(saved):
    text = MOODLE.replace("Group", "Status").replace("Red", "Submitted - 2 days late", 1)
    book = saved(text.replace("Red", "Draft (not submitted)"))
    summary = " ".join(fill_moodle(book, [standing("101"), standing("102")]).summary())
    assert "nothing deducted by lifekit: 1   101" in summary
    assert "never submitted: 1   102" in summary


def test_a_bonus_goes_above_the_maximum_wherever_the_platform_takes_that(tmp_path):
    (tmp_path / "canvas.csv").write_text(CANVAS)
    (tmp_path / "moodle.csv").write_text(MOODLE)
    with_bonus = [standing("101", "11")]
    assert b"s01,A,22\n" in fill_canvas(tmp_path / "canvas.csv", with_bonus).content
    assert b"Red,100,100.00" in fill_moodle(tmp_path / "moodle.csv", with_bonus).content
