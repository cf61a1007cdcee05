"""The test card: the same toys at each depth, to find the one that suits a family's foil."""

from collections.abc import Iterator
from functools import partial

from game.games.night.scene.shelf_tile import ShelfTile
from game.shell.bar import Prompt, lay_out_bar
from game.shell.bar_room import below_bar
from game.shell.stack import Scene
from game.shell.stage import Stage
from game.table import theme
from game.table.drawing.canvas import Canvas, Look
from game.table.drawing.foil import REAL_DEPTHS
from game.table.drawing.looks import Nothing, Shape
from game.table.drawing.materials import Daylight, card_stock
from game.table.geometry import Box, Frame
from game.table.input.inputs import Verb
from game.table.motion.place import Grip, Place
from game.table.theme import Layer
from game.table.widgets import Token, button

_TOYS = ("teddy-bear", "sailboat", "rubber-duck")
_CARD = (800.0, 880.0)
_DONE, _GAP = 220.0, 50.0


class CardFace(Look, frozen=True):
    """A child in a mask, and the toys that she is looking for."""

    def paint(self, canvas: Canvas) -> None:
        box = canvas.plan(_CARD[0])
        canvas.rounded(box, 0, theme.CREAM)
        canvas.rounded(box.cut_top(220)[0], 0, theme.PEACH)
        canvas.picture("icons/real-masks", Box.square(150, 116, 180))
        for x, y, side in ((258, 132, 18), (288, 120, 28)):
            canvas.plate(Box.square(x, y, side), side / 2, theme.WHITE)
        thought = Box.between(314, 40, 740, 184)
        canvas.plate(thought, 72, theme.WHITE)
        for toy, cell in zip(_TOYS, thought.inset(40, 20).columns(3, 10), strict=True):
            canvas.picture(f"toys/{toy}", cell)
        card_stock(canvas, 26, 5)

    @property
    def outline(self) -> Look:
        return Shape(0.03)


class DepthToken(Look, frozen=True):
    """Red foil takes away colour, so the chosen one is dark and ticked, and the rest are pale."""

    pips: int
    chosen: bool

    def paint(self, canvas: Canvas) -> None:
        Token("", round=True).paint(canvas)
        face = canvas.plan(140).scaled(0.72).moved(0, -5)
        canvas.ring(face, face.width / 2, theme.INK, 5)
        if self.chosen:
            canvas.rounded(face, face.width / 2, theme.INK)
            for box, angle in ((Box(54, 73, 36, 15), 45), (Box(77, 65, 62, 15), -50)):
                canvas.look(Shape(0.5), box, angle)
        else:
            for pip in range(self.pips):
                x = face.x + 26 * (pip - (self.pips - 1) / 2)
                canvas.rounded(Box.square(x, face.y, 20), 10, theme.INK)

    @property
    def outline(self) -> Look:
        return Shape(0.5)


class MaskCard(Scene):
    """It covers the whole table and has no daylight over it, which would dim the shelves' red."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage.kit)
        self._stage, self._words = stage, stage.words

    def lay_out(self, area: Box) -> Iterator[Place]:
        room, (width, height) = below_bar(area), _CARD
        card = Box(*room.centre, width, height)
        if area.width > area.height:
            done = Box.square(card.right + _GAP + _DONE / 2, card.bottom - _DONE / 2, _DONE)
        else:
            card = card.moved(0, -(_GAP + _DONE) / 2)
            done = Box.square(card.x, card.bottom + _GAP + _DONE / 2, _DONE)
        yield Place("table", Daylight("materials/wood"), area, Layer.VEIL, fixed=True)
        yield Place("card", CardFace(), card, Layer.VEIL + 1, rise=4, fixed=True)
        at = Frame.fitting(width, height, card)
        for row, depth in enumerate(REAL_DEPTHS):
            y, tap = 342 + 204 * row, partial(self._choose, depth)
            shelf, look = at(300, y, 480, 160), ShelfTile(_TOYS, "test-card", depth)
            yield Place(("shelf", depth), look, shelf, Layer.VEIL + 2, fixed=True)
            # A piece with a grip grows under a pointer, which would blur the print.
            grip = Grip(tap, idle=True)
            yield Place(("touch", depth), Nothing(), shelf, Layer.VEIL + 3, grip=grip)
            token = DepthToken(row + 1, depth == self._stage.settings.mask_depth)
            box = at(670, y, 140, 140)
            yield Place(("depth", depth), token, box, Layer.VEIL + 3, rise=3, grip=Grip(tap))
        name = self._words("button.done")
        yield button("done", done, "done", self._leave, name, labelled=True, colour=theme.BUTTER)
        prompt = Prompt(self._words("set-up.test-card"), "icons/real-masks")
        yield from lay_out_bar(self._stage, area, prompt, self.surfaced)

    def surfaced(self) -> None:
        self._stage.say(self._words("set-up.test-card"))

    def pushed(self, verb: Verb) -> None:
        if verb in (Verb.BACK, Verb.MENU):
            self._leave()

    def _choose(self, depth: int) -> None:
        self._stage.change(mask_depth=depth)
        self.table.play("wood-knock")
        self.table.nudge(("depth", depth))

    def _leave(self) -> None:
        self._stage.stack.remove(self)
