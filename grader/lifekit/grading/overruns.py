"""A write past a local array spoils whatever the compiler put beside it, which differs by compiler.

The write is charged under memory. So that it costs nothing else, the replays are tried once more
with room after that array.
"""

from collections.abc import Collection

from lifekit.csource import syntax
from lifekit.csource.edits import Replacement, apply
from lifekit.grading.behaviour import Behaviour
from lifekit.grading.judge.scoring import PASSED, Outcome
from lifekit.grading.observe.evidence import MemoryFault
from lifekit.grading.repairing import Repairer
from lifekit.model.assignment import REPLAY_CHECKS

_ROOM = 16


def excuse_overruns(
    outcomes: dict[str, Outcome], repairer: Repairer, judged: Behaviour, faults: list[MemoryFault]
) -> None:
    arrays = {fault.overrun for fault in faults if fault.overrun}
    explained = {repair.check for repair in repairer.repairs}
    unmet = [c for c in REPLAY_CHECKS if c in outcomes and outcomes[c].status != "passed"]
    if not arrays or explained.issuperset(unmet):
        return
    files = {name: _with_room(code, arrays) for name, code in judged.program.files.items()}
    if roomy := repairer.replay_as(judged, files):
        for check in set(unmet) - explained:
            if roomy.replays.helped.passes(check) and not judged.replays.helped.passes(check):
                outcomes[check] = PASSED


def _with_room(source: bytes, arrays: Collection[str]) -> bytes:
    changes = []
    for node in syntax.walk(syntax.parse(source)):
        size = node.child_by_field_name("size") if node.type == "array_declarator" else None
        if size and syntax.text(syntax.field(node, "declarator")) in arrays:
            changes.append(Replacement(size.end_byte, size.end_byte, f" + {_ROOM}"))
    return apply(source, changes)
