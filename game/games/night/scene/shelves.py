"""The shelf tiles: mixed, laid in their slots, and marked where a toy has gone."""

from collections.abc import Callable, Container, Iterator, Sequence
from functools import partial
from random import Random

from msgspec import Struct

from game.games.night.rules.toys import SHELVES, STORES, Position, Toys
from game.games.night.rules.view import View
from game.games.night.scene.looks import Gone, Ledge
from game.games.night.scene.shelf_tile import ShelfTile
from game.games.night.scene.town import Town
from game.shell.playing.moments import Moment
from game.table.drawing.looks import Picture
from game.table.geometry import Box
from game.table.motion.place import Grip, Place
from game.table.theme import Layer


class Printing(Struct, frozen=True):
    """What the first look showed. By day it is for painting, and for nothing else."""

    toys: Sequence[Sequence[Toys]]
    seed: int
    real_depth: int

    @property
    def positions(self) -> list[Position]:
        return [(store, shelf) for store in STORES for shelf in SHELVES if self.toys[store][shelf]]

    def tile(self, store: int, shelf: int, face_up: bool, masks_work: bool) -> ShelfTile:
        toys = self.toys[store][shelf]
        if face_up:
            return ShelfTile(toys, None)
        # A real mask works whenever it is put on, so by day there must be nothing for it to find.
        printed = toys if masks_work or not self.real_depth else ()
        return ShelfTile(printed, f"{self.seed}/{store}/{shelf}", self.real_depth)

    def where(self, toy: str) -> tuple[int, int, int]:
        store, shelf = next(at for at in self.positions if toy in self.toys[at[0]][at[1]])
        return store, shelf, self.toys[store][shelf].index(toy)


def lay_out_shelves(
    town: Town,
    moment: Moment[View],
    printing: Printing,
    masks_work: bool,
    look_at: Callable[[Position], object] | None,
    name: str,
) -> Iterator[Place]:
    """Every shelf has the same grip and name, so nothing can give its toys away."""
    view = moment.view
    for index, (store, shelf) in enumerate(printing.positions):
        tile, slot = view.shelves[store][shelf], town.shelf(store, shelf)
        face_up = bool(tile and tile.face_up)
        tap = partial(look_at, (store, shelf)) if look_at and tile else None
        yield Place(
            ("shelf", store, shelf),
            printing.tile(store, shelf, face_up, masks_work),
            slot if tile else _being_mixed(town, slot, index, moment.count),
            Layer.FURNITURE + 3 if tile else Layer.PIECES + 60 + (index + 4 * moment.count) % 9,
            rise=0 if tile else 4,
            grip=Grip(tap, speech=(name,), beckons=True) if tap else None,
            side=face_up,
            thickness=9,
            material="board",
        )
        if tile and view.exact_shelf:
            ledge = town.shelf(store, shelf, "ledge")
            yield Place(("ledge", store, shelf), Ledge(), ledge, Layer.FURNITURE, rise=3)
    for stolen in view.rack:
        gap = town.picture(*printing.where(stolen.toy)).fit(1, 1).scaled(0.93)
        yield Place(("gone", stolen.toy), Gone(stolen.toy), gap, Layer.PIECES)


def mark_the_unseen(town: Town, unseen: Container[Position]) -> Iterator[Place]:
    for store, shelf in ((store, shelf) for store in STORES for shelf in SHELVES):
        if (store, shelf) in unseen:
            slot = town.shelf(store, shelf)
            badge = Box.square(slot.right + 20, slot.top + 26, 54)
            yield Place(("unseen", store, shelf), Picture("theatre/eye"), badge, Layer.PIECES)


def _being_mixed(town: Town, slot: Box, index: int, stir: int) -> Box:
    """In a heap on the table, which each stir rearranges."""
    uniform, heap = Random(f"{index}/{stir}").uniform, town.one("tray")
    spread = 0.42 if stir else 0.04
    box = slot.centred(heap.centre).moved(uniform(-1, 1) * spread * slot.width, uniform(-60, 20))
    return box.kept_inside(town.area)
