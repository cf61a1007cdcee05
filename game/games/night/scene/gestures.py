"""Where each tile can be taken. No glow favours a store, and by night nothing glows at all."""

from collections.abc import Callable, Iterator
from functools import partial

from game.core.events import Command
from game.games.night.rules import commands as do
from game.games.night.rules.moves import WRONG_TIME
from game.games.night.rules.toys import STORES
from game.games.night.rules.view import Phase, View
from game.games.night.scene.town import Town
from game.table.geometry import Box
from game.table.motion.place import Grip, Target

_MISSED = {Phase.PLACE: "not-a-store", Phase.NIGHT: "onto-its-picture"}


def grips(
    town: Town,
    view: View,
    play: Callable[[Command], object],
    refuse: Callable[[str], object],
    name_of: Callable[[str], str],
) -> dict[int, Grip]:
    """By the tiles' handles."""

    def target(box: Box, command: Command) -> Target:
        return Target(box, partial(play, command), command, glows=view.phase is not Phase.NIGHT)

    if view.phase is Phase.OVER:
        return {}
    found: dict[int, Grip] = {}
    for handle in view.pile:
        draw = (target(town.one("tray"), do.DrawTile(handle)),) if view.phase is Phase.DRAW else ()
        # Any pull out of the heap is a draw.
        missed = draw[0].drop if draw else partial(refuse, WRONG_TIME[view.phase])
        found[handle] = Grip(
            targets=draw, refuse=missed, seat=view.actor, speech=(name_of("tile"),)
        )
    for tile in view.drawn:
        reason = (
            "pick-a-shelf"
            if view.exact_shelf and view.phase is Phase.PLACE
            else _MISSED.get(view.phase)
        )
        found[tile.handle] = Grip(
            targets=tuple(target(box, command) for box, command in _ways(town, view, tile.handle)),
            refuse=partial(refuse, reason or WRONG_TIME[view.phase]),
            seat=view.actor,
            speech=(name_of(tile.toy),),
        )
    # By night a touch on a saved toy is meant for the shelf that it lies on.
    for tile in (*(() if view.phase is Phase.NIGHT else view.saved), *view.rack):
        found[tile.handle] = Grip(idle=True, speech=(name_of(tile.toy),))
    return found


def _ways(town: Town, view: View, tile: int) -> Iterator[tuple[Box, Command]]:
    shelves = [
        (store, shelf)
        for store in STORES
        for shelf, there in enumerate(view.shelves[store])
        if there
    ]
    if view.phase is Phase.NIGHT:
        yield town.one("rack"), do.Surrender(tile)
        for store, shelf in shelves:
            yield from (
                (town.picture(store, shelf, spot), do.Protect(tile, store, shelf, spot))
                for spot in range(3)
            )
    elif view.phase is Phase.PLACE and view.exact_shelf:
        for store, shelf in shelves:
            row = Box.around((town.shelf(store, shelf), town.shelf(store, shelf, "ledge")))
            yield row.inset(4), do.PlaceTile(tile, store, shelf)
    elif view.phase is Phase.PLACE:
        yield from (
            (town.frontage(store).inset(0, 6), do.PlaceTile(tile, store)) for store in STORES
        )
