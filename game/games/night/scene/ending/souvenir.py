"""A photo of a kiosk's team with all the toys that it saved, however the night ended."""

import math
from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from game.games.night.scene.ending.cast import Cast, company
from game.games.night.scene.ending.stand import Step, show_toy
from game.host.host import AnyHost
from game.shell.bar import Control
from game.shell.stage import Stage
from game.shell.visitors.souvenir import Souvenir, film
from game.table import theme
from game.table.drawing.canvas import Canvas, Look
from game.table.drawing.looks import Shape
from game.table.drawing.materials import card_stock
from game.table.geometry import Box
from game.table.motion.acting import Mood
from game.table.motion.place import Grip, Place
from game.table.theme import Layer

_BORDER, _CAPTION, _FLOOR = 26.0, 84.0, 120.0
_TEAM, _TOY, _LEDGE = 290.0, 340.0, 26.0


def _window_of(photo: Box) -> Box:
    return photo.inset(_BORDER).cut_top(photo.height - _BORDER - _CAPTION)[0]


class ShopPhoto(Look, frozen=True):
    """An instant photo of an empty toy shop."""

    caption: str

    def paint(self, canvas: Canvas) -> None:
        box, window = canvas.box, _window_of(canvas.box)
        wall, floor = window.cut_top(window.height - _FLOOR)
        canvas.rounded(box, 0, theme.WHITE)
        canvas.rounded(wall, 0, theme.mix(theme.SKY, theme.WHITE, 0.62))
        for stripe in wall.columns(2 * round(wall.width / 150) + 1)[1::2]:
            canvas.rounded(stripe, 0, theme.WHITE, 0.45)
        canvas.rounded(floor, 0, theme.BEECH)
        canvas.rounded(floor.cut_top(8)[0], 0, theme.WOOD)
        canvas.text(self.caption, box.cut_top(box.height - _CAPTION)[1].inset(_BORDER, 8), 54)
        card_stock(canvas, 8, linen=False)

    @property
    def outline(self) -> Look:
        return Shape(0.01)


def souvenir_of(stage: Stage, host: AnyHost, cast: Cast, offers: Sequence[Control]) -> Souvenir:
    title = stage.words("prompt.your-toys" if cast.saved else "prompt.your-team")
    return Souvenir(stage, host, title, partial(_lay_out, stage, cast), offers)


def _lay_out(stage: Stage, cast: Cast, room: Box) -> Iterator[Place]:
    # No taller than its toys need, three to a shelf.
    height = _BORDER + _CAPTION + _TEAM + 80 + math.ceil(len(cast.saved) / 3) * _TOY * 1.1
    photo = Box(*room.centre, min(room.width, 1500), min(room.height, height))
    caption = stage.words("souvenir.toys", count=len(cast.saved)) if cast.saved else ""
    yield Place("print", ShopPhoto(caption), photo, Layer.FURNITURE, rise=7, fixed=True)
    window = _window_of(photo)
    yield film(window)
    shelves, team = window.inset(24, 14).cut_top(window.height - 28 - _TEAM)
    cells = shelves.grid(len(cast.saved), _TOY, _TOY * 1.1, 10)
    for toy, cell in zip(cast.saved, cells, strict=True):
        name = partial(stage.say_with_caption, stage.words.name(toy))
        place = show_toy(toy, cell.cut_top(cell.width)[0])
        yield replace(place, grip=Grip(name, idle=True))
    for tier, level in enumerate(sorted({cell.y for cell in cells})):
        row = Box.around(cell for cell in cells if cell.y == level)
        ledge = Box(row.x, row.top + cells[0].width + 4, row.width + 24, _LEDGE)
        yield Place(("ledge", tier), Step(tier), ledge, Layer.PIECES, rise=4, fixed=True)
    actors = list(company(cast))
    for actor, cell in zip(
        actors, team.fit(230 * len(actors), _TEAM).columns(len(actors)), strict=True
    ):
        # The visitors' own animals stand as tall as the heroes.
        scale = cell.width / (160 if actor.is_hero else 108)
        yield actor.stand((cell.x, team.bottom - 16), scale, Mood.DELIGHTED)
