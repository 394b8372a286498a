"""Finds, in a program's syntax tree, the lists and functions that it uses as frontiers."""

from __future__ import annotations

import ast
from collections.abc import Iterator

PUSHES = ("append", "add", "extend", "update", "insert")
UNDOES = ("pop", "remove", "discard")
COMPREHENSIONS = (ast.ListComp, ast.SetComp)


def name_of(node: ast.AST | None) -> str:
    """The name of `q` or `self.q`, or nothing for any other expression."""
    if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name):
        return node.attr
    return node.id if isinstance(node, ast.Name) else ""


def names_in(node: ast.AST) -> set[str]:
    return set(map(name_of, ast.walk(node))) - {""}


def method_calls(node: ast.AST, methods: tuple[str, ...]) -> Iterator[tuple[ast.expr, ast.Call]]:
    """Each call of one of these methods on a name, with what it is called on."""
    for call in ast.walk(node):
        if isinstance(call, ast.Call) and isinstance(method := call.func, ast.Attribute):
            if method.attr in methods and name_of(method.value):
                yield method.value, call


def pushed_in(node: ast.AST) -> set[str]:
    grown = [it.target for it in ast.walk(node) if isinstance(it, ast.AugAssign)]
    return set(map(name_of, grown + [target for target, _ in method_calls(node, PUSHES)])) - {""}


def assignments(node: ast.AST) -> Iterator[tuple[str, ast.expr]]:
    """Each name that is assigned to, with its value, also from `a, b = b, []`."""
    for statement in ast.walk(node):
        if isinstance(statement, ast.Assign):
            target, value = statement.targets[0], statement.value
            if isinstance(target, ast.Tuple) and isinstance(value, ast.Tuple):
                yield from zip(map(name_of, target.elts), value.elts)
            else:
                yield name_of(target), value


def is_zero(node: ast.AST) -> bool:
    return isinstance(node, ast.Constant) and node.value == 0


class Frontiers:
    """Names are taken module-wide: a list is often filled in one function and popped in another."""

    def __init__(self, tree: ast.Module) -> None:
        self.kinds: dict[str, str] = {}
        # The expressions that pop by being read: the `q` of `for x in q`, and of `q[head]`.
        self.readers: set[ast.AST] = set()
        # The comprehensions that make one level of another.
        self.builders: set[ast.AST] = set()
        self.deques = {name_of(target) for target, _ in method_calls(tree, ("popleft",))}
        # Whether `heappush` and `heappop` are the library's, and not the program's own.
        self.has_heapq = True
        for node in ast.walk(tree):
            if isinstance(node, ast.FunctionDef) and node.name in ("heappush", "heappop"):
                self.has_heapq = False
            if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
                self.has_heapq &= node.id not in ("heappush", "heappop")
            if isinstance(node, ast.While):
                self.find_worklists(node)
            if isinstance(node, (ast.While, ast.For)):
                self.find_levels(node)
            if isinstance(node, ast.FunctionDef):
                self.find_level_step(node, tree)
        pushed = pushed_in(tree)
        for target, call in method_calls(tree, ("pop",)):
            is_wrapped = isinstance(target, ast.Attribute) and not call.args
            if name_of(target) in pushed and (is_wrapped or any(map(is_zero, call.args))):
                self.kinds.setdefault(name_of(target), "list")
        for node in ast.walk(tree):
            if isinstance(node, ast.Call) and name_of(node.func) == "heappop" and self.has_heapq:
                self.kinds.update({name_of(heap): "heap" for heap in node.args[:1]})
        self.kinds.pop("", None)

    def find_worklists(self, loop: ast.While) -> None:
        """The lists that this loop takes from for as long as they last."""
        tests = [loop.test]
        if isinstance(loop.test, ast.Constant):
            tests += [it.test for it in ast.walk(loop) if isinstance(it, ast.If)]
        tested = {name for test in tests for name in names_in(test)}
        taken = {name_of(target) for target, _ in method_calls(loop, ("pop", "remove"))}
        for name, value in assignments(loop):
            is_slice = isinstance(value, ast.Subscript) and isinstance(value.slice, ast.Slice)
            taken |= {name} & names_in(value) if is_slice else set()
        counters = {name_of(it.target) for it in ast.walk(loop) if isinstance(it, ast.AugAssign)}
        heads = (counters & tested) - {""}
        grown = {name_of(target) for target, _ in method_calls(loop, PUSHES)}
        for node in ast.walk(loop):
            if isinstance(node, ast.Subscript) and isinstance(node.ctx, ast.Del):
                taken.add(name_of(node.value))
            elif isinstance(node, ast.Subscript) and name_of(node.value) in grown:
                if isinstance(node.ctx, ast.Load) and name_of(index_of(node)) in heads:
                    self.kinds[name_of(node.value)] = "list"
                    self.readers.add(node.value)
        for name in taken & tested:
            self.kinds.setdefault(name, "list")

    def find_levels(self, loop: ast.While | ast.For) -> None:
        if isinstance(loop, ast.For) and name_of(loop.iter) in pushed_in(loop):
            self.kinds[name_of(loop.iter)] = "list"
            self.readers.add(loop.iter)
        inner_loops = [it for it in ast.walk(loop) if isinstance(it, ast.For) and it is not loop]
        for level, value in assignments(loop):
            if isinstance(value, COMPREHENSIONS) and len(value.generators) > 1:
                if name_of(value.generators[0].iter) == level:
                    self.add_level(value.generators[0].iter, {level})
                    self.builders.add(value)
            for inner in inner_loops:
                if level and name_of(inner.iter) == level:
                    self.add_level(inner.iter, pushed_in(inner) & sources_of(value))

    def find_level_step(self, function: ast.FunctionDef, tree: ast.Module) -> None:
        """A function that makes the next level, for `level = step(level)` or for itself."""
        loops = [it for it in function.body if isinstance(it, ast.For)]
        parameters = {it.arg for it in function.args.args}
        loops = [it for it in loops if name_of(it.iter) in parameters]
        if not loops:
            return
        is_stepped = any(
            isinstance(value, ast.Call)
            and name_of(value.func) == function.name
            and name in map(name_of, value.args)
            for name, value in assignments(tree)
        )
        handed_on = {name_of(it) for call in self_calls(function) for it in call.args}
        if is_stepped:
            returns = [it for it in ast.walk(function) if isinstance(it, ast.Return)]
            handed_on |= {name_of(it.value) for it in returns}
        for loop in loops:
            self.add_level(loop.iter, (pushed_in(loop) & handed_on) - parameters)

    def add_level(self, reader: ast.expr, next_levels: set[str]) -> None:
        if next_levels:
            self.kinds.update(dict.fromkeys(next_levels | {name_of(reader)}, "level"))
            self.readers.add(reader)


