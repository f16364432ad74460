"""The builds of a submission: for results and coverage, for the sanitizers, for Valgrind."""

import codecs
import posixpath
import re
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Literal

from lifekit.csource import syntax
from lifekit.csource.diagnostics import read_diagnostics
from lifekit.grading.build.built import Built
from lifekit.grading.build.fresh_memory import marked
from lifekit.grading.build.hooks import HOOK_FILE_PREFIX, add_hooks, definitions, watchable
from lifekit.grading.build.support_files import copy_support_files
from lifekit.kit.loading import Kit
from lifekit.kit.settings import Limits
from lifekit.model.assignment import Function
from lifekit.model.errors import LifekitError
from lifekit.model.life import Life
from lifekit.model.patience import Patience
from lifekit.model.submission import MAIN_FILE
from lifekit.system import native_code
from lifekit.system.process import Allowance, Finished
from lifekit.system.standby import Standby
from lifekit.system.toolchain import toolchain
from lifekit.system.workspace import Workspace

Build = Literal["plain", "sanitized", "valgrind", "guest", "bare", "fresh"]
_OUT_OF_MEMORY = re.compile(r"^(virtual memory exhausted|\w+: out of memory|LLVM ERROR: out)", re.M)
_OUT_OF_PROCESSES = re.compile(r"^[\w-]+: .*Resource temporarily unavailable", re.M)
_CALLED_BY_GCOV = frozenset({"open", "access", "mkdir", "fcntl", "fork", "getpid"})


@dataclass(frozen=True)
class BuildFailure:
    output: str
    limit: str = ""
    """The limit that the compiler passed, if that was the cause."""


@dataclass(frozen=True, kw_only=True)
class Program(Built):
    """A submission whose plain build exists."""

    workspace: Workspace
    limits: Limits
    fallbacks: tuple[Function, ...]
    watched: tuple[str, ...]
    uses_two_cores: bool = False
    valgrind_host: Standby | None = None
    has_garbage: bool = False
    """In its trial builds, unset variables hold a pattern in place of 0."""
    errors: dict[Build, str] = field(default_factory=dict)
    patience: defaultdict[Build, Patience] = field(default_factory=lambda: defaultdict(Patience))

    def build(self, build: Build) -> str:
        """Empty if it worked, and the compiler's first words if not."""
        if build not in self.errors:
            for name, code in marked(self.files)[0].items() if build == "fresh" else ():
                self.workspace.write(f"marked/{name}", add_hooks(name, code, self.hooked))
            compiled = _compile(self.workspace, self.life, self.limits, self.files, build)
            self.errors[build] = "" if compiled.ok else _first_words(compiled)
        return self.errors[build]


def normalized(files: dict[str, bytes]) -> dict[str, bytes]:
    """The compiler takes a lone CR for a line end, so the parser and our line numbers must too."""
    unmarked = {name: code.removeprefix(codecs.BOM_UTF8) for name, code in files.items()}
    return {name: b"\n".join(code.splitlines()) + b"\n" for name, code in unmarked.items()}


def build_program(
    workspace: Workspace, kit: Kit, handed_in: dict[str, bytes]
) -> Program | BuildFailure:
    files, life, limits = normalized(handed_in), kit.life, kit.settings.limits
    fixed = tuple(kit.own_functions) if kit.is_open else kit.functions
    copy_support_files(workspace, life, fixed)
    defined = frozenset(f for code in files.values() for f, _ in definitions(code, fixed))
    misfits: set[str] = set()
    hooks_broke_it = False
    while True:
        hooked = frozenset(f for f in defined if f.name not in misfits and not hooks_broke_it)
        watched = () if hooks_broke_it or hooked == set(kit.functions) else watchable(files)
        watched = tuple(name for name in watched if name not in misfits - {f.name for f in defined})
        _write_sources(workspace, files, hooked, watched)
        compiled = _compile(workspace, life, limits, files, "plain")
        output = compiled.output.decode(errors="replace").replace(f"{workspace.folder}/src/", "")
        diagnostics = read_diagnostics(output)
        if compiled.ok:
            roots = [syntax.parse(code) for code in files.values()]
            unseen = set(kit.functions) - defined
            is_hidden = unseen and any(root.has_error for root in roots)
            called = (
                {name for root in roots for name in syntax.called_names(root)} if unseen else ()
            )
            supplied = {f for f in unseen if f in fixed and f.name in called}
            return Program(
                life=life,
                files=files,
                functions=kit.functions,
                defined=defined,
                hooked=hooked,
                supplied=frozenset(supplied | (set(kit.own_functions) - hooked)),
                watched=watched,
                fallbacks=fixed,
                is_obscure=bool(hooks_broke_it or is_hidden)
                or any(_seems_defined(function, files) for function in unseen),
                warnings=[warning for warning in diagnostics if warning.file in files],
                workspace=workspace,
                limits=limits,
            )
        if compiled.verdict != "exited":
            return BuildFailure(output, compiled.verdict)
        if _OUT_OF_MEMORY.search(output):
            return BuildFailure(output, "memory")
        if starved := _OUT_OF_PROCESSES.search(output):
            raise LifekitError(f"The compiler could not run: {starved[0]}")
        if not hooked and not watched:
            return BuildFailure(output)
        # A hook that does not fit means a changed signature. Any other error is shown unhooked.
        erring = {d.file.removeprefix(HOOK_FILE_PREFIX) for d in diagnostics if d.is_error}
        unfit = erring & {*watched, *(function.name for function in hooked)}
        hooks_broke_it = unfit <= misfits
        misfits |= unfit


