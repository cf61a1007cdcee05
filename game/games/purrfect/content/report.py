"""What a simulation counts of a match."""

from collections.abc import Sequence

from game.core.events import Event
from game.games.purrfect.rules import events as ev
from game.games.purrfect.rules.view import Ending, View
from game.host.playable import Outcome, Report


def outcome(view: View, history: Sequence[Event]) -> Outcome:
    return Outcome(
        rounds=view.round,
        dead_end=view.ending is not Ending.STARS,
        offered=[each.card for each in history if isinstance(each, ev.SnapshotDealt)],
        taken=[(each.card, each.seat) for each in history if isinstance(each, ev.SnapshotTaken)],
    )


REPORT = Report(outcome=outcome, prize_is="snapshot", has_dead_ends=True)
