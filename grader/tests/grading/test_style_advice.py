"""The rules that only give advice."""

import pytest

import samples
from lifekit.grading.score.charging import style_share
from lifekit.grading.style import review
from programs import REFERENCE

ADVICE = {"style-unreachable", "style-commented-code", "style-layout", "style-rule-numbers"}


def advice(source, rules):
    own = {"life.c": set(range(1, source.count("\n") + 2))}
    findings = review({"life.c": source}, own, [], rules, (25, 75))
    return {finding.id: finding for finding in findings if finding.id in ADVICE}


def test_untidy_code_gets_all_of_it_for_free(kit):
    given = advice(samples.named("untidy").source, kit.style)
    assert set(given) == ADVICE
    assert style_share(list(given.values()), kit.style) == 1
    assert given["style-layout"].excerpt.startswith(
        "    int a = 0;\n    int b = 0;\n    if (world[row - 1][col - 1] == ALIVE)\n"
    )
    assert "SURVIVE_MIN" in given["style-rule-numbers"].message


def test_the_reference_gets_none(kit):
    assert advice(REFERENCE, kit.style) == {}


@pytest.mark.parametrize(
    ("line", "wanted"),
    [
        ("/* Count the cells; then stop; */", None),
        ("// next[r][c] is set below", None),
        ("// if (n == 3) {", "style-commented-code"),
        ('/* printf("%d", n); */', "style-commented-code"),
        ("if (n) { puts(name); return 1; }", None),
        ("n = r-1 + c;", None),
        ("n =1;", "style-layout"),
        ("goto done;\n    done: n++;", None),
        ("return 1;\n    n++;", "style-unreachable"),
        ("if (row == 3) n++;", None),
        ("if (3 == count_neighbors(w, r, c)) n++;", "style-rule-numbers"),
    ],
)
def test_what_is_advised_on_and_what_only_looks_so(kit, line, wanted):
    source = f"#define BIRTH 3\nint work(void)\n{{\n    {line}\n}}\n"
    assert list(advice(source, kit.style)) == ([wanted] if wanted else [])
