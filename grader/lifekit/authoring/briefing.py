"""The handout's pages, with the kit's rubric between their markers."""

import re
from pathlib import Path

from lifekit.authoring.templating import filled
from lifekit.kit.loading import Kit
from lifekit.kit.tomlfile import read_text
from lifekit.model.assignment import LABELS

_MARKED = re.compile(r"(?<=<!-- rubric -->\n).*?(?=<!-- /rubric -->)", re.DOTALL)


def briefing(kit: Kit) -> dict[Path, str]:
    """A page whose markers were removed is the instructor's own, and stays as it is."""
    labels = LABELS | {function.check: function.label for function in kit.own_functions}
    skeleton, rubric = kit.root / "skeleton", filled("rubric.md.j2", kit=kit, labels=labels)
    pages = [skeleton / "README.md", *skeleton.glob("GRADING.md")]
    return {page: _MARKED.sub(lambda _: rubric, read_text(page)) for page in pages}


def without_rubric(page: str) -> str:
    return _MARKED.sub("", page)


def absent_worlds(kit: Kit) -> list[str]:
    """Those that the text tells students about, but the kit no longer has."""
    named = set(re.findall(r"data/[\w.-]+\.dat", "\n".join(briefing(kit).values())))
    return sorted(name for name in named if not (kit.root / name).exists())
