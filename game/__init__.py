"""Paws & Masks: two children's tabletop games. `Match` is the door to both.

Only the names in `__all__` are public; every module inside the package is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.core.errors import BadFile, BadSetup, IllegalMove
    from game.match import Match

__all__ = ["BadFile", "BadSetup", "IllegalMove", "Match"]
__version__ = "1.1.0"


def __getattr__(name: str) -> object:
    # Lazy, so that importing the rules alone loads none of the layers above them.
    if name in __all__:
        return getattr(import_module("game.match"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
