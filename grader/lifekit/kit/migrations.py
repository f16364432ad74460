"""Bringing a kit's TOML files up to today's formats, in memory. No other module knows old ones."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from lifekit.model.errors import LifekitError

Content = dict[str, Any]


def _rubric_to_2(rubric: Content) -> None:
    """These rules could be switched off, and now always hold."""
    for switch in ("proportional_credit", "charge_once", "demand_evidence"):
        rubric.pop(switch, None)


def _style_to_2(style: Content) -> None:
    """These were off unless enabled. As free advice they now speak, but no cost comes alive."""
    for rule in ("layout", "unreachable", "commented_code", "rule_numbers"):
        if isinstance(table := style.get(rule), dict) and "enabled" not in table:
            table.pop("cost", None)


_STEPS: dict[str, list[Callable[[Content], None]]] = {
    "rubric.toml": [_rubric_to_2],
    "style.toml": [_style_to_2],
}


def migrate(path: Path, content: Content) -> None:
    """Takes the key `format` away, too."""
    steps = _STEPS.get(path.name, [])
    stored, newest = content.pop("format", 1), len(steps) + 1
    if not isinstance(stored, int) or not 1 <= stored <= newest:
        raise LifekitError(
            f"{path} has format {stored!r}; this lifekit reads a whole number up to {newest}."
        )
    for step in steps[stored - 1 :]:
        step(content)
