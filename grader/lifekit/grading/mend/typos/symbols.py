"""A token left out, put in by mistake, or typed for another."""

import re
from collections.abc import Iterator

from lifekit.csource.edits import Replacement
from lifekit.grading.mend.causes.declarations import UNKNOWN, captured
from lifekit.grading.mend.causes.foreign import NO_INCLUDE
from lifekit.grading.mend.causes.source import SourceCode, Spot, Token
from lifekit.grading.mend.typos import GUESS, Mending, put_after, put_before, rewrite

# The rarity, the place, what was typed, what was meant, and why. The rarities follow what is
# common in beginners' programs (docs/measurements.md). Those with a reason are also sought afar.
_TYPOS: tuple[tuple[float, str, str, str, str], ...] = (
    (1, "line end", "", ";", "You left out the semicolon that ends this statement or declaration."),
    (2, "line end", "", ");", "This statement lacks its closing parenthesis and its semicolon."),
    (2.5, "last", ": , .", ";", "A statement ends with a semicolon."),
    (2, "after a string", "", ",", "Arguments are separated by commas."),
    (2, "in for", ", :", ";", "The three parts of a for are separated by semicolons."),
    (3, "in for", "", ";", "The three parts of a for are separated by semicolons."),
    (2, "after a head", ";", "", "This semicolon cuts the line off from the block below it."),
    (2, "in #", "; =", "", "A #define is pasted in as it is, so it takes no = or semicolon."),
    (3, "in if", "=", "==", "A single = assigns, and a test needs ==."),
    (3, "in while", "=", "==", "A single = assigns, and a test needs ==."),
    (3, "after else", "", " if", "An else takes no condition, but an else if does."),
    (3, "in scanf", "% $ @ #", "&", "An address is taken with &."),
    (2, "", "=< ≤", "<=", ""), (2, "", "=> ≥", ">=", ""), (2, "", "!== <> ≠", "!=", ""),
    (2, "", "===", "==", ""), (2, "", "and AND", "&&", ""), (2, "", "or OR", "||", ""),
    (2, "", "not", "!", ""), (2, "", "elif elseif", "else if", ""), (2, "", "×", "*", ""),
    (3, "", "", ")", ""), (3.5, "", "", "]", ""), (4, "", "", "(", ""), (5, "", "", "[", ""),
    (3.5, "", "", '"', ""), (4, "", "", "'", ""), (4, "", "", " */", ""), (5, "", "", ":", ""),
    (3.5, "a gap", "", ",", ""), (4.5, "a gap", "", ";", ""), (4.5, "a gap", "", " *", ""),
    (5, "a gap", "", " &&", ""), (5, "a gap", "", " ||", ""), (5.5, "a gap", "", " =", ""),
    (5.5, "a gap", "", " +", ""), (5.5, "a gap", "", " ==", ""), (4.5, "before (", "", " *", ""),
    (2, "before include", "", "#", ""), (2, "before define", "", "#", ""), (4, "in #", "", ">", ""),
    (5, "a start", "", "int ", ""), (5.5, "a start", "", "void ", ""),
    (5.5, "a start", "", "struct ", ""), (5.5, "a start", "", "for ", ""),
    (5.5, "a start", "", "if ", ""), (7, "after (", "", "*", ""), (7, "after (", "", "&", ""),
    (3, "", ") ] , ` \\ */ @ $", "", ""), (4, "", "( [ ; \" ' int char then", "", ""),
    (3.5, "", "; .", ",", ""), (4, "", ", :", ";", ""), (4, "", "=", "==", ""),
    (3, "", ".", "->", ""), (3, "", "->", ".", ""), (4, "", "==", "=", ""), (4, "", "; ?", ":", ""),
    (4, "", ",", "][", ""), (4, "", "] }", ")", ""), (4, "", ") }", "]", ""), (4, "", "%", "&", ""),
    (4, "", "[ {", "(", ""), (4.5, "", "( {", "[", ""), (4.5, "", ") ] {", "}", ""),
    (4.5, "", "( [ }", "{", ""), (4, "", "'", '"', ""), (4, "", '"', "'", ""),
    (4, "a start", "\\ / #", "//", ""), (5, "", ",", ".", ""), (5, "", "&&", ",", ""),
    (5, "", "+", "++", ""), (5, "", "-", "--", ""),
)  # fmt: skip
_TYPED_AS = dict(zip("‘’“”„\u00a0\u2013\u2212\u200b", [*'\'\'""" --', ""], strict=True))
_HEADS = ("if", "for", "while", "switch")
_NEAR, _FAR = 30, 400


def symbol_mendings(spot: Spot) -> Iterator[Mending]:
    source, tokens, at = spot.source, spot.source.tokens, spot.at
    if captured(NO_INCLUDE, spot.message):  # A file is missing, whose code may be needed.
        return
    lines = range(tokens[max(0, at - 2)].line, tokens[at].line + 1)
    # An error of meaning is where the compiler says. One of grammar may show only later.
    is_grammar = re.search("expected|stray|terminat|suffix|#", spot.message)
    surprise = 3 if captured(UNKNOWN, spot.message) else 0
    for index in range(max(0, at - _FAR), min(len(tokens), at + _NEAR)):
        is_near = tokens[index].line in lines and index > at - _NEAR
        is_near |= index > at and tokens[index - 1].line in lines
        is_related = tokens[max(0, at - 1)].item <= index or not tokens[index].depth
        if is_near or (is_related and index < at):
            distance = min(abs(index - at) / 10, 1) if is_grammar else abs(index - at) / 4
            distance = surprise + (distance if is_near else 1.5 + (at - index) / _FAR)
            found = [*_single_tokens(tokens, index, is_near)]
            found += _runs_of_tokens(source, index) if is_near else []
            yield from (mending._replace(rarity=mending.rarity + distance) for mending in found)
    if pasted := [rewrite(t, _TYPED_AS[t.text]) for t in tokens if t.text in _TYPED_AS]:
        yield Mending(1, pasted, "type each such character again, in your code editor")


