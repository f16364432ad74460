"""A program that does not compile: why not, and the small change after which it does."""
