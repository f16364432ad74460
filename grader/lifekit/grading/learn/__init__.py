"""Learning a program's interface by trying it: what to type, and which function does what.

The code and the prompts only suggest candidates. Runs decide, and their number is bounded.
"""
