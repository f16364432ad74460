"""Writing files so that a crash or a full disk never leaves half of one."""

import io
import os
import tarfile
import tempfile
import zipfile
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

PARTIAL_SUFFIX = ".partial"
_TAR_METHODS = {"gz": ("gz", "tgz"), "bz2": ("bz2", "tbz", "tbz2"), "xz": ("xz", "txz")}


def write_atomically(
    path: Path,
    content: bytes | Iterable[bytes],
    *,
    durable: bool = False,
    prepare: Callable[[Path], None] | None = None,
) -> None:
    """`durable` also waits for the disk, for what cannot be made again after a power cut.

    `prepare` is given the file before it has its name.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = Path(tempfile.mktemp(PARTIAL_SUFFIX, ".", path.parent))
    try:
        with partial.open("xb") as file:
            file.writelines([content] if isinstance(content, bytes) else content)
            if durable:
                file.flush()
                os.fsync(file.fileno())
        if prepare:
            prepare(partial)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def write_zip(path: Path, files: Mapping[str, bytes]) -> None:
    write_atomically(path, zip_of(files))


def zip_of(files: Mapping[str, bytes], level: int | None = None) -> bytes:
    """The same files give the same bytes. Scripts are marked executable."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in sorted(files.items()):
            entry = zipfile.ZipInfo(name)
            entry.external_attr = (0o100755 if content.startswith(b"#!") else 0o100644) << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED, level)
    return packed.getvalue()


def tar_of(files: Mapping[str, bytes], name: str) -> bytes:
    """Compressed as a file of that name would be."""
    method = next((m for m, ends in _TAR_METHODS.items() if name.lower().endswith(ends)), "")
    packed = io.BytesIO()
    with tarfile.open(None, f"w:{method}", packed) as archive:  # type: ignore[call-overload]
        for member, content in sorted(files.items()):
            entry = tarfile.TarInfo(member)
            entry.size = len(content)
            archive.addfile(entry, io.BytesIO(content))
    return packed.getvalue()
