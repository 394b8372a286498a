"""Stands in for `collections.deque`, and so for the queues of the `queue` module."""

from __future__ import annotations

import collections
import sys

from . import log
from .log import POP_BACK, POP_FRONT, PUSH_BACK, PUSH_FRONT, note, note_pop

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Self, SupportsIndex

    Plain = collections.deque[object]
else:
    Plain = collections.deque

plain_append, plain_appendleft = Plain.append, Plain.appendleft
plain_pop, plain_popleft = Plain.pop, Plain.popleft
REORDERING = "rotate reverse __setitem__ __delitem__ __imul__ __add__ __mul__ __rmul__"


class RecordedDeque(Plain):
    """A deque that notes what goes in and what comes out.

    Like the real one, it never goes through a method that a subclass may have replaced.
    """

    __slots__ = ("_bfscope",)
    _bfscope: bytes

    def __new__(cls, *_args: object, **_keywords: object) -> Self:
        self = Plain.__new__(cls)
        is_queue = sys._getframe(1).f_globals.get("__name__") == "queue"
        object.__setattr__(self, "_bfscope", log.new_container("queue" if is_queue else "deque"))
        return self

    def __init__(self, iterable: Iterable[object] = (), maxlen: int | None = None) -> None:
        if Plain.__len__(self):
            note(self._bfscope, log.CLEAR, None)
        if maxlen is not None:
            log.is_in_order = False
        Plain.__init__(self, iterable, maxlen)
        for entry in Plain.__iter__(self):
            note(self._bfscope, PUSH_BACK, entry)

    def __reduce__(self) -> tuple[object, ...]:  # type: ignore[override]
        # A copy is another container, and must not take over this one's number.
        parts: list[object] = list(Plain.__reduce__(self))
        if isinstance(state := parts[2], tuple):
            state[1].pop("_bfscope")
            parts[2] = state if state[1] else state[0]
        return tuple(parts)

    def append(self, entry: object) -> None:
        plain_append(self, entry)
        note(self._bfscope, PUSH_BACK, entry)

    def appendleft(self, entry: object) -> None:
        plain_appendleft(self, entry)
        note(self._bfscope, PUSH_FRONT, entry)

    def insert(self, index: SupportsIndex, entry: object) -> None:
        log.is_in_order = False
        size = Plain.__len__(self)
        Plain.insert(self, index, entry)
        note(self._bfscope, push_at(index, size), entry)

    def extend(self, entries: Iterable[object]) -> None:
        for entry in list(entries) if entries is self else entries:
            plain_append(self, entry)
            note(self._bfscope, PUSH_BACK, entry)

    def extendleft(self, entries: Iterable[object]) -> None:
        for entry in list(entries) if entries is self else entries:
            plain_appendleft(self, entry)
            note(self._bfscope, PUSH_FRONT, entry)

    def __iadd__(self, entries: Iterable[object]) -> Self:
        RecordedDeque.extend(self, entries)
        return self

    def popleft(self) -> object:
        entry = plain_popleft(self)
        note_pop(self._bfscope, POP_FRONT, entry)
        return entry

    def pop(self) -> object:  # type: ignore[override]
        entry = plain_pop(self)
        note_pop(self._bfscope, POP_BACK, entry)
        return entry

    def remove(self, entry: object) -> None:
        log.is_in_order = False
        Plain.remove(self, entry)
        note(self._bfscope, log.POP_INSIDE, entry)

    def clear(self) -> None:
        Plain.clear(self)
        note(self._bfscope, log.CLEAR, None)


def reordering(plain: Callable[..., object]) -> Callable[..., object]:
    def method(*arguments: object) -> object:
        log.is_in_order = False
        return plain(*arguments)

    return method


def push_at(index: SupportsIndex, size: int) -> bytes:
    """The action of inserting at this index."""
    position = slice(index, None).indices(size)[0]
    return PUSH_FRONT if position == 0 else PUSH_BACK if position == size else log.PUSH_INSIDE


for name in REORDERING.split():
    setattr(RecordedDeque, name, reordering(vars(Plain)[name]))
# A program that prints its queue must print the same as ever.
RecordedDeque.__name__ = RecordedDeque.__qualname__ = "deque"
RecordedDeque.__module__ = "collections"
