"""Writes notes to the log file, which is mapped into memory so that a kill loses nothing."""

from __future__ import annotations

import itertools
import mmap
import os
import sys
from marshal import dumps

from . import values
from .values import LARGEST, UNKNOWN

TYPE_CHECKING = False  # Importing `typing` would take longer than most searches.
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import CodeType, FrameType
    from typing import Any

PUSH_FRONT, PUSH_BACK, PUSH_INSIDE = b"a", b"b", b"c"
POP_FRONT, POP_BACK, POP_INSIDE = b"d", b"e", b"f"
CLEAR, PRINT, CONTAINER, SOURCE = b"X", b"P", b"C", b"S"
RECORDING, FULL, UNWRITABLE = b"R", b"F", b"U"
NO_CONTAINER = NOWHERE = bytes(4)

HEADER_SIZE = 8
PAGE = 1 << 16
LARGEST_WINDOW = 1 << 22
LIBRARY = os.path.dirname(os.__file__)
SHIM = os.path.dirname(__file__)
# These modules of the library work on the program's behalf.
GO_BETWEENS = ("queue", "copy")

get_frame = sys._getframe
is_open = False
# `marshal` is many times quicker than `values.encode`, but cannot leave a large part out.
is_marshal_safe = True
# Until some deque is changed other than at its ends, a pop of one need not tell its entry.
is_in_order = True
window: LogWindow
# When it is full, or closed, a write raises `ValueError`.
memory = mmap.mmap(-1, 1)
at_stop: list[Callable[[], None]] = []
numbers = itertools.count(1)
files: dict[str, int] = {}
places: dict[tuple[int, int], bytes] = {}
# Holds on to each code object whose id is in `places`.
codes: list[CodeType] = []


class LogWindow:
    """The part of the file that is being filled."""

    def __init__(self, path: str) -> None:
        global memory
        self.file = os.open(path, os.O_RDWR | getattr(os, "O_BINARY", 0))
        self.limit = int.from_bytes(os.read(self.file, HEADER_SIZE)[4:], "little")
        self.start = 0
        memory = mmap.mmap(self.file, HEADER_SIZE)
        memory.seek(HEADER_SIZE)
        self.set_state(RECORDING)

    def set_state(self, state: bytes) -> None:
        if state != RECORDING:
            stop()
        os.lseek(self.file, 0, os.SEEK_SET)
        os.write(self.file, state)

    def move_on(self, data: bytes) -> None:
        """Maps the next part, and writes there what did not fit."""
        global memory
        position = self.start + memory.tell()
        end = position + len(data) + min(position + PAGE, LARGEST_WINDOW)
        if end > self.limit:
            self.set_state(FULL)
            return
        try:
            # Real zeros, since a full disk under a hole in the file would kill the program.
            size = os.lseek(self.file, 0, os.SEEK_END)
            while size < end:
                size += os.write(self.file, bytes(end - size))
            self.start = position - position % PAGE
            memory = mmap.mmap(self.file, end - self.start, offset=self.start)
        except OSError:
            self.set_state(UNWRITABLE)
            return
        memory.seek(position - self.start)
        memory.write(data)


def start(path: str) -> None:
    global window, is_open
    window, is_open = LogWindow(path), True
    if sys.platform != "win32":
        os.register_at_fork(after_in_child=stop)


def stop() -> None:
    global is_open
    is_open = False
    memory.close()
    for action in at_stop:
        action()


def write(data: bytes) -> None:
    try:
        memory.write(data)
    except ValueError:
        if is_open:
            window.move_on(data)


def note(container: bytes, action: bytes, entry: object) -> None:
    if is_open:
        write(head_of(container, action) + encoded(entry))


def note_pop(container: bytes, action: bytes, entry: object) -> None:
    """Notes a pop at one end of a deque."""
    if is_open:
        write(head_of(container, action) + (UNKNOWN if is_in_order else encoded(entry)))


def encoded(entry: object) -> bytes:
    global is_marshal_safe
    if is_marshal_safe:
        try:
            data = dumps(entry, 2)  # type: ignore[arg-type]
        except ValueError:
            return values.encode(entry)
        if len(data) <= LARGEST:
            return data
        is_marshal_safe = False
    return values.encode(entry)


def encoder_for(entry: object) -> Callable[[Any, int], bytes]:
    """The quickest way to encode more entries like this one. It takes `marshal`'s version."""
    try:
        is_plain = is_marshal_safe and len(dumps(entry, 2)) <= LARGEST  # type: ignore[arg-type]
    except ValueError:
        is_plain = False
    return dumps if is_plain else lambda entry, _version: values.encode(entry)


def head_of(container: bytes, action: bytes) -> bytes:
    """The start of a note, with the line of the program that led here."""
    caller = get_frame(1)
    while caller.f_globals.get("__package__") == __package__ and caller.f_back:
        caller = caller.f_back
    # A frame finds its line by a slow search, so that is done once for each instruction.
    return (
        action + container + (places.get((id(caller.f_code), caller.f_lasti)) or place_of(caller))
    )


def program_frame(frame: FrameType | None) -> FrameType | None:
    """The frame of the program that led here, or None if a library acts for itself."""
    while frame:
        path = frame.f_code.co_filename
        is_library = path.startswith((LIBRARY, "<frozen")) or "-packages" in path
        if is_library and frame.f_globals.get("__name__") not in GO_BETWEENS:
            return None
        if not is_library and not path.startswith(SHIM):
            return frame
        frame = frame.f_back
    return None


def place_of(caller: FrameType) -> bytes:
    frame = program_frame(caller)
    if not frame:
        return NOWHERE
    code = frame.f_code
    if (id(code), frame.f_lasti) not in places:
        if code.co_filename not in files:
            files[code.co_filename] = len(files)
            write(SOURCE + NO_CONTAINER + NOWHERE + dumps(code.co_filename, 2))
        place = files[code.co_filename] % 256 << 24 | (frame.f_lineno or 0) % (1 << 24)
        places[id(code), frame.f_lasti] = place.to_bytes(4, "little")
        codes.append(code)
    return places[id(code), frame.f_lasti]


def new_container(kind: str, *names: str) -> bytes:
    """A container that a library makes for itself gets no number, and its notes are dropped."""
    global is_marshal_safe
    # It would write one of numpy's numbers as raw bytes.
    is_marshal_safe &= "numpy" not in sys.modules
    number = NO_CONTAINER
    if is_open and (frame := program_frame(get_frame(1))):
        number = next(numbers).to_bytes(4, "little")
        write(CONTAINER + number + place_of(frame) + dumps((kind, *names), 2))
    return number
