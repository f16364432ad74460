"""A program made for a world of another size, such as last year's."""

from collections.abc import Mapping

from lifekit.csource.constants import constants
from lifekit.csource.syntax import parse, tokens
from lifekit.model.life import Life


def other_sizes(life: Life, files: Mapping[str, bytes]) -> list[str]:
    """Only if the arrays are sized as in the handout: else ROWS may well include the border."""
    if not any("[ROWS+2][COLS+2]" in "".join(tokens(parse(code))) for code in files.values()):
        return []
    wanted = {"ROWS": life.rows, "COLS": life.cols}
    return [
        f"{macro.name} is {macro.value} ({file}:{macro.line})"
        for file, code in files.items()
        for macro in constants(code).values()
        if macro.value != wanted.get(macro.name, macro.value)
    ]
