"""Checking what a stored result says against its own evidence, and against the source."""

import re

from lifekit.csource import syntax

_COUNT_CLAIMS = {
    r"always returns more than (\d+)": lambda given, n: given > n,
    r"always returns (\d+)": lambda given, n: given == n,
    r"never above (\d+)": lambda given, n: given <= n,
}


def false_claims(result):
    """`result` is the JSON of one. Each is given with the message that makes it."""
    sources = {source["file"]: source["text"] for source in result["sources"]}
    behaviour = [f for f in result["findings"] if f["check"] and f["check"] != "style"]
    return [(why, f["message"]) for f in behaviour for why in _objections(f, sources)]


def _objections(finding, sources):
    message, quoted, code = finding["message"], finding["dialogue"], "\n".join(sources.values())
    facts = " ".join(finding["example"]["facts"]) if finding["example"] else ""
    for given in re.findall(r"You returned (-?\d+)", facts):
        for pattern, holds in _COUNT_CLAIMS.items():
            if (claim := re.search(pattern, message)) and not holds(int(given), int(claim[1])):
                yield f"it returned {given}"
    if claim := re.search(r"generation (\d+) without that number", message):
        captions = (line for line in quoted.splitlines() if "(a board" not in line)
        if any(re.search(rf"(?i)gen\D*{claim[1]}\b", line) for line in captions):
            yield "the number is in the quoted output"
    if "no question before it waits for the file" in message and re.search(r"\w.*«.*dat»", quoted):
        yield "the question is in the quoted output"
    if "Crashes" in finding["title"] and "instead of returning" in message:
        yield "it did not crash"
    is_proven = finding["edits"] or "gets the newline" in message
    if re.search(r"Enter is|left-over newline", finding["hint"]) and not is_proven:
        yield "nothing shows that a newline is read"
    if "hides this one" in message and (quoted or finding["example"]):
        yield "only an edited copy did what is shown"
    if finding["function"] and finding["line"]:
        holder = syntax.function_at(sources[finding["file"]], finding["line"])
        if holder not in ("", finding["function"]):
            yield f"that line is in {holder}"
    is_about_replay = message.startswith("Your program") and not finding["pinpointed"]
    if is_about_replay and finding["function"]:
        yield f"nothing shows that it is in {finding['function']}"
    if "Cannot open the file." in quoted and "Cannot open the file." not in code:
        yield "those are our edit's words"
    if "The world is empty." in quoted and "The world is empty." not in code:
        yield "those are our edit's words"
