"""Comments that are missing, and reminders that were left behind."""

import re

from tree_sitter import Node

from lifekit.csource import syntax
from lifekit.grading.style.code import Code, OwnFunction
from lifekit.grading.style.remarks import Breach, remark
from lifekit.kit.style_rules import Comments, Todos
from lifekit.model.result import Finding


def judge_comments(code: Code, rule: Comments) -> list[Finding]:
    explained = {
        syntax.declared_name(node)
        for file in code.files
        for node in file.root.children
        if node.type == "declaration" and _has_comment_beside(node)
    }
    bare = [f for f in code.functions if f.name not in explained and not _has_comment(f)]
    if not rule.every_function and (
        any(file.of("comment") for file in code.files) or any(map(_has_comment, code.functions))
    ):
        return []
    breaches = [Breach(f.file, f.line, f"Your function {f.name} has no comment.") for f in bare]
    hint = "Write a sentence above each function that says what it does or returns."
    return remark("comments", "No comments", breaches, hint)


def judge_todos(code: Code, rule: Todos) -> list[Finding]:
    breaches = [
        Breach(file, number, f"You left a {word} in a comment.")
        for file in code.files
        for comment in file.of("comment")
        for number, line in enumerate(syntax.text(comment).split("\n"), syntax.first_line(comment))
        for word in re.findall(r"\w+", line)
        if word in rule.markers
    ]
    return remark(
        "todos", "Leftover reminder", breaches, "If the work is done, delete the comment."
    )


def _has_comment(function: OwnFunction) -> bool:
    return bool(function.of("comment")) or _has_comment_beside(function.node)


def _has_comment_beside(node: Node) -> bool:
    before, after = node.prev_sibling, node.next_sibling
    if after and after.type == "comment" and syntax.first_line(after) == syntax.last_line(node):
        return True
    return before is not None and before.type == "comment"
