"""Making variants of the reference, and running lifekit as its users do."""

import json
import os
import subprocess
import sys
from pathlib import Path

from lifekit.csource import syntax
from lifekit.model.submission import Submission

ROOT = Path(__file__).parents[2]
REFERENCE = (ROOT / "reference" / "life.c").read_text()
SKELETON = (ROOT / "skeleton" / "life.c").read_text()
WHOLE = (Path(__file__).parent / "grading" / "whole_program.c").read_text()
LIFEKIT = [sys.executable, "-m", "lifekit"]
NOBODY = 65534
# Few installed modules are ever imported, so leave compiling to Python. To pip, this 0 means that.
LAZY_PIP = {"PIP_NO_COMPILE": "0", "PYTHONDONTWRITEBYTECODE": ""}

COUNTS_SELF = ("!is_centre && world", "(is_centre || 1) && world")
NO_FCLOSE = ("        fclose(file);\n", "")


def edited(*pairs, source=REFERENCE):
    """Each pair replaces the first place where its old text stands."""
    for old, new in pairs:
        assert old in source, old
        source = source.replace(old, new, 1)
    return source


def body_of(name, source=REFERENCE):
    functions = syntax.functions(syntax.parse(source))
    return next(syntax.text(syntax.body(f)) for f in functions if syntax.declared_name(f) == name)


def with_body(name, body, source=REFERENCE):
    return edited((body_of(name, source), f"{{\n    {body}\n}}"), source=source)


def starting_with(name, code, headers=(), source=REFERENCE):
    body = body_of(name, source)
    includes = "".join(f"#include <{header}>\n" for header in headers)
    return includes + edited((body, f"{{\n    {code}{body[1:]}"), source=source)


def submission(source, **more):
    code = source if isinstance(source, bytes) else source.encode()
    return Submission(id="s01", files={"life.c": code, **more})


def mistakes(result):
    return [finding.id for finding in result.findings if finding.criterion != "style"]


def failed_checks(result):
    checks = (check for criterion in result.criteria for check in criterion.checks)
    return {check.id for check in checks if check.status == "failed"} - {"style"}


def lifekit(*arguments, **options):
    command = [*LIFEKIT, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=300, **options)


def stored(folder, student):
    return json.loads((folder / "results" / f"{student}.json").read_text())


def write_class(folder, **sources):
    folder.mkdir(exist_ok=True)
    for student, source in sources.items():
        (folder / f"{student}.c").write_text(source)
    return folder


def rewrite(path, old, new):
    path.write_text(edited((old, new), source=path.read_text()))


def as_ordinary_user(command, cwd, home, path="/usr/bin:/bin", **options):
    """With the system's Python and no lifekit on the PATH, and never as root."""
    network = {k: v for k, v in os.environ.items() if k.upper().startswith(("PIP_", "SSL", "HTTP"))}
    user = {"user": NOBODY, "group": NOBODY, "extra_groups": []} if os.geteuid() == 0 else {}
    if user:
        for entry in [home, *home.rglob("*")]:
            os.lchown(entry, NOBODY, NOBODY)
    env = {**network, **LAZY_PIP, "HOME": str(home), "PATH": path, "LANG": "C.UTF-8"}
    return subprocess.run(
        command, cwd=cwd, env=env, capture_output=True, text=True, timeout=600, **user, **options
    )


def with_edits(source, findings):
    """As a person would make them: whole lines, numbered as in the submitted file."""
    lines = source.split("\n")
    for edit in (edit for finding in findings for edit in finding.edits):
        assert edit.before in (lines[edit.line - 1], source.split("\n")[edit.line - 1])
        lines[edit.line - 1] = edit.after
    return "\n".join(lines)
