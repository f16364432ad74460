"""Grading a whole class into a folder, and what is kept there."""
