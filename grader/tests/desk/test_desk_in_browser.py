"""lifekit serve as TAs use it: a real server, and a real browser at a laptop's size."""

import re
import shutil
import subprocess
from contextlib import contextmanager
from decimal import Decimal

import pytest
from playwright.sync_api import expect, sync_playwright

from lifekit.classroom import deciding
from lifekit.classroom.folder import standing_of, standings
from lifekit.classroom.store import save_result
from lifekit.model.result import ZERO, Check, Criterion, LineEdit, Source
from made_results import made_finding, made_result
from programs import COUNTS_SELF, LIFEKIT, REFERENCE, SKELETON, edited, lifekit, write_class

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
HOSTILE = "</textarea></script><img src=x onerror=alert(1)>\"'&amp;"
# A refusal, or a request that was under way when the test ended its server.
EXPECTED = re.compile("status of 4|ERR_CONNECTION")

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="needs Chromium")


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def open_page(browser):
    """Fails the test on a script error, or on anything that a page's policy had to block."""
    trouble = []

    def opened(address):
        page = browser.new_page(viewport={"width": 1366, "height": 768})
        page.on("pageerror", lambda error: trouble.append(error))
        page.on("console", lambda said: EXPECTED.search(said.text) or trouble.append(said.text))
        page.goto(address)
        return page

    yield opened
    for context in browser.contexts:
        context.close()
    assert trouble == []


@contextmanager
def desk(folder, who="ta1"):
    """It ends by SIGKILL, so what a test then finds in the folder has survived that."""
    command = [*LIFEKIT, "serve", folder, "--by", who]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield next(line.strip() for line in server.stdout if line.startswith("http://"))
        finally:
            server.kill()


@pytest.fixture
def folder(tmp_path):
    """s02 needs nobody. The others share a mistake, and are in the queue."""
    save_result(tmp_path, made_result("s02"))
    finding = made_finding(pinpointed=True, edits=[LineEdit("life.c", 46, "was", "mended")])
    for student in ("s01", "s03", "s04"):
        fields = {"findings": [finding], "needs_review": ["Look."]}
        save_result(tmp_path, made_result(student, {"generation": 2}, **fields))
    return tmp_path


def settled(page):
    page.wait_for_selector("body:not([aria-busy=true])", state="attached")


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)
        settled(page)


def click(page, name):
    page.get_by_text(name).first.click()
    settled(page)


def write_comment(page, text, points=""):
    press(page, "c")
    page.keyboard.type(text)
    if points:
        press(page, "Tab", "Tab")
        page.keyboard.type(points)


def scores(folder):
    return [standing.score for standing in standings(folder)]


def test_marking_by_keyboard(folder, open_page):
    with desk(folder) as address:
        page = open_page(address)
        press(page, "n")
        for part in (".line.chosen", ".finding .added", "[data-key=a]", "#compose"):
            expect(page.locator(part)).to_be_in_viewport(ratio=0.9)
        write_comment(page, "Which cell?", "-1")
        press(page, "Tab", "Space", "Enter", "a")
        expect(page.locator("h1")).to_have_text("s03")
        page.keyboard.type("j1a")  # The a comes while the 1 is being saved.
        expect(page.locator("h1")).to_have_text("s04")
        press(page, "u")
        expect(page.locator("h1")).to_have_text("s03")
        press(page, "a", "m", "3", "Enter", "x", "Enter")  # The x is the reason.
        expect(page.locator("#progress")).to_have_text("3 of 3 done")
        click(page, "Edit a corrected")
        expect(page.locator("#caret")).to_have_text("Line 46")
        press(page, "Escape", "p")
        page.get_by_label("Edit", exact=True).click()
        page.get_by_label("Its points").fill("-2")
        click(page, "Change for 2")
    assert scores(folder) == [6, 10, 6, 9]
    assert standing_of(folder, "s03").comment_lines == ["Comment on life.c:47 (-2): Which cell?"]


def test_marking_by_cause_settles_no_review_and_is_undone_as_one(folder, open_page):
    with desk(folder) as address:
        page = open_page(address)
        page.locator(".causes a").click()
        page.get_by_label("s03").uncheck()
        page.get_by_label("Comment or reason").fill("One mistake.")
        page.get_by_label("What the points are for").select_option("generation")
        page.get_by_label("Points", exact=True).fill("3")
        press(page, "Enter")
        assert scores(folder) == [9, 10, 8, 9]
        assert standing_of(folder, "s01").needs_review == ["Look."]
    assert lifekit("undo", folder, "--by", "ta1").returncode == 0
    assert scores(folder) == [8, 10, 8, 8]


