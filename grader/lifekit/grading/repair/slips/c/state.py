"""Variables that are never set, set again, or stepped, and an answer that is never given."""

from tree_sitter import Node

from lifekit.csource import syntax
from lifekit.csource.edits import after, before, one_line, swap
from lifekit.csource.expressions import CHANGES, operator_of, target_of
from lifekit.csource.syntax import LOOPS, contains, field, statements_of, text, tokens
from lifekit.grading.repair.slips.anatomy import names_in, reached
from lifekit.grading.repair.slips.function_code import FunctionCode, Variable
from lifekit.grading.repair.slips.rewriting import find
from lifekit.grading.repair.slips.slip import Edits, edit, slip


def _scalars(code: FunctionCode) -> list[Variable]:
    return [variable for variable in code.locals if variable.shape in ("number", "char")]


def _start(code: FunctionCode, variable: Variable) -> tuple[Node, str]:
    """The statement that gives it its first value, and one that gives it that again."""
    setter, value = variable.declaration, variable.declarator.child_by_field_name("value")
    changes = code.changes_of(variable.name, code.body)
    if not value and changes and operator_of(changes[0]) == "=":
        setter, value = syntax.statement_of(changes[0]), field(changes[0], "right")
    return setter, f"{variable.name} = {one_line(value) if value else 0};"


@slip("int total« → = 0»; total++;", "char key« → = 'k'»; while (key == 'k') n++;")
def unset(code: FunctionCode) -> Edits:
    """What is in {} before you first store something in it?"""
    for name, shape, declarator, *_ in _scalars(code):
        if declarator.type == "identifier":
            tests = find(code, "$a == $character")
            awaited = [text(key) for _, tested, key in tests if name in tokens(tested)]
            values = ("0", "1") if shape == "number" else (code.grid.dead, *awaited)
            for rank, value in enumerate(values):
                yield edit(2 + rank / 10, swap(declarator, f"{name} = {value}"), subject=name)


@slip("«static →» int total = 0;", "int total; void f(void) { «→ total = 0;» total++; }")
def kept_value(code: FunctionCode) -> Edits:
    """A static or global variable, or the caller's, keeps its value from call to call.
    What is in {} the second time?"""
    for variable in code.variables:
        name, shape, declarator, declaration, is_parameter = variable
        if variable in _scalars(code):
            if "static" in tokens(declaration) and declarator.type == "init_declarator":
                ordinary = one_line(declaration).replace("static", "", 1).lstrip()
                yield edit(1, swap(declaration, ordinary), subject=name)
        elif shape == "array" and is_parameter and code.changes_of(f"*{name}", code.body):
            for value in "01":
                first = next(
                    s for s in syntax.parts_of(code.body) if code.changes_of(f"*{name}", s)
                )
                yield edit(1.8, before(first, f"*{name} = {value};"), subject=f"*{name}")
        elif shape == "number" and not is_parameter and code.changes_of(name, code.body):
            yield edit(
                1.6, before(syntax.parts_of(code.body)[0], _start(code, variable)[1]), subject=name
            )


@slip("if (c) { «int →» n = 1; }")
def shadowing(code: FunctionCode) -> Edits:
    """A type before a name makes a new variable. How many are called {} here?"""
    for name, _, declarator, declaration, _ in code.locals:
        is_alone = declaration.children_by_field_name("declarator") == [declarator]
        is_in_block = (declaration.parent or declaration).type == "compound_statement"
        outer = code.in_scope(declaration).get(name)
        is_hiding = outer and outer.shape in ("number", "char")
        if is_hiding and is_alone and is_in_block and declarator.type == "init_declarator":
            yield edit(1, swap(declaration, f"{text(declarator)};"), like=name, subject=name)


@slip("int sum = 0; while (r) { «→ sum = 0;» while (c) sum++; }")
def reset(code: FunctionCode) -> Edits:
    """What is left in {} from the round before, when the loop comes to use it again?"""
    for variable in _scalars(code):
        name, (setter, again) = variable.name, _start(code, variable)
        for loop in code.of(*LOOPS):
            users = [s for s in statements_of(loop) if code.changes_of(name, s)]
            if users and not contains(loop, setter) and name in code.in_scope(loop):
                is_set_once = "=" in tokens(setter)
                yield edit(
                    2, before(users[0], again), at=setter if is_set_once else None, subject=name
                )
                for branch in (node for node in code.of("if_statement") if contains(loop, node)):
                    for first in statements_of(branch, "consequence")[:1]:
                        if {"+", "++", "+="}.intersection(tokens(first)):
                            yield edit(2.2, after(first, again), subject=name)


@slip("while (n < 3) { c--; «→ n++;» }")
def step(code: FunctionCode) -> Edits:
    """What moves {} on from one round of this loop to the next?"""
    for loop in code.of(*LOOPS):
        inside, nodes = statements_of(loop), reached(code.program, loop)
        changed = {text(target_of(n)) for n in nodes if n.type in CHANGES}
        for variable in code.in_scope(loop).values() if inside else ():
            name, is_own = variable.name, variable in code.locals
            is_changed = code.changes_of(name, loop) if is_own else name in changed
            is_fixed = variable.is_parameter or "const" in tokens(variable.declaration)
            if variable.shape != "number" or is_fixed or is_changed:
                continue
            uses = [n for n in code.of("identifier") if contains(loop, n) and text(n) == name]
            if not is_own:
                calls = (call for call, _ in code.calls() if contains(loop, call))
                uses += [call for call in calls if name in names_in(reached(code.program, call))]
            for use in uses[:1]:
                yield edit(2, after(inside[-1], f"{name}++;"), at=use, subject=name)
                yield edit(2.1, before(inside[0], f"{name}++;"), at=use, subject=name)
                if (user := syntax.statement_of(use)).type == "expression_statement":
                    yield edit(2.05, before(user, f"{name}++;"), at=use, subject=name)


@slip("int f(int n) { n++; «→ return n;» }")
def no_return(code: FunctionCode) -> Edits:
    """What does the function return when it gets past this line?"""
    for last in syntax.parts_of(code.body)[-1:]:
        if code.name != "main" and code.result != "void" and last.type != "return_statement":
            known = code.in_scope(code.body.children[-1]).values()
            states = [code.grid.dead, code.grid.alive] if code.result == "char" else []
            names = [variable.name for variable in known if variable.shape in ("number", "char")]
            for rank, answer in enumerate([*states, *names, "0", "1"]):
                yield edit(1.2 + rank / 100, after(last, f"return {answer};"))
