"""The waking touch holds a mask, over a wall of shelves. A toy that it rests on comes out."""

from collections.abc import Iterator

from game.games.night.rules.toys import HEROES, SHELF_TILES
from game.games.night.scene.looks import MASK, VISOR, Mask
from game.games.night.scene.masks import visor_foil
from game.games.night.scene.shelf_tile import TOY_SHARE, ShelfTile
from game.games.night.scene.show.shop import MUSIC
from game.shell.show.act import Slot
from game.shell.show.plaything import Plaything
from game.table import theme
from game.table.drawing.looks import Backdrop, Picture
from game.table.geometry import Box
from game.table.motion.place import Place
from game.table.theme import Layer

_TILES, _TILE = 6, (870.0, 290.0)
_GAZE_SECONDS = 0.7


class Peeking(Plaything):
    music, caption = MUSIC, "peek"

    def __init__(self, slot: Slot) -> None:
        super().__init__(slot)
        self._hero, seed = slot.random.choice(HEROES), slot.random.randrange(10**9)
        stock = enumerate(slot.random.sample(SHELF_TILES, _TILES))
        self._tiles = [ShelfTile(toys, f"{seed}/{index}") for index, toys in stock]
        self.found: set[str] = set()
        self._gazed_at, self._gazed_for = "", 0.0

    def toys(self, area: Box) -> Iterator[Place]:
        yield Place("backdrop", Backdrop("show/starburst"), area, Layer.BACKDROP, fixed=True)
        for index, (tile, box) in enumerate(zip(self._tiles, self._shelves(), strict=True)):
            yield Place(("shelf", index), tile, box, rise=4, fixed=True, material="board")
        mask = Box(*self.finger, *MASK).scaled(1.5)
        yield Place(
            "mask", Mask(self._hero), mask.moved(0, (0.5 - VISOR.y) * mask.height), Layer.FOIL,
            foil=visor_foil(self.stage.settings.clear_foil), fixed=True,
        )  # fmt: skip
        for toy, spot in self._spots().items():
            if toy in self.found:
                look, z = Picture(f"toys/{toy}"), Layer.FOIL + 1
                yield Place(toy, look, spot.scaled(TOY_SHARE * 1.04), z, rise=7, glow=theme.WHITE)

    def play(self, seconds: float) -> None:
        spots = self._spots()
        toy = min(spots, key=lambda toy: spots[toy].distance(self.finger))
        self._gazed_for = self._gazed_for + seconds if toy == self._gazed_at else 0.0
        self._gazed_at = toy
        if self._gazed_for > _GAZE_SECONDS and toy not in self.found:
            self.found.add(toy)
            self.finds += 1
            self.refresh()
            self.table.play("saved", self.finger)
            self.table.burst("icons/star", spots[toy].centre, 8, 800, 64)
            self.stage.kit.sound.say(self.stage.words.name(toy), interrupts=self.finds > 1)

    def _shelves(self) -> list[Box]:
        return self.area.inset(24).cut_top(96)[1].grid(_TILES, *_TILE, 20)

    def _spots(self) -> dict[str, Box]:
        return {
            toy: cell
            for tile, box in zip(self._tiles, self._shelves(), strict=True)
            for toy, cell in zip(tile.toys, box.columns(len(tile.toys)), strict=True)
        }
