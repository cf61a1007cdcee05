"""A game's part in the demo."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random

from game.shell.show.act import Billed, Slot
from game.shell.show.plaything import Plaything, Wool
from game.shell.stage import Stage


@dataclass(frozen=True, kw_only=True)
class Show:
    """As it stands, only the game's box is shown."""

    # The puppets that leap out of the box, and the greatest height that they are drawn for.
    cast: Sequence[str] = ()
    cast_height: float = 320.0
    backdrop: str = "show/sunburst"
    music: str = ""
    # Drawn afresh for each showing. The last is its win.
    acts: Callable[[Stage, Random], Sequence[Billed]] = lambda stage, random: ()
    plaything: Callable[[Slot], Plaything] = Wool
