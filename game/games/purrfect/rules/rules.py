"""Purrfect Pick's rules as one value."""

from game.core.rules import Rules
from game.games.purrfect.rules import choices, flow, moves, secrets, state
from game.games.purrfect.rules.changes import changes
from game.games.purrfect.rules.commands import AnyCommand
from game.games.purrfect.rules.events import AnyEvent
from game.games.purrfect.rules.setup import SEATS, Setup

RULES = Rules(
    setup=Setup,
    commands=AnyCommand,
    events=AnyEvent,
    seats=SEATS,
    start=state.start,
    deal=flow.deal,
    legal=choices.legal,
    decide=moves.decide,
    reshuffle=flow.shuffle_decks,
    evolve=changes.by_event,
    copy=state.copy,
    view=secrets.view,
    privy=secrets.privy,
    can_undo=secrets.can_undo,
    unveiled=secrets.unveiled,
)
