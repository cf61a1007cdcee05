"""The one value by which a game is known."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, cast

from game.core.rules import Setup, SetupT, State, StateT, View, ViewT
from game.host.playable import Playable

if TYPE_CHECKING:
    from game.shell.scenes import Scenes


@dataclass(frozen=True, kw_only=True, eq=False)
class Game(Playable[SetupT, StateT, ViewT]):
    # The art key of its box on the shelf, and of what lies under the lid.
    box: str
    tray: str = "props/box-tray"
    # A folder of its own messages, if they are not in ours.
    text: Path | None = None
    # Whether it can be played through masks of real foil.
    has_masks: bool = False
    # It imports them, and so pygame, only when a window needs them.
    scenes: Callable[[], "Scenes[SetupT, ViewT]"]

    def listed(self) -> "AnyGame":
        """Shared code hands a game only that game's own setups, states and views."""
        return cast("AnyGame", self)


AnyGame = Game[Setup, State, View]
# By name, in the order of the shelf.
Games = Mapping[str, AnyGame]
