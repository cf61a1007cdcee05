"""The stepped stand on which the saved toys are shown."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct

from game.games.night.scene.ending.theatre import PLAYERS
from game.table import theme
from game.table.drawing.canvas import Canvas, Look
from game.table.drawing.looks import Picture, Shape
from game.table.drawing.materials import card_stock
from game.table.geometry import Box, Point
from game.table.motion.place import Place

_LARGEST_TOY, _LEDGE, _PLINTH = 136.0, 14.0, 40.0
_CARD = (theme.MINT, theme.PEACH, theme.SKY)


class SavedToy(Struct, frozen=True):
    toy: str


class Step(Look, frozen=True):
    """Pale card, so that toys of any colour show against the step behind them."""

    tier: int

    def paint(self, canvas: Canvas) -> None:
        box, colour = canvas.box, _CARD[self.tier % len(_CARD)]
        canvas.rounded(box, 0, theme.mix(colour, theme.CREAM, 0.55))
        for stripe in box.columns(2 * round(box.width / 70) + 1)[1::2]:
            canvas.rounded(stripe, 0, theme.CREAM, 0.6)
        canvas.plate(box.cut_top(_LEDGE + 4)[0], 6, theme.RED, 2.5)
        card_stock(canvas, 6, 4)

    @property
    def outline(self) -> Look:
        return Shape(0.06)


class Stand(NamedTuple):
    """Both are from the bottom step up."""

    steps: list[Box]
    spots: list[Box]

    @staticmethod
    def holding(count: int, foot: Point, width: float) -> "Stand":
        if not count:
            return Stand([], [])
        tiers = 1 if count <= 4 else 2 if count <= 11 else 3
        # Each step holds one fewer than that below, as far as the count allows.
        longest = math.ceil(count / tiers + (tiers - 1) / 2)
        side = min(_LARGEST_TOY, (width - 24) / longest, 330 / tiers)
        steps: list[Box] = []
        spots: list[Box] = []
        top, bottom = foot[1] - _PLINTH, foot[1]
        for left in range(tiers, 0, -1):
            row = math.ceil((count - len(spots)) / left + (left - 1) / 2)
            step = Box(foot[0], (top + bottom) / 2, row * side + 24, bottom - top)
            steps.append(step)
            ledge = Box(step.x, top - side / 2 + 6, row * side, side)
            spots += [cell.scaled(0.96) for cell in ledge.columns(row)]
            top, bottom = top - side - _LEDGE + 6, top + 4
        return Stand(steps, spots)

    def lay_out(self) -> Iterator[Place]:
        for tier, step in enumerate(self.steps):
            yield Place(("step", tier), Step(tier), step, PLAYERS - tier, rise=4, fixed=True)


def show_toy(toy: str, box: Box, z: float = PLAYERS + 5) -> Place:
    return Place(SavedToy(toy), Picture(f"toys/{toy}"), box, z, rise=3)
