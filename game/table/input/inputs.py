"""What any device can do, in the table's own terms. Positions are in units."""

from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct

from game.table.geometry import Point


class Pointer(NamedTuple):
    """`kind` is mouse, touch, keys, pad or ghost; `number` tells fingers and pads apart."""

    kind: str
    number: int = 0

    @property
    def device(self) -> "Pointer":
        """All fingers are one device: a second tap need not come from the same finger."""
        return Pointer("touch") if self.kind == "touch" else self


MOUSE, KEYS = Pointer("mouse"), Pointer("keys")


class Press(Struct, frozen=True):
    pointer: Pointer
    point: Point


class Move(Struct, frozen=True):
    pointer: Pointer
    point: Point


class Release(Struct, frozen=True):
    pointer: Pointer
    point: Point


class Cancel(Struct, frozen=True):
    """The pointer is gone, and what it held goes home. None stands for everyone's."""

    pointer: Pointer | None = None


class Verb(StrEnum):
    UP = "up"
    DOWN = "down"
    LEFT = "left"
    RIGHT = "right"
    NEXT = "next"
    PREVIOUS = "previous"
    ACCEPT = "accept"
    BACK = "back"
    MENU = "menu"
    UNDO = "undo"
    ERASE = "erase"
    FULLSCREEN = "fullscreen"
    OTHER = "other"


class Push(Struct, frozen=True):
    """A key or a pad's button, going down or coming up."""

    pointer: Pointer
    verb: Verb
    down: bool = True


class Typed(Struct, frozen=True):
    """While `composing`, an input method is still working on the text, which replaces the last."""

    text: str
    composing: bool = False


Input = Press | Move | Release | Cancel | Push | Typed


def is_deliberate(event: Input) -> bool:
    """Whether a person has just touched or pushed something."""
    if isinstance(event, Press):
        return event.pointer.kind != "ghost"
    return isinstance(event, Push) and event.down
