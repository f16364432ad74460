"""Grading one submission: takes it through build, observe, judge and explain, to a Result."""
