"""What an operator chooses for one game on a kiosk."""

from typing import Literal

from msgspec import Struct

Difficulty = Literal["easy", "medium", "hard"]
# Every game has this length, which a visitor may choose in place of the operator's.
LONG = "long"


class Visit(Struct, frozen=True):
    """`length` is one of the game's `visit_lengths`."""

    length: str
    difficulty: Difficulty = "easy"
