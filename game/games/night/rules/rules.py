"""Night Sight's rules as one value."""

from game.core.rules import Rules
from game.games.night.rules import choices, moves, secrets, state
from game.games.night.rules.changes import changes
from game.games.night.rules.commands import AnyCommand
from game.games.night.rules.events import AnyEvent
from game.games.night.rules.setup import SEATS, Setup

RULES = Rules(
    setup=Setup,
    commands=AnyCommand,
    events=AnyEvent,
    seats=SEATS,
    team=True,
    start=state.start,
    deal=moves.deal,
    legal=choices.legal,
    decide=moves.decide,
    retrace=moves.retrace,
    reshuffle=moves.reshuffle,
    evolve=changes.by_event,
    copy=state.copy,
    view=secrets.view,
    can_undo=secrets.can_undo,
)
