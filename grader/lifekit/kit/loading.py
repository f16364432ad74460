"""Loading a kit, and refusing one whose data contradict each other."""

import hashlib
from dataclasses import dataclass, replace
from pathlib import Path

from lifekit.csource.authorship import drifted_names, stub_names
from lifekit.kit import generated
from lifekit.kit.public import (
    file_scenario,
    is_pattern,
    named_worlds,
    public_scenarios,
    world_files,
)
from lifekit.kit.recorded import answer_paths, read_recorded
from lifekit.kit.rubric import Rubric, read_rubric
from lifekit.kit.settings import Hidden, Settings
from lifekit.kit.signatures import own_functions
from lifekit.kit.style_rules import StyleRules
from lifekit.kit.tomlfile import read_text, read_toml
from lifekit.model.assignment import FUNCTIONS, LABELS, Function
from lifekit.model.errors import LifekitError
from lifekit.model.lateness import LatePolicy
from lifekit.model.life import Life
from lifekit.model.own_function import AddedFunction
from lifekit.model.scenario import Scenario
from lifekit.model.transcript import read_transcript
from lifekit.screen.presentation import learn_presentation
from lifekit.screen.printout import read_printout


@dataclass(frozen=True)
class Kit:
    root: Path
    digest: str
    settings: Settings
    life: Life
    rubric: Rubric
    style: StyleRules
    skeleton: str
    reference: str | None
    scenarios: tuple[Scenario, ...]
    """The "four corners" scenario comes first."""
    late: LatePolicy | None = None
    """It is no part of the digest, so changing it regrades nothing."""
    functions: tuple[Function, ...] = FUNCTIONS

    @property
    def is_open(self) -> bool:
        return self.settings.level == "open"

    @property
    def own_functions(self) -> list[AddedFunction]:
        return [function for function in self.functions if isinstance(function, AddedFunction)]

    @property
    def public(self) -> list[Scenario]:
        return [scenario for scenario in self.scenarios if not scenario.hidden]

    def given_worlds(self) -> dict[str, bytes]:
        """What students find in data/. A pattern comes with a .dat file of its name."""
        files = world_files(self.root / "data")
        given = {path.name: path.read_bytes() for path in files}
        for path in filter(is_pattern, files):
            converted = file_scenario(self.life, path.name, path, steps=0).content
            given.setdefault(f"{path.stem}.dat", converted or b"")
        return given

    def transcript_path(self, scenario: Scenario) -> Path:
        return self.root / "expected" / f"{scenario.name.replace(' ', '-')}.txt"

    def stale(self, cause: str) -> LifekitError:
        return LifekitError(f"{cause} Run: lifekit expected --kit {self.root}")


def default_root() -> Path:
    package = Path(__file__).resolve().parents[1]
    shipped = package / "default_kit"
    return shipped if shipped.is_dir() else package.parents[1]


def load_kit(root: Path | None = None) -> Kit:
    """A kit that is fit to grade by: each public scenario agrees with its transcript."""
    kit = load_draft(root)
    texts = {}
    for scenario in kit.public:
        path = kit.transcript_path(scenario)
        if not path.is_file():
            raise kit.stale(f"The scenario {scenario.name!r} has no transcript, {path}.")
        texts[path] = read_text(path)
    if unlike := first_mismatch(kit, texts):
        path = kit.transcript_path(unlike)
        raise kit.stale(f"{path} does not match its world, its keys or the rule in kit.toml.")
    scenarios = (replace(s, transcript=texts.get(kit.transcript_path(s))) for s in kit.scenarios)
    own = [read_recorded(kit.root, kit.life, function) for function in kit.own_functions]
    for function in own:
        if not all(s.boards[0] in function.answers for s in kit.scenarios if s.boards):
            path = answer_paths(kit.root, function)[0]
            raise kit.stale(f"The answers of {function.name}, {path}, are missing or out of date.")
    return replace(kit, scenarios=tuple(scenarios), functions=(*FUNCTIONS, *own))


