"""The place of a mistake by the program's structure alone. Nothing is compiled here."""

from dataclasses import replace

import pytest

import samples
from lifekit.grading.build.built import Built
from lifekit.grading.observe.evidence import MemoryFault
from lifekit.grading.repair.places import Structure
from lifekit.grading.repair.releases import place_of_release
from lifekit.model.assignment import FUNCTIONS
from lifekit.model.life import Life
from programs import edited


def structure(name, roles, *changes):
    """`roles` names its count, its step and its test for empty, with - for none."""
    named = [replace(f, name=own) for f, own in zip(FUNCTIONS, roles.split(), strict=True)]
    source = edited(*changes, source=samples.named(name).source)
    nothing = dict.fromkeys(("defined", "hooked", "supplied"), frozenset())
    built = Built(
        life=Life(), files={"life.c": source.encode()}, functions=tuple(named), warnings=[],
        found=frozenset(f for f in named if f.name != "-"), is_obscure=False, **nothing,
    )  # fmt: skip
    return Structure(built)


def labelled(name):
    return {line for mistake in samples.named(name).label.mistakes for line in mistake.lines}


@pytest.mark.parametrize(
    ("name", "roles", "mistake"),
    [
        ("no-still-test", "neighbors lifeCycle worldEmpty", "misses-stable"),
        ("silent-when-empty", "adj step vacant", "no-empty-message"),
        ("skips-first-crowding-last-row", "Count Rules Empty", "skips-start"),
        ("never-asks-count-inline", "- - isExtinct", "skips-prompt"),
        ("never-asks-count-inline", "- - isExtinct", "count-neighbors"),
        ("empty-test-inline", "- - -", "is-empty"),
        ("unfinished-no-step", "- - empty", "wrong-generation"),
        ("counts-itself", "liveNeighbors - -", "counts-self"),
        ("edges-wrap-round", "surrounding main all_gone", "wraps-around"),
        ("updates-while-counting", "howMany doRound nothingLeft", "updates-in-place"),
        ("rim-never-computed", "sum8 generate is_world_empty", "skips-edge"),
    ],
)
def test_a_named_mistake_gets_a_labelled_line(name, roles, mistake):
    assert structure(name, roles).place_of(mistake).line in labelled(name)


@pytest.mark.parametrize(
    "mistake",
    [
        *("misses-stable", "misses-empty", "no-empty-message", "skips-start", "skips-prompt"),
        *("numbering", "wrong-generation", "wraps-around", "updates-in-place", "skips-edge"),
    ],
)
def test_code_that_is_there_is_never_said_to_be_missing(mistake):
    assert not structure("compares-after-copy", "touching work_out wiped_out").place_of(mistake)


def test_a_failed_try_at_comparing_is_not_missing_code():
    game = structure("compares-array-addresses", "count_neighbors nextGeneration is_empty")
    assert not game.place_of("misses-stable")


@pytest.mark.parametrize(
    ("name", "kind", "line", "function"),
    [
        ("old-worlds-leak", "leak", 11, "createWorld"),
        ("unfinished-no-step", "unclosed-file", 46, "main"),
    ],
)
def test_a_leak_is_placed_where_giving_back_belongs(name, kind, line, function):
    fault = MemoryFault(kind, "", "life.c", line, function)
    assert place_of_release(structure(name, "- - -"), fault).line in labelled(name)


def test_the_one_return_that_skips_closing_is_named():
    early = ("fclose(dat);", "if (now[0][0] == '?') return 1;\nfclose(dat);")
    fault = MemoryFault("unclosed-file", "", "life.c", 70, "main")
    assert place_of_release(structure("compares-after-copy", "- - -", early), fault).line == 77
