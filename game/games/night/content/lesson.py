"""The terms of a lesson: the team that was just set up, on a short night with no timer."""

from collections.abc import Sequence

from game.core.options import Given, chosen_among
from game.core.seats import Seat
from game.games.night.rules.setup import Options, Setup
from game.host.opening import Terms


def lesson(seats: Sequence[Seat], options: Given) -> Terms:
    chosen = chosen_among(options, Options)
    night = Setup(seats=len(seats), short=chosen.short, face_up=chosen.face_up)
    shown = [each for each in night.positions() if each in night.face_up_positions()]
    shelves = Setup(seats=len(seats), short=True).positions()
    if not chosen.short:
        shown = list(shelves[: len(shown) * len(shelves) // len(night.positions())])
    kept = {
        "board": options.get("board"),
        "heroes": chosen.heroes,
        "exact_shelf": chosen.exact_shelf,
    }
    # One shelf stays hidden, or no mask would be needed.
    return Terms(seats, {**kept, "short": True, "face_up": shown[: len(shelves) - 1]})
