"""Filling in the templates of a kit's files."""

import textwrap
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from lifekit.kit.loading import default_root
from lifekit.model.phrases import numbers_in_words
from lifekit.model.result import points

TEMPLATES = Path(__file__).parent / "templates"


def filled(template: str, **values: object) -> str:
    return _environment().get_template(template).render(values)


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader([TEMPLATES, default_root()]),
        undefined=StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters |= {
        "points": points,
        "percent": lambda share: f"{points(share * 100)}%",
        "paragraph": lambda text: textwrap.fill(" ".join(text.split()), 100) + "\n",
        "in_words": lambda counts: "exactly " * (len(counts) == 1) + numbers_in_words(counts),
        "code_list": _code_list,
    }
    return environment


def _code_list(words: Iterable[object], conjunction: str = "or") -> str:
    *others, last = [f"`{word}`" for word in words]
    return f"{', '.join(others)} {conjunction} {last}" if others else last
