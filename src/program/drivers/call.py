"""Calls a solution that is a function, with the names that LeetCode imports for it."""

from __future__ import annotations

import builtins
import importlib
import json
import sys
from collections.abc import Callable, Iterable

# Where two have a name, the earlier one holds: `Counter` is the one that can count.
IMPLICIT = "collections heapq bisect itertools functools math string copy typing operator random re"


def import_implicitly() -> None:
    names = vars(builtins)
    # Many of its solutions were written for Python 2.
    names.update(sys=sys, json=json, xrange=range)
    modules = {name: importlib.import_module(name) for name in IMPLICIT.split()}
    names.update(modules)
    for module in modules.values():
        for name in getattr(module, "__all__", dir(module)):
            if not name.startswith("_"):
                names.setdefault(name, getattr(module, name))


def plain(value: object) -> object:
    return list(value) if isinstance(value, Iterable) else str(value)


def call(new_function: Callable[[], Callable[..., object]], parameters: int) -> None:
    lines = sys.stdin.readlines()
    for start in range(0, len(lines), parameters) if parameters else [0]:
        function = new_function()
        arguments = [json.loads(line) for line in lines[start : start + parameters]]
        result = function(*arguments)
        # A function that returns nothing has changed its first argument.
        is_void = getattr(function, "__annotations__", {}).get("return", 0) in (None, "None")
        if result is None and arguments and (is_void or arguments[0] != json.loads(lines[start])):
            result = arguments[0]
        print(json.dumps(result, separators=(",", ":"), ensure_ascii=False, default=plain))


import_implicitly()
sys.setrecursionlimit(100_000)
