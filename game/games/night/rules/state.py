"""Where every tile is. Only the rules and a searching bot ever hold a state."""

from msgspec import Struct
from msgspec.structs import replace

from game.games.night.rules.setup import Setup
from game.games.night.rules.toys import SHELF_TILES, SHELVES, STORES, Position, Toys
from game.games.night.rules.view import Phase, Tile


class State(Struct, kw_only=True):
    setup: Setup
    unplaced: list[int]  # shelf tiles that are in no store; the next to be placed is first
    shelves: dict[Position, Toys] = {}
    face_up: set[Position] = set()
    pile: dict[int, str] = {}  # each handle's toy
    drawn: dict[int, Tile] = {}
    rack: list[Tile] = []
    saved: list[Tile] = []
    phase: Phase = Phase.LOOK
    masks_work: bool = False
    actor: int = 0
    day: int = 0
    over: bool = False
    winners: tuple[int, ...] = ()


def start(setup: Setup) -> State:
    setup.check()
    return State(setup=setup, unplaced=list(range(len(SHELF_TILES))))


def copy(state: State) -> State:
    return replace(
        state,
        unplaced=state.unplaced.copy(),
        shelves=state.shelves.copy(),
        face_up=state.face_up.copy(),
        pile=state.pile.copy(),
        drawn=state.drawn.copy(),
        rack=state.rack.copy(),
        saved=state.saved.copy(),
    )


def printed_shelves(state: State) -> tuple[tuple[Toys, ...], ...]:
    """The toys by store and shelf, whether or not anyone can see them."""
    toys_at = state.shelves.get
    return tuple([tuple([toys_at((store, shelf), ()) for shelf in SHELVES]) for store in STORES])


def picture_of(state: State, tile: Tile) -> tuple[int, int, int] | None:
    """The store, shelf and spot of a tile's toy, or None if the tile was placed wrongly."""
    for shelf in SHELVES if tile.shelf is None else (tile.shelf,):
        if tile.store is not None and tile.toy in state.shelves.get((tile.store, shelf), ()):
            return tile.store, shelf, state.shelves[tile.store, shelf].index(tile.toy)
    return None
