"""Choosing what to run in the light of what has been judged, and judging that in turn."""
