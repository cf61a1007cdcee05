"""Matches for the scripts and the tests, which may look further into one than `Match` does."""

from collections.abc import Callable, Sequence
from os import PathLike
from random import Random
from typing import Any

from game.core.seats import Seat
from game.games import GAMES, night, purrfect
from game.games.purrfect.rules.commands import Decline, TakeSnapshot
from game.games.purrfect.rules.payment import cost_of
from game.games.purrfect.scene.paying import payment_for
from game.host import opening
from game.host.live_match import LiveMatch

PURRFECT, NIGHT = purrfect.GAME.name, night.GAME.name
# Of whichever game was named.
Live = LiveMatch[Any, Any]


def new_match(
    game: str, seats: int | Sequence[str | Seat] = 2, seed: int | None = None, **options: object
) -> Live:
    return opening.new_match(GAMES, game, seats, seed, options)


def load_match(path: str | PathLike[str]) -> Live:
    return opening.load_match(GAMES, path)


def played_until(
    game: str, wanted: Callable[[Any], object], hoard: bool = False, **options: Any
) -> Live:
    """The first random match that comes to such a view. Hoarders seldom spend their cards."""
    for seed in range(2000):
        match, random = new_match(game, seed=seed, **options), Random(seed)
        while not wanted(match.view(match.actor)) and not match.over:
            legal = match.legal()
            thrifty = hoard and Decline() in legal and random.random() < 0.75
            match.play(Decline() if thrifty else random.choice(legal))
        if wanted(match.view(match.actor)):
            return match
    raise LookupError("no such moment came up")


def finished(game: str, seats: Sequence[str | Seat], seed: int, **options: object) -> Live:
    """Played to its end at random."""
    match, random = new_match(game, seats, seed, **options), Random(seed)
    while not match.over:
        match.play(random.choice(match.legal()))
    return match


def snapshots_with_a_choice(match: Live) -> list[TakeSnapshot]:
    """Those that can be taken now, and paid for in more than one way."""
    view = match.view(match.actor)
    player = view.players[match.actor]

    def is_settled(take: TakeSnapshot) -> object:
        cost = cost_of(match.setup.deck, view.row[take.slot], player.snapshots)
        return payment_for(take, cost, player.hand).settled

    takes = (command for command in match.legal() if isinstance(command, TakeSnapshot))
    return [take for take in takes if not is_settled(take)]
