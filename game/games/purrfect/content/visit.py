"""The terms of a match on a kiosk."""

from random import Random
from typing import NamedTuple

from game.core.seats import Seat
from game.core.visits import LONG, Difficulty, Visit
from game.games.purrfect.content.little import LITTLE_TARGET
from game.games.purrfect.content.maps import MAPS
from game.games.purrfect.rules.setup import SEATS, STARS_TO_WIN
from game.host.opening import Terms


class _Length(NamedTuple):
    target: int
    head_start: int
    little: bool = False


class _Rival(NamedTuple):
    level: str
    # The visitors get the head start, and nobody borrows or swaps.
    is_gentle: bool


_LENGTHS = {
    "little": _Length(LITTLE_TARGET, 1, little=True),
    "short": _Length(7, 1),
    LONG: _Length(STARS_TO_WIN, 1),
}
# The easy bot beats a child who plays by chance more often than not, so a first visit gets less.
_RIVALS: dict[Difficulty, _Rival] = {
    "easy": _Rival("random", is_gentle=True),
    "medium": _Rival("easy", is_gentle=True),
    "hard": _Rival("medium", is_gentle=False),
}


def visit(people: int, chosen: Visit, random: Random) -> Terms:
    """While there is room, a robot keeps a seat warm for whoever comes along next."""
    length, rival = _LENGTHS[chosen.length], _RIVALS[chosen.difficulty]
    seats, lead = [Seat()] * people, length.head_start * rival.is_gentle
    options = {
        "side": random.choice(MAPS.ours),
        "hands": "open",
        "little": length.little,
        "kind": rival.is_gentle,
    }
    if people + 1 not in SEATS:
        return Terms(seats, {**options, "target": length.target - lead})
    stars = {"target": length.target, "head_start": [*[lead] * people, 0]}
    return Terms([*seats, Seat(bot=rival.level)], {**options, **stars})
