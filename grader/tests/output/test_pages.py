import base64
import gc
import re
from decimal import Decimal

import pytest

from lifekit.model.result import Fix, Frame, Source
from lifekit.model.standing import Standing
from lifekit.output.pages import write_pages
from lifekit.output.pages.highlight import highlight
from lifekit.output.pages.listing import Listing
from lifekit.output.pages.overview import Overview
from made_results import made_adjustment, made_finding, made_replay, made_result


def write(folder, *results, adjustments=None, **options):
    standings = (Standing(result, adjustments or {}) for result in results)
    write_pages(folder, standings, [result.id for result in results], **options)


def pages(folder, result, **options):
    """The staff's page and the student's."""
    write(folder, result, **options)
    return [(folder / kind / f"{result.id}.html").read_text() for kind in ("students", "feedback")]


def test_the_returned_page_holds_nothing_meant_for_the_staff(tmp_path):
    hidden = made_replay(scenario="secret-world", hidden=True, keys=["secret-key"])
    result = made_result("s02", needs_review=["Odd output."], replays=[hidden, made_replay()])
    adjustments = {"generation": made_adjustment(who="ta-one", submission="older")}
    write(tmp_path, made_result("a-classmate"), result, adjustments=adjustments)
    staff = (tmp_path / "students/s02.html").read_text()
    returned = (tmp_path / "feedback/s02.html").read_text()
    private = ["secret-world", "secret-key", "Odd output", "a-classmate", "ta-one", str(tmp_path)]
    for text in [*private, "index.html", "lifekit adjust"]:
        assert text in staff
        assert text not in returned
    assert returned.count('class="player"') == 1
    assert "One slip, otherwise right." in returned


def test_both_pages_show_what_bears_on_the_score(tmp_path):
    fix = Fix(
        penalty=Decimal(1),
        diff="-return 0\n+return 0;\n",
        original="",
        original_status="not_compiled",
        original_score=Decimal(0),
    )
    result = made_result(late=True, fix=fix, notes=["A note."], confinement=["seccomp"])
    result.criteria[4].unchecked_points = Decimal(1)
    adjustments = {"generation": made_adjustment(submission="older")}
    wanted = ["Late", "penalty of 1", "+return 0;", "A note.", "seccomp", "21 of 22", "provisional"]
    for page in pages(tmp_path, result, adjustments=adjustments):
        for text in [*wanted, 'id="score">8.5<', "Automatic points: 4", "submission changed since"]:
            assert text in page


def test_an_adjustment_that_no_longer_fits_stands_beside_its_criterion(tmp_path):
    adjustments = {"generation": made_adjustment(points=Decimal(40))}
    for page in pages(tmp_path, made_result(), adjustments=adjustments):
        criterion = page.partition('id="criterion-2"')[2].partition("</details>")[0]
        assert ("Set to 40" in criterion, "Does not count" in criterion) == (True, True)
        assert 'id="score">10<' in page


def test_an_example_can_be_downloaded(tmp_path):
    _, page = pages(tmp_path, made_result(findings=[made_finding()]))
    encoded = re.search(r'download="counts-self.dat" href="data:[^,]+,([^"]+)"', page)[1]
    assert base64.b64decode(encoded) == b"...\n.X.\n"
    assert "make test CHECK=count-neighbors" in page


@pytest.mark.parametrize(
    ("status", "score", "words"),
    [("error", None, "No score"), ("not_compiled", Decimal(0), "Why it did not compile")],
)
def test_a_submission_that_was_not_graded_is_explained_and_queued(tmp_path, status, score, words):
    findings = [made_finding(criterion="build", example=None)]
    result = made_result(status=status, score=score, criteria=[], findings=findings)
    assert all(words in page for page in pages(tmp_path, result))
    assert 'class="card queue"' in (tmp_path / "index.html").read_text()


def test_a_page_is_kept_unless_it_is_absent_damaged_or_out_of_date(tmp_path):
    def files():
        return {page.stem: page.stat().st_ino for page in tmp_path.glob("students/*")}

    results = [made_result(f"s{number}") for number in range(6)]
    write(tmp_path, *results[:5])
    before = files()
    (tmp_path / "feedback/s1.html").unlink()
    page = tmp_path / "feedback/s2.html"
    page.write_bytes(b"Edited" + page.read_bytes())
    results[3].notes = ["Rewritten."]
    write(tmp_path, *results)
    assert [student for student, file in files().items() if before.get(student) == file] == ["s0"]


