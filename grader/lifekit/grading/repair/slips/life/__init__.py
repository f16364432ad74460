"""The slips that are typical of Life. The program's names and sizes come from its own code."""
