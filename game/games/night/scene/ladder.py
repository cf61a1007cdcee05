"""Four steps from easy to hard. The third is the game as printed."""

from typing import NamedTuple

from game.games.night.rules.setup import Setup
from game.games.night.rules.toys import SHELF_TILES


class Rung(NamedTuple):
    name: str
    face_up: int
    exact_shelf: bool = False

    def face_up_among(self, shelves: int) -> int:
        """`face_up` is out of nine. A night with fewer shelves shows the same share."""
        return self.face_up * shelves // len(SHELF_TILES)


LADDER = (Rung("six-up", 6), Rung("three-up", 3), Rung("printed", 0), Rung("exact", 0, True))


def rung_of(setup: Setup) -> int:
    """The step nearest to what was played."""
    hidden = 1 - len(set(setup.face_up_positions()) & set(setup.positions())) / len(
        setup.positions()
    )
    return len(LADDER) - 1 if setup.exact_shelf and hidden == 1 else max(0, round(hidden * 3) - 1)
