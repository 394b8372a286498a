"""A quick way for the pushes and pops that a rewritten program makes most.

`q.append(x)` becomes a call of a function made for that one place in the source. While it is
given the same container as last time, it knows how its note starts, and has nothing to look up.
"""

from __future__ import annotations

import builtins
from marshal import dumps
from types import MethodType

from . import heaps, lists, log
from .deques import Plain, RecordedDeque
from .values import LARGEST, UNKNOWN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    # The container, its tracker if it is a list, the plain operation, and the start of the note.
    Shortcut = tuple[Any, lists.Tracker | None, Callable[..., object], bytes]

ACTIONS = {
    "append": log.PUSH_BACK,
    "appendleft": log.PUSH_FRONT,
    "heappush": log.PUSH_INSIDE,
    "pop": log.POP_BACK,
    "popleft": log.POP_FRONT,
    "pop(0)": log.POP_FRONT,
    "heappop": log.POP_INSIDE,
}
# What a site becomes once nothing more is recorded.
UNRECORDED: dict[str, Callable[..., object]] = {
    "append": lambda items, entry: items.append(entry),
    "appendleft": lambda items, entry: items.appendleft(entry),
    "heappush": heaps.plain_push,
    "pop": lambda items: items.pop(),
    "popleft": lambda items: items.popleft(),
    "pop(0)": lambda items: items.pop(0),
    "heappop": heaps.plain_pop,
}
NOTHING: Shortcut = (object(), None, print, b"")


def perform(operation: str, kind: str, items: Any, *entry: object) -> object:
    if operation.startswith("heap"):
        return vars(heaps)[operation](items, *entry)
    target = lists.watched(items, kind) if kind else items
    return target.pop(0) if operation == "pop(0)" else getattr(target, operation)(*entry)


def shortcut(operation: str, items: Any) -> Shortcut:
    tracker = lists.trackers.get(id(items))
    if type(items) is RecordedDeque and operation != "pop(0)":
        container, plain = items._bfscope, vars(Plain)[operation].__get__(items)
    elif type(items) is not list or tracker is None:
        return NOTHING
    elif operation.startswith("heap"):
        container, plain = tracker.container, MethodType(heaps.plain[operation], items)
    else:
        is_front = operation == "pop(0)"
        container = tracker.container
        plain = MethodType(items.pop, 0) if is_front else getattr(items, operation)
    return items, tracker, plain, log.head_of(container, ACTIONS[operation])


def push_site(operation: str, kind: str) -> Callable[[Any, object], object]:
    known, tracker, plain, head = NOTHING
    encode: Callable[[Any, int], bytes] = dumps

    def push(items: Any, entry: object) -> object:
        nonlocal known, tracker, plain, head, encode
        if items is not known or (tracker is not None and tracker.size != len(items)):
            result = perform(operation, kind, items, entry)
            known, tracker, plain, head = shortcut(operation, items)
            encode = log.encoder_for(entry)
            return result
        plain(entry)
        if tracker is not None:
            tracker.size += 1
        try:
            data = encode(entry, 2)
            if len(data) <= LARGEST:
                log.memory.write(head + data)
                return None
        except ValueError:
            pass
        encode = log.encoder_for(entry)
        log.write(head + encode(entry, 2))
        return None

    return push


def pop_site(operation: str, kind: str) -> Callable[[Any], object]:
    known, tracker, plain, head = NOTHING
    encode: Callable[[Any, int], bytes] = dumps

    def pop(items: Any) -> object:
        nonlocal known, tracker, plain, head, encode
        if items is not known or (tracker is not None and tracker.size != len(items)):
            entry = perform(operation, kind, items)
            known, tracker, plain, head = shortcut(operation, items)
            encode = log.encoder_for(entry)
            return entry
        entry = plain()
        try:
            if tracker is not None:
                tracker.size -= 1
            elif log.is_in_order:
                log.memory.write(head + UNKNOWN)
                return entry
            data = encode(entry, 2)
            if len(data) <= LARGEST:
                log.memory.write(head + data)
                return entry
        except ValueError:
            pass
        encode = log.encoder_for(entry)
        log.write(head + encode(entry, 2))
        return entry

    return pop


def add(name: str, operation: str, kind: str) -> None:
    is_push = ACTIONS[operation] <= log.PUSH_INSIDE
    site = (push_site if is_push else pop_site)(operation, kind)
    vars(builtins)[name] = site if log.is_open else UNRECORDED[operation]
    log.at_stop.append(lambda: vars(builtins).update({name: UNRECORDED[operation]}))
