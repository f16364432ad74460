"""Grades out: our own grades.csv, and a platform's gradebook with one column filled."""

from lifekit.export.canvas import fill_canvas
from lifekit.export.grades import grades_csv
from lifekit.export.moodle import fill_moodle
from lifekit.export.outcome import Export

__all__ = ["Export", "fill_canvas", "fill_moodle", "grades_csv"]
