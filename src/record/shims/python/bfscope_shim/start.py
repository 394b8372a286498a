"""Importing this puts the recording containers in place of the library's."""

from __future__ import annotations

import builtins
import collections
import os
import sys
from marshal import dumps

from . import heaps, lists, log, sites
from .deques import RecordedDeque


def watch_output() -> None:
    plain_write = sys.stdout.write

    def write(text: str) -> int:
        count = plain_write(text)
        if log.is_open:
            log.write(log.head_of(log.NO_CONTAINER, log.PRINT) + dumps(str.__str__(text), 2))
        return count

    vars(sys.stdout)["write"] = write


vars(builtins)["__bfscope__"] = lists
vars(builtins)["__bfscope_site__"] = sites.add
if "BFSCOPE_RECORD" in os.environ:
    log.start(os.environ.pop("BFSCOPE_RECORD"))
    vars(collections)["deque"] = RecordedDeque
    heaps.install()
    watch_output()
