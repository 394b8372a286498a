"""Records lists, sets and recursive calls. A rewritten program knows this as `__bfscope__`.

A list cannot be replaced as a deque can, so `q.append(x)` becomes `watched(q).append(x)`. The
program keeps its own list, and a tracker catches up with whatever else is done to it.
"""

from __future__ import annotations

import sys

from . import log
from .deques import RecordedDeque, push_at
from .log import POP_BACK, POP_FRONT, POP_INSIDE, PUSH_BACK, PUSH_INSIDE, note
from .values import UNKNOWN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Any

trackers: dict[int, Tracker] = {}
next_sweep = 16
# For each flood fill, the start of the note of a call, and the note of a return.
recursions: dict[tuple[str, ...], tuple[bytes, bytes]] = {}
# The levels that comprehensions are building.
collecting: list[Any] = []


class Tracker:
    """Does to a list or set what the program asks, and notes it."""

    __slots__ = ("container", "items", "push", "size", "taken")

    def __init__(self, items: Any, container: bytes) -> None:
        self.items = items
        self.container = container
        self.push = PUSH_INSIDE if isinstance(items, set) else PUSH_BACK
        # The length that the notes account for, and how many of those were read as pops.
        self.size = self.taken = 0

    def catch_up(self) -> None:
        """A list that has grown did so at its end. After any other change, it starts afresh."""
        if self.size and (len(self.items) < self.size or self.push != PUSH_BACK):
            self.forget()
        for entry in self.items[self.size :] if self.size else self.items:
            note(self.container, self.push, entry)
        self.size = len(self.items)

    def forget(self) -> None:
        note(self.container, log.CLEAR, None)
        self.size = self.taken = 0

    def append(self, entry: object) -> None:
        self.items.append(entry)
        self.size += 1
        note(self.container, self.push, entry)

    def add(self, entry: object) -> None:
        self.items.add(entry)
        if len(self.items) > self.size:
            self.size += 1
            note(self.container, self.push, entry)

    def insert(self, index: int, entry: object) -> None:
        self.items.insert(index, entry)
        note(self.container, push_at(index, self.size), entry)
        self.size += 1

    def extend(self, entries: Iterable[object]) -> None:
        for entry in list(entries) if entries is self.items else entries:
            self.append(entry)

    def update(self, *groups: Iterable[object]) -> None:
        # One at a time, the set could end in another order.
        before = set(self.items)
        self.items.update(*groups)
        for entry in self.items - before:
            note(self.container, self.push, entry)
        self.size = len(self.items)

    def pop(self, *index: int) -> object:
        entry = self.items.pop(*index)
        self.size -= 1
        if self.push != PUSH_BACK:
            action = POP_INSIDE
        elif not index or index[0] == -1:
            action = POP_BACK
        else:
            action = POP_FRONT if index[0] == 0 else POP_INSIDE
        note(self.container, action, entry)
        return entry

    def remove(self, entry: object) -> None:
        self.items.remove(entry)
        self.size -= 1
        note(self.container, POP_INSIDE, entry)

    def discard(self, entry: object) -> None:
        if entry in self.items:
            self.remove(entry)

    def clear(self) -> None:
        self.items.clear()
        self.forget()

    def __delitem__(self, index: int) -> None:
        self.pop(index)

    def __getitem__(self, index: int) -> object:
        """Reading at a head index pops."""
        entry = self.items[index]
        if index == self.taken:
            self.taken += 1
            note(self.container, POP_FRONT, entry)
        return entry

    def __iter__(self) -> Iterator[object]:
        """The loop over a level pops each entry."""
        if self.taken:
            self.forget()
            self.catch_up()
        head = log.head_of(self.container, POP_FRONT)
        for entry in self.items:
            self.taken += 1
            log.write(head + log.encoded(entry))
            yield entry


def tracker_of(items: Any, kind: str) -> Tracker:
    tracker = trackers.get(id(items))
    if tracker is None:
        sweep()
        tracker = trackers[id(items)] = Tracker(items, log.new_container(kind))
        tracker.push = PUSH_INSIDE if kind == "heap" else tracker.push
    if tracker.size != len(items):
        tracker.catch_up()
    return tracker


def sweep() -> None:
    """Lets go of the lists that only their trackers still hold."""
    global next_sweep
    if len(trackers) >= next_sweep and hasattr(sys, "getrefcount"):
        for key in [key for key, it in trackers.items() if sys.getrefcount(it.items) <= 2]:
            del trackers[key]
        next_sweep = 2 * len(trackers) + 16


def watched(items: Any, kind: str) -> Any:
    tracker = trackers.get(id(items))
    if tracker is not None and tracker.size == len(items):
        return tracker
    is_plain = type(items) is list or type(items) is set
    return tracker_of(items, kind) if is_plain and log.is_open else items


def moved(old: Any, kind: str, new: Any) -> Any:
    """Hands a frontier on to the list made of it, as in `q = q[1:]` and `level = list(found)`."""
    tracker = trackers.get(id(old))
    if tracker is None or id(new) in trackers or type(new) not in (list, set) or not log.is_open:
        return new
    lost = len(old) - len(new)
    if kind == "level":
        is_same = set(map(id, new)) <= set(map(id, old))
        tracker.size = len(new) if is_same else tracker.size
    elif type(new) is not list or type(old) is not list:
        is_same = False
    elif lost > 0:
        at_front = not new or new[-1] is old[-1]
        is_same = at_front or new[0] is old[0]
        for entry in (old[:lost] if at_front else old[: -lost - 1 : -1]) if is_same else ():
            note(tracker.container, POP_FRONT if at_front else POP_BACK, entry)
            tracker.size -= 1
    else:
        is_same = lost == 0 or not old or new[len(old) - 1] is old[-1]
    if is_same:
        # A push site may still hold the old tracker, and must find that it no longer fits.
        successor = trackers[id(new)] = Tracker(new, tracker.container)
        successor.size, successor.taken = tracker.size, tracker.taken
        trackers.pop(id(old)).size = -1
    return new


def new_level(is_set: bool) -> Any:
    """Starts the level that a comprehension makes, so that each push follows its parent's pop."""
    collecting.append(set() if is_set else [])
    return collecting[-1]


def collect(entry: object) -> object:
    level = watched(collecting[-1], "level")
    (level.add if type(collecting[-1]) is set else level.append)(entry)
    return entry


def collected(level: Any, made: object) -> object:
    collecting.pop()
    return moved(level, "level", made)


def call(names: tuple[str, ...], arguments: object) -> None:
    """`names` are those of the function and of the parameters that change from call to call."""
    if log.is_open:
        if names not in recursions:
            container = log.new_container("recursion", *names)
            leaving = log.head_of(container, POP_BACK) + UNKNOWN
            recursions[names] = log.head_of(container, PUSH_BACK), leaving
        log.write(recursions[names][0] + log.encoded(arguments))


def leave(names: tuple[str, ...]) -> None:
    if log.is_open:
        log.write(recursions[names][1])


def patch_queue_module() -> None:
    """Two of its queues are not built on a deque."""
    import queue

    if log.is_open:
        vars(queue)["SimpleQueue"] = vars(queue)["_PySimpleQueue"]
        type.__setattr__(queue.LifoQueue, "_init", start_stack)


def start_stack(stack: Any, _most: int) -> None:
    stack.queue = RecordedDeque()
