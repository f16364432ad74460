"""Ids that are safe as file names, unique in their class, and the same on every run."""

import hashlib
import re
import unicodedata
from collections import defaultdict

from lifekit.handin.file_names import listing
from lifekit.model.review import ReviewReason
from lifekit.model.submission import Submission
from lifekit.model.visible import printable

_LONGEST_ID_BYTES = 150
# Stored results are filed under their ids, so this set must never change.
_UNFIT = re.compile(r'[/\\:*?"<>|\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffd]')
_WINDOWS_DEVICE = re.compile(r"(?:con|prn|aux|nul|com\d|lpt\d)(?=\.|\Z)", re.IGNORECASE)


def safe_id(wanted: str) -> str:
    plain = _UNFIT.sub("_", unicodedata.normalize("NFC", wanted))
    short = plain.encode()[:_LONGEST_ID_BYTES].decode(errors="ignore").strip(". ")
    return f"_{short}" if not short or _WINDOWS_DEVICE.match(short) else short


def separate_ids(by_origin: list[tuple[str, list[Submission]]]) -> None:
    """Where ids collide, the first origin in sorted order keeps its id, and all are flagged.

    Each origin comes with all its attempts, which have one id before and after.
    """
    claims = defaultdict(list)
    for origin, attempts in sorted(by_origin, key=lambda pair: pair[0]):
        claims[attempts[0].id.casefold()].append((origin, attempts))
    taken = set(claims)
    for rivals in claims.values():
        for origin, attempts in rivals[1:]:
            # From the origin and not a count, so that a third rival does not move the second.
            mark = hashlib.sha256(origin.encode(errors="surrogatepass")).hexdigest()[:6]
            while attempts[0].id.casefold() in taken:
                for submission in attempts:
                    submission.id += f"-{mark}"
            taken.add(attempts[0].id.casefold())
        if len(rivals) > 1:
            names = listing([f"{printable(origin)} is {own[0].id}" for origin, own in rivals])
            text = f"Several submissions claim one id, so {names}."
            for _, attempts in rivals:
                for submission in attempts:
                    submission.review.append(ReviewReason("unclear-owner", text, names))
