"""Finds, in a program's syntax tree, the lists and functions that it uses as frontiers."""

from __future__ import annotations

import ast
import itertools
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
        if isinstance(call, ast.Call) and getattr(call.func, "attr", "") in methods:
            owner = vars(call.func)["value"]
            if name_of(owner):
                yield owner, call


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


def heap_functions(tree: ast.Module) -> Iterator[tuple[str, str]]:
    nodes = list(ast.walk(tree))
    own = {it.name for it in nodes if isinstance(it, ast.FunctionDef)}
    own |= {name for name, _ in assignments(tree)}
    for node, function in itertools.product(nodes, ("heappush", "heappop")):
        if isinstance(node, ast.Import):
            modules = [it.asname or it.name for it in node.names if it.name == "heapq"]
            yield from ((f"{name}.{function}", function) for name in modules if name not in own)
        elif isinstance(node, ast.ImportFrom) and node.module == "heapq":
            names = [it.asname or function for it in node.names if it.name in (function, "*")]
            yield from ((name, function) for name in names if name not in own)


class Frontiers:
    """Names are taken module-wide: a list is often filled in one function and popped in another."""

    def __init__(self, tree: ast.Module) -> None:
        self.kinds: dict[str, str] = {}
        # The expressions that pop by being read: the `q` of `for x in q`, and of `q[head]`.
        self.readers: set[ast.AST] = set()
        # The comprehensions that make one level of another.
        self.builders: set[ast.AST] = set()
        self.deques = {name_of(target) for target, _ in method_calls(tree, ("popleft",))}
        # The function of `heapq` that each of these texts calls, such as `hq.heappop`.
        self.heap_functions = dict(heap_functions(tree))
        for node in ast.walk(tree):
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
            if isinstance(node, ast.Call) and self.heap_function(node) == "heappop":
                self.kinds.update({name_of(heap): "heap" for heap in node.args[:1]})
        self.kinds.pop("", None)
        # In `q = found`, the entries were pushed where `found` got them.
        for name, value in assignments(tree):
            if self.kinds.get(name) == "list":
                for source in sources_of(value) & pushed:
                    self.kinds.setdefault(source, "list")

    def heap_function(self, call: ast.Call) -> str:
        owner = name_of(getattr(call.func, "value", None))
        return self.heap_functions.get(f"{owner}.{name_of(call.func)}".lstrip("."), "")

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
            if not isinstance(node, ast.Subscript):
                continue
            is_at_head = name_of(node.value) in grown and name_of(index_of(node)) in heads
            if isinstance(node.ctx, ast.Del):
                taken.add(name_of(node.value))
            elif isinstance(node.ctx, ast.Load) and is_at_head:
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
            clauses = value.generators if isinstance(value, COMPREHENSIONS) else []
            if len(clauses) > 1 and level and name_of(clauses[0].iter) == level:
                self.add_level(clauses[0].iter, {level})
                self.builders.add(value)
            for inner in inner_loops:
                for reader in readers_of(level, inner) if level else ():
                    self.add_level(reader, pushed_in(inner) & sources_of(value))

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
    index: ast.AST = (
        vars(node.slice)["value"] if type(node.slice).__name__ == "Index" else node.slice
    )
    return index


def readers_of(level: str, loop: ast.For) -> list[ast.expr]:
    """The `level` of `for x in level`, or of each `level[i]` under `for i in range(len(level))`."""
    if name_of(loop.iter) == level:
        return [loop.iter]
    if not {"range", "len", level} <= names_in(loop.iter):
        return []
    items = [it for it in ast.walk(loop) if isinstance(it, ast.Subscript)]
    items = [it for it in items if isinstance(it.ctx, ast.Load) and name_of(it.value) == level]
    return [it.value for it in items if name_of(index_of(it)) == name_of(loop.target)]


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
