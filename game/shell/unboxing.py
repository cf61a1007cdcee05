"""A box comes off the shelf, its lid lifts, and the board unfolds on the table."""

from collections.abc import Callable, Iterator
from enum import IntEnum

import pygame
from msgspec.structs import replace

from game.shell.stack import Scene
from game.shell.stage import Stage
from game.table import theme
from game.table.drawing.canvas import Canvas, Look
from game.table.drawing.looks import Picture, Shape
from game.table.drawing.materials import card_stock
from game.table.furnishing import lay_the_table
from game.table.geometry import Box
from game.table.input.inputs import Input, is_deliberate
from game.table.motion.place import Place
from game.table.theme import Layer

# The key of a scene's board, if it has one that unfolds.
BOARD = "board"


class Step(IntEnum):
    ON_THE_SHELF = 0
    ON_THE_TABLE = 1
    LID_OFF = 2
    BOARD_OUT = 3
    LAID_DOWN = 4
    UNFOLDING = 5


_SECONDS = (0.05, 0.55, 0.6, 0.5, 0.05, 0.95)
_SOUNDS = ("", "wood-knock", "tile-lift", "card-lift", "card-drop", "")


class Cover(Look, frozen=True):
    """The outside of a folded board."""

    def paint(self, canvas: Canvas) -> None:
        box = canvas.plan(400)
        canvas.rounded(box, 0, theme.mix(theme.MINT, theme.INK, 0.12))
        canvas.ring(box.inset(22), 10, theme.CREAM, 4, 0.7)
        canvas.picture("icons/paw", box.scaled(0.42))
        card_stock(canvas, 16, 6)

    @property
    def outline(self) -> Look:
        return Shape(0.04)


class Leaf(Look, frozen=True):
    """One half of a board in a box as wide as the whole, so that it turns about the fold."""

    look: Look
    left: bool

    def paint(self, canvas: Canvas) -> None:
        halves = canvas.box.columns(2)
        bare = canvas.pixels(halves[self.left])
        canvas.look(self.look, halves[0] if isinstance(self.look, Cover) else canvas.box)
        canvas.surface.fill((0, 0, 0, 0), bare, pygame.BLEND_RGBA_MULT)


def unbox(stage: Stage, game: str, scene: Scene) -> None:
    """Shows the scene, by way of the game's box if that is in sight."""
    boxes = (each.table.pieces.placed.get(("box", game)) for each in reversed(stage.stack.scenes))
    box = next(filter(None, boxes), None)
    calm = stage.kit.calm
    stage.stack.show(Unboxing(stage, game, box.place, scene) if box and not calm else scene)


class Unboxing(Scene):
    def __init__(self, stage: Stage, game: str, box: Place, coming: Scene) -> None:
        super().__init__(stage.kit)
        self._stage, self._coming, self.music = stage, coming, coming.music
        self._box = replace(box, key="lid", grip=None, glow=None, z=Layer.AIR, angle=0)
        self._tray = Picture(stage.games[game].tray, "stretch")
        self._step, self._left = Step.ON_THE_SHELF, _SECONDS[0]
        self._close: Callable[[], None] = coming.close

    @property
    def busy(self) -> bool:
        return True

    def lay_out(self, area: Box) -> Iterator[Place]:
        return self._at(self._step, area)

    def later_places(self) -> Iterator[Place]:
        for step in Step:
            yield from self._at(step, self.area)
        self._coming.refresh()
        yield from self._coming.first_places()

    def handle(self, event: Input) -> bool:
        if is_deliberate(event):
            self._hand_over()
        return True

    def update(self, seconds: float) -> None:
        self._left -= seconds * self.table.kit.speed
        if self._left > 0:
            return
        last = Step.UNFOLDING if self._board(self.area) else Step.BOARD_OUT
        if self._step is last:
            self._hand_over()
            return
        self._step = Step(self._step + 1)
        self._left = _SECONDS[self._step]
        self.refresh()
        if _SOUNDS[self._step]:
            self.table.play(_SOUNDS[self._step])

    def close(self) -> None:
        self._close()

    def _hand_over(self) -> None:
        self._close = super().close
        self._stage.stack.show(self._coming)

    def _board(self, area: Box) -> Place | None:
        return next((place for place in self._coming.lay_out(area) if place.key == BOARD), None)

    def _at(self, step: Step, area: Box) -> Iterator[Place]:
        yield from lay_the_table(area)
        lid, board = self._box.box.centred(area.centre), self._board(area)
        if step is Step.ON_THE_SHELF:
            yield self._box
        elif step is Step.ON_THE_TABLE:
            yield replace(self._box, box=lid)
        else:
            away = 0.95 * lid.width if step is Step.LID_OFF else area.width
            yield replace(self._box, box=lid.moved(-away, -0.2 * lid.height), rise=30)
        if step < Step.LID_OFF:
            return
        tray = lid.scaled(0.9).moved(-0.03 * lid.width, 0.02 * lid.height)
        gone = tray.moved(area.width * (step > Step.LID_OFF), 0)
        yield Place("tray", self._tray, gone, rise=7, start=tray)
        if board is None:
            return
        half = board.box.columns(2)[0]
        if step < Step.LAID_DOWN:
            box = half if step is Step.BOARD_OUT else tray.inset(30).fit(*half.size)
            yield Place("folded", Cover(), box, Layer.PIECES + 1, rise=5, start=box, fade_out=0)
            return
        is_open = step is Step.UNFOLDING
        yield Place(
            "leaf", Leaf(board.look if is_open else Cover(), left=not is_open), board.box,
            Layer.PIECES + 5, side=is_open, thickness=9, material="board",
            start=board.box,
        )  # fmt: skip
        lower = Leaf(board.look, left=True)
        yield Place("lower", lower, board.box, rise=5, fixed=True, fade_in=0)
