"""Measures how many real programs that do not compile are mended, and how many as their author did.

PAIRS has one JSON object a line, with `id`, `faulty` and `fixed` (docs/measurements.md).
"""

import argparse
import hashlib
import json
import os
from collections import Counter
from pathlib import Path

from lifekit.grading.build.compiling import BuildFailure, build_program
from lifekit.grading.mend.causes.source import SourceCode
from lifekit.grading.mend.mending import Mender
from lifekit.kit.loading import load_kit
from lifekit.model.submission import MAIN_FILE, source_text
from lifekit.system.sandbox import open_sandbox
from lifekit.system.workspace import Workspace, scratch_folder


def is_held_out(name: object) -> bool:
    """The rarities were set on the other half."""
    return hashlib.sha256(str(name).encode()).digest()[0] % 2 == 1


def tokens(code: bytes) -> list[str]:
    return [token.text for token in SourceCode(MAIN_FILE, code).tokens]


def outcomes(mender: Mender, faulty: bytes, fixed: bytes) -> dict[str, bool]:
    """These programs are not Life, so no behaviour chooses: the likeliest mending counts."""
    files = {MAIN_FILE: faulty}
    built = build_program(mender.workspace, mender.kit, files)
    if not isinstance(built, BuildFailure):
        return {"forgiven": True}
    versions = mender.search(files, built.output).building
    is_same = [tokens(version.files[MAIN_FILE]) == tokens(fixed) for version in versions]
    return {
        "mended": bool(versions),
        "mended without a guess": bool(versions) and not versions[0].guesses,
        "mended token for token as the author did": any(is_same[:1]),
        "the author's mending is among the rivals": any(is_same),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pairs", type=Path, metavar="PAIRS")
    parser.add_argument("--all", action="store_true", help="not only the half that was held out")
    arguments = parser.parse_args()
    try:
        records = [
            json.loads(line)
            for line in source_text(arguments.pairs.read_bytes()).split("\n")
            if line.strip()
        ]
        pairs = [
            [source_text(record[side].encode()).encode() for side in ("faulty", "fixed")]
            for record in records
            if arguments.all or is_held_out(record["id"])
        ]
    except (OSError, ValueError, KeyError, TypeError, AttributeError) as error:
        parser.error(f"{arguments.pairs} is not a file of pairs: {error!r}")
    kit, sandbox, started = load_kit(), open_sandbox([]), sum(os.times()[:4])
    counts: Counter[str] = Counter()
    for faulty, fixed in pairs:
        with scratch_folder(sandbox) as folder:
            found = outcomes(Mender(Workspace(folder, sandbox), kit), faulty, fixed)
        counts.update({name: int(holds) for name, holds in found.items()})
    refused = len(pairs) - counts.pop("forgiven", 0)
    print(f"Of {len(pairs)} programs, the grader's own flags refuse {refused}. Of those:")
    for name, count in counts.items():
        print(f"  {count:4} ({count / refused:.1%}) {name}")
    print(f"CPU for all: {sum(os.times()[:4]) - started:.0f} s")


if __name__ == "__main__":
    main()
