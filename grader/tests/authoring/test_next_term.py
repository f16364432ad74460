"""init --total and init --from."""

from decimal import Decimal

import pytest
from test_own_functions import POINTS, ROW_TOTAL, STUB, add

from lifekit.authoring.merging import merged
from lifekit.authoring.new_kit import create_kit
from lifekit.authoring.next_term import continue_kit
from lifekit.authoring.scaling import scaled_rubric
from lifekit.kit.loading import load_draft, load_kit
from lifekit.kit.rubric import read_rubric
from lifekit.model.life import USUAL
from programs import ROOT, lifekit, rewrite


def snapshot(root):
    return {path: path.read_bytes() for path in root.rglob("*") if path.is_file()}


@pytest.mark.parametrize("level", ["guided", "open"])
def test_a_total_scales_everything(level, tmp_path):
    create_kit(tmp_path, level, total=Decimal(100))
    rubric = load_kit(tmp_path).rubric
    assert (rubric.total, rubric.fix_penalty, rubric.edge_share < 1) == (100, 5, True)
    assert [section.points for section in rubric.sections] == [20, 40, 30, 10, 10]
    assert (rubric.worth("count-neighbors"), rubric.worth("leaks")) == (15, 5)
    assert "The total is 100" in (tmp_path / "skeleton" / "GRADING.md").read_text()


@pytest.mark.parametrize("totals", [("1",), ("7", "100"), ("33.33", "25", "9999")])
def test_rounding_keeps_the_sums(totals, tmp_path):
    text = (ROOT / "rubric" / "rubric.toml").read_text().replace("Ending", "Ending = 3")
    for total in totals:
        text = scaled_rubric(text, Decimal(total))
        (tmp_path / "rubric.toml").write_text(text)
        assert read_rubric(tmp_path / "rubric.toml").total == Decimal(total)
    assert '"Ending = 3"' in text


@pytest.mark.parametrize(
    ("edited", "new", "text", "rivals"),
    [
        ("A\nb\nc\n", "a\nB\nc\n", "A\nB\nc\n", []),
        ("a\nb\nmine\nc\n", "a\nB\nc\n", "a\nB\nmine\nc\n", []),
        ("a\nc\n", "a\nb\nC\n", "a\nC\n", []),
        ("a\nB\nc\n", "a\nB\nC\n", "a\nB\nC\n", []),
        ("a\nmine\nc\n", "a\nB\nC\n", "a\nmine\nC\n", ["B\n"]),
    ],
)
def test_edits_and_settings_merge_line_by_line(edited, new, text, rivals):
    passages = list(merged("a\nb\nc\n", edited, new))
    assert "".join(passage.text for passage in passages) == text
    assert [passage.rival for passage in passages if passage.rival] == rivals


def test_next_term_keeps_the_instructors_work_under_new_settings(own_kit, tmp_path):
    add(own_kit, ROW_TOTAL, STUB, POINTS)
    readme = own_kit / "skeleton" / "README.md"
    readme.write_bytes(f"{readme.read_text()}\nAsk at the lab.\n".replace("\n", "\r\n").encode())
    (own_kit / "data" / "mine.dat").write_text("..XX" + "." * 71 + "\n..XX\n")
    (own_kit / "rubric" / "late.toml").write_text("due = 2026-10-05T23:59:00Z\npercent_per_day = 5")
    before, new = snapshot(own_kit), tmp_path / "new"
    options = ("--rule", "B36/S23", "--size", "15x30", "--level", "full", "--total", "110")
    ran = lifekit("init", new, "--from", own_kit, *options)
    assert ran.returncode == 0, ran.stdout + ran.stderr
    assert "Change the deadline" in ran.stdout
    assert snapshot(own_kit) == before
    kit = load_kit(new)
    assert (kit.life.birth, kit.life.rows, kit.settings.level) == ({3, 6}, 15, "full")
    assert (kit.rubric.worth("row_total"), kit.rubric.fix_penalty) == (10, 5)
    assert "mine" in [scenario.name for scenario in kit.scenarios]
    handout = (new / "skeleton" / "README.md").read_text()
    assert ("Ask at the lab." in handout, "with 3 or 6 live" in handout) == (True, True)
    assert "0123456789abcdef" not in (new / "rubric" / "hidden.toml").read_text()


def test_a_collision_is_named_by_its_line(own_kit, tmp_path):
    rewrite(own_kit / "rubric" / "style.toml", "cost = 0.4", "cost = 0.3")
    rewrite(own_kit / "reference" / "life.c", "#define NAME_SIZE 1024", "#define NAME_SIZE 99")
    rewrite(own_kit / "skeleton" / "life.c", "#define NAME_SIZE 1024", "#define NAME_SIZE 99")
    _, collisions = continue_kit(tmp_path / "new", load_draft(own_kit), "full", USUAL, None)
    lines = (tmp_path / "new" / "skeleton" / "life.c").read_text().splitlines()
    number = lines.index("#define NAME_SIZE 99") + 1
    assert [text.partition(":")[0] for text in collisions] in (
        [f"skeleton/life.c, line {number}"],
        [f"skeleton/life.c, lines {number} to {number + 1}"],
    )
    assert "cost = 0.3" in (tmp_path / "new" / "rubric" / "style.toml").read_text()
