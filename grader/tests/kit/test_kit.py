import json
import shutil
from decimal import Decimal

import pytest

from lifekit.grading.observe.cases import middle, rim, suite_worlds
from lifekit.kit.loading import load_kit
from lifekit.model.errors import LifekitError
from lifekit.model.life import SQUARE, Life
from programs import COUNTS_SELF, REFERENCE, edited, lifekit, rewrite, stored, write_class


def test_generated_files_are_fresh():
    ran = lifekit("expected", "--check")
    assert ran.returncode == 0, ran.stdout + ran.stderr


def test_fates_of_the_named_worlds(kit):
    fates = {s.name: (s.ending, len(s.boards) - 1) for s in kit.scenarios}
    assert fates["life3"] == ("empty", 6)
    assert fates["life4"] == ("stable", 7)
    assert fates["blink"] == fates["glide"] == ("quit", 5)
    assert fates["empty"] == ("empty", 0)


def test_suites_meet_every_neighbourhood_at_every_kind_of_place():
    life = Life()

    def patterns(cells):
        squares = [[life.at((r + down, c + right)) for down, right in SQUARE] for r, c in cells]
        return {
            bytes(w[at] for at in square) for w in suite_worlds(life)[:-4] for square in squares
        }

    row, col = middle(life)
    assert len(patterns([c for c in life.cells if 2 < c[0] < 12 and 2 < c[1] < 30])) == 512
    for cell in rim(life):
        assert len(patterns([cell])) == (64 if row == cell[0] or col == cell[1] else 16)


@pytest.mark.parametrize(
    ("file", "old", "new", "cause"),
    [
        (
            "rubric/rubric.toml",
            "points = 4",
            "pionts = 4",
            "criteria.generation: unknown key `pionts`",
        ),
        ("rubric/rubric.toml", "checks.quits", "checks.quit", "unknown key `quit`. Try: quits"),
        (
            "rubric/rubric.toml",
            "total = 10",
            "total = 11",
            "total is 11, but the criteria add up to 10",
        ),
        ("rubric/rubric.toml", "quits = 0.5", "quits = 0.6", "its checks add up to 3.1"),
        ("rubric/rubric.toml", "quits = 0.5", 'quits = "half"', "checks.quits"),
        ("rubric/rubric.toml", "quits = 0.5", "quits = nan", "checks.quits must be a number"),
        ("rubric/rubric.toml", "checks.quits", "checks.numbering", "belongs to another criterion"),
        ("rubric/rubric.toml", "total = 10", "total = ", "line 4"),
        ("rubric/rubric.toml", "format = 2", "format = 3", "has format 3"),
        ("rubric/rubric.toml", "repair_build", "charge_once", "unknown key `charge_once`"),
        ("rubric/style.toml", "[nesting]", "[nestin]", "unknown key `nestin`"),
        ("rubric/kit.toml", "birth = [3]", "birth = [3, 6]", "does not match its world"),
        ("data/scenarios.toml", "steps = 3", "step = 3", "scenarios.life0: unknown key `step`"),
        ("data/scenarios.toml", "steps = 3", "steps = 4", "lifekit expected"),
        ("data/scenarios.toml", "life1.dat", "gone.dat", "gone.dat does not exist"),
        ("data/life1.dat", ".", "X", "life1.txt does not match"),
        ("data/life1.dat", ".", "O", "life1.dat, line 1, column 1"),
        ("expected/life1.txt", "..XXX", "..X.X", "life1.txt does not match"),
        (
            "skeleton/life.c",
            "Generation %d",
            "Step %d",
            "differs from the reference, in print_world",
        ),
    ],
)
def test_a_kit_at_odds_with_itself_is_refused_with_the_cause(own_kit, file, old, new, cause):
    rewrite(own_kit / file, old, new)
    with pytest.raises(LifekitError) as refusal:
        load_kit(own_kit)
    assert cause in str(refusal.value)


