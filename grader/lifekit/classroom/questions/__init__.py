"""Questions for a tutor to ask about a student's own lines, with answers from running the program.

Each is an edit in one trial build: a peek at some variables (peeking.py), or a small change
(altering.py). Start at asking.py.
"""