def build_trials(program: Program, build: Build) -> str:
    """For a program whose files hold many edits (see trial.h). Returns the errors, if any."""
    workspace = program.workspace
    copy_support_files(workspace, program.life, program.fallbacks)
    workspace.write("trial.h", (native_code.NATIVE / "trial.h").read_bytes())
    _write_sources(workspace, program.files, program.hooked)
    flags = ["-include", "../trial.h"]
    if program.has_garbage and toolchain().zeroing:
        flags += ["-ftrivial-auto-var-init=pattern", "-D_Bool=char"]  # A bool would get 0.
    compiled = _compile(workspace, program.life, program.limits, program.files, build, flags)
    return "" if compiled.ok else compiled.output.decode(errors="replace") or compiled.verdict


def _seems_defined(function: Function, files: dict[str, bytes]) -> bool:
    """In a form that the parser takes for something else, such as the old K&R one."""
    for tokens in (syntax.tokens(syntax.parse(code)) for code in files.values()):
        depths = accumulate({"{": 1, "}": -1}.get(token, 0) for token in tokens)
        outside = " ".join(t for t, depth in zip(tokens, depths, strict=True) if not depth)
        if re.search(rf"\w {function.name} \( [\w ,]*\) \w", outside):
            return True
    return False


def _first_words(compiled: Finished) -> str:
    return compiled.output.decode(errors="replace").partition("\n")[0][:200] or compiled.verdict


def _write_sources(
    workspace: Workspace,
    files: dict[str, bytes],
    hooked: Collection[Function],
    watched: Sequence[str] = (),
) -> None:
    for name, code in files.items():
        workspace.write(f"src/{name}", add_hooks(name, code, hooked, watched))


def _compile(
    workspace: Workspace,
    life: Life,
    limits: Limits,
    files: dict[str, bytes],
    build: Build,
    trial_flags: Sequence[str] = (),
) -> Finished:
    tools = toolchain()
    coverage = ["--coverage"] if tools.gcov and not _shadows_gcov(files) else []
    particular: dict[Build, Sequence[str]] = {
        "plain": ["-Wall", "-Wextra", *tools.zeroing, *coverage],
        "sanitized": ["-w", *tools.zeroing, *tools.sanitizing],
        "valgrind": ["-w", "-DLIFEKIT_VALGRIND"],
        "guest": ["-w", "-DLIFEKIT_VALGRIND", "-fPIC"],
        "bare": ["-w", "-g0", "-DLIFEKIT_VALGRIND", "-DLIFEKIT_BARE", "-ffunction-sections"],
        "fresh": ["-w", "-g0", "-include", "../fresh.h", *tools.tracing],
    }
    if trial_flags:
        particular["plain"] = ["-w", "-g0", *tools.zeroing]
        particular[build] = [*particular[build], *trial_flags]
    # Hidden, a student's own `wait` or `open` cannot take the place of the C library's.
    hooking = ["-fvisibility=hidden", "-include", "../hooks.h"]
    linking = ["-rdynamic", "../start.o", str(workspace.folder / "driver.so"), "-lm"]
    if build == "bare":  # What the functions do not reach is dropped, and needs no library.
        linking = ["-static", "-nostdlib", "-Wl,--gc-sections", "../bare.o"]
    if build == "guest":  # Loaded last, it can take the place of nothing, and has main in sight.
        hooking, linking = hooking[1:], ["-shared", "-nostdlib", "-Wl,-Bsymbolic", "-lm", "-lc"]
    argv = [
        *(tools.compiler, *tools.flags, *particular[build], "-pipe"),
        *(*hooking, f"-DLIFEKIT_COLS={life.cols}", "-o", f"../{build}"),
        *(*translation_units(files), *linking),
    ]
    memory_mb = min(2 * limits.memory_mb, limits.for_tools_mb)
    allowance = Allowance(limits.compile_cpu_seconds, memory_mb)
    compiled = workspace.run(argv, allowance, cwd="marked" if build == "fresh" else "src")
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
