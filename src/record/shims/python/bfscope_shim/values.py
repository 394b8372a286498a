"""Encodes the entries that `marshal` cannot: objects, and whatever is too large to keep whole.

It never calls a method that the program wrote, since that could print or change something.
"""

from __future__ import annotations

import collections
import sys
from marshal import dumps
from types import MemberDescriptorType

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

LARGEST = 1 << 16
DEEPEST = 8
UNKNOWN = b"?"
SCALARS = {int, float, str, bool, bytes, complex, type(None)}
SEQUENCES: dict[type, bytes] = {
    tuple: b"(",
    list: b"[",
    collections.deque: b"[",
    set: b"<",
    frozenset: b"<",
}
# The slots of each class of plain objects that has been met.
layouts: dict[type, list[tuple[str, MemberDescriptorType]]] = {}
# The classes whose attributes `marshal` has so far been able to write, and how each one starts.
flat: dict[type, bytes] = {}


def counted(count: int) -> bytes:
    return count.to_bytes(4, "little")


def encode(value: object, enclosing: tuple[type, ...] = ()) -> bytes:
    """`enclosing` are the types of the values that this one is inside."""
    kind = type(value)
    if kind in flat and kind not in enclosing:
        try:
            data = dumps(value.__dict__, 2)
            if len(data) <= LARGEST:
                return flat[kind] + id(value).to_bytes(8, "little") + data
        except ValueError:
            pass
        del flat[kind]
    if kind in SCALARS:
        data = dumps(value, 2)  # type: ignore[arg-type]
        return data if len(data) <= LARGEST else UNKNOWN
    if len(enclosing) > DEEPEST:
        return UNKNOWN
    inside = (*enclosing, kind)
    if kind in layouts:
        # A link to another of its kind, such as a parent, would bring the whole search along.
        return instance(kind, id(value), [] if kind in enclosing else attributes(value), inside)
    if kind.__module__ == "numpy":
        is_small = getattr(value, "size", LARGEST) < LARGEST // 8
        return encode(getattr(value, "tolist", list)(), inside) if is_small else UNKNOWN
    if isinstance(value, tuple) and hasattr(kind, "_fields"):
        fields = zip(getattr(kind, "_fields", ()), tuple.__iter__(value))
        return instance(kind, 0, list(fields), inside)
    if isinstance(value, dict):
        return sequence(b"<", dict.items(value), inside)
    for base, tag in SEQUENCES.items():
        if isinstance(value, base):
            return sequence(tag, vars(base)["__iter__"](value), inside)
    for base in (int, float, str):
        if isinstance(value, base):
            return encode(vars(base)["__getnewargs__"](value)[0])
    members = [item for base in reversed(kind.__mro__) for item in vars(base).items()]
    layouts[kind] = [
        (name, it) for name, it in members if type(it) is MemberDescriptorType and name[:2] != "__"
    ]
    is_usual = not any(name == "__getattribute__" for name, _ in members[len(vars(object)) :])
    if is_usual and kind.__dictoffset__ and not layouts[kind] and "numpy" not in sys.modules:
        flat[kind] = b"o" + dumps(kind.__name__, 2)[1:]
    return encode(value, enclosing)


def sequence(tag: bytes, items: Iterable[object], inside: tuple[type, ...]) -> bytes:
    # A long one is left out, and the entry's other parts are kept.
    room = 2 * LARGEST if len(inside) == 1 else LARGEST
    parts = []
    for item in items:
        parts.append(encode(item, inside))
        room -= len(parts[-1]) if parts[-1] != UNKNOWN else LARGEST // 2
        if room < 0:
            return UNKNOWN
    return tag + counted(len(parts)) + b"".join(parts)


def attributes(value: object) -> list[tuple[str, object]]:
    found = []
    for name, slot in layouts[type(value)]:
        try:
            found.append((name, slot.__get__(value)))
        except AttributeError:
            continue
    if type(value).__dictoffset__:
        found += object.__getattribute__(value, "__dict__").items()
    return found


def instance(
    kind: type, identity: int, fields: list[tuple[str, object]], inside: tuple[type, ...]
) -> bytes:
    parts = [b"O", dumps(kind.__name__, 2)[1:], identity.to_bytes(8, "little")]
    parts.append(counted(2 * len(fields)))
    for name, value in fields:
        parts.append(dumps(name, 2))
        parts.append(dumps(value, 2) if type(value) is int else encode(value, inside))
    return b"".join(parts)
