"""The stores one at a time, enlarged, with each toy named as the foil passes over it."""

from collections.abc import Callable, Iterator, Sequence

from game.games.night.rules.toys import HEROES, SHELVES, STORES, Position
from game.games.night.rules.view import View
from game.games.night.scene.looks import HERO_COLOURS
from game.games.night.scene.shelf_tile import ShelfTile
from game.games.night.scene.theatre import Theatre, stage_round
from game.games.night.scene.town import Town
from game.shell.bar import Control, Prompt, lay_out_bar
from game.shell.bar_room import below_bar
from game.shell.stack import Scene
from game.shell.stage import Stage
from game.table.drawing.looks import Ring
from game.table.geometry import Box, Frame
from game.table.input.inputs import Verb
from game.table.motion.place import Foil, Place
from game.table.theme import Layer

_SECONDS_A_TOY = 1.7


class Tour(Scene):
    def __init__(
        self,
        stage: Stage,
        town: Town,
        view: View,
        tiles: Sequence[Sequence[ShelfTile | None]],
        saw: Callable[[Position], object],
    ) -> None:
        super().__init__(stage.kit)
        self._stage, self._town, self._tiles, self._saw = stage, town, tiles, saw
        self._stops = [
            (store, shelf, spot, toy)
            for store in STORES
            for shelf, tile in enumerate(view.shelves[store])
            for spot, toy in enumerate(tile.toys or () if tile else ())
        ]
        self._at, self._waited = 0, 0.0

    def lay_out(self, area: Box) -> Iterator[Place]:
        store, shelf, spot, toy = self._stops[self._at]
        store_front, hero = self._town.spots["store"][store], HEROES[store]
        front = Box.around([store_front, *(self._town.shelf(store, each) for each in SHELVES)])
        frame = Frame.fitting(front.width, front.height, below_bar(area).inset(20))

        def enlarged(box: Box) -> Box:
            return frame(box.x - front.left, box.y - front.top, box.width, box.height)

        flat = enlarged(store_front)
        stage = stage_round(flat, flat.bottom - 24, area.bottom - 26)
        shutters = tuple(enlarged(self._town.shelf(store, each)) for each in SHELVES)
        street = Theatre("night", *stage, ((hero, flat),), shutters=shutters)
        yield Place("street", street, area, Layer.VEIL, fixed=True)
        for index, tile in enumerate(self._tiles[store]):
            if tile:
                box = enlarged(self._town.shelf(store, index))
                yield Place(("shelf", index), tile, box, Layer.VEIL + 1, fixed=True)
        lens = enlarged(self._town.picture(store, shelf, spot)).inset(-4)
        foil = Foil(self._stage.settings.clear_foil, Box(0.5, 0.5, 0.96, 0.96), 0.08)
        yield Place("lens", Ring(HERO_COLOURS[hero]), lens, Layer.VEIL + 2, foil=foil)
        prompt = Prompt(self._stage.words.name(toy), f"toys/{toy}")
        left, right = (
            [Control("close", "close", self._leave)],
            [Control("next", "next", self._go_on)],
        )
        yield from lay_out_bar(self._stage, area, prompt, self.surfaced, left, right)

    def surfaced(self) -> None:
        self._waited = 0.0
        self._saw(self._stops[self._at][:2])
        self._stage.say(self._stage.words.name(self._stops[self._at][3]))

    def update(self, seconds: float) -> None:
        self._waited += seconds
        if self._waited > _SECONDS_A_TOY:
            self._go_on()

    def pushed(self, verb: Verb) -> None:
        if verb in (Verb.BACK, Verb.MENU):
            self._leave()

    def _go_on(self) -> None:
        if self._at + 1 == len(self._stops):
            self._leave()
        else:
            self._at += 1
            self.refresh()
            self.surfaced()

    def _leave(self) -> None:
        self._stage.stack.remove(self)
