"""Stands in for the functions of `heapq`, and so for `queue.PriorityQueue`."""

from __future__ import annotations

import heapq

from .lists import tracker_of
from .log import POP_INSIDE, PUSH_INSIDE, note

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

plain = dict(vars(heapq))
plain_push, plain_pop = plain["heappush"], plain["heappop"]


def heappush(heap: list[Any], entry: object) -> None:
    tracker = tracker_of(heap, "heap")
    plain_push(heap, entry)
    tracker.size += 1
    note(tracker.container, PUSH_INSIDE, entry)


def heappop(heap: list[Any]) -> object:
    tracker = tracker_of(heap, "heap")
    entry = plain_pop(heap)
    tracker.size -= 1
    note(tracker.container, POP_INSIDE, entry)
    return entry


def heappushpop(heap: list[Any], entry: object) -> object:
    tracker = tracker_of(heap, "heap")
    least = plain["heappushpop"](heap, entry)
    note(tracker.container, PUSH_INSIDE, entry)
    note(tracker.container, POP_INSIDE, least)
    return least


def heapreplace(heap: list[Any], entry: object) -> object:
    tracker = tracker_of(heap, "heap")
    least = plain["heapreplace"](heap, entry)
    note(tracker.container, POP_INSIDE, least)
    note(tracker.container, PUSH_INSIDE, entry)
    return least


def heapify(heap: list[Any]) -> None:
    tracker_of(heap, "heap")
    plain["heapify"](heap)


def install() -> None:
    for function in (heappush, heappop, heappushpop, heapreplace, heapify):
        vars(heapq)[function.__name__] = function
