"""The command that compares a class's programs."""

import json
from pathlib import Path

import click

from lifekit.classroom.similarity.ranking import Pair, rank_pairs
from lifekit.classroom.similarity.works import read_works, skeleton_of
from lifekit.cli.options import EXISTING, class_kit_option, graded_argument
from lifekit.output.pages.similar_page import similar_page
from lifekit.output.terminal.text import Line, show, wrapped
from lifekit.system.shared_file import write_report

_IN_TERMINAL = 15


@click.command()
@graded_argument
@click.option(
    "--also", type=EXISTING, multiple=True, metavar="DIR", help="Another year, graded or not."
)
@click.option("--top", type=click.IntRange(1), default=100, help="How many pairs. Default: 100.")
@click.option("--json", "as_json", is_flag=True, help="Print the pairs as JSON.")
@class_kit_option
def similar(
    folder: Path, also: tuple[Path, ...], top: int, as_json: bool, kit_root: Path | None
) -> None:
    """Rank the pairs of programs that are most alike. It changes no score.

    Example: lifekit similar graded --also graded-last-year
    """
    works = read_works(folder, list(also), skeleton_of(folder, kit_root))
    pairs = rank_pairs(works, top)
    page = folder / "similar.html"
    write_report(page, similar_page(folder.resolve().name, pairs, len(works)))
    if as_json:
        click.echo(json.dumps({"programs": len(works), "pairs": list(map(_record, pairs))}))
        return
    show([Line("score  code  pair", bold=True), *map(_row, pairs[:_IN_TERMINAL]), Line()])
    caution = "Some pair comes first in an honest class too, so read the code side by side."
    show([*wrapped(f"Programs compared: {len(works)}. {caution}", 0), f"Report: {page}"])


def _row(pair: Pair) -> str:
    kinds = {found.trait.kind for found in pair.shared}
    also = [kind for kind in ("mistake", "repair", "comment") if kind in kinds]
    remark = f" (the same {', '.join(also)})" if also else ""
    one, other = pair.works
    return f"{pair.score:5.1f}  {pair.overlap:4.0%}  {one.id} and {other.id}{remark}"


def _record(pair: Pair) -> dict[str, object]:
    return {
        "ids": [work.id for work in pair.works],
        "score": round(pair.score, 2),
        "overlap": round(pair.overlap, 3),
        "evidence": [
            {"kind": found.trait.kind, "text": found.trait.text, "programs": found.holders}
            for found in pair.shared
            if found.trait.kind != "code"
        ],
    }
