"""How many games were begun and finished, and how long they took: nothing about a person."""

import statistics
from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta, Struct

# Lengths are rounded to this.
STEP_SECONDS = 15
# In place of a game's name, for the counts of a release that did not tell the games apart.
ANY_GAME = "unknown"

Count = Annotated[int, Meta(ge=0, le=10**9)]


class Tally(Struct, frozen=True, forbid_unknown_fields=True):
    """`seconds` has a length for each finished game. It is sorted, so that it tells no order."""

    begun: Count = 0
    seconds: tuple[Count, ...] = ()

    @staticmethod
    def finished_in(seconds: float) -> "Tally":
        return Tally(0, (STEP_SECONDS * max(1, round(seconds / STEP_SECONDS)),))

    @property
    def finished(self) -> int:
        return len(self.seconds)

    @property
    def median_seconds(self) -> int | None:
        return round(statistics.median(self.seconds)) if self.seconds else None


def total(tallies: Iterable[Tally]) -> Tally:
    parts = list(tallies)
    seconds = sorted(length for part in parts for length in part.seconds)
    return Tally(sum(part.begun for part in parts), tuple(seconds))
