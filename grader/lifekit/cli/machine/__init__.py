"""The commands that a grading machine needs, such as Gradescope's."""
