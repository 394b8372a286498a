"""Finds the functions that are recursive flood fills."""

from __future__ import annotations

import ast

from .frontiers import PUSHES, UNDOES, method_calls, name_of, self_calls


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


def marks_as_done(step: ast.stmt, begun: set[str]) -> bool:
    """A search for cycles marks a vertex again when it leaves: `state[v] = 2`, `done.add(v)`."""
    value = getattr(getattr(step, "value", None), "value", None)
    is_set = value is True or any(method_calls(step, ("add",)))
    return value == 2 or (is_set and bool(marks_in(step) - begun))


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
    is_finished = any(it.lineno > last and marks_as_done(it, before) for it in steps)
    if not before - after and not (before and is_finished):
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
