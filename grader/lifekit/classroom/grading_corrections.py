"""A TA's corrected copy, DIR/fixes/ID.c, graded in the place of the original."""

import dataclasses
from difflib import unified_diff

from msgspec.structs import replace

from lifekit.grading.pipeline import Grader
from lifekit.model.result import ZERO, Fix, Result, points
from lifekit.model.submission import MAIN_FILE, Submission


def grade_with_fix(
    grader: Grader, submission: Submission, code: bytes, earlier: Fix | None
) -> Result:
    corrected = replace(submission, files={**submission.files, MAIN_FILE: code})
    before, after = submission.sources().get(MAIN_FILE, ""), corrected.sources()[MAIN_FILE]
    if corrected.files == submission.files:
        original = grader.grade(submission)
        original.notes.append("The corrected copy in fixes/ is the same as the original.")
        return original
    grader = dataclasses.replace(grader, mends_builds=False)  # The TA's copy takes precedence.
    original, result = grader.grade(submission), grader.grade(corrected)
    is_same_copy = earlier is not None and earlier.corrected == corrected.digest()
    lines = unified_diff(
        before.splitlines(), after.splitlines(), "handed in", "corrected", lineterm=""
    )
    result.fix = Fix(
        penalty=grader.kit.rubric.fix_penalty,
        diff="\n".join(lines),
        original=before,
        original_status=original.status,
        original_score=original.score,
        corrected=corrected.digest(),
        made_for=earlier.made_for if earlier and is_same_copy else original.submission,
    )
    result.submission = original.submission
    result.score = max(ZERO, (result.score or ZERO) - result.fix.penalty)
    if result.fix.made_for != original.submission:
        result.flag("copy-outdated", "The submission changed after its corrected copy was made.")
    if original.score and result.score < original.score:
        result.flag(
            "copy-scores-less", f"The original scores more than its fix: {points(original.score)}."
        )
    return result
