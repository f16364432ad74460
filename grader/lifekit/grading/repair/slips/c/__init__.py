"""The slips that a beginner makes in any C program."""
