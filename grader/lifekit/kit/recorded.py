"""expected/NAME.answers: what the reference's own function made of each world."""

import zlib
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

import msgspec

from lifekit.kit.tomlfile import read_text
from lifekit.model.errors import LifekitError
from lifekit.model.life import Life, World
from lifekit.model.own_function import AddedFunction

_FORMAT = 1
ByWorld = Mapping[World, bytes]


class _Record(msgspec.Struct):
    format: int
    asked: str
    """A change to any of this outdates the answers."""
    arguments: tuple[tuple[int, ...], ...]
    answers: bytes
    """Compressed: each world, followed by its answer."""


def answer_paths(root: Path, function: AddedFunction) -> tuple[Path, Path]:
    """For the public worlds, and for the hidden ones."""
    name = f"{function.name}.answers"
    return root / "expected" / name, root / "expected" / "hidden" / name


def with_answers(function: AddedFunction, public: ByWorld, hidden: ByWorld) -> AddedFunction:
    answers = {**public, **hidden}
    return replace(
        function,
        right=lambda _, world: answers[world],
        answers=answers,
        hidden=frozenset(hidden.keys() - public.keys()),
    )


def read_recorded(root: Path, life: Life, function: AddedFunction) -> AddedFunction:
    """It has no answers where they are missing, damaged, or to other questions."""
    public, hidden = (_read(path, life, function) for path in answer_paths(root, function))
    return with_answers(public, public.answers, hidden.answers)


def answer_texts(root: Path, life: Life, function: AddedFunction) -> dict[Path, str]:
    """A file that says the same is kept, as not every zlib compresses alike."""
    texts = {}
    for path, is_hidden in zip(answer_paths(root, function), (False, True), strict=True):
        answers = {w: a for w, a in function.answers.items() if (w in function.hidden) == is_hidden}
        stored = _read(path, life, function)
        if answers and (stored.arguments, stored.answers) == (function.arguments, answers):
            texts[path] = read_text(path)
        elif answers:
            packed = zlib.compress(b"".join(world + answers[world] for world in answers), 9)
            record = _Record(_FORMAT, _asked(life, function), function.arguments, packed)
            texts[path] = msgspec.json.encode(record).decode() + "\n"
    return texts


def _asked(life: Life, function: AddedFunction) -> str:
    kinds = (" ".join(map(str, (p.kind, *p.values[:1], *p.values[-1:]))) for p in function.inputs)
    return f"{life.rows}x{life.cols}: {function.returns} {function.name}({', '.join(kinds)})"


def _read(path: Path, life: Life, function: AddedFunction) -> AddedFunction:
    blank = replace(function, answers={})
    try:
        record = msgspec.json.decode(path.read_bytes(), type=_Record)
        content = zlib.decompress(record.answers)
    except (FileNotFoundError, msgspec.DecodeError, zlib.error):
        return blank
    if record.format != _FORMAT:
        raise LifekitError(f"{path} has format {record.format}; this lifekit reads {_FORMAT}.")
    if record.asked != _asked(life, function):
        return blank
    function = replace(function, arguments=record.arguments)
    size = life.size + len(function.calls) * function.call_size(life)
    entries = (content[at : at + size] for at in range(0, len(content), size))
    return replace(function, answers={entry[: life.size]: entry[life.size :] for entry in entries})
