"""rubric/late.toml, and the penalty that follows from it."""

import json
from datetime import datetime, timedelta
from decimal import Decimal

import pytest

from lifekit.authoring.bundles import autograder_files
from lifekit.cli.machine.autograde import lateness_in, results_json
from lifekit.kit.loading import load_draft
from lifekit.kit.tomlfile import read_toml
from lifekit.model.enrollment import Seat
from lifekit.model.errors import LifekitError
from lifekit.model.lateness import LatePolicy
from lifekit.model.standing import Standing
from made_results import made_result

TEXT = "due = 2026-10-03T23:59:00-04:00\ngrace_minutes = 15\npercent_per_day = 10\nmax_days = 3\n"
POLICY = LatePolicy(
    due=datetime.fromisoformat("2026-10-03T23:59:00-04:00"),
    grace_minutes=15,
    percent_per_day=Decimal(10),
    max_days=3,
)


@pytest.mark.parametrize(
    ("time", "extension", "lost", "days", "score"),
    [
        ("2026-09-01T00:00", 0, 1, 0, 9),
        ("2026-10-04T00:14", 0, 1, 0, 9),
        ("2026-10-04T00:14:59", 0, 1, 0, 9),
        ("2026-10-04T00:15", 0, 1, 1, 8),
        ("2026-10-04T04:00+00:00", 0, 1, 0, 9),
        ("2026-10-05T09:00", 0, 1, 2, 7),
        ("2026-10-05T09:00", 1, 1, 1, 8),
        ("2026-10-06T09:00", 0, 9, 3, 0),
        ("2026-10-07T09:00", 0, 0, 4, 0),
    ],
)
def test_the_penalty(time, extension, lost, days, score):
    lateness = POLICY.lateness(datetime.fromisoformat(time), timedelta(extension))
    standing = Standing(made_result(score=Decimal(10 - lost)), seat=Seat(lateness=lateness))
    assert (standing.days_late, standing.score) == (days, score)
    assert standing.late_penalty == 10 - lost - score
    assert bool(lateness.reasons(False)) == (days > 3)


@pytest.mark.parametrize("zone", ["America/New_York", ""])
@pytest.mark.parametrize(
    ("due", "time", "extension", "days", "days_if_unsure"),
    [
        ("2026-10-31T23:59-04:00", "2026-11-01T23:30-05:00", 0, 1, 1),
        ("2026-10-31T23:59-04:00", "2026-11-02T04:30+00:00", 1, 0, 0),
        ("2026-03-07T23:59-05:00", "2026-03-09T00:30-04:00", 0, 2, 1),
        ("2026-10-31T23:59-04:00", "2026-11-01T23:30", 0, 1, None),
        ("2026-10-31T23:59-04:00", "2026-11-02T12:00-05:00", 0, 2, None),
        ("2026-10-13T23:59-04:00", "2026-10-15T00:30-04:00", 0, 2, None),
        ("2026-10-31T23:59-04:00", "2026-10-31T23:59:59-04:00", 0, 0, None),
    ],
)
def test_days_are_those_of_the_calendar(zone, due, time, extension, days, days_if_unsure):
    policy = LatePolicy(due=datetime.fromisoformat(due), zone=zone, percent_per_day=Decimal(10))
    lateness = policy.lateness(datetime.fromisoformat(time), timedelta(extension))
    is_unsure = not zone and days_if_unsure is not None
    assert lateness.days == (days_if_unsure if is_unsure else days)
    assert bool(lateness.reasons(False)) == is_unsure


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("-04:00", "", "offset"),
        ("= 10", "= nan", "0 to 100"),
        ("max_days", "days", "unknown key"),
        ("max_days = 3", 'zone = "EST/New York"', "such as"),
        ("max_days = 3", 'zone = "Europe/Paris"', "Leave its offset out"),
    ],
)
def test_a_faulty_policy_is_refused(tmp_path, old, new, cause):
    (tmp_path / "late.toml").write_text(TEXT.replace(old, new))
    with pytest.raises(LifekitError, match=cause):
        read_toml(tmp_path / "late.toml", LatePolicy)


def test_the_policy_reaches_gradescope_but_not_the_digest(own_kit):
    before = load_draft(own_kit)
    (own_kit / "rubric" / "late.toml").write_text(TEXT)
    after = load_draft(own_kit)
    assert (before.late, after.late, after.digest) == (None, POLICY, before.digest)
    assert autograder_files(after)["kit/rubric/late.toml"] == TEXT.encode()


@pytest.mark.parametrize(("own_due", "score"), [("10-03", 8), ("10-04", 9), (None, 10)])
def test_the_autograder_goes_by_gradescopes_times(tmp_path, own_due, score):
    metadata = {
        "created_at": "2026-10-05T06:00:00.365935-07:00",
        "assignment": {"due_date": "2026-10-03T20:59:00.000000-07:00"},
        "users": [{"assignment": {"due_date": f"2026-{own_due}T20:59:00.000000-07:00"}}],
    }
    if own_due:
        (tmp_path / "metadata.json").write_text(json.dumps(metadata))
    lateness = lateness_in(tmp_path / "metadata.json", POLICY)
    document = json.loads(results_json(made_result(), lateness))
    assert document["score"] == sum(test["score"] for test in document["tests"]) == score
    assert ("Late penalty" if own_due else "unknown") in document["output"]
