"""The street as a toy theatre of thick cardboard, standing on the table."""

import math
from collections.abc import Container, Iterator

import pygame

from game.games.night.rules.toys import HEROES, SHELVES, STORES, Position
from game.games.night.rules.view import Phase, View
from game.games.night.scene.town import Town
from game.shell.playing.scenery import lay_out_scenery
from game.table import theme
from game.table.drawing.canvas import Canvas, Look
from game.table.drawing.materials import Daylight, card_stock, silhouette
from game.table.geometry import Box
from game.table.motion.place import Place
from game.table.theme import Colour, Layer

DUSK_SECONDS = 0.6
_LAMPLIGHT: Colour = (150, 138, 196)
_BOARD_THICKNESS, _WINGS = 16.0, 40.0
_FOOTLIGHTS_APART = 170.0
_CURTAIN = (120.0, 760.0)
# The ground's picture is at least this deep, so that its pavement keeps its width.
_DEEPEST_PAVEMENT = 400.0


class _Printed(Look, frozen=True):
    """A sheet of card with the top of a picture on it."""

    picture: str
    fit: str
    least_height: float = 0.0

    def paint(self, canvas: Canvas) -> None:
        box = canvas.box
        whole = Box.at(0, 0, box.width, max(box.height, self.least_height))
        canvas.picture(self.picture, whole, self.fit)
        card_stock(canvas, 12, 3)


class Valance(Look, frozen=True):
    def paint(self, canvas: Canvas) -> None:
        box = canvas.box
        for swag in box.columns(math.ceil(box.width / (4 * box.height))):
            canvas.picture("theatre/valance", swag, "stretch")


class Theatre(Look, frozen=True):
    """The table, the stage and the shop fronts, as one picture."""

    time: str
    backdrop: Box
    floor: Box
    stores: tuple[tuple[str, Box], ...]
    slots: tuple[Box, ...] = ()
    shutters: tuple[Box, ...] = ()
    doormats: tuple[Box, ...] = ()

    def paint(self, canvas: Canvas) -> None:
        Daylight("materials/wood").paint(canvas)
        if self.time == "night":
            canvas.surface.fill(_LAMPLIGHT, None, pygame.BLEND_RGB_MULT)
        self._build_the_stage(canvas)
        for hero, store in self.stores:
            _stand_up(canvas, f"stores/{hero}-{self.time}", store)
        for slot in self.slots:
            canvas.rounded(slot.inset(-4), 12, theme.END_GRAIN, grain="materials/paper")
            canvas.rim(slot.inset(-4), 12, (8, 10), theme.SHADOW, 0.55)
        for shutter in self.shutters:
            canvas.picture("theatre/shutter", shutter, "stretch")
        for doormat in self.doormats:
            canvas.picture("street/doormat", doormat, "stretch")
        footlight = f"theatre/footlight-{'on' if self.time == 'night' else 'off'}"
        for stretch in self.floor.columns(math.ceil(self.floor.width / _FOOTLIGHTS_APART)):
            canvas.picture(footlight, Box(stretch.x, self.floor.bottom - 4, 52, 39))
        self._hang_the_curtains(canvas)

    def _build_the_stage(self, canvas: Canvas) -> None:
        backdrop, floor = self.backdrop, self.floor
        for spread in (0, 5, 10):
            shadow = floor.inset(-spread).moved(10, _BOARD_THICKNESS + 6)
            canvas.rounded(shadow, 14 + spread, theme.SHADOW, 0.15)
        canvas.rounded(backdrop.moved(12, 8), 16, theme.SHADOW, 0.3)
        canvas.rounded(backdrop.moved(5, -7), 12, theme.CARDBOARD)
        canvas.look(_Printed(f"street/sky-{self.time}", "cover"), backdrop)
        canvas.rounded(floor.moved(2, _BOARD_THICKNESS), 12, theme.END_GRAIN)
        canvas.rounded(floor.moved(1, _BOARD_THICKNESS - 4), 12, theme.CARDBOARD)
        canvas.look(_Printed(f"street/ground-{self.time}", "stretch", _DEEPEST_PAVEMENT), floor)

    def _hang_the_curtains(self, canvas: Canvas) -> None:
        backdrop = self.backdrop
        height = min(backdrop.height + 40, _CURTAIN[1] * 1.4)
        width = min(_CURTAIN[0], 2.4 * _WINGS)
        left = Box.at(backdrop.left - 6, backdrop.top, width, height)
        canvas.picture("theatre/curtain", left, "stretch")
        canvas.picture("theatre/curtain-right", left.moved(2 * (backdrop.x - left.x), 0), "stretch")
        canvas.look(Valance(), Box.at(backdrop.left - 8, backdrop.top - 4, backdrop.width + 16, 50))

    @property
    def opaque(self) -> bool:
        return True


def _stand_up(canvas: Canvas, picture: str, box: Box) -> None:
    """A flat of thick card on its feet, with its shadow on the backdrop."""
    front = canvas.art.scaled(picture, canvas.pixels(box).size)
    canvas.put(silhouette(front, theme.SHADOW), box.moved(20, 2), 0.4)
    for colour, depth in ((theme.END_GRAIN, 10), (theme.CARDBOARD, 8), (theme.CARDBOARD, 4)):
        canvas.put(silhouette(front, colour), box.moved(depth, -0.6 * depth))
    canvas.put(front, box)
    for along in (0.015, 0.985):
        canvas.picture("theatre/foot", Box(box.left + along * box.width, box.bottom - 6, 52, 33))


def stage_round(fronts: Box, horizon: float, front_edge: float) -> tuple[Box, Box]:
    """The backdrop and the floor."""
    left, right = fronts.left - _WINGS - 22, fronts.right + _WINGS + 22
    horizon = max(horizon, fronts.top + 40)
    floor = Box.between(left - 8, horizon, right + 8, max(front_edge, horizon + 24))
    return Box.between(left, fronts.top - 44, right, horizon + 14), floor


def theatre_of(town: Town, time: str, in_play: Container[Position]) -> Theatre:
    stores, doormats = town.spots["store"], tuple(town.spots["doorstep"])
    front_edge = Box.around((*stores, *doormats)).bottom + 4
    shelves = {(store, shelf): town.shelf(store, shelf) for store in STORES for shelf in SHELVES}
    return Theatre(
        time,
        *stage_round(Box.around(stores), town.one("ground").top, front_edge),
        tuple(zip(HEROES, stores, strict=True)),
        tuple(shelves.values()),
        tuple(box for position, box in shelves.items() if position not in in_play),
        doormats,
    )


def is_night(view: View) -> bool:
    return view.masks_work or (view.phase is Phase.OVER and not view.winners)


def is_last_chance(view: View) -> bool:
    """One more theft would end the game."""
    return len(view.rack) == view.rack_size - 1 and view.phase is not Phase.OVER


def lay_out_theatre(town: Town, view: View, in_play: Container[Position]) -> Iterator[Place]:
    for time, z, shown in (("day", 0, True), ("night", 1, is_night(view))):
        yield Place(
            time, theatre_of(town, time, in_play), town.area, Layer.BACKDROP + z,
            opacity=shown, fixed=True, fade_in=DUSK_SECONDS, fade_out=DUSK_SECONDS,
        )  # fmt: skip
    yield from lay_out_scenery(town.board, town.frame, Layer.FURNITURE + 5)
