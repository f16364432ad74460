"""Ranking similar programs, and the page that shows them."""

import json
import random

import pytest
from click.testing import CliRunner

from lifekit.classroom.similarity.ranking import Work, rank_pairs
from lifekit.classroom.similarity.traits import GivenCode, Trait, traits_of
from lifekit.classroom.store import save_result
from lifekit.cli.similar_command import similar
from lifekit.model.result import LineEdit, Source
from made_results import REFERENCE, made_finding, made_result
from samples import SKELETON, planted
from samples.textbook import textbook_program

GIVEN = GivenCode([SKELETON])


def work(student, code, findings=()):
    return Work(student, "", {"life.c": code}, traits_of({"life.c": code}, list(findings), GIVEN))


def ranked(works, most):
    return [frozenset(work.id for work in pair.works) for pair in rank_pairs(works, most)]


def code_traits(code):
    return {trait for trait in work("s", code).traits if trait.kind == "code"}


@pytest.mark.slow
def test_planted_copies_come_first():
    programs, copies = planted.planted_class("guided", seed=1, copies=8)
    assert copies <= set(ranked([work(*item) for item in programs.items()], 9))


@pytest.mark.parametrize(
    "disguise", [planted.rename, planted.recomment, planted.reformat, planted.reorder]
)
def test_a_disguise_changes_no_trait_of_the_code(disguise):
    copy = planted.disguised(REFERENCE, [disguise], random.Random(1))
    assert copy.split() != REFERENCE.split()
    assert code_traits(copy) == code_traits(REFERENCE) != set()


def test_given_code_never_counts_even_where_it_was_touched():
    assert work("s", SKELETON.replace("{\n", "{ \n")).traits == {}


@pytest.mark.parametrize("evidence", ["comment", "mistake"])
def test_among_equal_answers_what_is_rare_decides(evidence):
    works = [work(f"s{number}", REFERENCE) for number in range(9)]
    for student in ("x", "y"):
        if evidence == "comment":
            works.append(work(student, f"{REFERENCE}// no idea WHY this\tworks. {student}\n"))
        else:
            works.append(work(student, REFERENCE, [made_finding()]))
    assert ranked(works, 1) == [{"x", "y"}]


@pytest.mark.parametrize(
    ("before", "after"), [("if (col < COLS) {", "if (col <= COLS) {"), ("if(N>c)", "if(N>=c)")]
)
def test_a_repair_is_the_same_in_disguise(before, after):
    finding = made_finding(edits=[LineEdit("life.c", 70, before, after)])
    found = work("s", REFERENCE, [finding]).traits
    assert found[Trait("repair", "< becomes <=")] == {("life.c", 70)}


def test_code_nested_without_end_is_compared_as_far_as_it_can_be():
    assert code_traits("int f(int n) {" + "if (n) {" * 2000 + "n++;" + "}" * 2001)


def test_the_command_ranks_a_class_and_an_earlier_year(tmp_path):
    odd = REFERENCE + "/* <script>alert(1)</script> was here */\n"
    others = [textbook_program(random.Random(seed)) for seed in range(3)]
    for number, code in enumerate([odd, odd, *others, SKELETON, SKELETON]):
        result = made_result(f"s{number}", sources=[Source(file="life.c", text=code)])
        save_result(tmp_path / "now", result)
    (tmp_path / "then").mkdir()
    for name in ("a.c", "b.c"):
        (tmp_path / "then" / name).write_text(odd)
    arguments = [str(tmp_path / "now"), "--also", str(tmp_path / "then"), "--json"]
    pairs = [p["ids"] for p in json.loads(CliRunner().invoke(similar, arguments).output)["pairs"]]
    a, b = f"{tmp_path}/then/a", f"{tmp_path}/then/b"
    assert pairs[:5] == [["s0", "s1"], ["s0", a], ["s0", b], ["s1", a], ["s1", b]]
    assert [a, b] not in pairs and ["s5", "s6"] not in pairs
    page = (tmp_path / "now" / "similar.html").read_text()
    assert "&lt;script&gt;alert" in page and "<script>alert" not in page
    assert "user_continues" not in page
