"""What each event does to the state."""

from game.core.dispatch import Changes
from game.games.night.rules import events as ev
from game.games.night.rules.state import State
from game.games.night.rules.toys import SHELF_TILES, TILES_A_DAY
from game.games.night.rules.view import Phase, Tile

changes = Changes[State]()


@changes.on
def shelves_mixed(state: State, event: ev.ShelvesMixed) -> None:
    state.unplaced = list(event.order)


@changes.on
def shelf_placed(state: State, event: ev.ShelfPlaced) -> None:
    state.shelves[event.store, event.shelf] = SHELF_TILES[state.unplaced.pop(0)]
    if event.face_up:
        state.face_up.add((event.store, event.shelf))


@changes.on
def pile_mixed(state: State, event: ev.PileMixed) -> None:
    handles = state.pile or range(len(event.order))
    state.pile = dict(zip(handles, event.order, strict=True))


@changes.on
def drawer_picked(state: State, event: ev.DrawerPicked) -> None:
    state.actor = event.seat


@changes.on
def look_began(state: State, event: ev.LookBegan) -> None:
    state.phase = Phase.LOOK
    state.masks_work = True


@changes.on
def day_began(state: State, event: ev.DayBegan) -> None:
    state.phase = Phase.DRAW
    state.masks_work = False
    state.day = event.day
    state.actor = event.drawer


@changes.on
def tile_drawn(state: State, event: ev.TileDrawn) -> None:
    state.drawn[event.tile] = Tile(event.tile, state.pile.pop(event.tile))
    if len(state.drawn) == TILES_A_DAY:
        state.phase = Phase.PLACE


@changes.on
def tile_placed(state: State, event: ev.TilePlaced) -> None:
    state.drawn[event.tile] = Tile(event.tile, event.toy, event.store, event.shelf)


@changes.on
def night_fell(state: State, event: ev.NightFell) -> None:
    state.phase = Phase.NIGHT
    state.masks_work = True


@changes.on
def toy_protected(state: State, event: ev.ToyProtected) -> None:
    del state.drawn[event.tile]
    state.saved.append(Tile(event.tile, event.toy, event.store, event.shelf, event.spot))


@changes.on
def toy_stolen(state: State, event: ev.ToyStolen) -> None:
    del state.drawn[event.tile]
    state.rack.append(Tile(event.tile, event.toy))


@changes.on
def game_ended(state: State, event: ev.GameEnded) -> None:
    state.phase = Phase.OVER
    state.masks_work = False
    state.over = True
    state.winners = event.winners
