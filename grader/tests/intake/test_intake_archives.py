"""Archives that are read, and archives that are refused for their student alone."""

import io
import os
import stat
import tarfile
import zipfile

import pytest

from lifekit.handin import limits
from lifekit.intake.download import read_class

LIFE = b"int step(void) { return 0; }\nint main(void) { return step(); }\n"
OTHER_LIFE = LIFE.replace(b"0", b"1")


def zipped(files, method=zipfile.ZIP_DEFLATED):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return content.getvalue()


def tarred(files, compression="gz", **fields):
    content = io.BytesIO()
    with tarfile.open(fileobj=content, mode=f"w:{compression}") as archive:
        for name, data in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(data)
            for field, value in fields.items():
                setattr(member, field, value)
            archive.addfile(member, io.BytesIO(data))
    return content.getvalue()


def write_folder(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    return folder


def link(name):
    member = zipfile.ZipInfo(name)
    member.external_attr = (stat.S_IFLNK | 0o777) << 16
    return member


def nested(depth):
    return zipped({"inner.zip": nested(depth - 1)} if depth > 1 else {"life.c": LIFE})


def second_student(tmp_path, name, content):
    first, second = read_class(write_folder(tmp_path, {"s01.c": LIFE, name: content})).submissions
    assert (first.files, first.needs_review, second.id) == ({"life.c": LIFE}, [], "s02")
    return second


READ = {
    "gzip": ("s02.tar.gz", tarred({"./hw/life.c": LIFE})),
    "xz": ("s02.tar.xz", tarred({"life.c": LIFE}, "xz")),
    "zip in a tarball": ("s02.tar", tarred({"hw.zip": nested(1)}, "")),
    "deepest nesting": ("s02.ZIP", nested(limits.NESTING)),
    "backslashes": ("s02.zip", zipped({"hw\\life.c": LIFE})),
    "virtual environment": ("s02.zip", zipped({"life.c": LIFE, link(".venv/python"): b"python3"})),
}
REFUSED = {
    "climbs": ("s02.zip", zipped({"life.c": LIFE, "../s01.c": LIFE}), "points outside"),
    "climbs on Windows": ("s02.zip", zipped({"a\\..\\..\\life.c": LIFE}), "points outside"),
    "absolute": ("s02.tgz", tarred({"/canary/life.c": LIFE}), "points outside"),
    "zip link": ("s02.zip", zipped({"life.c": LIFE, link("notes"): b"canary"}), "is a link"),
    "hard link": ("s02.tgz", tarred({"life.c": b""}, type=tarfile.LNKTYPE), "is a link"),
    "pipe": ("s02.tgz", tarred({"life.c": b""}, type=tarfile.FIFOTYPE), "not an ordinary file"),
    "too deep": ("s02.zip", nested(limits.NESTING + 1), "nested more than 3"),
    "much code": ("s02.zip", zipped({"life.c": b" " * (limits.SOURCE_BYTES + 1)}), "512 KB"),
    "many sources": ("s02.zip", zipped({f"{n}.c": b"" for n in range(101)}), "100 C files"),
    "huge header": ("s02.tgz", tarred({"life.c": LIFE}, pax_headers={"x": "y" * 10**5}), "damaged"),
    "bzip2 zip": ("s02.zip", zipped({"life.c": LIFE}, zipfile.ZIP_BZIP2), "other than deflate"),
    "cut zip": ("s02.zip", nested(1)[:-30], "damaged"),
    "cut tarball": ("s02.tgz", tarred({"life.c": LIFE})[:60], "damaged"),
    "bad checksum": ("s02.zip", zipped({"life.c": LIFE}, 0).replace(b"step", b"stop"), "damaged"),
}


@pytest.mark.parametrize("case", READ)
def test_read(tmp_path, case):
    found = second_student(tmp_path, *READ[case])
    assert (found.files, found.needs_review) == ({"life.c": LIFE}, [])


@pytest.mark.parametrize("case", REFUSED)
def test_refused(tmp_path, case):
    name, content, cause = REFUSED[case]
    found = second_student(tmp_path, name, content)
    assert cause in found.problem
    assert (found.files, found.needs_review) == ({}, [found.problem])


@pytest.mark.parametrize(("name", "pack"), [("s02.zip", zipped), ("s02.tgz", tarred)])
@pytest.mark.parametrize(
    ("limit", "value", "cause"),
    [("UNPACKED_BYTES", 999, "unpacks"), ("ENTRIES", 9, "9 files"), ("ARCHIVE_BYTES", 99, "take")],
)
def test_limits(tmp_path, monkeypatch, name, pack, limit, value, cause):
    monkeypatch.setattr(limits, limit, value)
    content = pack({"life.c": LIFE} | {f"{n}.dat": b"." * 100 for n in range(10)})
    assert cause in second_student(tmp_path, name, content).problem


def test_links_and_pipes_on_disk_are_never_opened(tmp_path):
    write_folder(tmp_path, {"canary/life.c": LIFE, "class/s04/life.c": LIFE})
    for student in ("s01", "s02"):
        (tmp_path / "class" / student).mkdir()
    (tmp_path / "class/s01/life.c").symlink_to(tmp_path / "canary/life.c")
    os.mkfifo(tmp_path / "class/s02/life.c")
    (tmp_path / "class/s03").symlink_to(tmp_path / "canary")
    (tmp_path / "class/s04/worlds").symlink_to(tmp_path / "canary")
    found = read_class(tmp_path / "class").submissions
    assert [bool(student.files) for student in found] == [False, False, False, True]
    assert [bool(student.needs_review) for student in found] == [True, True, True, False]


def test_names_in_a_zip_made_on_a_mac(tmp_path):
    content = zipped({"Student @@ 02/life.c": LIFE}).replace(b"@@", "É".encode())
    write_folder(tmp_path, {"class.zip": content})
    assert [s.id for s in read_class(tmp_path / "class.zip").submissions] == ["Student É 02"]
