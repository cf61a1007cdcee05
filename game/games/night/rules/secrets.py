"""What the team may know, where undo must stop, and a state made up from that knowledge."""

from collections.abc import Sequence
from random import Random

from game.core.rules import Event
from game.games.night.rules import events as ev
from game.games.night.rules.setup import Setup
from game.games.night.rules.state import State
from game.games.night.rules.toys import SHELF_TILES, SHELVES, STORES, Position
from game.games.night.rules.view import Phase, Shelf, View

# Every other event turns a tile over, or begins or ends a look.
_CAN_BE_UNDONE = frozenset({ev.TilePlaced, ev.ToyProtected, ev.ToyStolen})
SECRET_EVENTS: frozenset[type[Event]] = frozenset({ev.ShelvesMixed, ev.PileMixed})


def view(state: State, seat: int | None) -> View:
    return View(
        seat=seat,
        phase=state.phase,
        actor=state.actor,
        day=state.day,
        heroes=state.setup.stores(),
        masks_work=state.masks_work,
        shelves=tuple(
            tuple(_shelf(state, (store, shelf)) for shelf in SHELVES) for store in STORES
        ),
        pile=tuple(state.pile),
        drawn=tuple(state.drawn.values()),
        rack=tuple(state.rack),
        saved=tuple(state.saved),
        rack_size=state.setup.rack_size,
        exact_shelf=state.setup.exact_shelf,
        winners=state.winners,
    )


def _shelf(state: State, position: Position) -> Shelf | None:
    toys = state.shelves.get(position)
    if toys is None:
        return None
    face_up = position in state.face_up
    saved = [tile.toy for tile in state.saved]
    covered = tuple([toy in saved for toy in toys])
    return Shelf(face_up, toys if face_up or state.masks_work else None, covered)


def as_seen(setup: Setup, event: Event, seat: int | None) -> Event:
    if isinstance(event, ev.ShelvesMixed | ev.PileMixed):
        return type(event)(order=())
    return event


def seals(setup: Setup, event: Event) -> bool:
    return type(event) not in _CAN_BE_UNDONE


def imagine(setup: Setup, view: View, history: Sequence[Event], random: Random) -> State:
    """The shelves are as the last look in `history` showed them, and the pile is mixed anew."""
    look = next(event for event in reversed(history) if isinstance(event, ev.LookBegan))
    positions = sorted(setup.positions())
    shelves = {(store, shelf): look.toys[store][shelf] for store, shelf in positions}
    turned = {tile.toy for tile in (*view.drawn, *view.rack, *view.saved)}
    unturned = [toy for toys in shelves.values() for toy in toys if toy not in turned]
    random.shuffle(unturned)
    return State(
        setup=setup,
        unplaced=[index for index, toys in enumerate(SHELF_TILES) if toys not in shelves.values()],
        shelves=shelves,
        face_up=set(setup.face_up_positions()).intersection(shelves),
        pile=dict(zip(view.pile, unturned, strict=True)),
        drawn={tile.handle: tile for tile in view.drawn},
        rack=list(view.rack),
        saved=list(view.saved),
        phase=view.phase,
        masks_work=view.masks_work,
        actor=view.actor,
        day=view.day,
        over=view.phase is Phase.OVER,
        winners=view.winners,
    )
