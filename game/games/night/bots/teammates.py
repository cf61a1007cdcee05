"""Night Sight teammates: they remember some of what the masks showed, and forget."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from game.core.bots import Bots, Situation
from game.core.events import Command, Event
from game.games.night.rules import commands as do
from game.games.night.rules import events as ev
from game.games.night.rules.setup import Setup
from game.games.night.rules.toys import Position
from game.games.night.rules.view import Phase, View


class Memory(NamedTuple):
    """The chance of noting a toy in one look, and of still knowing it a look later."""

    notes: float
    keeps: float


MEMORIES = {
    "random": Memory(0.0, 0.0),
    "easy": Memory(0.16, 0.55),
    "medium": Memory(0.4, 0.8),
    "hard": Memory(0.92, 0.98),
}


def recall(
    view: View, history: Sequence[Event], level: str, seat: int, whim: int
) -> dict[str, Position]:
    """Where a bot thinks the toys are. Asking again gives the same answer."""
    memory, roll = MEMORIES[level], Random(f"{whim}/memory/{seat}").random
    known: dict[str, Position] = {}
    for look in (event for event in history if isinstance(event, ev.LookBegan)):
        known = {toy: position for toy, position in known.items() if roll() < memory.keeps}
        for store, shelves in enumerate(look.toys):
            for shelf, toys in enumerate(shelves):
                known |= {toy: (store, shelf) for toy in toys if roll() < memory.notes}
    for store, row in enumerate(view.shelves):
        for shelf, tile in enumerate(row):
            if tile and tile.face_up and memory.notes:
                known |= dict.fromkeys(tile.toys or (), (store, shelf))
    return known


def pointings(situation: Situation[Setup, View]) -> dict[int, dict[str, Position]]:
    """For each bot's seat, where it thinks today's toys are."""
    view, today = situation.view, {tile.toy for tile in situation.view.drawn}
    return {
        seat: {
            toy: position
            for toy, position in recall(
                view, situation.history, level, seat, situation.whim
            ).items()
            if toy in today
        }
        for seat, level in enumerate(situation.levels)
        if level
    }


def think(situation: Situation[Setup, View], random: Random) -> Command:
    """For a team of bots alone, which pools what it knows."""
    view = situation.view
    if view.phase is Phase.NIGHT:
        return situation.legal[0]
    if view.phase is Phase.DRAW:
        return random.choice(situation.legal)
    known = {toy: at for bot in pointings(situation).values() for toy, at in bot.items()}
    for tile in view.drawn:
        if tile.store is None and tile.toy in known:
            store, shelf = known[tile.toy]
            return do.PlaceTile(tile.handle, store, shelf if view.exact_shelf else None)
    return random.choice(situation.legal)


def defers(view: View) -> bool:
    """On a team with people, a bot only draws its day's tiles."""
    return view.phase is not Phase.DRAW


BOTS = Bots(think=think, defers=defers)
