"""Scraps of paper that lie about after a win."""

from collections.abc import Iterator
from random import Random

from game.table import theme
from game.table.drawing.looks import Shape
from game.table.geometry import Box
from game.table.motion.place import Place


def fallen_confetti(room: Box, z: float) -> Iterator[Place]:
    random = Random(1)
    for index in range(70):
        x, y = random.uniform(room.left, room.right), random.uniform(room.top, room.bottom)
        scrap, angle = Shape(0.15, theme.SEAT_COLOURS[index % 5]), 25 * random.randrange(7)
        yield Place(
            ("confetti", index), scrap, Box(x, y, 22, 13), z, angle,
            delay=random.uniform(0.8, 2.0), fixed=True,
        )  # fmt: skip
