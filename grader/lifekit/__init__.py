"""A Game of Life assignment in C, and its grader."""

__version__ = "1.0.0"
