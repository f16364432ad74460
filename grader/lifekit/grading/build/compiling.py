"""The builds of a submission: for results and coverage, for the sanitizers, for Valgrind."""

import codecs
import posixpath
import re
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import Literal

from lifekit.csource import syntax
from lifekit.csource.diagnostics import Diagnostic, read_diagnostics
from lifekit.grading.build.furnishing import furnish
from lifekit.grading.build.hooks import HOOK_FILE_PREFIX, add_hooks, definitions
from lifekit.kit.settings import Limits
from lifekit.model.assignment import FUNCTIONS, Function
from lifekit.model.errors import LifekitError
from lifekit.model.life import Life
from lifekit.model.patience import Patience
from lifekit.model.submission import MAIN_FILE
from lifekit.system import native_code
from lifekit.system.process import Allowance, Finished
from lifekit.system.toolchain import toolchain
from lifekit.system.workspace import Workspace

Build = Literal["plain", "sanitized", "valgrind", "bare"]
_OUT_OF_MEMORY = re.compile(r"^(virtual memory exhausted|\w+: out of memory|LLVM ERROR: out)", re.M)
_OUT_OF_PROCESSES = re.compile(r"^[\w-]+: .*Resource temporarily unavailable", re.M)
_CALLED_BY_GCOV = frozenset({"open", "access", "mkdir", "fcntl", "fork", "getpid"})


@dataclass(frozen=True)
class BuildFailure:
    output: str
    limit: str = ""
    """The limit that the compiler passed, if that was the cause."""


@dataclass(frozen=True)
class Place:
    file: str
    line: int
    last_line: int


@dataclass(frozen=True)
class Program:
    """A submission whose plain build exists."""

    workspace: Workspace
    life: Life
    limits: Limits
    files: dict[str, bytes]
    places: dict[Function, Place]
    """Where each required function is defined, if it is."""
    hooked: frozenset[Function]
    """Those that are defined with the right signature."""
    is_obscure: bool
    """It compiles, but we could not follow it, so a function that seems missing may not be."""
    warnings: list[Diagnostic]
    uses_two_cores: bool = False
    built: dict[Build, str] = field(default_factory=dict)
    patience: defaultdict[Build, Patience] = field(default_factory=lambda: defaultdict(Patience))

    def build(self, build: Build) -> str:
        """Empty if it worked, and the compiler's first words if not."""
        if build not in self.built:
            compiled = _compile(self.workspace, self.life, self.limits, self.files, build)
            self.built[build] = "" if compiled.ok else _first_words(compiled)
        return self.built[build]


def normalized(files: dict[str, bytes]) -> dict[str, bytes]:
    """The compiler takes a lone CR for a line end, so the parser and our line numbers must too."""
    unmarked = {name: code.removeprefix(codecs.BOM_UTF8) for name, code in files.items()}
    return {name: b"\n".join(code.splitlines()) + b"\n" for name, code in unmarked.items()}


def build_program(
    workspace: Workspace, life: Life, limits: Limits, handed_in: dict[str, bytes]
) -> Program | BuildFailure:
    files = normalized(handed_in)
    furnish(workspace, life)
    wanted, hooks_broke_it = set(FUNCTIONS), False
    while True:
        hooked = _write_sources(workspace, files, wanted)
        compiled = _compile(workspace, life, limits, files, "plain")
        output = compiled.output.decode(errors="replace").replace(f"{workspace.folder}/src/", "")
        diagnostics = read_diagnostics(output)
        if compiled.ok:
            warnings = [warning for warning in diagnostics if warning.file in files]
            places = _places(files)
            misparsed = any(syntax.parse(code).has_error for code in files.values())
            unseen = [function for function in FUNCTIONS if function not in places]
            is_obscure = hooks_broke_it or any(
                misparsed or _seems_defined(f, files) for f in unseen
            )
            return Program(workspace, life, limits, files, places, hooked, is_obscure, warnings)
        if compiled.verdict != "exited":
            return BuildFailure(output, compiled.verdict)
        if _OUT_OF_MEMORY.search(output):
            return BuildFailure(output, "memory")
        if starved := _OUT_OF_PROCESSES.search(output):
            raise LifekitError(f"The compiler could not run: {starved[0]}")
        if not hooked:
            return BuildFailure(output)
        # A hook that does not fit means a changed signature. Any other error is shown unhooked.
        erring = {diagnostic.file for diagnostic in diagnostics if diagnostic.is_error}
        misfits = {function for function in hooked if HOOK_FILE_PREFIX + function.name in erring}
        wanted = set(hooked - misfits) if misfits else set()
        hooks_broke_it = not misfits


