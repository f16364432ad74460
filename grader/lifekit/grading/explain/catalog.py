"""The named mistakes: each one's title, and a question that leads to the remedy."""

from lifekit.model.result import Finding

_MISTAKES = {
    "counts-self": (
        "Counts the cell itself",
        "A cell is not its own neighbour. Which of the nine positions should be left out?",
    ),
    "misses-neighbors": (
        "Leaves out neighbours",
        "A cell has eight neighbours. Which rows and columns does your code really visit?",
    ),
    "wraps-around": (
        "Joins opposite edges",
        "The edges of this world do not join. What lies beyond the first row?",
    ),
    "does-not-wrap": (
        "Does not join opposite edges",
        "The edges of this world join. Which row is above the first, and which is below the last? "
        "And the columns?",
    ),
    "wrong-size": (
        "Made for a world of another size",
        "Is this the life.c that came with this assignment? Compare its top with the handout.",
    ),
    "usual-assignment": (
        "Solves the usual assignment instead",
        "Read the task in README.md again. What does it say of the rule, the size and the edges?",
    ),
    "wrong-rule": (
        "Uses other rules",
        "Compare your conditions with the handout's: one for a live cell, one for a dead cell.",
    ),
    "updates-in-place": (
        "Overwrites the old generation",
        "All cells change at once. Which array should you read from, and which write to?",
    ),
    "skips-edge": (
        "Skips an edge",
        "Which are the first and the last real row and column? Do your bounds include them?",
    ),
    "stale-cells": (
        "Leaves cells unwritten",
        "next arrives with an older generation in it. Does every cell get a value on every path?",
    ),
    "writes-border": (
        "Lets life into the border",
        "Rows 0 and ROWS + 1 and columns 0 and COLS + 1 must stay dead. What are your bounds?",
    ),
    "wrong-count": (
        "Wrong neighbour count",
        "Which cells does your code look at for the marked one, and what does each add?",
    ),
    "wrong-generation": (
        "Wrong next generation",
        "Which of your conditions is true for the marked cell, and what is stored then?",
    ),
    "wrong-is-empty": (
        "Wrong test for an empty world",
        "One live cell settles it. But how many cells must you see to know that there is none?",
    ),
    "wrong-answer": (
        "Wrong answer",
        "Follow your code by hand through this call. Where does it part from its description?",
    ),
    "missing-function": ("A required function is missing or changed", ""),
    "own-keys": ("Takes other keys", "The rest was judged with your keys. Use the handout's."),
    "fixed-file-name": ("Always opens the same file", "Where does the name that is typed go?"),
    "skips-start": (
        "Never shows generation 0",
        "The file's own world is generation 0. Where is it printed, before the first question?",
    ),
    "not-written": ("A function is still a stub", "Its TODO comment says how to begin."),
    "misreads-file": (
        "Misreads the file",
        "Where does each character go, and what happens to the \\r and \\n at the end of a line?",
    ),
    "misses-missing-file": (
        "Does not report a missing file",
        "What do you get when you open a file that is not there?",
    ),
    "wrong-board": (
        "Shows a wrong board",
        "Which array do you print, from where to where? How does the new world become the old one?",
    ),
    "wrong-transcript": ("Output is not exact", "Compare your output with the file in expected/."),
    "numbering": (
        "Wrong generation numbers",
        "The file's world is generation 0. Is each one numbered?",
    ),
    "ignores-quit": (
        "Does not quit",
        "What exactly is in the answer that you read, and what do you compare it with?",
    ),
    "misses-empty": (
        "Goes on with an empty world",
        "Do you test each generation, the first one too, before you ask?",
    ),
    "misses-stable": (
        "Goes on with an unchanged world",
        "Do you compare each new generation with the one before it, cell by cell?",
    ),
    "skips-prompt": (
        "Not one step for each line",
        "Does each round of the game wait for exactly one whole line, before it steps?",
    ),
    "no-prompt": ("Waits without asking", "How is the user to know what to type?"),
    "ends-early": (
        "Ends too early",
        "Which ways lead out of the loop? Should any of them be taken in this generation?",
    ),
    "no-empty-message": ("No message for an empty world", "Print a line that says so, then end."),
    "out-of-bounds": (
        "Invalid memory access",
        "What are the least and the greatest index or address that this line can use?",
    ),
    "uninitialized": (
        "Uses an uninitialized value",
        "A local variable or array starts with garbage in it. Is all of it set, the border too? "
        "Does every path through a function end in a return?",
    ),
    "leak": ("Leaks memory", "Is all that you allocate given back, on every way out?"),
    "unclosed-file": ("Leaves a file open", "Is each file that you open closed, on every way out?"),
    "crash": ("Crashes", "Could a pointer be NULL, or an index out of range?"),
    "endless-loop": ("Does not finish", "In each loop, what changes so that it can end?"),
    "output-flood": ("Prints without end", "In each loop that prints, what makes it end?"),
}


def named(name: str, check: str, message: str, hint: str = "") -> Finding:
    """The criterion is filled in from the rubric later."""
    title, usual_hint = _MISTAKES[name]
    return Finding(
        id=name, criterion="", check=check, title=title, message=message, hint=hint or usual_hint
    )
