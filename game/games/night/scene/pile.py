"""The heap of face-down tiles, which scatters under a finger."""

import math
from collections.abc import Iterable
from functools import lru_cache
from random import Random

from game.games.night.rules.toys import TOYS
from game.table.geometry import Box, Point

_JOSTLE = [[Random(f"{toy}{axis}").uniform(-1, 1) for axis in range(3)] for toy in TOYS]
# In sides of a tile: how near a finger pushes it, and how far away.
_REACH, _SHOVE = 0.8, 1.15


class Pile:
    """Where a tile lies depends on its handle and on fingers, and never on its toy."""

    def __init__(self, tiles: int) -> None:
        self._tiles = tiles
        # In shares of the heap's room, so that they outlast a change of window.
        self._pushed: dict[int, Point] = {}

    def spot(self, heap: Box, handle: int, stir: int = 0) -> tuple[Box, float]:
        """Its box and slant. Each `stir` moves every tile along."""
        room, side = _room(heap)
        index = (handle + 4 * stir) % self._tiles
        (across, down, slant), pushed = _JOSTLE[index], self._pushed.get(handle)
        columns = 9 if self._tiles > len(TOYS) / 2 else 5
        row, column = divmod(index, columns)
        x, y = pushed or (
            (column + 0.4 * (row % 2)) / (columns - 0.6),
            row / max(1, math.ceil(self._tiles / columns) - 1),
        )
        centre = room.left + room.width * x + 7 * across, room.top + room.height * y + 5 * down
        return Box.square(*centre, side), (-22 if pushed else 16) * slant

    def stir(self, heap: Box, handles: Iterable[int], finger: Point) -> bool:
        """Whether any tile was pushed aside."""
        (room, side), before = _room(heap), dict(self._pushed)
        if heap.distance(finger) > _REACH * side:
            return False
        for handle in handles:
            box = self.spot(heap, handle)[0]
            if math.dist(box.centre, finger) < _REACH * side:
                away = math.atan2(box.y - finger[1], box.x - finger[0])
                x = finger[0] + _SHOVE * side * math.cos(away)
                y = finger[1] + _SHOVE * side * math.sin(away)
                x, y = Box(x, y, 0, 0).kept_inside(room).centre
                self._pushed[handle] = (
                    round((x - room.left) / room.width, 2),
                    round((y - room.top) / room.height, 1),
                )
        return self._pushed != before


@lru_cache(maxsize=4)
def _room(heap: Box) -> tuple[Box, float]:
    """Where a tile's centre may lie, and its side."""
    side = min(heap.height * 0.54, heap.width / 3)
    return Box.between(
        heap.left + side * 0.6,
        heap.top + side * 0.68,
        heap.right - side * 0.6,
        heap.bottom - side * 0.4,
    ), side
