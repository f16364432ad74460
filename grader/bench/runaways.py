"""Programs that run away in `main`, each made from the reference by one change."""

import re

from lifekit.model.assignment import FUNCTIONS

EVERYWHERE = "spins-in-main-and-all-three-functions"
_HEADERS = "#include <poll.h>\n#include <stdlib.h>\n#include <sys/select.h>\n#include <unistd.h>\n"
_START = '    printf("File name: ");\n'
_PLAY = "    play(world);\n"
_STEP = "        generation++;\n"

_CHANGES = {
    "spins-at-the-start": (_START, "for (;;) {}"),
    "spins-before-playing": (_PLAY, "int tries = 0; while (tries < 3) { clear_world(world); }"),
    "spins-at-the-first-step": (_STEP, "while (generation < 1) {}"),
    "floods-with-words": (_PLAY, 'for (;;) { puts("Please try again."); }'),
    "floods-with-boards": (_PLAY, "for (;;) { print_world(world, 0); }"),
    "blocks": (_PLAY, "pause();"),
    "loops-on-poll": (_PLAY, "for (;;) { poll(NULL, 0, 100); }"),
    "loops-on-select": (_PLAY, "for (;;) { select(0, 0, 0, 0, &(struct timeval){0, 50000}); }"),
    "takes-2-GB-in-pieces": (
        _PLAY,
        "for (int i = 0; i < 200; i++) { memset(malloc(10 << 20), 1, 10 << 20); }",
    ),
}


def runaways(reference: str) -> dict[str, str]:
    made = {
        name: _HEADERS + reference.replace(before, f"    {code}\n{before}")
        for name, (before, code) in _CHANGES.items()
    }
    heads = "|".join(function.name for function in FUNCTIONS)
    in_each = re.sub(
        rf"(?m)^\w+ ({heads})\(.*\n{{", r"\g<0> for (;;) {}", made["spins-before-playing"]
    )
    return made | {EVERYWHERE: in_each}
