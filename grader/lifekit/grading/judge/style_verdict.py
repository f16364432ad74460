"""What the style rules found."""

from dataclasses import dataclass

from lifekit.model.result import Finding


@dataclass(frozen=True)
class StyleVerdict:
    remarks: list[Finding]
    failure: str = ""
    """Why the style could not be judged."""
