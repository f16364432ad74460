"""The commands behind a student's make targets."""
