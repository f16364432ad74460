"""The files of the handout and of the autograder. Neither holds the reference."""

import re
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

from lifekit.authoring.briefing import briefing
from lifekit.authoring.templating import TEMPLATES
from lifekit.kit.loading import Kit, grading_files, late_policy_files, public_files
from lifekit.kit.recorded import answer_paths

_PACKAGE = Path(__file__).parents[1]
# All that a student's make targets run. An import contract keeps it from needing the rest.
FOR_STUDENTS = (
    *("__main__.py", "cli/options.py", "cli/home", "output/terminal", "handin", "practice"),
    *("grading", "kit", "screen", "csource", "system", "model", "native"),
)
FOR_GRADESCOPE = (*FOR_STUDENTS, "cli/machine")
_FOR_EDITORS = (
    *(".vscode/tasks.json", ".vscode/launch.json", ".vscode/extensions.json"),
    ".devcontainer/devcontainer.json",
)
# Of repair/, what only reads a program, and neither proposes nor tries an edit.
_WITHOUT_SEARCH = (
    *("__init__.py", "diagnosis.py", "unrepaired.py", "places.py", "releases.py"),
    *("slips/__init__.py", "slips/anatomy.py", "slips/function_code.py", "slips/grid.py"),
)
_PLUMBING = ("click", "msgspec", "pyte", "tomli", "tzdata")
_AFFECT_GRADES = ("clang-format", "tree-sitter", "tree-sitter-c")


def handout_files(kit: Kit) -> dict[str, bytes]:
    """The checker has a copy of the data of its own, which the student's edits leave intact."""
    skeleton = kit.root / "skeleton"
    transcripts = [kit.transcript_path(s) for s in kit.public if s.graded]
    files = {
        **_read([skeleton / "life.c", skeleton / "Makefile"], skeleton),
        **{page.name: text.encode() for page, text in briefing(kit).items()},
        **_under("data", kit.given_worlds()),
        **_read(transcripts, kit.root),
        **_under(".checker", _checker(_code_for_students(kit), kit, public_files(kit.root))),
        **_under(".checker", _read([TEMPLATES / "run.sh", TEMPLATES / "play.sh"], TEMPLATES)),
        **{name: (TEMPLATES / "editor" / Path(name).name).read_bytes() for name in _FOR_EDITORS},
    }
    return _under("life", files)


def autograder_files(kit: Kit) -> dict[str, bytes]:
    scripts = _read([TEMPLATES / "setup.sh", TEMPLATES / "run_autograder"], TEMPLATES)
    kit_files = grading_files(kit.root) + late_policy_files(kit.root)
    return scripts | _checker(package_files(FOR_GRADESCOPE), kit, kit_files)


def package_files(parts: Iterable[str]) -> set[Path]:
    """The code of these parts of the package, and the `__init__.py` of each folder above them."""
    files = set()
    for part in map(Path, parts):
        files |= {_PACKAGE / folder / "__init__.py" for folder in part.parents}
        files |= {_PACKAGE / part, *(_PACKAGE / part).rglob("*")}
    return {path for path in files if path.suffix in (".py", ".c", ".h")}


def _code_for_students(kit: Kit) -> set[Path]:
    code, repair = package_files(FOR_STUDENTS), _PACKAGE / "grading" / "repair"
    search = set(repair.rglob("*")) - {repair / name for name in _WITHOUT_SEARCH}
    return code if kit.settings.feedback.show_lines else code - search


def _checker(code: set[Path], kit: Kit, kit_files: list[Path]) -> dict[str, bytes]:
    """Of expected/, only what `lifekit expected` writes, whatever else lies there."""
    known = {*map(kit.transcript_path, kit.public)}
    known |= {path for own in kit.own_functions for path in answer_paths(kit.root, own)}
    kit_files = [f for f in kit_files if f in known or kit.root / "expected" not in f.parents]
    return {
        **_under("lifekit", _read(code, _PACKAGE)),
        **_under("kit", _read(kit_files, kit.root)),
        "requirements.txt": "".join(f"{line}\n" for line in _requirements()).encode(),
    }


def _requirements() -> Iterable[str]:
    """What could change a grade is pinned to the version that the instructor grades with."""
    for requirement in metadata.requires("lifekit") or ():
        name = re.split(r"[^\w-]", requirement)[0]
        if name in _AFFECT_GRADES:
            yield f"{name}=={metadata.version(name)}"
        elif name in _PLUMBING:
            yield requirement


def _read(paths: Iterable[Path], root: Path) -> dict[str, bytes]:
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in paths}


def _under(folder: str, files: dict[str, bytes]) -> dict[str, bytes]:
    return {f"{folder}/{name}": content for name, content in files.items()}
