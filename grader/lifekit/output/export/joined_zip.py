"""One zip out of many that hold a file each. zipfile could only do that by compressing anew."""

import struct
from collections.abc import Iterable, Iterator

from lifekit.model.errors import LifekitError

_END = struct.Struct("<4s4x2H2L2x")
"""A zip's last record: its mark, the count of files twice, and their list's size and offset."""
_OFFSET_IN_LIST = 42
_MOST_FILES, _MOST_BYTES = 2**16 - 1, 2**31


def joined(zips: Iterable[bytes]) -> Iterator[bytes]:
    """Piece by piece, so that a class of any size fits in memory."""
    listed, offset = [], 0
    for one in zips:
        *_, size, start = _END.unpack(one[-_END.size :])
        entry = bytearray(one[start : start + size])
        struct.pack_into("<L", entry, _OFFSET_IN_LIST, offset)
        listed.append(entry)
        offset += start
        if len(listed) > _MOST_FILES or offset > _MOST_BYTES:
            raise LifekitError("The feedback is too much for one zip. Hand back feedback/ID.html.")
        yield one[:start]
    yield (directory := b"".join(listed))
    yield _END.pack(b"PK\5\6", len(listed), len(listed), len(directory), offset)