def test_a_kit_saved_on_windows_is_the_same_kit(own_kit):
    before = load_kit(own_kit)
    for path in [*own_kit.rglob("*.toml"), *own_kit.rglob("*.txt"), *own_kit.rglob("*.c")]:
        path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    after = load_kit(own_kit)
    assert (after.rubric, after.scenarios) == (before.rubric, before.scenarios)


def test_a_new_world_stops_grading_until_it_has_a_transcript(own_kit, tmp_path):
    (own_kit / "data" / "My World.DAT").write_text("\n  xxx\n")
    grade = ("grade", write_class(tmp_path / "class", s01=REFERENCE), "-o", tmp_path / "out")
    refused = lifekit(*grade, "--kit", own_kit)
    assert refused.returncode == 2
    assert "lifekit expected" in refused.stderr
    assert lifekit("expected", "--check", "--kit", own_kit).returncode == 1
    assert lifekit("expected", "--kit", own_kit).returncode == 0
    assert lifekit(*grade, "--kit", own_kit).returncode == 0
    assert "My World" in [
        replay["scenario"] for replay in stored(tmp_path / "out", "s01")["replays"]
    ]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("        fclose(file);\n", "", "scores 9.5 of 10"),
        ("is empty.", "is dead.", "no longer gives"),
    ],
)
def test_a_faulty_reference_is_refused_before_anyone_is_graded(own_kit, tmp_path, old, new, cause):
    for folder in ("reference", "skeleton"):
        rewrite(own_kit / folder / "life.c", old, new)
    submissions = write_class(tmp_path / "class", s01=REFERENCE)
    ran = lifekit("grade", submissions, "-o", tmp_path / "out", "--kit", own_kit)
    assert ran.returncode == 2
    assert cause in ran.stderr
    assert list((tmp_path / "out" / "results").iterdir()) == []


def test_init_draws_new_hidden_worlds_and_overwrites_nothing(kit, own_kit):
    hidden = [{s.boards[0] for s in k.scenarios if s.hidden} for k in (kit, load_kit(own_kit))]
    assert len(hidden[1] - hidden[0]) == 4
    assert "exists already" in lifekit("init", own_kit).stderr


def test_instructors_way_with_other_worlds_points_and_style(own_kit, tmp_path):
    shutil.rmtree(own_kit / "data")
    (own_kit / "data").mkdir()
    (own_kit / "data" / "week 3 (toad).dat").write_bytes(b"\r\n\r\n...XXX\r\n..XXX")
    rubric = own_kit / "rubric" / "rubric.toml"
    rewrite(rubric, "total = 10", "total = 20.3")
    rewrite(rubric, "points = 4", "points = 14.3")
    rewrite(rubric, "count-neighbors = 1.5", "count-neighbors = 11.7")
    rewrite(rubric, "numbering = 0.5", "numbering = 0.6")
    rewrite(own_kit / "rubric" / "style.toml", "constructs = []", 'constructs = ["goto"]')
    assert lifekit("expected", "--kit", own_kit).returncode == 0
    assert not (own_kit / "expected" / "life1.txt").exists()
    handout = (own_kit / "skeleton" / "GRADING.md").read_text()
    assert "| 11.7 | `count-neighbors` |" in handout
    assert "goto" in handout
    assert "data/life0.dat" in lifekit("handout", "--kit", own_kit, "-o", tmp_path / "h.zip").stdout
    assert "2 mutants" in lifekit("audit", "--kit", own_kit, "--sample", 2).stdout

    shutil.rmtree(own_kit / "reference")
    jumps = edited(("    return count;", "    goto done;\ndone:\n    return count;"))
    submissions = write_class(tmp_path / "class", s01=REFERENCE, s02=edited(COUNTS_SELF), s03=jumps)
    assert lifekit("grade", submissions, "-o", tmp_path / "out", "--kit", own_kit).returncode == 0
    texts = ((tmp_path / "out" / "results" / f"s0{n}.json").read_text() for n in (1, 2, 3))
    scores = [json.loads(text, parse_float=Decimal)["score"] for text in texts]
    assert scores == [Decimal("20.3"), Decimal("8.6"), 20]
