"""Small pictures that burst out and fall: confetti, hearts and sparkles."""

import math
from concurrent.futures import Future
from dataclasses import dataclass
from functools import partial
from random import Random

from pygame import Surface

from game.table.drawing.canvas import Look
from game.table.drawing.compositor import Item
from game.table.drawing.painter import Need
from game.table.drawing.sprites import Sprites
from game.table.drawing.surfaces import Size
from game.table.geometry import Box, Point

_GRAVITY = 900.0
_MOST = 120
_FADE_SECONDS = 0.3


@dataclass
class _Spark:
    look: Look
    side: float
    start: Point
    speed: Point
    spin: float
    life: float
    age: float = 0.0


class Sparks:
    def __init__(self) -> None:
        self._sparks: list[_Spark] = []
        self._random = Random(0)
        self._ordered: dict[tuple[Look, Size], Future[Surface]] = {}

    def __bool__(self) -> bool:
        return bool(self._sparks)

    def burst(
        self, look: Look, at: Point, count: int, force: float = 420, side: float = 36
    ) -> None:
        uniform = self._random.uniform
        for _ in range(min(count, _MOST - len(self._sparks))):
            angle, speed = uniform(-2.7, -0.44), uniform(0.5, 1) * force
            velocity = speed * math.cos(angle), speed * math.sin(angle)
            life = uniform(0.8, 1.1) * force / 520
            self._sparks.append(_Spark(look, side, at, velocity, uniform(-200, 200), life))

    def step(self, seconds: float) -> None:
        for spark in self._sparks:
            spark.age += seconds
        self._sparks = [spark for spark in self._sparks if spark.age < spark.life]
        if not self._sparks:
            self._ordered.clear()

    def items(self, sprites: Sprites) -> list[Item]:
        items = []
        for spark in self._sparks:
            size = sprites.size_of(Box.square(0, 0, spark.side))
            angle = round(spark.spin * spark.age / 20) * 20 % 360
            if not self._is_painted(spark.look, size, sprites):
                continue
            sprite = sprites.posed(spark.look, size, size, angle, 0.0, 0.0)
            x = spark.start[0] + spark.speed[0] * spark.age
            y = spark.start[1] + (spark.speed[1] + _GRAVITY * spark.age / 2) * spark.age
            area = sprite.get_rect(center=[round(each) for each in sprites.pixel((x, y))])
            alpha = round(255 * min(1.0, (spark.life - spark.age) / _FADE_SECONDS))
            items.append(Item(sprite, (area.x, area.y, area.width, area.height), alpha, id(spark)))
        return items

    def _is_painted(self, look: Look, size: Size, sprites: Sprites) -> bool:
        if (look, size) not in self._ordered and not sprites.has_face(look, size):
            job = partial(sprites.face, look, size)
            self._ordered[look, size] = sprites.painter.order(job, Need.NOW)
        ordered = self._ordered.get((look, size))
        return ordered is None or ordered.done()
