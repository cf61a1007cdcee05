"""The keys of the pieces that more than one module handles."""

from msgspec import Struct

THIEF, SLIDER = "thief", "slider"


class ToyTile(Struct, frozen=True):
    handle: int


class HeroMask(Struct, frozen=True):
    store: int


class Hero(Struct, frozen=True):
    store: int
