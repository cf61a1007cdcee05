"""How a photo or a toy looks in a player's album, and in a frame."""

import pygame

from game.shell.album.contents import Thing
from game.shell.people import Person
from game.shell.seating import FIGURE
from game.table import theme
from game.table.drawing.canvas import Canvas, Look
from game.table.drawing.looks import Puppet, Shape
from game.table.drawing.materials import card_stock, silhouette
from game.table.geometry import Box, Frame

# An instant photo, the picture on it, and the window of a frame.
PRINT, _WINDOW = (280.0, 252.0), Box.at(12, 12, 256, 192)
FRAME, _GLASS = (240.0, 240.0), Box.between(23, 71, 217, 217)
_PALE = theme.mix(theme.CARDBOARD, theme.WHITE, 0.3)


def animal_of(person: Person) -> Puppet:
    return Puppet(person.figure, person.hat)


def window_of(box: Box) -> Box:
    return Frame.fitting(*PRINT, box)(*_WINDOW.centre, *_WINDOW.size)


def beside(window: Box, thing: Thing) -> Box:
    """Where the animal stands in a picture that has no spot for it."""
    height = window.height * (0.62 if thing.is_a_toy else 0.46)
    box = Box(window.left, window.bottom - 0.53 * height, *FIGURE).scaled(height / FIGURE[1])
    return box.kept_inside(window.inset(0.015 * window.width, 0))


def toy_in(window: Box) -> Box:
    return Box.square(
        window.x + 0.18 * window.width, window.y + 0.1 * window.height, 0.7 * window.height
    )


class Scenery(Look, frozen=True):
    """The picture, without what moves in it."""

    thing: Thing

    def paint(self, canvas: Canvas) -> None:
        if self.thing.is_a_toy:
            wall, floor = canvas.box.cut_top(0.74 * canvas.box.height)
            canvas.rounded(wall, 0, theme.mix(theme.SKY, theme.WHITE, 0.62))
            for stripe in wall.columns(11)[1::2]:
                canvas.rounded(stripe, 0, theme.WHITE, 0.45)
            canvas.rounded(floor, 0, theme.BEECH)
            canvas.rounded(floor.cut_top(0.04 * floor.height)[0], 0, theme.WOOD)
        else:
            canvas.rounded(canvas.box, 0, theme.WHITE)
            canvas.picture(self.thing.picture, fit="cover")


class Snap(Look, frozen=True):
    """The picture with the player's animal in it."""

    thing: Thing
    animal: Puppet

    def paint(self, canvas: Canvas) -> None:
        box, thing = canvas.box, self.thing
        if not thing.is_a_toy and canvas.art.rig(thing.picture):
            Puppet(thing.picture, guest=self.animal).paint_parts(canvas, box)
            return
        Scenery(thing).paint(canvas)
        if thing.is_a_toy:
            canvas.picture(thing.picture, toy_in(box))
        self.animal.paint_parts(canvas, beside(box, thing))


class Print(Look, frozen=True):
    """Without an animal its window is cut out, for a living picture to show through."""

    thing: Thing
    animal: Puppet | None

    def paint(self, canvas: Canvas) -> None:
        box = canvas.plan(PRINT[0])
        canvas.rounded(box, 0, theme.WHITE)
        canvas.text(self.thing.name, Box.between(10, 206, 270, 248), 27)
        if self.animal:
            canvas.look(Snap(self.thing, self.animal), _WINDOW)
        card_stock(canvas, 4, linen=False)
        if not self.animal:
            canvas.surface.fill((0, 0, 0, 0), canvas.pixels(_WINDOW.inset(1)))

    @property
    def outline(self) -> Look:
        return Shape(0.02)


class PalePlace(Look, frozen=True):
    """For one that is still to be found."""

    thing: Thing

    def paint(self, canvas: Canvas) -> None:
        if self.thing.is_a_toy:
            toy = canvas.art.scaled(self.thing.picture, canvas.surface.get_size(), "inside")
            canvas.put(silhouette(toy, _PALE), canvas.box, 0.42)
            return
        box = canvas.plan(PRINT[0])
        canvas.rounded(box, 4, _PALE, 0.16)
        picture = canvas.art.scaled(self.thing.picture, canvas.pixels(_WINDOW).size, "cover")
        canvas.put(pygame.transform.grayscale(picture.copy()), _WINDOW, 0.3)
        canvas.text(self.thing.name, Box.between(10, 206, 270, 248), 25, theme.SOFT_INK, bold=False)


class Framed(Look, frozen=True):
    """One of the playroom's frames."""

    number: int
    picture: Look

    def paint(self, canvas: Canvas) -> None:
        canvas.plan(FRAME[0])
        canvas.rounded(_GLASS, 0, theme.CREAM)
        canvas.look(self.picture, _GLASS)
        canvas.picture(f"room/frame-{self.number + 1}")
