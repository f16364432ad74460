"""The tutor's questions. Answers are checked apart from the trial build, by editing the text."""

import json
import re
import subprocess

import pytest

from lifekit.classroom.folder import GradedFolder
from lifekit.classroom.questions.asking import ask_about
from lifekit.desk.live_class import LiveClass, short_key
from lifekit.desk.server import make_desk
from lifekit.grading.examine.examination import examine
from lifekit.grading.pipeline import Grader
from lifekit.kit.loading import load_kit
from lifekit.model.datfile import write_dat
from programs import REFERENCE, ROOT, SKELETON, body_of, edited, lifekit, submission, write_class

ONLY_COUNTS = edited(
    (body_of("count_neighbors", SKELETON), body_of("count_neighbors")), source=SKELETON
)


def questions_on(grader, source, *students):
    with grader.built(submission(source)) as program:
        examined = examine(grader.kit, program)
        return [ask_about(examined, grader.kit.skeleton, student) for student in students]


def cells(text):
    return {(int(row), int(col)) for row, col in re.findall(r"\((\d+),(\d+)\)", text)}


def printed(life, folder, asked, old="", new=""):
    """By the reference on the question's world, with `old` replaced on the question's line."""
    lines = REFERENCE.split("\n")
    lines[asked.line - 1] = edited((old, new), source=lines[asked.line - 1])
    (folder / "life.c").write_text("\n".join(lines))
    world = life.world_of(cells(asked.question.partition(". ")[0]))
    (folder / "w.dat").write_bytes(write_dat(life, world))
    subprocess.run(["cc", "-w", "life.c"], cwd=folder, check=True)
    typed = "w.dat\n" + "y\n" * 4
    return subprocess.run(
        ["./a.out"], cwd=folder, input=typed, capture_output=True, text=True
    ).stdout


def check_answer(life, folder, asked):
    code, *others = re.findall(r"`(.*?)`", asked.question)
    if asked.kind in ("value", "first"):
        wanted = re.findall(r"`(\w+)` = (-?\d+)", asked.question + asked.answer)
        names = [name for name, _ in wanted] + others[-1:] * (asked.kind == "value")
        peek = f'printf("@{"%d " * len(names)}\\n", {", ".join(names)});'
        probed = f"{code} {peek}" if asked.kind == "value" else f"{peek} {code}"
        peeks = re.findall(r"@(.*) ", printed(life, folder, asked, code, probed))
        counters = " ".join(value for _, value in wanted)
        if asked.kind == "first":
            assert peeks[0] == counters
        else:
            assert (
                next(p for p in peeks if p.startswith(f"{counters} ")).split()[-1] == asked.answer
            )
        return
    outputs = printed(life, folder, asked), printed(life, folder, asked, code, "".join(others))
    usual, changed = (re.findall(r"[.X]{75}", output) for output in outputs)
    if asked.kind == "ending":
        answers = min(len(changed) // life.rows - 1, 3)
        assert str(answers or "before any") in asked.answer
    else:
        old, new = (life.from_rows(rows[life.rows :][: life.rows]) for rows in (usual, changed))
        assert set(life.differences(old, new)) == cells(asked.answer) != set()


def test_answers_are_true_and_each_student_has_their_own(grader, tmp_path):
    first, again, other = questions_on(grader, REFERENCE, "s01", "s01", "s02")
    assert first == again
    assert not {asked.question for asked in first} & {asked.question for asked in other}
    assert len({asked.kind for asked in first + other}) >= 4
    for asked in first + other:
        check_answer(grader.kit.life, tmp_path, asked)
        assert asked.function in ("count_neighbors", "nextGeneration", "is_empty")


def test_a_function_that_nothing_calls_yet_is_asked_about(grader):
    (questions,) = questions_on(grader, ONLY_COUNTS, "s01")
    assert [asked.function for asked in questions[:3]] == ["count_neighbors"] * 3


def test_no_answer_rests_on_an_unset_variable_unless_the_question_says_so(grader):
    (questions,) = questions_on(grader, edited(("int count = 0;", "int count;")), "s01")
    assert len(questions) >= 3
    for asked in questions:
        is_of_counts = asked.kind in ("value", "change", "without")
        assert not is_of_counts or asked.question.startswith("Suppose that unset variables hold 0.")


def test_a_wrong_program_with_keys_of_its_own_gets_questions(grader, open_kit):
    source = (ROOT / "grader/samples/open/rule-missing-brackets.c").read_text()
    (questions,) = questions_on(Grader(load_kit(open_kit), grader.sandbox), source, "s01")
    assert 3 <= len(questions) <= 5
    assert any("generation 1" in asked.question for asked in questions)


@pytest.mark.slow
def test_staff_get_them_by_section_and_at_the_desk_and_students_never(tmp_path):
    unfinished = edited(("int count = 0;", "int count = 0"))
    write_class(tmp_path / "class", s01=unfinished, s02=SKELETON)
    (tmp_path / "roster.csv").write_text("id,section\ns01,Lab A/1\ns02,Lab B\n")
    lifekit("grade", "class", "-o", "out", "--roster", "roster.csv", cwd=tmp_path)
    out = tmp_path / "out"
    sheets = json.loads(lifekit("questions", out, "--json").stdout)["students"]
    assert not sheets["s02"]["questions"]
    assert sheets["s01"]["questions"][0].keys() >= {"file", "line", "question", "answer"}
    pages = sorted((out / "questions").iterdir())
    assert ["The world has life" in page.read_text() for page in pages] == [True, False]
    desk = make_desk(LiveClass(out), "token", "ta1", lambda: None).test_client()
    address = re.search(r'data-address="(.*?)"', desk.get(f"/token/mark/{short_key('s01')}").text)
    hidden = desk.get(address[1]).text.count('<details class="answer">')
    assert hidden == len(sheets["s01"]["questions"]) >= 3
    assert GradedFolder(out).result("s01").fix
    assert "The world has life" not in desk.get("/token/feedback/s01.html").text


def test_the_desk_masks_a_name_in_the_file_of_a_question(tmp_path):
    folder = tmp_path / "class" / "s01"
    folder.mkdir(parents=True)
    body = body_of("count_neighbors")
    (folder / "life.c").write_text(
        edited((body, "{\nint counted();\nreturn counted(world, row, col);\n}"))
    )
    head = (
        "#include <stdbool.h>\n#define ALIVE 'X'\nint counted(char world[27][77], int row, int col)"
    )
    (folder / "s01_count.c").write_text(f"{head}\n{body}\n")
    lifekit("grade", "class", "-o", "out", cwd=tmp_path)
    desk = make_desk(LiveClass(tmp_path / "out"), "token", "ta1", lambda: None).test_client()
    page = desk.get(f"/token/mark/{short_key('s01')}?hide=1").text
    asked = desk.get(re.search(r'data-address="(.*?)"', page)[1]).text
    assert "███_count.c" in asked
    assert "s01_count.c" not in re.sub("<.*?>", "", page + asked)
