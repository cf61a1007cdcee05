"""The easy bot. Like a small child it sees one step ahead at best, and it is never mean."""

from collections.abc import Sequence
from random import Random

from game.core.events import Command
from game.games.purrfect.rules import commands as do
from game.games.purrfect.rules.state import State
from game.games.purrfect.rules.view import Phase

_ATTENTION = 0.3


def choose(state: State, legal: Sequence[Command], random: Random) -> Command:
    if state.phase is Phase.SWAP:
        return do.Decline()
    eager = [command for command in legal if not isinstance(command, do.Decline)]
    if state.phase is Phase.NAP or not eager:
        return random.choice(legal)
    finishing = [command for command in eager if _finishes_a_snapshot(state, command)]
    return random.choice(finishing if finishing and random.random() < _ATTENTION else eager)


def _finishes_a_snapshot(state: State, command: Command) -> bool:
    taken = state.spaces[command.space] if isinstance(command, do.TakeCard) else None
    if taken is None or taken in state.setup.deck.actions:
        return False
    hand = [*state.hands[state.actor], taken]
    costs = state.albums[state.actor].costs
    return any(card and costs[card].suggest(hand) for card in state.row)
