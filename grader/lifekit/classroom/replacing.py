"""Putting a new result in the place of a stored one, and what is kept of that."""

import shutil
from decimal import Decimal
from pathlib import Path

from lifekit.classroom.store import examples_folder, keep_earlier, save_result
from lifekit.grading.pipeline import Grader
from lifekit.model.result import Attempt, Result
from lifekit.model.submission import Submission
from lifekit.practice.example_files import save_examples
from lifekit.system.shared_file import share_with_group

_OUT_OF_DATE = "Grader error: this is the result of an earlier submission."


def remember_attempt(folder: Path, earlier: Result, score: Decimal | None, result: Result) -> None:
    keep_earlier(folder, earlier)
    attempt = Attempt(
        submission=earlier.submission,
        status=earlier.status,
        score=score,
        max_score=earlier.max_score,
    )
    result.earlier.append(attempt)


def save_with_examples(folder: Path, result: Result) -> None:
    examples = examples_folder(folder, result.id)
    shutil.rmtree(examples, ignore_errors=True)
    save_examples(examples, result)
    for path in [examples, *examples.iterdir()] if examples.exists() else []:
        share_with_group(path)
    save_result(folder, result)


def result_after_error(
    grader: Grader, submission: Submission, earlier: Result | None, error: Exception
) -> Result:
    if earlier and earlier.status != "error":
        if earlier.submission != submission.digest():
            earlier.flag("grader-error", _OUT_OF_DATE)
            earlier.inputs = ""
        return earlier
    result = grader.blank(submission, "error")
    result.flag("grader-error", f"Grader error: {error}")
    return result
