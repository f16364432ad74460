"""From a Diagnosis and the rubric to points. It is pure, and the only place that decides any.

Start at charging.py.
"""