def index_of(node: ast.Subscript) -> ast.AST:
    # Python 3.8 wraps it.
    index: ast.AST = vars(node.slice)["value"] if type(node.slice).__name__ == "Index" else node.slice
    return index


def sources_of(value: ast.expr) -> set[str]:
    """The name whose entries are in `found`, `found[:]`, `list(found)` or `found - seen`."""
    if isinstance(value, ast.Call):
        is_copy = isinstance(value.func, ast.Attribute) and not value.args
        inner = [vars(value.func)["value"]] if is_copy else value.args[:1]
        return {name for part in inner for name in sources_of(part)}
    if isinstance(value, ast.Subscript) and isinstance(value.slice, ast.Slice):
        return sources_of(value.value)
    return sources_of(value.left) if isinstance(value, ast.BinOp) else {name_of(value)} - {""}


def self_calls(function: ast.FunctionDef, within: ast.AST | None = None) -> list[ast.Call]:
    calls = [it for it in ast.walk(within or function) if isinstance(it, ast.Call)]
    return [call for call in calls if name_of(call.func) == function.name]


def marks_in(node: ast.AST) -> set[str]:
    """The tables that are written to, as in `seen[r][c] = True` and `seen.add(cell)`."""
    tables = [target for target, _ in method_calls(node, PUSHES + UNDOES)]
    for part in ast.walk(node):
        if isinstance(part, (ast.Subscript, ast.Attribute)) and isinstance(part.ctx, ast.Store):
            table: ast.expr = part
            while isinstance(table, ast.Subscript):
                table = table.value
            tables.append(table)
    return set(map(name_of, tables)) - {""}


def flood_parameters(function: ast.FunctionDef) -> list[str]:
    """The parameters that change from call to call, if this function is a flood fill.

    One branches, marks what it visits, and leaves its marks: backtracking takes them back.
    """
    calls = self_calls(function)
    parts = list(ast.walk(function))
    loops = [it for it in parts if isinstance(it, (ast.For, ast.While, ast.comprehension))]
    is_generator = any(isinstance(it, (ast.Yield, ast.YieldFrom)) for it in parts)
    if is_generator or not calls or (len(calls) == 1 and not loops):
        return []
    first, last = min(it.lineno for it in calls), max(it.lineno for it in calls)
    steps = [it for it in parts if isinstance(it, (ast.Assign, ast.AugAssign, ast.Expr))]
    before = {name for it in steps if it.lineno < first for name in marks_in(it)}
    after = {name for it in steps if it.lineno > last for name in marks_in(it)}
    if not before - after:
        return []
    names = [it.arg for it in function.args.args if it.arg not in ("self", "cls")]
    stored = {name_of(it) for it in parts if isinstance(getattr(it, "ctx", None), ast.Store)}
    changed = set()
    for call in calls:
        given = [*zip(names, call.args), *((it.arg, it.value) for it in call.keywords)]
        changed |= {name for name, value in given if name_of(value) != name or name in stored}
        if any(isinstance(it, ast.Starred) for it in call.args):
            changed |= set(names) - set(map(name_of, call.args))
    return [name for name in names if name in changed]