def _single_tokens(tokens: list[Token], index: int, is_near: bool) -> Iterator[Mending]:
    previous, token, following = (tokens[(index + step) % len(tokens)] for step in (-1, 0, 1))
    places = _places(previous, token, following)
    for rarity, place, typed, meant, why in _TYPOS:
        if place not in places or not (is_near or why):
            continue
        if not typed:
            leads = meant in ("(", "#", "*", "&") or meant.endswith(" ") or not index
            change = put_before(token, meant) if leads else put_after(previous, meant)
            where = f"before `{token.text}`" if leads else f"after `{previous.text}`"
            yield Mending(rarity, [change], f"put `{meant.strip()}` {where}", why)
        elif token.text in typed.split():
            spaced = meant or " " * (previous.text[-1:] + following.text).isalnum()
            advice = f"write `{meant}` in place of" if meant else "remove"
            yield Mending(rarity, [rewrite(token, spaced)], f"{advice} the `{token.text}`", why)
            # A habit shows more than once.
            rarity += -0.1 if why and meant else 1
            for other in tokens[max(0, index - _NEAR) : index + _NEAR]:
                if (other.text, other.line) == (token.text, token.line) and other != token:
                    both = [rewrite(token, spaced), rewrite(other, spaced)]
                    yield Mending(rarity, both, f"{advice} `{token.text}`, twice", why)


def _places(previous: Token, token: Token, following: Token) -> set[str]:
    places = {"", f"in {token.within}", f"after {previous.text}", f"before {token.text}"}
    if previous.text in ("", ";", "{", "}") or (previous.text in "(," and not token.depth):
        places.add("a start")
    ends_value = re.search(r"""[\w)\]}"']$|\+\+|--""", previous.text)
    begins_value = re.match(r"""[\w"'&!*+{-]""", token.text)
    if (ends_value and begins_value) or previous.text + token.text == ")(":
        places.add("a gap")
    is_head = previous.text == ")" and previous.within in _HEADS
    if is_head or (previous.text == ")" and following.text == "{"):
        places.add("after a head")
    if previous.text.endswith('"'):
        places.add("after a string")
    may_end = ends_value and previous.within != "#"
    is_last = previous.line < token.line or token.text == "}"
    if may_end and is_last and token.text != "{" and not (is_head and previous.within != "while"):
        places.add("line end")
    if token.line < following.line and not token.within:
        places.add("last")
    return places


def _runs_of_tokens(source: SourceCode, index: int) -> Iterator[Mending]:
    """Edits of the tokens from this one to a later one in its line."""
    previous, first = source.tokens[index - 1], source.tokens[index]
    rest = [token for token in source.tokens[index : index + 2 * _NEAR] if token.line == first.line]
    begins = previous.text in ("", ";", "{", "}", ")", "else") or previous.line < first.line
    for count, last in enumerate(rest if first.text else [], 1):
        old = source.between(first, last)
        options: list[tuple[float, str]] = []
        is_listed = "," in (first.text, last.text) and count <= 6
        if count <= 4 or is_listed or (begins and (last.text == ";" or last == rest[-1])):
            # The more that goes, the likelier that some of the student's meaning goes with it.
            options.append((min(5.2 + count, 7.5 + count / 50), ""))
        is_alone = previous.line < first.line and rest == [first] and not first.within
        if count == 1 and first.text.isalnum() and (is_alone or first.text == previous.text):
            options.append((3.4 if is_alone else 2, ""))  # A stray word, or one typed twice.
        if count == 2:
            options += [(4, first.text + last.text), (6, last.text + first.text)]
        if count == 2 and begins and last.text == ";":
            options.append((GUESS + 0.1, ""))  # Its semicolon goes with a statement of one word.
        goes_on = re.match(r"[-+*/%&|<>=![]", source.tokens[index + count].text)
        if previous.text in _HEADS and not goes_on:
            options.append((3 - count / 100, f"({old})"))
        if previous.text == "else" and (first.text, last.text) == ("(", ")"):
            options.append((3.5, ""))
        if previous.text == "(" and first.within in ("printf", "scanf") and '"' not in old:
            options.append((6, f'"{old}"'))
        if count > 1 and old[0] == old[-1] == '"' and rest[1].text not in (",", ")", ":"):
            inner = re.sub(r'(?<!\\)"', r'\\"', old[1:-1])
            options.append((3 + inner.count('"') % 2, f'"{inner}"'))
        for rarity, new in options:
            advice = f"write `{new}` in place of `{old}`" if new else f"remove `{old}`"
            yield Mending(rarity, [Replacement(first.start, last.end, new)], advice)
