"""The optional tools of this machine: what is there, and how to get what is not."""

import os
import re
import shutil
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import msgspec

from lifekit.model.errors import LifekitError
from lifekit.system import native_code, probes
from lifekit.system.files import write_atomically
from lifekit.system.installing import how_to_install
from lifekit.system.native_code import MissingToolError
from lifekit.system.spawn import spawn

NO_VALGRIND = f"Valgrind is not installed ({how_to_install('Valgrind')})"
NO_SANITIZERS = f"the compiler has no working sanitizers ({how_to_install('sanitizers')})"
NO_GCOV = f"gcov is not installed (it comes with gcc; for clang: {how_to_install('llvm')})"
NO_ZEROING = f"this compiler cannot zero local variables ({how_to_install('gcc 12')})"

# Ubuntu's defaults would turn a small overrun, which the sanitizers charge, into a crash as well.
_COMMON = ("-std=gnu17", "-O0", "-gdwarf-4", "-g1", "-U_FORTIFY_SOURCE", "-fno-stack-protector")
_SIGNED_CHAR = "-fsigned-char"  # Otherwise, on ARM Linux, no char ever equals EOF.
# It links the sanitizers in a quarter of the time, where it can. The sandbox has no fallocate.
_GOLD = ("-fuse-ld=gold", "-Wl,--no-posix-fallocate", "-fno-use-linker-plugin")
# Beginners' code must build alike on old and new compilers, which differ in what they forgive.
_LENIENT_GCC = ("-fpermissive",)
_LENIENT_CLANG = (
    "-Wno-error=implicit-function-declaration",
    "-Wno-error=implicit-int",
    "-Wno-error=int-conversion",
    "-Wno-error=incompatible-pointer-types",
    "-Wno-error=return-type",
)
# An unset variable is charged once, by Valgrind, and must not make the other results random.
_ZEROING = (
    ("-ftrivial-auto-var-init=zero",),
    (
        "-ftrivial-auto-var-init=zero",
        "-enable-trivial-auto-var-init-zero-knowing-it-will-be-removed-from-clang",
    ),
)


class _Traits(msgspec.Struct):
    """What never changes for one compiler, and so is cached."""

    version: str
    is_clang: bool
    lenient: tuple[str, ...]
    zeroing: tuple[str, ...]


@dataclass(frozen=True)
class Toolchain:
    compiler: str
    version: str
    is_clang: bool
    flags: tuple[str, ...]
    zeroing: tuple[str, ...]
    sanitizing: tuple[str, ...]
    """Empty where the sanitizers are missing."""
    gcov: tuple[str, ...]
    valgrind: str | None

    @property
    def tracing(self) -> list[str]:
        """Each branch and comparison then calls the driver."""
        return [
            "-fsanitize-coverage=trace-pc,trace-cmp",
            *["-fno-sanitize-link-runtime"] * self.is_clang,
        ]


@cache
def toolchain() -> Toolchain:
    traits = _traits()
    return Toolchain(
        native_code.compiler(),
        traits.version,
        traits.is_clang,
        (*_COMMON, _SIGNED_CHAR, *traits.lenient),
        traits.zeroing,
        _remembered_sanitizing(),
        _gcov(traits) if probes.links("coverage", ["--coverage"]) else (),
        _valgrind(),
    )


def working_sanitizing() -> tuple[str, ...]:
    """The flags with which the sanitizers link and run. Raises the reason if there are none."""
    is_clang = _traits().is_clang
    bounds = "array-bounds" if is_clang else "bounds-strict"
    usual = (f"-fsanitize=address,{bounds}", "-fno-sanitize-recover=all")
    choices = {"gold": usual + _GOLD, "sanitizers": usual} if _has_gold() else {"sanitizers": usual}
    problem: LifekitError = MissingToolError(NO_SANITIZERS)
    for name, flags in choices.items():
        try:
            if probes.links(name, flags):
                probes.try_sanitizers(name)
                return flags
        except LifekitError as error:
            problem = error
    raise problem


def _remembered_sanitizing() -> tuple[str, ...]:
    """Only success is remembered, so a remedy is noticed at once."""
    path = native_code.cache_folder() / ("sanitizing-with-gold" if _has_gold() else "sanitizing")
    if not path.exists():
        try:
            write_atomically(path, " ".join(working_sanitizing()).encode())
        except LifekitError:
            return ()
    return tuple(path.read_text().split())


def _has_gold() -> bool:
    """Asked each time, as the linker can be removed while the compiler stays."""
    return not _traits().is_clang and bool(shutil.which("ld.gold"))


def _valgrind() -> str | None:
    """Debian's wrapper script adds a library path, which the loader then searches at length."""
    found = shutil.which("valgrind")
    return found and (shutil.which(f"{found}.bin") or found)


def _traits() -> _Traits:
    path = native_code.cache_folder() / "compiler.json"
    if not path.exists():
        version = spawn([native_code.compiler(), "--version"]).stdout.decode().partition("\n")[0]
        is_clang = "clang" in version
        lenient = _LENIENT_CLANG if is_clang else _LENIENT_GCC if _accepts(_LENIENT_GCC) else ()
        zeroing = next(filter(_accepts, _ZEROING), ())
        traits = _Traits(version, is_clang, lenient, zeroing)
        if not _accepts(()):  # It fails on everything just now, which says nothing of the flags.
            return traits
        write_atomically(path, msgspec.json.encode(traits))
    return msgspec.json.decode(path.read_bytes(), type=_Traits)


def _accepts(flags: tuple[str, ...]) -> bool:
    tried = spawn([native_code.compiler(), *flags, "-fsyntax-only", "-xc", "-"], stdin=b"int x;")
    return not tried.returncode and not tried.stderr


def _gcov(traits: _Traits) -> tuple[str, ...]:
    """The one that matches the compiler, as others cannot read its notes."""
    real = Path(native_code.compiler()).resolve()
    if traits.is_clang and not native_code.ON_MAC:
        found = shutil.which("llvm-cov", path=f"{real.parent}:{os.environ.get('PATH', '')}")
        return (found, "gcov") if found else ()
    sibling = real.with_name(re.sub(r"gcc|^cc$|^clang$", "gcov", real.name))
    found = str(sibling) if sibling != real and sibling.exists() else shutil.which("gcov")
    return (found,) if found else ()
