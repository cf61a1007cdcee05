"""What the team may know, and where undo must stop."""

from game.core.events import Event
from game.games.night.rules import events as ev
from game.games.night.rules.setup import Setup
from game.games.night.rules.state import State
from game.games.night.rules.toys import SHELVES, STORES, Position
from game.games.night.rules.view import Shelf, View

# Every other event turns a tile over, or begins or ends a look.
_CAN_BE_UNDONE = frozenset({ev.TilePlaced, ev.ToyProtected, ev.ToyStolen})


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


def can_undo(setup: Setup, event: Event) -> bool:
    return type(event) in _CAN_BE_UNDONE
