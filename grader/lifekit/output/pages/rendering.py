"""The Jinja2 environment. Whatever a template prints is made harmless, cut short and escaped."""

import io
import os
from base64 import b64encode
from collections.abc import Callable, Hashable, Iterable
from decimal import Decimal
from functools import cache, lru_cache
from hashlib import sha256
from importlib.resources import files
from urllib.parse import quote

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from lifekit.model.decisions import is_by_hand
from lifekit.model.result import Check, Replay, points
from lifekit.model.standing import signed
from lifekit.model.visible import BLOCK_CHARS, shown
from lifekit.output.pages.svg import draw_example

STATUS_LABELS = {
    "graded": "Graded",
    "not_attempted": "Not attempted",
    "not_compiled": "Did not compile",
    "missing": "Missing",
    "error": "Grader error",
    "passed": "Passed",
    "failed": "Failed",
    "not_checked": "Not checked",
}
DIFF_LINES = 200
_DIFF_CLASSES = {"+": "added", "-": "removed", "@": "hunk"}


def render(template: str, **values: object) -> bytes:
    """Piece by piece: all of a large class page's pieces at once take ten times its size."""
    page = io.BytesIO()
    page.writelines(map(str.encode, environment().get_template(template).generate(values)))
    return page.getvalue()


def render_part(template: str, **values: object) -> Markup:
    """For a part that several pages have."""
    return Markup(environment().get_template(template).render(values))


@cache
def environment() -> Environment:
    made = Environment(
        loader=PackageLoader("lifekit.output.pages"),
        autoescape=True,
        finalize=_finalize,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    made.globals.update(
        is_by_hand=is_by_hand, static=_static, labels=STATUS_LABELS, draw_example=draw_example
    )
    made.filters.update(
        signed=signed,
        reused=_reused,
        count_passed=_count_passed,
        block=_block,
        diff=_diff,
        page=_page,
        data_url=_data_url,
        script_hash=_script_hash,
    )
    return made


def _finalize(value: object) -> object:
    if isinstance(value, Decimal):
        return points(value)
    return shown(value) if isinstance(value, str) and not isinstance(value, Markup) else value


@lru_cache(maxsize=512, typed=True)
def _reused(macro: Callable[..., Markup], *arguments: Hashable) -> Markup:
    """`macros.badge|reused("late")` calls the macro only once for the same plain values."""
    return macro(*arguments)


def _count_passed(outcomes: Iterable[Check | Replay]) -> int:
    return sum(outcome.status == "passed" for outcome in outcomes)


@cache
def _static(*names: str) -> Markup:
    folder = files("lifekit.output.pages") / "static"
    return Markup("".join((folder / name).read_text("utf-8") for name in names))


def _block(text: str, limit: int = BLOCK_CHARS) -> Markup:
    return escape(shown(text, limit))


def _diff(text: str) -> Markup:
    lines = shown(text, BLOCK_CHARS).splitlines()
    if len(lines) > DIFF_LINES:
        lines[DIFF_LINES:] = ["… [cut]"]
    rows = (
        f'<span class="{_DIFF_CLASSES.get(line[:1], "")}">{escape(line)}\n</span>' for line in lines
    )
    return Markup("".join(rows))


def _page(student: str) -> Markup:
    return Markup(quote(os.fsencode(student), safe="") + ".html")


def _data_url(text: str) -> Markup:
    return Markup("data:application/octet-stream;base64," + b64encode(text.encode()).decode())


@cache
def _script_hash(script: str) -> Markup:
    return Markup("sha256-" + b64encode(sha256(script.encode()).digest()).decode())
