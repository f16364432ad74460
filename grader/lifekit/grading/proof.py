"""Proving that a kit agrees with its reference."""

import hashlib
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path

from lifekit.csource import syntax
from lifekit.csource.authorship import stub_names
from lifekit.csource.edits import apply, swap
from lifekit.grading.build.compiling import BuildFailure, Program
from lifekit.grading.observe.batch import run_jobs
from lifekit.grading.observe.cases import worlds_to_record
from lifekit.grading.observe.jobs import play
from lifekit.grading.observe.units import ask
from lifekit.grading.pipeline import Grader, grader_version
from lifekit.kit.loading import Kit
from lifekit.kit.recorded import answer_texts, with_answers
from lifekit.model.assignment import FUNCTIONS, OWN_TESTS, STYLE
from lifekit.model.errors import LifekitError
from lifekit.model.life import population
from lifekit.model.own_function import AddedFunction
from lifekit.model.result import ZERO, points
from lifekit.model.submission import MAIN_FILE, Submission
from lifekit.model.transcript import write_transcript
from lifekit.system import native_code
from lifekit.system.process import Sandbox
from lifekit.system.toolchain import toolchain

_COVERED = {"main", "load_world", "print_world", *(function.name for function in FUNCTIONS)}
"""lifekit's own stubs."""


def reference_submission(kit: Kit) -> Submission:
    if kit.reference is None:
        raise LifekitError(f"This needs the model answer, {kit.root / 'reference' / MAIN_FILE}.")
    return Submission(id="reference", files={MAIN_FILE: kit.reference.encode()})


def record_reference(kit: Kit, sandbox: Sandbox | None) -> tuple[Kit, dict[Path, str]]:
    """The kit with the answers of its own functions, and the files of expected/."""
    with Grader(kit, sandbox).built(reference_submission(kit)) as program:
        if isinstance(program, BuildFailure):
            raise LifekitError(f"The reference does not compile:\n{program.output}")
        runs = run_jobs(program, [play(scenario) for scenario in kit.public])
        own = [_recorded(kit, program, function) for function in kit.own_functions]
    for scenario, run in zip(kit.public, runs, strict=True):
        if run.end not in ("exited", "waiting"):
            raise LifekitError(f"On {scenario.name}, the reference {run.how or 'ran out of time'}.")
    pairs = zip(kit.public, runs, strict=True)
    texts = {kit.transcript_path(scenario): write_transcript(run) for scenario, run in pairs}
    for function in own:
        texts |= answer_texts(kit.root, kit.life, function)
    return replace(kit, functions=(*FUNCTIONS, *own)), texts


def _recorded(kit: Kit, program: Program, function: AddedFunction) -> AddedFunction:
    name = function.name
    if function not in program.hooked:
        raise LifekitError(
            f"reference/life.c must define {function.signature}, as the skeleton does. "
            "A world must be a char [ROWS + 2][COLS + 2]."
        )
    public = [s.boards[0] for s in kit.public if s.boards]
    # A kit that is being proved keeps the worlds that it was recorded with.
    public = [w for w in function.answers if w not in function.hidden] or [
        *dict.fromkeys(worlds_to_record(kit.life, function) + public)
    ]
    hidden = [s.boards[0] for s in kit.scenarios if s.hidden]
    worlds = [*sorted(public, key=population), *hidden]
    answers = ask(program, function, worlds)
    table = f"Say otherwise under [functions.{name}] in rubric/kit.toml."
    if len(answers) < len(worlds) or answers[-1].mishap:
        how = answers[-1].mishap.how if answers and answers[-1].mishap else ""
        raise LifekitError(
            f"The reference's {name} {how or 'does not return'}. "
            f"The check is that a program {function.label}. {table}"
        )
    if any(answer.changed_world for answer in answers):
        raise LifekitError(f"The reference's {name} changes a world that is taken as read. {table}")
    calls = function.calls
    effects = (function.effect(kit.life, a.values, call) for a in answers for call in calls)
    first = next(effects)
    if not function.written and all(effect == first for effect in effects):
        raise LifekitError(
            f"The reference's {name} always gives the same answer, so a constant would pass. "
            f"The check is that a program {function.label}. {table}"
        )
    values = {answer.world: answer.values for answer in answers}
    split = ({world: values[world] for world in part} for part in (worlds[: len(public)], hidden))
    return with_answers(function, *split)


def stored_text(path: Path) -> str | None:
    return path.read_text("utf-8-sig", "replace") if path.exists() else None


def tools_in_use(grader: Grader) -> str:
    """All on this machine that a result or a proof rests on."""
    life = grader.kit.life
    has_check = bool(native_code.suites(life.rows, life.cols))
    libraries = [version(name) for name in ("tree-sitter", "tree-sitter-c", "clang-format")]
    return str((toolchain(), has_check, bool(grader.sandbox), libraries))


def prove(kit: Kit, sandbox: Sandbox | None, *, force: bool = False) -> None:
    """Refuse a kit whose reference prints other transcripts or loses points. Done once per kit."""
    if kit.reference is None:
        return
    grader = Grader(kit, sandbox, uses_two_cores=True)
    setting = f"{kit.digest} {grader_version()} {tools_in_use(grader)} {kit.reference}"
    key = hashlib.sha256(setting.encode()).hexdigest()
    proof = native_code.cache_folder() / f"proven-{key[:24]}"
    if force:
        proof.unlink(missing_ok=True)
    if proof.exists():
        return
    for path, text in record_reference(kit, sandbox)[1].items():
        if stored_text(path) != text:
            raise kit.stale(f"The reference no longer gives what is in {path}.")
    result = grader.grade(reference_submission(kit))
    if lost := [c for c in result.checks if c.status == "failed" and c.id != OWN_TESTS]:
        where = [
            f"line {f.line}: {f.message}"
            for f in result.findings
            if f.check == lost[0].id and f.line
        ]
        raise LifekitError(
            f"The reference in {kit.root} scores {points(result.score or ZERO)} of "
            f"{points(result.max_score)} ({result.status}), so this kit cannot grade anyone. "
            f"It fails {lost[0].id}: {where[0] if where else lost[0].reason}"
        )
    _demand_checks_for_stubs(replace(grader, checks_memory=False))
    if not result.tool_failures:
        proof.touch()


def _demand_checks_for_stubs(grader: Grader) -> None:
    """The reference must lose a point when any one function of it is left as the stub."""
    kit = grader.kit
    source = reference_submission(kit).files[MAIN_FILE]
    stubs, solved = (
        {syntax.declared_name(node): node for node in syntax.functions(syntax.parse(code))}
        for code in (kit.skeleton, source)
    )
    added = [name for name in stub_names(kit.skeleton) if name not in _COVERED]
    if added:
        with grader.built(Submission(id="", files={MAIN_FILE: kit.skeleton.encode()})) as built:
            if isinstance(built, BuildFailure):
                raise LifekitError(f"The skeleton does not compile:\n{built.output}")
    for name in added:
        undone = [swap(solved[name], syntax.text(stubs[name]))] if name in solved else []
        result = grader.grade(Submission(id="stub", files={MAIN_FILE: apply(source, undone)}))
        if {c.id for c in result.checks if c.status == "failed"} <= {STYLE, OWN_TESTS}:
            remedy = f"Give it points in rubric/rubric.toml, as in checks.{name} = 1"
            if kit.rubric.criterion_of(name):
                remedy = "Write it in reference/life.c"
            raise LifekitError(
                f"skeleton/life.c, line {syntax.first_line(stubs[name])}: no check covers the stub "
                f"{name}, so a student who leaves it unwritten loses nothing. {remedy}."
            )
