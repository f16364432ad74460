"""Our own C, compiled on first use and cached, so that the wheel is pure Python."""

import hashlib
import os
import platform
import shlex
import shutil
import sys
import tempfile
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from lifekit.model.errors import LifekitError
from lifekit.system.installing import how_to_install
from lifekit.system.spawn import spawn

NATIVE = Path(__file__).parents[1] / "native"
ON_MAC = sys.platform == "darwin"
_RUNNER = sorted((NATIVE / "runner").glob("*.c"))
_LIBRARIES = {"check": "Check", "libseccomp": "libseccomp"}


class MissingToolError(LifekitError):
    """Something must be installed, as opposed to something that is there and fails."""


@cache
def compiler() -> str:
    wanted = [os.environ["CC"]] if os.environ.get("CC") else ["gcc", "clang", "cc"]
    if found := next(filter(None, map(shutil.which, wanted)), None):
        return found if os.environ.get("CC") else _newer_if_too_old(found)
    raise MissingToolError(
        f"No C compiler was found (tried {', '.join(wanted)}). To get one: {how_to_install('gcc')}"
    )


def _newer_if_too_old(found: str) -> str:
    """Ubuntu 22.04's gcc is 11, which cannot zero local variables. It offers 12 beside it."""
    newer = shutil.which("gcc-12")
    if not newer or Path(newer).samefile(found):
        return found
    major = spawn([found, "-dumpversion"]).stdout.partition(b".")[0].strip()
    return newer if major.isdigit() and int(major) < 12 else found


@cache
def cache_folder() -> Path:
    """One for each version of our C sources and of the compiler."""
    program = Path(compiler()).resolve()
    digest = hashlib.sha256(f"{program} {program.stat().st_mtime_ns}".encode())
    for source in [*sorted(Path(__file__).parent.glob("*.py")), *sorted(NATIVE.rglob("*.[ch]"))]:
        digest.update(source.read_bytes())
    root = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    folder = root / "lifekit" / digest.hexdigest()[:16]
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise LifekitError(
            f"Cannot create {folder}: {error.strerror}. Set XDG_CACHE_HOME to a writable folder."
        ) from error
    return folder


def build_cached(name: str, arguments: Sequence[str | Path], package: str = "") -> Path:
    """Only successes are cached, so installing a missing `package` is noticed at once."""
    target = cache_folder() / name
    if target.exists():
        return target
    flags = ["-std=gnu17", "-O2", "-Wall", "-Wextra", *arguments, *_package_flags(package)]
    with tempfile.TemporaryDirectory(dir=cache_folder()) as scratch:
        built = spawn([compiler(), *flags, "-o", name], cwd=Path(scratch))
        if built.returncode:
            reason = built.stderr.decode(errors="replace").strip()
            raise LifekitError(f"Cannot build lifekit's {name}: {reason}")
        Path(scratch, name).replace(target)
    return target


def _package_flags(package: str) -> list[str]:
    if not package:
        return []
    if shutil.which("pkg-config"):
        asked = spawn(["pkg-config", "--cflags", "--libs", package])
        if not asked.returncode:
            return shlex.split(asked.stdout.decode())
    library = _LIBRARIES[package]
    raise MissingToolError(f"{library} is not installed ({how_to_install(library)})")


def confining_runner() -> Path:
    return build_cached("runner", ["-DWITH_SECCOMP", *_RUNNER], "libseccomp")


@cache
def runner() -> Path:
    try:
        return confining_runner()
    except LifekitError:
        return build_cached("runner-unconfined", _RUNNER)


@cache
def driver(rows: int, cols: int) -> Path:
    sources = sorted((NATIVE / "driver").glob("*.c"))
    linking = ["-install_name", "@executable_path/driver.so"] if ON_MAC else ["-ldl", "-Wl,-z,now"]
    # A tail call would take our fopen off the stack, where leak reports look for it.
    flags = [*_library(rows, cols), "-U_FORTIFY_SOURCE", "-fno-optimize-sibling-calls"]
    return build_cached(f"driver-{rows}x{cols}.so", [*flags, *sources, *linking])


@cache
def host(rows: int, cols: int) -> Path:
    """It looks for the driver, by this name, in its own folder."""
    linking = [f"-L{cache_folder()}", f"-l:{driver(rows, cols).name}", "-ldl", "-Wl,-rpath,$ORIGIN"]
    return build_cached(f"host-{rows}x{cols}", [*_size(rows, cols), NATIVE / "host.c", *linking])


@cache
def start(fallbacks: str) -> Path:
    name = f"start-{hashlib.sha256(fallbacks.encode()).hexdigest()[:8]}.o"
    flags = ["-c", "-fPIC", f"-DLIFEKIT_FALLBACKS={fallbacks}"]
    return build_cached(name, [*flags, NATIVE / "start.c"])


@cache
def bare(rows: int, cols: int) -> Path | None:
    """None on a processor that it is not written for, or without Valgrind's headers."""
    if ON_MAC or platform.machine() != "x86_64":
        return None
    # At -O2 the compiler would turn our memset into a call of memset.
    flags = ["-c", "-O1", "-ffreestanding", "-fno-stack-protector", *_size(rows, cols)]
    try:
        return build_cached(f"bare-{rows}x{cols}.o", [*flags, NATIVE / "bare.c"])
    except LifekitError:
        return None


def build_suites(rows: int, cols: int) -> Path:
    flags = [*_library(rows, cols), str(NATIVE / "suites" / "suites.c")]
    return build_cached(f"suites-{rows}x{cols}.so", flags, "check")


@cache
def suites(rows: int, cols: int) -> Path | None:
    """None where they cannot be built. `doctor` says why."""
    try:
        return build_suites(rows, cols)
    except LifekitError:
        return None


def _library(rows: int, cols: int) -> list[str]:
    return ["-shared", "-fPIC", *_size(rows, cols)]


def _size(rows: int, cols: int) -> list[str]:
    return [f"-DROWS={rows}", f"-DCOLS={cols}"]
