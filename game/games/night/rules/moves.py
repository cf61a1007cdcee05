"""Setting up, then each decision: why it may be refused, and what follows from it."""

from collections.abc import Iterator, Sequence

from game.core.chance import Chance
from game.core.dispatch import Moves
from game.core.errors import IllegalMove
from game.core.events import Command, Event
from game.games.night.rules import commands as do
from game.games.night.rules import events as ev
from game.games.night.rules.state import State, picture_of, printed_shelves
from game.games.night.rules.toys import STORES
from game.games.night.rules.view import Phase, Tile

# The refusal of a command that belongs to another phase says what to do instead.
WRONG_TIME = {
    Phase.LOOK: "masks-off-first",
    Phase.DRAW: "draw-the-tiles",
    Phase.PLACE: "place-the-tiles",
    Phase.NIGHT: "find-the-toys",
    Phase.OVER: "game-over",
}

moves = Moves[State, Phase](WRONG_TIME)


def deal(state: State, chance: Chance) -> Iterator[Event]:
    yield ev.ShelvesMixed(chance.shuffled(state.unplaced))
    face_up = state.setup.face_up_positions()
    for store, shelf in sorted(state.setup.positions()):
        yield ev.ShelfPlaced(store, shelf, (store, shelf) in face_up)
    yield ev.PileMixed(chance.shuffled([toy for toys in state.shelves.values() for toy in toys]))
    yield ev.DrawerPicked(chance.pick(state.setup.seats))
    yield ev.LookBegan(printed_shelves(state))


def reshuffle(state: State, chance: Chance) -> Iterator[Event]:
    """The shelves stay, since the team has seen them."""
    yield ev.PileMixed(chance.shuffled(list(state.pile.values())))


def decide(state: State, command: Command, chance: Chance) -> Iterator[Event]:
    return moves.find(state.phase, command)(state, command, chance)


def retrace(
    state: State, command: Command, recorded: Sequence[Event], chance: Chance
) -> Iterator[Event]:
    """Tiles may be settled in any order, and some journals have them in the order of drawing."""
    if not (isinstance(command, do.SettleRest) and state.phase is Phase.NIGHT):
        return decide(state, command, chance)
    order = [each.tile for each in recorded if isinstance(each, ev.ToyProtected | ev.ToyStolen)]
    handles = [handle for handle in dict.fromkeys([*order, *state.drawn]) if handle in state.drawn]
    return _settle_each(state, [state.drawn[handle] for handle in handles])


@moves.during(Phase.LOOK)
def masks_off(state: State, command: do.MasksOff, chance: Chance) -> Iterator[Event]:
    drawer = (state.actor + 1) % state.setup.seats if state.day else state.actor
    yield ev.DayBegan(state.day + 1, drawer)


@moves.during(Phase.DRAW)
def draw_tile(state: State, command: do.DrawTile, chance: Chance) -> Iterator[Event]:
    if command.tile not in state.pile:
        raise IllegalMove("not-in-the-pile")
    yield ev.TileDrawn(command.tile, state.pile[command.tile])


@moves.during(Phase.PLACE)
def place_tile(state: State, command: do.PlaceTile, chance: Chance) -> Iterator[Event]:
    tile = _drawn_tile(state, command.tile)
    if command.store not in STORES:
        raise IllegalMove("not-a-store")
    shelf = command.shelf if state.setup.exact_shelf else None
    if state.setup.exact_shelf and (command.store, shelf) not in state.shelves:
        raise IllegalMove("pick-a-shelf")
    yield ev.TilePlaced(tile.handle, tile.toy, command.store, shelf)


@moves.during(Phase.PLACE)
def masks_on(state: State, command: do.MasksOn, chance: Chance) -> Iterator[Event]:
    if any(tile.store is None for tile in state.drawn.values()):
        raise IllegalMove("place-the-tiles")
    yield ev.NightFell()


@moves.during(Phase.NIGHT)
def protect(state: State, command: do.Protect, chance: Chance) -> Iterator[Event]:
    tile = _drawn_tile(state, command.tile)
    toys = state.shelves.get((command.store, command.shelf), ())
    if tile.toy not in toys or toys.index(tile.toy) != command.spot:
        raise IllegalMove("not-that-toy")
    if picture_of(state, tile) is None:
        raise IllegalMove("was-stolen")
    return settle(state, tile)


@moves.during(Phase.NIGHT)
def surrender(state: State, command: do.Surrender, chance: Chance) -> Iterator[Event]:
    tile = _drawn_tile(state, command.tile)
    if picture_of(state, tile):
        raise IllegalMove("was-protected")
    return settle(state, tile)


@moves.during(Phase.NIGHT)
def settle_rest(state: State, command: do.SettleRest, chance: Chance) -> Iterator[Event]:
    """The right guesses first, since a theft can end the game."""
    tiles = sorted(state.drawn.values(), key=lambda tile: picture_of(state, tile) is None)
    return _settle_each(state, tiles)


def _settle_each(state: State, tiles: list[Tile]) -> Iterator[Event]:
    for tile in tiles:
        if not state.over:
            yield from settle(state, tile)


def settle(state: State, tile: Tile) -> Iterator[Event]:
    picture = picture_of(state, tile)
    if picture:
        yield ev.ToyProtected(tile.handle, tile.toy, *picture)
    else:
        yield ev.ToyStolen(tile.handle, tile.toy)
    if len(state.rack) == state.setup.rack_size:
        yield ev.GameEnded(winners=())
    elif not state.drawn and not state.pile:
        yield ev.GameEnded(winners=tuple(range(state.setup.seats)))
    elif not state.drawn:
        yield ev.LookBegan(printed_shelves(state))


def _drawn_tile(state: State, handle: int) -> Tile:
    if handle not in state.drawn:
        raise IllegalMove("not-todays-tile")
    return state.drawn[handle]