def build_trials(program: Program, build: Build) -> str:
    """For a program whose files hold many edits (see trial.h). Returns the errors, if any."""
    workspace = program.workspace
    furnish(workspace, program.life)
    workspace.write("trial.h", (native_code.NATIVE / "trial.h").read_bytes())
    _write_sources(workspace, program.files, program.hooked)
    compiled = _compile(workspace, program.life, program.limits, program.files, build, True)
    return "" if compiled.ok else compiled.output.decode(errors="replace") or compiled.verdict


def _seems_defined(function: Function, files: dict[str, bytes]) -> bool:
    """In a form that the parser takes for something else, such as the old K&R one."""
    head = rf"^\w[\w \t]* {function.name}\s*\([\w\s,]*\)\s*\w".encode()
    return any(re.search(head, code, re.MULTILINE) for code in files.values())


def _first_words(compiled: Finished) -> str:
    return compiled.output.decode(errors="replace").partition("\n")[0][:200] or compiled.verdict


def _places(files: dict[str, bytes]) -> dict[Function, Place]:
    return {
        function: Place(name, syntax.first_line(node), syntax.last_line(node))
        for name, code in files.items()
        for function, node in definitions(code)
    }


def _write_sources(
    workspace: Workspace, files: dict[str, bytes], wanted: Collection[Function]
) -> frozenset[Function]:
    written = b""
    for name, code in files.items():
        hooked = add_hooks(name, code, wanted)
        workspace.write(f"src/{name}", hooked)
        written += hooked
    return frozenset(f for f in wanted if (HOOK_FILE_PREFIX + f.name).encode() in written)


def _compile(
    workspace: Workspace,
    life: Life,
    limits: Limits,
    files: dict[str, bytes],
    build: Build,
    has_trials: bool = False,
) -> Finished:
    tools = toolchain()
    coverage = ["--coverage"] if tools.gcov and not _shadows_gcov(files) else []
    particular: dict[Build, Sequence[str]] = {
        "plain": ["-Wall", "-Wextra", *tools.zeroing, *coverage],
        "sanitized": ["-w", *tools.zeroing, *tools.sanitizing],
        "valgrind": ["-w", "-DLIFEKIT_VALGRIND"],
        "bare": ["-w", "-g0", "-DLIFEKIT_VALGRIND", "-DLIFEKIT_BARE", "-ffunction-sections"],
    }
    if has_trials:
        particular["plain"] = ["-w", "-g0", *tools.zeroing]
        particular[build] = [*particular[build], "-include", "../trial.h"]
    # Hidden, a student's own `wait` or `open` cannot take the place of the C library's.
    hooking = ["-fvisibility=hidden", "-include", "../hooks.h"]
    linking = ["-rdynamic", "../start.o", str(workspace.folder / "driver.so"), "-lm"]
    if build == "bare":  # What the three functions do not reach is dropped, and needs no library.
        linking = ["-static", "-nostdlib", "-Wl,--gc-sections", "../bare.o"]
    argv = [
        *(tools.compiler, *tools.flags, *particular[build], "-pipe"),
        *(*hooking, f"-DLIFEKIT_COLS={life.cols}", "-o", f"../{build}"),
        *(*translation_units(files), *linking),
    ]
    memory_mb = min(2 * limits.memory_mb, limits.for_tools_mb)
    allowance = Allowance(limits.compile_cpu_seconds, memory_mb)
    compiled = workspace.run(argv, allowance, cwd="src")
    if compiled.ok:
        (workspace.folder / build).chmod(0o755)  # The sandbox denies the linker this.
    return compiled


def _shadows_gcov(files: dict[str, bytes]) -> bool:
    """gcov's code is linked in, and would call a student's own `open` for the C library's."""
    items = (item for code in files.values() for item in syntax.parse(code).children)
    names = (syntax.declared_name(node) for item in items for node in (item, *item.children))
    return not _CALLED_BY_GCOV.isdisjoint(names)


def translation_units(files: dict[str, bytes]) -> list[str]:
    """The .c files that no other file includes."""
    others = [name for name in files if name.endswith(".c") and name != MAIN_FILE]
    included = {
        posixpath.normpath(posixpath.join(posixpath.dirname(name), syntax.text(path).strip('"')))
        for name, code in (files.items() if others else ())
        for node in syntax.walk(syntax.parse(code))
        if node.type == "preproc_include" and (path := node.child_by_field_name("path"))
    }
    # With ./ before it, no file name can pass for an option.
    units = [name for name in (MAIN_FILE, *others) if name not in included]
    return [name if name == MAIN_FILE else f"./{name}" for name in units]
