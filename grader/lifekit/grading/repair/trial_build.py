"""Compiling many edits into one program, in which a job's number switches one of them on.

Only the smallest expression or statement around an edit is written twice, so an edit adds a
fraction of a millisecond to the compile. Trial 0 is the program as it is.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import dataclass, replace
from typing import NamedTuple

from tree_sitter import Node

from lifekit.csource import syntax
from lifekit.csource.diagnostics import read_diagnostics
from lifekit.csource.edits import Replacement, apply, one_line
from lifekit.grading.build.compiling import Build, Program, build_trials
from lifekit.grading.repair.slips.slip import Edit
from lifekit.system.workspace import Workspace, scratch_folder

_MOST_COMPILES = 3
_MARK = re.compile(rb"/\*@(\d+)\*/")


class Switch(NamedTuple):
    """Code that can be switched while the program runs."""

    start: int
    end: int
    cast: str | None
    """What an expression's versions are turned into, to have one type. None for statements."""


@dataclass(frozen=True)
class Trials:
    program: Program
    edits: dict[int, Edit]
    """Those that compiled, by the number of their trial."""


@contextmanager
def trials_of(
    program: Program, files: dict[str, bytes], edits: Sequence[Edit], build: Build
) -> Iterator[Trials | None]:
    """None if the files do not compile."""
    versions = {n: _versions(files[e.file], e) for n, e in enumerate(edits, 1)}
    numbered = {number: edits[number - 1] for number, made in versions.items() if made}
    sandbox = program.workspace.sandbox
    with scratch_folder(sandbox) as folder:
        for attempt in range(_MOST_COMPILES):
            sources = {
                file: _switched(
                    source, {n: versions[n] for n, e in numbered.items() if e.file == file}
                )
                for file, source in files.items()
            }
            trial_program = replace(
                program,
                workspace=Workspace(folder, sandbox),
                files=sources,
                patience=deepcopy(program.patience),  # That an edit hangs proves nothing of it.
            )
            errors = build_trials(trial_program, build)
            if not errors:
                yield Trials(trial_program, numbered)
                return
            broken = _broken(sources, errors) & numbered.keys()
            if not broken:
                break
            # The compiler tells of an unknown name only once, and its like will follow.
            kinds = {numbered[n].slip for n in broken if attempt}
            numbered = {
                n: e for n, e in numbered.items() if n not in broken and e.slip not in kinds
            }
        yield None


def _broken(sources: dict[str, bytes], errors: str) -> set[int]:
    lines = {file: source.split(b"\n") for file, source in sources.items()}
    places = ((d.file, d.line) for d in read_diagnostics(errors) if d.is_error and d.file in lines)
    texts = (b"".join(lines[file][line - 1 : line]) for file, line in places)
    return {int(found[1]) for text in texts if (found := _MARK.match(text))}


def _versions(source: bytes, edit: Edit) -> dict[Switch, str]:
    """Empty for an edit that cannot be switched, such as one outside all functions."""
    sites = [_site(syntax.parse(source), change) for change in edit.replacements]
    placed = sorted(filter(None, sites), key=lambda site: site.start - site.end)
    if len(placed) < len(sites):
        return {}
    changes: defaultdict[Switch, list[Replacement]] = defaultdict(list)
    for change, own in zip(edit.replacements, filter(None, sites), strict=True):
        wider = (s for s in placed if s.start < change.end and change.start < s.end)
        changes[next(wider, own)].append(change)
    edited = {
        site: apply(source[site.start : site.end], c, site.start) for site, c in changes.items()
    }
    flat = {site: _flat(code) for site, code in edited.items()}
    return {} if any("#" in code and "#" in syntax.tokens(code) for code in flat.values()) else flat


def _flat(code: bytes) -> str:
    may_have_comment = b"/" in code  # Parsing each of hundreds of edits would be slow.
    return (
        one_line(syntax.parse(code))
        if may_have_comment
        else code.replace(b"\n", b" ").decode(errors="replace")
    )


def _site(root: Node, change: Replacement) -> Switch | None:
    if change.start == change.end:
        return Switch(change.start, change.end, None)
    smallest = root.descendant_for_byte_range(change.start, change.end) or root
    for node in (smallest, *syntax.ancestors(smallest)):
        if node.type.endswith("_statement"):
            is_of_cases = node.type == "case_statement" or _role(node) == "switch_statement.body"
            if not is_of_cases:
                return Switch(node.start_byte, node.end_byte, None)
        elif (cast := _cast(node)) is not None:
            return Switch(node.start_byte, node.end_byte, cast)
    return None


def _role(node: Node) -> str:
    parent = node.parent or node
    fields = ("condition", "initializer", "update", "value", "body")
    name = next((name for name in fields if parent.child_by_field_name(name) == node), "")
    return f"{parent.type}.{name}"


def _cast(node: Node) -> str | None:
    role = _role(node)
    if role.endswith("_statement.condition"):
        return "" if role.startswith("switch") else "!!"
    if role in ("for_statement.initializer", "for_statement.update"):
        return None if node.type == "declaration" else "(void)"
    if role == "init_declarator.value" and node.parent and node.parent.parent:
        declaration = node.parent.parent
        is_local = (declaration.parent or node).type != "translation_unit"
        is_plain = node.type not in ("initializer_list", "string_literal")
        if is_local and is_plain and "static" not in syntax.tokens(declaration):
            return ""
    return None


def _switched(source: bytes, versions: dict[int, dict[Switch, str]]) -> bytes:
    by_site: defaultdict[Switch, dict[int, str]] = defaultdict(dict)
    for number, made in versions.items():
        for site, code in made.items():
            by_site[site][number] = code
    # Where several meet: inner ones close first, then comes what is added, then outer ones open.
    pieces: list[tuple[int, int, int, str]] = []
    for site, codes in by_site.items():
        opening, closing = _switch(site, codes)
        size = site.end - site.start
        if size:
            pieces += [(site.start, 2, -size, opening), (site.end, 0, size, closing)]
        else:
            pieces.append((site.start, 1, 0, opening + closing))
    parts, done = [], 0
    for at, _, _, code in sorted(pieces):
        parts += [source[done:at], code.encode()]
        done = at
    return b"".join([*parts, source[done:]])


def _switch(site: Switch, codes: dict[int, str]) -> tuple[str, str]:
    """What goes before and after the site. Each version has a line, to tell whose an error is."""
    flags = "".join("1" if number in codes else "0" for number in range(max(codes) + 1))
    is_off = f'LIFEKIT_IS_OFF("{flags}")'
    if site.cast is None:
        rest = "".join(
            f"\n/*@{n}*/ else if (lifekit_trial == {n}) {{ {c} }}" for n, c in codes.items()
        )
        return f"{{ if ({is_off}) {{ ", f" }}{rest}\n}}"
    rest = "".join(
        f"\n/*@{n}*/ lifekit_trial == {n} ? {site.cast}({c}) :" for n, c in codes.items()
    )
    return f"({is_off} ? {site.cast}(", f") :{rest}\n{site.cast}0)"
