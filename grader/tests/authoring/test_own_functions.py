"""Functions that an instructor adds: the manual's example, and one of each other shape."""

import re
import shutil
import zipfile
from dataclasses import replace
from decimal import Decimal

import pytest

from lifekit.authoring.bundles import autograder_files, handout_files
from lifekit.authoring.new_kit import create_kit
from lifekit.grading.pipeline import Grader
from lifekit.grading.proof import prove, record_reference
from lifekit.kit.loading import load_draft, load_kit
from lifekit.model.errors import LifekitError
from programs import ROOT, edited, failed_checks, lifekit, rewrite, submission, with_body

MANUAL = (ROOT / "docs" / "kit.md").read_text().partition("## A function of your own")[2]
ROW_TOTAL, STUB = re.findall(r"```c\n(.*?)```", MANUAL, re.DOTALL)[:2]
POINTS = re.findall(r"```toml\n(.*?)```", MANUAL, re.DOTALL)[0]
GRID = "[ROWS + 2][COLS + 2]"
EACH = "for (int r = 1; r <= ROWS; r++) for (int c = 1; c <= COLS; c++)"
OTHERS = {
    f"int population(const char world{GRID})": (
        f"int n = 0; {EACH} n += world[r][c] == ALIVE; return n;"
    ),
    f"void mirror(char to{GRID}, char from{GRID})": f"{EACH} to[r][c] = from[r][COLS + 1 - c];",
    f"void paint(char world{GRID}, int row, int col, char cell)": "world[row][col] = cell;",
    f"bool covers(char a{GRID}, char b{GRID})": (
        f"{EACH} if (b[r][c] == ALIVE && a[r][c] != ALIVE) return false; return true;"
    ),
    "char fate(bool alive, int n)": "return n == BIRTH || (alive && n == 2) ? ALIVE : DEAD;",
}


def add(root, solved, stub, points=""):
    for file, code in (("reference", solved), ("skeleton", stub)):
        rewrite(
            root / file / "life.c", "/* Makes every cell dead", f"{code}\n/* Makes every cell dead"
        )
    if points:
        rubric = root / "rubric" / "rubric.toml"
        total = Decimal(re.search(r"total = (\d+)", rubric.read_text())[1])
        rewrite(rubric, f"total = {total}", f"total = {total + 1}")
        rewrite(rubric, "[criteria.style]", f"{points}\n[criteria.style]")


def add_short(root, head, body, has_points=True):
    name = re.search(r"(\w+)\(", head)[1]
    points = f'[criteria.{name}]\ntitle = "T"\npoints = 1\nchecks.{name} = 1\n' * has_points
    stub = (
        f"{head}\n{{\n    /* TODO */\n    {'' if head.startswith('void ') else 'return 0;'}\n}}\n"
    )
    add(root, f"/* Its job. */\n{head}\n{{\n    {body}\n}}\n", stub, points)


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    root = tmp_path_factory.mktemp("own") / "kit"
    create_kit(root, "guided")
    shutil.copy(ROOT / "rubric" / "hidden.toml", root / "rubric")  # A fixed seed.
    add(root, ROW_TOTAL, STUB, POINTS)
    for head, body in OTHERS.items():
        add_short(root, head, body)
    rubric = root / "rubric" / "rubric.toml"
    rewrite(rubric, "checks.style = 1", "by_hand = true")  # These few lines are not laid out.
    ran = lifekit("expected", "--kit", root)
    assert ran.returncode == 0, ran.stderr
    return root


@pytest.fixture(scope="module")
def solved(root):
    return (root / "reference" / "life.c").read_text()


@pytest.fixture(scope="module")
def own(root, grader):
    """Grading needs no reference."""
    return Grader(replace(load_kit(root), reference=None), grader.sandbox)


def lost(result):
    return {c.id: c.max_score - c.score for c in result.checks if c.status == "failed"}


def line_of(text, source):
    return source[: source.index(text)].count("\n") + 1


def test_an_edge_mistake_gets_its_world_its_line_its_share_and_its_call(own, solved, tmp_path):
    slip = (
        "col = 1; col < COLS; col++) {\n        if (world[row][col] == ALIVE) {\n            total"
    )
    source = edited((slip.replace("< C", "<= C"), slip), source=solved)
    (tmp_path / "life.c").write_text(source)
    said = lifekit("check", "--kit", own.kit.root, cwd=tmp_path).stdout
    assert "14.7 / 16" in said
    assert f"life.c:{line_of(slip, source)}" in said
    assert (tmp_path / "examples" / "row_total.dat").read_text().count("X") == 1
    assert "make show CHECK=row_total" in said
    shown = lifekit("call", "--kit", own.kit.root, "--check", "row_total", cwd=tmp_path).stdout
    assert "Calling row_total(world, 1)" in shown
    assert "You returned 0. Expected 1." in " ".join(shown.split())


def test_each_shape_of_function_is_caught_and_costs_only_itself(own, solved):
    slips = {
        "population": ("int n = 0; for", "char n = 0; for"),
        "mirror": (
            "to[r][c] = from[r][COLS",
            "if (from[r][COLS + 1 - c] == ALIVE) to[r][c] = from[r][COLS",
        ),
        "paint": ("world[row][col] = cell", "world[row][col] = ALIVE"),
        "covers": ("a[r][c] != ALIVE)", "(a[r][c] = DEAD))"),
        "fate": ("(alive && n == 2)", "n == 2"),
    }
    result = replace(own, checks_memory=False).grade(
        submission(edited(*slips.values(), source=solved))
    )
    assert lost(result) == dict.fromkeys(slips, 1)
    said = {f.check: " ".join([f.message, *f.example.facts]) for f in result.findings}
    assert "fate(false, 2). You returned 'X'. Expected '.'." in said["fate"]
    assert "Before it, to is full." in said["mirror"]
    assert "must only read" in said["covers"]


