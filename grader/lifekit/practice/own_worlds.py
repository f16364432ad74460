"""The worlds that a student has made, and the lines that they reach."""

from pathlib import Path

from lifekit.grading.build.compiling import BuildFailure
from lifekit.grading.explain.sources import source_records
from lifekit.grading.observe.batch import run_jobs
from lifekit.grading.observe.coverage import measure_coverage
from lifekit.grading.observe.jobs import play
from lifekit.grading.pipeline import Grader
from lifekit.kit.loading import Kit
from lifekit.kit.public import file_scenario, read_world_file, world_files
from lifekit.model.errors import LifekitError
from lifekit.model.result import Source
from lifekit.model.scenario import Scenario
from lifekit.model.submission import Submission
from lifekit.practice.one_call import DOES_NOT_COMPILE
from lifekit.system.toolchain import NO_GCOV, toolchain


def own_scenarios(kit: Kit, folder: Path) -> tuple[list[Scenario], list[str]]:
    """One for each file that did not come with the kit, and why any other was left out."""
    given = kit.given_worlds()
    scenarios, complaints = [], []
    for path in world_files(folder):
        try:
            if given.get(path.name) != read_world_file(path):
                scenarios.append(file_scenario(kit.life, f"your world {path.name}", path))
        except LifekitError as error:
            complaints.append(f"Not replayed: {error}")
    return scenarios, complaints


def lines_reached(
    grader: Grader, submission: Submission, scenarios: list[Scenario]
) -> list[Source]:
    if not toolchain().gcov:
        raise LifekitError(f"Coverage cannot be measured: {NO_GCOV}.")
    with grader.built(submission) as program:
        if isinstance(program, BuildFailure):
            raise LifekitError(DOES_NOT_COMPILE)
        run_jobs(program, [play(scenario) for scenario in scenarios])
        coverage = measure_coverage(program)
    if not coverage:
        raise LifekitError("No run of the program ended normally. make test says why.")
    sources = submission.sources()
    return source_records(sources, grader.authorship(sources), coverage)
