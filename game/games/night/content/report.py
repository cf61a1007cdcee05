"""What a simulation counts of a match."""

from collections.abc import Sequence

from game.core.events import Event
from game.games.night.rules.view import View
from game.host.playable import Outcome, Report


def outcome(view: View, history: Sequence[Event]) -> Outcome:
    return Outcome(rounds=view.day)


REPORT = Report(outcome=outcome, rounds_are="days")