def first_mismatch(kit: Kit, transcripts: dict[Path, str]) -> Scenario | None:
    """The first public scenario whose transcript is not what the settings and its world demand."""
    runs = {s.name: read_transcript(transcripts[kit.transcript_path(s)]) for s in kit.public}
    presentation = learn_presentation(kit.life, kit.scenarios[0], runs[kit.scenarios[0].name])
    for scenario in (scenario for scenario in kit.public if scenario.graded):
        run = runs[scenario.name]
        boards = tuple(board.world for board in read_printout(presentation, run).boards)
        fewest = scenario.boards if scenario.ending == "quit" else scenario.boards[:-1]
        if run.keys != run.dialogue.lines(scenario) or boards not in (scenario.boards, fewest):
            return scenario
    return None


def read_settings(root: Path) -> Settings:
    if not (root / "rubric" / "kit.toml").is_file():
        raise LifekitError(f"{root} is not a kit: it has no rubric/kit.toml. See lifekit init.")
    return read_toml(root / "rubric" / "kit.toml", Settings)


def load_draft(root: Path | None = None) -> Kit:
    """A kit without regard to expected/."""
    root = root or default_root()
    settings = read_settings(root)
    life = settings.world.life()
    skeleton = read_text(root / "skeleton" / "life.c")
    fixed = {"main", *LABELS, *(function.name for function in FUNCTIONS)}
    stubs = [name for name in stub_names(skeleton) if name not in fixed]
    rubric = read_rubric(root / "rubric" / "rubric.toml", stubs)
    own = own_functions(life, skeleton, [*filter(rubric.criterion_of, stubs)], settings.functions)
    scenarios = generated.complete(life, public_scenarios(life, root / "data"), rubric)
    scenarios[0] = replace(scenarios[0], is_open=settings.level == "open")
    if (hidden := root / "rubric" / "hidden.toml").exists():
        scenarios += generated.hidden_scenarios(life, read_toml(hidden, Hidden))
    reference = root / "reference" / "life.c"
    kit = Kit(
        root,
        kit_digest(root),
        settings,
        life,
        rubric,
        read_toml(root / "rubric" / "style.toml", StyleRules),
        skeleton,
        read_text(reference) if reference.exists() else None,
        tuple(scenarios),
        read_late_policy(root),
        (*FUNCTIONS, *own),
    )
    names = [kit.transcript_path(scenario).name.casefold() for scenario in scenarios]
    if twice := next((name for name in names if names.count(name) > 1), None):
        raise LifekitError(f"Two scenarios would share expected/{twice}. Rename one of them.")
    if kit.reference and (drifted := drifted_names(kit.skeleton, kit.reference)):
        raise LifekitError(
            f"The given code in {root / 'skeleton' / 'life.c'} differs from the reference, "
            f"in {', '.join(drifted)}. Make the same change in both."
        )
    return kit


def public_files(root: Path) -> list[Path]:
    """All that a grade depends on, but for the hidden seed. Listed, so that no backup gets out."""
    listing = root / "data" / "scenarios.toml"
    listed = [root / "rubric" / f"{name}.toml" for name in ("kit", "rubric", "style")]
    listed += [root / "skeleton" / "life.c", listing, *named_worlds(listing)]
    listed += world_files(root / "data")
    listed += [*root.glob("expected/*.txt"), *root.glob("expected/*.answers")]
    return sorted({path for path in listed if path.is_file()})


def grading_files(root: Path) -> list[Path]:
    hidden = [*root.glob("rubric/hidden.toml"), *root.glob("expected/hidden/*.answers")]
    return sorted([*public_files(root), *hidden])


def late_policy_files(root: Path) -> list[Path]:
    return list(root.glob("rubric/late.toml"))


def read_late_policy(root: Path) -> LatePolicy | None:
    return next((read_toml(path, LatePolicy) for path in late_policy_files(root)), None)


def kit_digest(root: Path) -> str:
    digest = hashlib.sha256()
    for path in grading_files(root):
        content = path.read_bytes()
        digest.update(
            f"{path.relative_to(root)} {len(content)}\n".encode(errors="replace") + content
        )
    return digest.hexdigest()[:16]
