"""What the team can choose from."""

from game.core.events import Command
from game.games.night.rules import commands as do
from game.games.night.rules.state import State, picture_of
from game.games.night.rules.toys import STORES
from game.games.night.rules.view import Phase, Tile


def legal(state: State) -> list[Command]:
    match state.phase:
        case Phase.DRAW:
            return list(map(do.DrawTile, state.pile))
        case Phase.PLACE:
            return _placings(state) or [do.MasksOn()]
        case Phase.NIGHT:
            return [*(_settling(state, tile) for tile in state.drawn.values()), do.SettleRest()]
        case Phase.LOOK:
            return [do.MasksOff()]
        case Phase.OVER:
            return []


def _placings(state: State) -> list[Command]:
    """Moving a placed tile is allowed but not listed, or a day might never end."""
    waiting = [tile.handle for tile in state.drawn.values() if tile.store is None]
    if state.setup.exact_shelf:
        return [do.PlaceTile(tile, *position) for tile in waiting for position in state.shelves]
    return [do.PlaceTile(tile, store) for tile in waiting for store in STORES]


def _settling(state: State, tile: Tile) -> Command:
    picture = picture_of(state, tile)
    return do.Protect(tile.handle, *picture) if picture else do.Surrender(tile.handle)
