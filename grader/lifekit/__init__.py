"""A Game of Life assignment in C, and its grader."""

__version__ = "2.0.0"
