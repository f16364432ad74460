"""Lines for a terminal. Colour is only ever an addition, and nothing else can steer the screen."""

import os
import sys
import textwrap
from collections.abc import Iterable
from dataclasses import dataclass

import click

from lifekit.visible import shown

WIDTH = 88


@dataclass(frozen=True)
class Line:
    text: str = ""
    color: str | None = None
    bold: bool = False


def wrapped(text: str, indent: int = 2, color: str | None = None, bold: bool = False) -> list[Line]:
    margin = " " * indent
    lines = textwrap.wrap(
        text, WIDTH, initial_indent=margin, subsequent_indent=margin, break_on_hyphens=False
    )
    return [Line(line, color, bold) for line in lines]


def show(lines: Iterable[Line | str]) -> None:
    colors = (
        sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    )
    for item in lines:
        line = item if isinstance(item, Line) else Line(item)
        text = shown(line.text.expandtabs().rstrip()).replace("\n", " ")
        is_styled = colors and (line.color or line.bold)
        click.echo(click.style(text, fg=line.color, bold=line.bold) if is_styled else text)
