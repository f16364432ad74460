"""The questions on the very program that was graded, as corrected or mended."""

from dataclasses import dataclass, field

from lifekit.classroom.folder import GradedFolder
from lifekit.classroom.questions.asking import FEWEST, ask_about
from lifekit.classroom.questions.drafts import TutorQuestion
from lifekit.grading.build.compiling import BuildFailure
from lifekit.grading.examine.examination import examine
from lifekit.grading.mend.not_compiling import mend
from lifekit.grading.pipeline import Grader
from lifekit.kit.loading import load_kit
from lifekit.model.decisions import KEYS, TypedKeys
from lifekit.model.dialogue import read_keys
from lifekit.model.errors import LifekitError
from lifekit.model.result import Result
from lifekit.model.submission import Submission
from lifekit.system.sandbox import NoSandboxError, open_sandbox


@dataclass(frozen=True)
class QuestionSheet:
    questions: list[TutorQuestion] = field(default_factory=list)
    note: str = ""


class Questioner:
    def __init__(self, graded: GradedFolder) -> None:
        self._graded = graded
        kit = load_kit(graded.kit_root)
        try:
            self._grader = Grader(kit, open_sandbox([kit.root, graded.path]), checks_memory=False)
        except NoSandboxError as error:
            raise LifekitError(f"Students' code cannot be confined here: {error}.") from error

    def sheet(self, result: Result) -> QuestionSheet:
        if result.status != "graded":
            return QuestionSheet(note="There is no program of their own that runs.")
        files = {source.file: source.text.encode() for source in result.sources}
        questions = self._ask(result, files)
        notes = ["The lines are those of the corrected program."] if result.fix else []
        if len(questions) < FEWEST:
            notes.append("Too little of their code runs, or runs reliably, for more questions.")
        return QuestionSheet(questions, " ".join(notes))

    def _ask(self, result: Result, files: dict[str, bytes]) -> list[TutorQuestion]:
        grader, kit = self._grader, self._grader.kit
        typed = self._graded.decisions_on(result.id).get(KEYS)
        keys = ""
        if isinstance(typed, TypedKeys) and typed.submission == result.submission:
            keys = typed.keys

        def handed_in(files: dict[str, bytes]) -> Submission:
            return Submission(id=result.id, files=files, keys=keys)

        with grader.built(handed_in(files)) as program:
            if not isinstance(program, BuildFailure):
                examined = examine(kit, program, read_keys(keys) if keys else None)
                return ask_about(examined, kit.skeleton, result.id)
        mended = mend(kit, grader.sandbox, files, program, lambda f: grader.grade(handed_in(f)))
        return self._ask(result, mended.files) if mended.files else []
