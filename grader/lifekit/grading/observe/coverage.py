"""Which lines and branches of the plain build have run so far, according to gcov."""

import re

from lifekit.grading.build.compiling import Program
from lifekit.grading.observe.evidence import FileCoverage
from lifekit.system.process import Allowance
from lifekit.system.toolchain import toolchain

# The text format is the one that gcc's and clang's tools share.
_LINE = re.compile(
    r"^ *-: *0:Source:(?P<source>.*)|^ *(?P<count>[\d#=]+)\*?: *(?P<line>\d+):"
    r"|^branch +\d+ (?:taken (?P<taken>\d+)|never executed)",
    re.MULTILINE,
)
# The runner joins the two streams, so a complaint would land in the middle of a listed line.
_WITHOUT_STDERR = ("/bin/sh", "-c", 'exec "$@" 2>/dev/null', "sh")


def measure_coverage(program: Program) -> dict[str, FileCoverage]:
    """Empty if nothing was recorded, as when every run crashed."""
    # Not the whole workspace: Valgrind's jobs come and go in it meanwhile.
    folder = program.workspace.folder
    counts = sorted([*folder.glob("*.gcda"), *folder.glob("src/**/*.gcda")])
    if not counts or not toolchain().gcov:
        return {}
    # gcov shows each count beside its line, and drops counts for lines that it cannot find.
    for name, code in program.files.items():
        program.workspace.write(f"listing/{name}", code)
    argv = [*_WITHOUT_STDERR, *toolchain().gcov, "-b", "-c", "-t", *map(str, counts)]
    listing = program.workspace.run(argv, Allowance(output_kb=8192), cwd="listing")
    files: dict[str, FileCoverage] = {}
    file, line = FileCoverage({}, {}), 0
    for found in _LINE.finditer(listing.output.decode(errors="replace")):
        if found["source"]:
            file = files.setdefault(found["source"].removeprefix("./"), FileCoverage({}, {}))
        elif found["line"]:
            line = int(found["line"])
            file.ran[line] = file.ran.get(line, False) or found["count"].isdigit()
        else:
            file.branches.setdefault(line, []).append(int(found["taken"] or 0) > 0)
    return {name: coverage for name, coverage in files.items() if name in program.files}
