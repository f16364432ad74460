"""Sample submissions and their labels. All are model-written and model-labelled.

Each folder is a group, whose name begins with its level. Its labels.toml lists its samples.
A sample is the C file of its name or, if its label has a `base`, that file with a few changes.
A C file without `main` holds only the student's own code, and is put into the skeleton.
"""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import msgspec

from lifekit.csource import syntax

FOLDER = Path(__file__).parent
SKELETON = (FOLDER.parents[1] / "skeleton" / "life.c").read_text(encoding="utf-8")
GROUPS = sorted(path.parent.name for path in FOLDER.glob("*/labels.toml"))

_FUNCTIONS = ("count_neighbors", "nextGeneration", "is_empty")
_INCLUDES = re.compile(r"(?:^#include .*\n)+", re.MULTILINE)


class Change(msgspec.Struct, forbid_unknown_fields=True):
    old: str  # Must occur exactly once, after the changes before it.
    new: str


class Blunder(msgspec.Struct, forbid_unknown_fields=True):
    what: str
    lines: list[int]  # Where a correction could go.


class Label(msgspec.Struct, forbid_unknown_fields=True):
    about: str
    # One with no status has a test of its own. A sample that is not graded has two empty lists.
    status: Literal["graded", "not_attempted", "not_compiled"] | None = None
    findings: list[str] = []  # The ids that a perfect grader would give, style apart.
    loses: list[str] = []  # The criteria that should lose points; one mistake costs once.
    faulty_lines: list[str] = []  # As stripped text, since numbers move with the skeleton.
    mark: float | None = None  # A careful one, out of the 9 points outside style.
    mistakes: list[Blunder] = []
    base: str | None = None  # The name of a C file in any group, or "skeleton".
    changes: list[Change] = []


@dataclass(frozen=True)
class Sample:
    name: str
    level: str
    label: Label
    source: str


def load(group: str, skeleton: str = SKELETON) -> list[Sample]:
    """The group's samples as whole programs, in the order of their labels."""
    text = (FOLDER / group / "labels.toml").read_bytes()
    labels = msgspec.toml.decode(text, type=dict[str, Label])
    level = group.partition("-")[0]
    return [
        Sample(name, level, label, _source(name, label, skeleton)) for name, label in labels.items()
    ]


def named(name: str, skeleton: str = SKELETON) -> Sample:
    for group in GROUPS:
        for sample in load(group, skeleton):
            if sample.name == name:
                return sample
    raise ValueError(f"there is no sample {name}")


def write(samples: list[Sample], folder: Path) -> Path:
    """Makes a class of ordinary files, one for each sample."""
    folder.mkdir(parents=True, exist_ok=True)
    for sample in samples:
        (folder / f"{sample.name}.c").write_text(sample.source, encoding="utf-8")
    return folder


def _source(name: str, label: Label, skeleton: str) -> str:
    stem = label.base or name
    if stem == "skeleton":
        code = skeleton
    else:
        paths = list(FOLDER.glob(f"*/{stem}.c"))
        if len(paths) != 1:
            raise ValueError(f"{name}: {len(paths)} files are called {stem}.c")
        code = paths[0].read_text(encoding="utf-8")
    for change in label.changes:
        if code.count(change.old) != 1:
            raise ValueError(f"{name}: {change.old!r} occurs {code.count(change.old)} times")
        code = code.replace(change.old, change.new)
    if "main" in _definitions(code):
        return code
    return _put_into(skeleton, code)


def _put_into(skeleton: str, code: str) -> str:
    """Each of the three functions replaces its stub, and brings the code above it along."""
    stubs, written = _definitions(skeleton), _definitions(code)
    program = _with_includes(skeleton, code)
    rest = _INCLUDES.sub("", code)
    for name in _FUNCTIONS:
        helpers, _, rest = rest.partition(written[name][1])
        comment, stub = stubs[name]
        program = program.replace(comment + stub, helpers.lstrip() + comment + written[name][1])
    if rest.strip():
        raise ValueError(f"no place in the skeleton for code after is_empty: {rest.strip()}")
    return program


def _with_includes(skeleton: str, code: str) -> str:
    given = _INCLUDES.findall(skeleton)[0]
    lines = "".join([given, *_INCLUDES.findall(code)]).splitlines(keepends=True)
    return skeleton.replace(given, "".join(sorted(set(lines))), 1)


def _definitions(code: str) -> dict[str, tuple[str, str]]:
    """By each function's name, the comments above it and its definition."""
    found = {}
    for function in syntax.functions(syntax.parse(code)):
        first = function
        while first.prev_sibling and first.prev_sibling.type == "comment":
            first = first.prev_sibling
        comment = code.encode()[first.start_byte : function.start_byte].decode()
        found[syntax.declared_name(function)] = (comment, syntax.text(function))
    return found
