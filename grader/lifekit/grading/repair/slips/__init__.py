"""A slip is a small mistake in a program that compiles, which an edit mends. See slip.py."""
