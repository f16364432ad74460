import json
import shutil
from random import Random

import msgspec
import pytest

from claims import false_claims
from lifekit.authoring import audit
from lifekit.authoring.mutants import mutants
from lifekit.grading.pipeline import Grader
from lifekit.kit.loading import load_kit
from lifekit.model.result import to_json
from programs import REFERENCE, ROOT, lifekit, submission

MUTANTS = mutants(REFERENCE.encode())


def test_mutants_are_many_and_distinct():
    sources = {mutant.source for mutant in MUTANTS} - {REFERENCE.encode()}
    assert len(sources) == len({mutant.name for mutant in MUTANTS}) == len(MUTANTS) >= 150


def test_every_excuse_is_for_a_mutant_that_exists():
    listing = msgspec.toml.decode((ROOT / audit.HARMLESS_FILE).read_bytes())
    excused = {name for group in listing["harmless"] for name in group["mutants"]}
    assert excused <= {mutant.name for mutant in MUTANTS}


@pytest.mark.slow
def test_no_harmful_mutant_in_a_seeded_sample_survives():
    ran = lifekit("audit", "--sample", 15)
    assert ran.returncode == 0, ran.stdout + ran.stderr
    assert "every line ran" in ran.stdout


@pytest.mark.slow
def test_nothing_false_is_said_of_a_seeded_sample_of_mutants(quick):
    for mutant in Random(0).sample(MUTANTS, 12):
        result = json.loads(to_json(quick.grade(submission(mutant.source))))
        assert not false_claims(result), mutant.name


def test_weak_worlds_are_exposed(own_kit, grader, monkeypatch):
    blind = [m for m in MUTANTS if m.name.startswith("same_world: for") and "(COLS - 1)" in m.name]
    monkeypatch.setattr(audit, "mutants", lambda _: blind)
    shutil.rmtree(own_kit / "data")
    (own_kit / "rubric" / "hidden.toml").unlink()
    assert lifekit("expected", "--kit", own_kit).returncode == 0
    weak = Grader(load_kit(own_kit), grader.sandbox)
    assert audit.run_audit(weak, 1, None, "", lambda *_: None).unexplained == blind != []
    assert audit.run_audit(grader, 1, None, "", lambda *_: None).fates["caught"] == blind