def test_a_stub_or_another_signature_earns_nothing(own, solved):
    source = with_body("row_total", "return 0;", solved).replace("(bool alive, int n)", "(int n)")
    source = source.replace("(alive && n == 2)", "n == 2")
    result = replace(own, checks_memory=False).grade(submission(source))
    assert (lost(result)["row_total"], lost(result)["fate"]) == (1, 1)
    assert "char fate(bool alive, int n)" in next(
        f.hint for f in result.findings if f.check == "fate"
    )


@pytest.mark.slow
@pytest.mark.parametrize(
    ("old", "new", "failed"),
    [
        (
            "int n = 0; for",
            "int n = world[-1][0] * 0 + (world[-1][1] == 'Q'); for",
            {"invalid-access"},
        ),
        ("int total = 0;", "int total;", {"row_total"}),
    ],
)
def test_its_memory_is_checked(own, solved, old, new, failed):
    assert failed_checks(own.grade(submission(edited((old, new), source=solved)))) == failed


def test_a_caller_does_not_pay_for_it(own, solved):
    source = with_body("is_empty", "return population(world) == 0;", solved)
    source = edited(
        ("/* The rest of", f"int population(const char w{GRID});\n/* The rest of"), source=source
    )
    result = own.grade(
        submission(
            edited(("n += world[r][c] == ALIVE", "n += world[r][c] != ALIVE"), source=source)
        )
    )
    assert lost(result) == {"population": 1}
    source = with_body("population", "return world[1][1] + 1;", source)
    result = replace(own, checks_memory=False).grade(submission(source))
    assert [c.status for c in result.checks if c.id == "is-empty"] == ["not_checked"]


def test_hidden_answers_count_but_are_shown_and_shipped_to_no_student(own, solved):
    kit = own.kit
    function = kit.own_functions[1]
    public = {world.count(b"X") for world in function.answers.keys() - function.hidden}
    crowd = max({world.count(b"X") for world in function.hidden} - public)
    source = edited(("return n;", f"return n + (n == {crowd});"), source=solved)
    (finding,) = replace(own, checks_memory=False).grade(submission(source)).findings
    assert ("hidden" in finding.message, finding.example) == (True, None)
    hidden = (kit.root / "expected" / "hidden" / "population.answers").read_bytes()
    assert hidden in autograder_files(kit).values()
    handout = handout_files(kit)
    assert hidden not in handout.values()
    assert "life/.checker/kit/expected/population.answers" in handout
    assert (
        b"| `row_total` | has a right `row_total`, for `row` from 1 to 25 |"
        in handout["life/GRADING.md"]
    )


def test_answers_go_stale_with_the_worlds_and_the_reference(root, tmp_path, grader):
    copy = shutil.copytree(root, tmp_path / "kit")
    rewrite(copy / "reference" / "life.c", "return n;", "return n + 1;")
    with pytest.raises(LifekitError, match=r"population\.answers\. Run: lifekit expected"):
        prove(load_kit(copy), grader.sandbox)
    rewrite(copy / "rubric" / "hidden.toml", 'seed = "', 'seed = "new')
    with pytest.raises(LifekitError, match=r"answers of row_total.*lifekit expected"):
        load_kit(copy)


def test_a_stub_that_no_check_covers_is_an_error(own_kit, grader):
    add(own_kit, ROW_TOTAL, STUB)
    with pytest.raises(LifekitError, match=r"no check covers the stub row_total.*checks.row_total"):
        prove(load_kit(own_kit), grader.sandbox)


@pytest.mark.parametrize(
    ("head", "cause"),
    [
        (f"double density(char w{GRID})", "its result must be"),
        ("char *title(int row)", "its result must be"),
        ("int length(char text[])", r"`char text\[\]` is not a world"),
        (f"int at(char w{GRID}, int *row)", r"`int \*row` is not a world"),
        ("void greet(int times)", "neither returns a value nor writes a world"),
        (f"int all(char a{GRID}, char b{GRID}, char c{GRID})", "two worlds at most"),
    ],
)
def test_another_signature_is_refused_with_the_cause(own_kit, head, cause):
    add_short(own_kit, head, "")
    with pytest.raises(LifekitError, match=rf"skeleton/life.c, line \d+: .*{cause}"):
        load_draft(own_kit)


def test_kit_toml_says_what_the_signature_cannot(own_kit):
    add_short(own_kit, f"int sweep(char w{GRID}, int line, int startCol, int by)", "")
    with (own_kit / "rubric" / "kit.toml").open("a") as settings:
        settings.write('[functions.sweep]\nresult = "truth"\n')
        settings.write('parameters = { w = "written", line = "row", by = [-2, 2] }\n')
    (sweep,) = load_draft(own_kit).own_functions
    assert [p.kind for p in sweep.inputs] == ["written", "row", "col", "number"]
    assert sweep.returns == "truth"
    assert {(1, 1, -2), (25, 75, 2)} <= set(sweep.arguments)


def test_the_first_stored_answers_still_grade(tmp_path, grader):
    with zipfile.ZipFile(ROOT / "grader" / "tests" / "formats" / "answers-1.zip") as archive:
        archive.extractall(tmp_path)
    kit = load_kit(tmp_path / "kit")
    assert Grader(kit, grader.sandbox, False).grade(submission(kit.reference)).score == 11


def test_arguments_that_a_constant_would_pass_are_refused(own_kit, grader):
    add_short(own_kit, "bool is_inside(int row)", "return row >= 1 && row <= ROWS;")
    with pytest.raises(LifekitError, match=r"always gives the same answer.*functions\.is_inside"):
        record_reference(load_draft(own_kit), grader.sandbox)