def test_two_tas_and_the_command_line_at_once(folder, open_page):
    with desk(folder) as first, desk(folder, "ta2") as second:
        one = open_page(first)
        one.get_by_label("TAs, with commas").fill("ta1, ta2")
        press(one, "Enter", "n", "n")
        two = open_page(f"{second}?ta=ta2")
        press(two, "n")
        expect(two.locator("#position")).to_have_text("1 of 1")
        write_comment(two, "Second thoughts.", "+1")
        write_comment(one, "First thoughts.", "-1")
        press(one, "Enter")
        press(two, "Enter")
        expect(two.get_by_role("alert")).to_contain_text('ta1 commented on line 46 (-1): "First')
        expect(two.locator("#score")).to_have_text("7 / 10")
        press(two, "Enter")
        expect(two.locator("#score")).to_have_text("8 / 10")
        deciding.adjust(folder, "s03", "style", Decimal(0), "From a shell.", "ta3")
        press(two, "a")
        expect(two.get_by_role("alert")).to_contain_text("ta3 set style to 0")
    assert not standing_of(folder, "s03").acceptance
    assert [standing.marker for standing in standings(folder)] == ["ta1", "", "ta2", "ta1"]


def test_both_answers_on_an_attempt_show_their_score_and_m_keeps_its_criterion(tmp_path, open_page):
    for student in ("s01", "s02"):
        result = made_result(student, {"generation": 2, "reading": 2})
        result.criteria[0].unchecked_points = result.checks[0].unchecked_points = Decimal(2)
        result.checks[0].reason = "Half counts."
        result.flag("unexplained-attempt", "Is it a real attempt?")
        design = Check(id="by-hand", status="not_checked", score=ZERO, max_score=Decimal(2))
        result.criteria.append(
            Criterion(id="design", score=ZERO, max_score=Decimal(2), checks=[design])
        )
        save_result(tmp_path, result)
    with desk(tmp_path) as address:
        page = open_page(address)
        press(page, "n", "m", "2", "Enter", "m", "1", "Enter", "a")
        expect(page.locator("#attempt")).to_have_text("A real attempt? Yes: 9 y No: 7 o")
        press(page, "y", "m", "1", "Enter", "o")
        feedback = open_page(f"{address}feedback/s02.html").locator("main")
        expect(feedback).to_contain_text("Half counts.")
        expect(feedback).not_to_contain_text("A TA will")
    assert [(s.score, s.needs_review) for s in standings(tmp_path)] == [(9, []), (7, [])]


def test_students_text_stays_text(tmp_path, open_page):
    code = f"\n// {HOSTILE}\n"
    finding = made_finding(title=HOSTILE, message=HOSTILE, excerpt=HOSTILE, line=2)
    fields = {"sources": [Source(file="life.c", text=code)], "findings": [finding]}
    save_result(tmp_path, made_result("é#1%41?", name=HOSTILE, needs_review=[HOSTILE], **fields))
    with desk(tmp_path) as address:
        page = open_page(address)
        for step in (["n"], ["e"], ["Escape", "q"]):
            expect(page.locator("main")).to_contain_text(HOSTILE)
            press(page, *step)
            assert page.locator("img").count() == 0
            if step == ["e"]:
                expect(page.get_by_label("Corrected copy")).to_have_value(code)


@pytest.mark.slow
def test_typing_a_programs_keys(tmp_path, open_kit, open_page):
    source = edited(("answer != 'q' && answer != 'Q' && answer != EOF", "answer == 'z' + 4"))
    folder = write_class(tmp_path / "class", s01=source)
    lifekit("grade", folder, "-o", tmp_path / "out", "--kit", open_kit)
    with desk(tmp_path / "out") as address:
        page = open_page(address)
        press(page, "n")
        page.get_by_label("Keys", exact=True).fill("FILE,~,q")
        page.get_by_role("button", name="Grade with these keys").click()
        settled(page)
        expect(page.locator("#score")).to_have_text("10 / 10")
        expect(page.locator("#keys summary")).to_contain_text("~ to go on")


def test_choosing_a_file_and_correcting_it(tmp_path, open_page):
    (tmp_path / "class" / "s01").mkdir(parents=True)
    (tmp_path / "class" / "s01" / "life.c").write_text(SKELETON)
    (tmp_path / "class" / "s01" / "life_v2.c").write_text(edited(COUNTS_SELF))
    assert lifekit("grade", tmp_path / "class", "-o", tmp_path / "out").returncode == 0
    shutil.rmtree(tmp_path / "class")
    with desk(tmp_path / "out") as address:
        page = open_page(address)
        press(page, "n")
        page.get_by_role("button", name="Use").click()
        settled(page)
        expect(page.locator(".finding").first).to_contain_text("itself")
        press(page, "e")
        page.get_by_label("Corrected copy").fill(REFERENCE)
        press(page, "Control+Enter")
        expect(page.locator("#score")).to_have_text("9.5 / 10")
        press(page, "u")
        expect(page.locator("#fix")).to_have_count(0)
    standing = standing_of(tmp_path / "out", "s01")
    assert (standing.result.graded_file, standing.review) == ("life_v2.c", [])
    assert "seccomp" in standing.result.confinement
