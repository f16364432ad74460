"""How much intake will read. docs/platforms.md states the same figures."""

from dataclasses import dataclass

KB = 1024
MB = 1024 * KB

# For one student. There is room for a whole working folder with its virtual environment.
SOURCE_BYTES = 512 * KB
SOURCE_FILES = 100
ARCHIVE_BYTES = 64 * MB
UNPACKED_BYTES = 200 * MB
ENTRIES = 10_000
NESTING = 3

# For a class.
CLASS_SOURCE_BYTES = 128 * MB
CLASS_UNPACKED_BYTES = 8192 * MB
CLASS_ENTRIES = 200_000


class RefusedError(Exception):
    """The files will not be read. The message is a sentence that says why."""


class QuotaError(RefusedError):
    """Nothing more of this student or class will be read."""


@dataclass
class Quota:
    limit: int
    excess: str
    spent: int = 0

    def spend(self, amount: int) -> None:
        self.spent += amount
        if self.spent > self.limit:
            raise QuotaError(self.excess)


def entries_quota(limit: int) -> Quota:
    return Quota(limit, f"It holds more than {limit:,} files and folders.")


def unpacked_quota(limit: int) -> Quota:
    return Quota(limit, f"It unpacks to more than {limit // MB:,} MB.")