@pytest.mark.parametrize("text", ["1,<" * 400_000, "1,<1\n" * 200_000, "\n" * 10**6], ids=len)
def test_a_flood_makes_no_large_page(tmp_path, text):
    frames = [Frame(number, ["X." * 37] * 25, [".X" * 37] * 25) for number in range(200)]
    replay = made_replay(frames=frames, first_difference=100, diff=text, summary=text)
    result = made_result(
        name=text,
        notes=[text] * 99,
        needs_review=[text] * 99,
        sources=[Source(file="life.c", text=text)] * 99,
        findings=[
            made_finding(message=message, criterion=criterion, check=criterion)
            for message in [text, *[text[:2000]] * 999]
            for criterion in ("style", "memory")
        ],
        replays=[replay] * 99,
    )
    for page in pages(tmp_path, result):
        assert len(page.encode()) < 700_000
        assert re.search(r"Cut here|\[cut\](</i>)?</code>", page)
    assert (tmp_path / "index.html").stat().st_size < 50_000


def test_a_typical_page_is_small(tmp_path):
    result = made_result(findings=[made_finding()] * 3, replays=[made_replay()] * 4)
    assert all(len(page.encode()) < 100_000 for page in pages(tmp_path, result))


def test_a_function_has_the_same_colours_wherever_it_comes_again():
    function = "int f(void) {\n  return 1 < 2; /* é\n */ }"
    coloured = [
        "<i class=t>int</i> f(<i class=t>void</i>) {",
        "  <i class=k>return</i> <i class=n>1</i> &lt; <i class=n>2</i>; <i class=c>/* é</i>",
        "<i class=c> */</i> }",
    ]
    assert highlight(function) == coloured
    assert highlight(f"// ü\n{function}\n") == ["<i class=c>// ü</i>", *coloured, ""]
    assert highlight(function.replace("1", "x"))[1] == coloured[1].replace("<i class=n>1</i>", "x")


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("/*\n}\nint n;\n*/", "<i class=c>int n;</i>"),
        ("int f() { if (a) {\n}\nelse b;\n}\n", "<i class=k>else</i> b;"),
    ],
)
def test_a_brace_that_ends_no_function_changes_no_colour(text, line):
    assert highlight(text)[2] == line


def test_the_parts_of_written_pages_do_not_wait_for_the_collector(tmp_path):
    def listings_in_memory():
        return sum(isinstance(found, Listing) for found in gc.get_objects())

    gc.disable()
    try:
        before = listings_in_memory()
        write(tmp_path, *(made_result(f"s{n}", findings=[made_finding()]) for n in range(3)))
        assert listings_in_memory() <= before
    finally:
        gc.enable()


def test_the_class_is_summed_up_by_student_with_adjustments():
    overview = Overview()
    remark = made_finding(id="long-line", criterion="tidiness", check="style")
    findings = [made_finding(example=None), made_finding(example=None), remark]
    overview.add(Standing(made_result("s01", {"generation": 3}, findings=findings)))
    adjusted = {"generation": made_adjustment()}
    overview.add(Standing(made_result("s02", findings=[made_finding()]), adjusted))
    overview.add(Standing(made_result("s03", status="error", score=None)))
    assert [(g.count, g.student) for g in overview.groups(style=False)] == [(2, "s02")]
    assert [group.finding for group in overview.groups(style=True)] == [remark]
    assert overview.columns["generation"].average == Decimal("2.25")
    assert [bar for bar in overview.distribution() if bar[1]] == [(7, 1), (9, 1)]


def test_a_group_that_shares_the_folder_can_replace_pages(tmp_path):
    tmp_path.chmod(0o770)
    write(tmp_path, made_result())
    for name in ("students", "feedback"):
        assert (tmp_path / name).stat().st_mode & 0o070 == 0o070


def test_an_empty_class_still_lists_what_was_ignored(tmp_path):
    write(tmp_path, ignored=[("caf\udce9.txt", "It is not C.")])
    assert re.search("caf⟨U.DCE9⟩.txt.*It is not C", (tmp_path / "index.html").read_text())
