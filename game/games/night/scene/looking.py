"""Where the masks are, and which shelves they have shown."""

from game.games.night.rules.toys import STORES, Position
from game.games.night.scene.keys import HeroMask
from game.games.night.scene.looks import VISOR
from game.games.night.scene.masks import over_shelf
from game.games.night.scene.town import Town
from game.table.geometry import Box
from game.table.motion.piece import Piece
from game.table.table import Table

# A mask that flies past shows nothing.
_GLANCE_SECONDS = 0.2


class Looking:
    def __init__(self, table: Table) -> None:
        self._table = table
        self.in_use: set[int] = set()
        self.parked: set[int] = set()
        self.seen: set[Position] = set()
        self._glanced: dict[Position, float] = {}

    def send_a_mask(self, town: Town, position: Position, store: int | None = None) -> None:
        """Unless told which: one that is already at that store, or else the store's own."""
        masks, front = self._masks(), town.frontage(position[0])
        there = (each for each, mask in masks.items() if mask.parked and front.contains(mask.home))
        store = next(there, position[0]) if store is None else store
        if store in masks and not masks[store].held:
            masks[store].parked = over_shelf(town, store, position).centre
            masks[store].wake()
            self._table.play("foil-lift", masks[store].position)

    def start_afresh(self) -> None:
        """Masks that were left lying go back to their roofs."""
        self.seen, self._glanced = set(), {}
        for mask in self._masks().values():
            if not mask.chosen:
                mask.parked = None
                mask.wake()

    def step(self, seconds: float, town: Town, shelves: list[Position]) -> bool:
        """Whether a mask was taken up, laid down or put back, or a new shelf was seen."""
        before = self.in_use, self.parked, len(self.seen)
        masks = {
            store: mask
            for store, mask in self._masks().items()
            if mask.held or mask.chosen or mask.parked
        }
        self.in_use = set(masks)
        self.parked = {store for store, mask in masks.items() if mask.parked}
        visors = [_middle_of_visor(mask.box) for mask in masks.values()]
        self._glanced = {
            at: self._glanced.get(at, 0.0) + seconds
            for at in shelves
            if any(visor.contains(town.shelf(*at).centre) for visor in visors)
        }
        self.seen |= {at for at, spent in self._glanced.items() if spent >= _GLANCE_SECONDS}
        return (self.in_use, self.parked, len(self.seen)) != before

    def _masks(self) -> dict[int, Piece]:
        placed = self._table.pieces.placed
        found = {store: placed.get(HeroMask(store)) for store in STORES}
        return {
            store: mask
            for store, mask in found.items()
            if mask and mask.place.grip and mask.place.grip.roams
        }


def _middle_of_visor(mask: Box) -> Box:
    down = (VISOR.y - 0.5) * mask.height
    return Box(
        mask.x, mask.y + down, 0.6 * VISOR.width * mask.width, 0.85 * VISOR.height * mask.height
    )
