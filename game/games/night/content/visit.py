"""The terms of a match on a kiosk."""

from random import Random
from typing import NamedTuple

from game.core.seats import Seat
from game.core.visits import LONG, Difficulty, Visit
from game.games.night.rules.setup import SEATS
from game.host.opening import Terms


class _Help(NamedTuple):
    """The robot's memory, and the shelves that lie face up beside it and without it."""

    robot: str
    face_up: int
    face_up_for_a_full_team: int


# The robot is a teammate, so a better one makes an easier night.
# At least one shelf stays hidden, or no mask would be needed.
_HELP: dict[tuple[str, Difficulty], _Help] = {
    ("short", "easy"): _Help("hard", 1, 2),
    ("short", "medium"): _Help("medium", 1, 1),
    ("short", "hard"): _Help("easy", 0, 0),
    (LONG, "easy"): _Help("hard", 6, 8),
    (LONG, "medium"): _Help("medium", 6, 6),
    (LONG, "hard"): _Help("easy", 3, 3),
}


def visit(people: int, chosen: Visit, random: Random) -> Terms:
    """While there is room, a robot joins the team and points at the toys that it remembers."""
    given, has_room = _HELP[chosen.length, chosen.difficulty], people + 1 in SEATS
    seats = [Seat()] * people + [Seat(bot=given.robot)] * has_room
    face_up = given.face_up if has_room else given.face_up_for_a_full_team
    return Terms(seats, {"short": chosen.length != LONG, "face_up": face_up})
