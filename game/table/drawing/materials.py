"""What things are made of, under one light from the top left."""

import pygame

from game.table import theme
from game.table.drawing.canvas import Canvas, Look
from game.table.drawing.looks import Shape
from game.table.drawing.right_of_way import give_way
from game.table.drawing.surfaces import blank
from game.table.geometry import Box, turn
from game.table.theme import Colour

_WOOD_THICKNESS = 7.0
PUNCHED_ROOM = 1.2


def card_stock(canvas: Canvas, radius: float, thickness: float = 1.8, linen: bool = True) -> None:
    """Finishes all that has been painted as a card: linen, a lit edge and a cut one."""
    if linen:
        canvas.texture("materials/linen")
    lit_edges(canvas, canvas.box, radius, thickness)
    canvas.trim(radius)


def lit_edges(canvas: Canvas, box: Box, radius: float, thickness: float) -> None:
    canvas.rim(box, radius, (1.2, 1.2), theme.WHITE, 0.75)
    canvas.rim(box, radius, (-0.7 * thickness, -thickness), theme.CUT_EDGE, 0.95)
    canvas.ring(box, radius, theme.SHADOW, 1 / canvas.scale, 0.38)


def paper(canvas: Canvas, box: Box, radius: float, colour: Colour = theme.CREAM) -> None:
    canvas.rounded(box, radius, colour, grain="materials/paper")
    lit_edges(canvas, box, radius, 2.0)


def paper_with_a_tail(canvas: Canvas, body: Box, radius: float, colour: Colour, tail: Box) -> None:
    """A speech bubble. `tail` is a square across its foot or its right side, stood on a corner."""
    paper(canvas, body, radius, colour)
    canvas.look(Shape(0.1, colour), tail, 45)
    # Turning leaves a dark fringe, which would show as a diamond on the paper.
    whole, inside = tail.scaled(1.5), body.inset(3)
    right, bottom = min(whole.right, inside.right), min(whole.bottom, inside.bottom)
    patch = Box.between(whole.left, whole.top, right, bottom)
    canvas.rounded(patch, 4, colour, grain="materials/paper")


def wooden_tile(canvas: Canvas, box: Box, radius: float, colour: Colour) -> Box:
    """Returns its top face."""
    canvas.rounded(box, radius, theme.mix(colour, theme.END_GRAIN, 0.7), grain="materials/grain")
    top = Box.between(box.left, box.top, box.right - 2, box.bottom - _WOOD_THICKNESS)
    canvas.rounded(top, radius, colour, grain="materials/grain")
    canvas.rim(top, radius, (2, 3), theme.WHITE, 0.6)
    canvas.rim(top, radius, (-2, -2.5), theme.END_GRAIN, 0.3)
    return top


def silhouette(picture: pygame.Surface, colour: Colour) -> pygame.Surface:
    shape = picture.copy()
    shape.fill((0, 0, 0), None, pygame.BLEND_RGB_MULT)
    shape.fill(colour, None, pygame.BLEND_RGB_ADD)
    return shape


def punch_out(
    canvas: Canvas, drawing: pygame.Surface, box: Box, margin: float, thickness: float
) -> None:
    """Bare card in the shape of a drawing that lies in `box`, with a margin and a cut edge."""
    card = blank(canvas.surface.get_size())
    for step in range(16):
        x, y = turn((box.x + margin, box.y), box.centre, 22.5 * step)
        give_way()
        card.blit(drawing, drawing.get_rect(center=(x * canvas.scale, y * canvas.scale)))
    plies = (theme.END_GRAIN, theme.CARDBOARD, theme.CARDBOARD, theme.CREAM)
    for index, colour in enumerate(plies):
        depth = thickness * (1 - index / 3)
        canvas.put(silhouette(card, colour), canvas.box.moved(0.6 * depth, depth))


class Daylight(Look, frozen=True):
    """Without a `ground`, the gentler light that falls on what lies on the table."""

    ground: str = ""

    def paint(self, canvas: Canvas) -> None:
        light = canvas.art.scaled("materials/daylight", canvas.surface.get_size())
        if self.ground:
            canvas.picture(self.ground, fit="cover")
            canvas.surface.blit(light, (0, 0), None, pygame.BLEND_RGB_MULT)
        else:
            canvas.put(light, canvas.box)
            canvas.rounded(canvas.box, 0, theme.WHITE, 0.46)

    @property
    def opaque(self) -> bool:
        return True


class Dyed(Look, frozen=True):
    """A drawing in greys, in one colour."""

    picture: str
    colour: Colour

    def paint(self, canvas: Canvas) -> None:
        canvas.picture(self.picture)
        canvas.surface.fill(self.colour, None, pygame.BLEND_RGB_MULT)

    @property
    def outline(self) -> Look:
        return Dyed(self.picture, theme.WHITE)


class PunchedCard(Look, frozen=True):
    """The bare card behind a punched drawing. Its box is `PUNCHED_ROOM` times the drawing's."""

    picture: str

    def paint(self, canvas: Canvas) -> None:
        box = canvas.plan(100 * PUNCHED_ROOM)
        drawing = canvas.art.scaled(self.picture, canvas.pixels(box.scaled(1 / PUNCHED_ROOM)).size)
        punch_out(canvas, drawing, box, 3.8, 4.5)


class Cloth(Look, frozen=True):
    """A napkin, on which cards are spread to be chosen from."""

    def paint(self, canvas: Canvas) -> None:
        canvas.rounded(canvas.box, 10, theme.WHITE, grain="materials/cloth")
        canvas.ring(canvas.box, 10, theme.WHITE, 14, 0.55)
        lit_edges(canvas, canvas.box, 10, 3)

    @property
    def outline(self) -> Look:
        return Shape(0.02)


class Note(Look, frozen=True):
    """Words on a slip of paper."""

    text: str
    size: float = 28.0
    colour: Colour = theme.CREAM
    lines: int = 1

    def paint(self, canvas: Canvas) -> None:
        box = canvas.box
        paper(canvas, box, 0.2 * min(box.width, box.height), self.colour)
        canvas.text(self.text, box.inset(min(10, box.width * 0.1), 2), self.size, lines=self.lines)

    @property
    def outline(self) -> Look:
        return Shape(0.2)
