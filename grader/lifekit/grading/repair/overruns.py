"""A write past a local array spoils whatever the compiler put beside it, which differs by compiler.

So the replays are tried once more, with room after that array.
"""

from collections.abc import Collection

from lifekit.csource import syntax
from lifekit.csource.edits import Replacement, apply
from lifekit.grading.observe.evidence import MemoryFault
from lifekit.grading.repair.repairing import Repairer
from lifekit.model.assignment import REPLAY_CHECKS

_ROOM = 16


def spoilt_by_overrun(repairer: Repairer, faults: list[MemoryFault]) -> frozenset[str]:
    arrays = {fault.overrun for fault in faults if fault.overrun}
    judged = repairer.repaired
    unmet = [check for check in REPLAY_CHECKS if not judged.replays.passes(check)]
    if not arrays or not unmet:
        return frozenset()
    files = {name: _with_room(code, arrays) for name, code in judged.program.files.items()}
    roomy = repairer.replay_as(files)
    return frozenset(check for check in unmet if roomy and roomy.replays.passes(check))


def _with_room(source: bytes, arrays: Collection[str]) -> bytes:
    changes = []
    for node in syntax.walk(syntax.parse(source)):
        size = node.child_by_field_name("size") if node.type == "array_declarator" else None
        if size and syntax.text(syntax.field(node, "declarator")) in arrays:
            changes.append(Replacement(size.end_byte, size.end_byte, f" + {_ROOM}"))
    return apply(source, changes)
