"""What goes into the handout is what the kit lists."""

import json
import os
import shutil
from dataclasses import replace

import grimp
import pytest

from lifekit.authoring.bundles import autograder_files, handout_files
from lifekit.grading.explain.pointing import before_deadline
from lifekit.grading.pipeline import grader_version
from lifekit.kit.loading import load_draft
from lifekit.system.files import write_atomically
from programs import COUNTS_SELF, REFERENCE, edited, lifekit, submission


def test_a_backup_of_the_seed_is_shipped_nowhere(own_kit):
    seed = (own_kit / "rubric" / "hidden.toml").read_bytes()
    (own_kit / "rubric" / "hidden-2025.toml").write_bytes(seed)
    (own_kit / "data" / "hidden.toml").write_bytes(seed)
    kit = load_draft(own_kit)
    assert seed not in handout_files(kit).values()
    assert list(autograder_files(kit).values()).count(seed) == 1


def test_a_world_deep_in_data_is_shipped_and_counts_in_the_digest(own_kit):
    deep = own_kit / "data" / "a" / "b" / "deep.dat"
    deep.parent.mkdir(parents=True)
    shutil.copy(own_kit / "data" / "blink.dat", deep)
    with (own_kit / "data" / "scenarios.toml").open("a") as listing:
        listing.write('deep = { world = "a/b/deep.dat", graded = false }\n')
    kit = load_draft(own_kit)
    assert "life/.checker/kit/data/a/b/deep.dat" in handout_files(kit)
    shutil.copy(own_kit / "data" / "still.dat", deep)
    assert load_draft(own_kit).digest != kit.digest


@pytest.mark.parametrize("files_of", [handout_files, autograder_files])
def test_a_bundle_holds_all_that_it_imports_and_nothing_for_staff(files_of, kit):
    paths = (name.partition("lifekit/")[2] for name in files_of(kit) if name.endswith(".py"))
    packed = {f"lifekit.{path[:-3]}".replace("/", ".").removesuffix(".__init__") for path in paths}
    graph = grimp.build_graph("lifekit", cache_dir=None)
    assert set().union(*map(graph.find_modules_directly_imported_by, packed)) <= packed
    for_staff = {"authoring", "classroom", "desk", "intake", "pages", "export"}
    assert for_staff.isdisjoint(part for module in packed for part in module.split("."))


def test_a_stray_file_in_expected_is_shipped_nowhere(own_kit):
    for name in ("solution.txt", "solution.answers"):
        (own_kit / "expected" / name).write_text(REFERENCE)
    kit = load_draft(own_kit)
    assert not any("solution" in name for name in handout_files(kit) | autograder_files(kit))


def test_without_lines_the_handout_has_no_search_and_still_checks(own_kit, tmp_path):
    with (own_kit / "rubric" / "kit.toml").open("a") as settings:
        settings.write("[feedback]\nshow_lines = false\n")
    files = handout_files(load_draft(own_kit))
    of_repair = b"".join(content for name, content in files.items() if "/repair/" in name)
    assert not any(word in of_repair for word in (b"@slip", b"class Searcher", b"def trials_of"))
    for name, content in files.items():
        write_atomically(tmp_path / name, content)
    (tmp_path / "life" / "life.c").write_text(edited(COUNTS_SELF))
    options = {"cwd": tmp_path / "life", "env": os.environ | {"PYTHONPATH": ".checker"}}
    ran = lifekit("check", "--kit", ".checker/kit", "--json", **options)
    result = json.loads(ran.stdout)
    assert result["grader"] != grader_version()  # It was the handout's copy that ran.
    found = [(finding["id"], finding["pinpointed"]) for finding in result["findings"]]
    assert (result["score"], found) == (8.5, [("counts-self", False)])


def test_nothing_of_a_hidden_world_is_shown_before_the_deadline(quick):
    hidden_only = (quick.kit.scenarios[0], *(s for s in quick.kit.scenarios if s.hidden))
    grader = replace(quick, kit=replace(quick.kit, scenarios=hidden_only))
    result = grader.grade(submission(edited(COUNTS_SELF)))
    assert any(replay.frames for replay in result.replays if replay.hidden)
    shown = [replay for replay in before_deadline(result, True).replays if replay.hidden]
    assert [(r.frames, r.diff, r.summary, r.keys) for r in shown] == [([], "", "", [])] * 4
