"""Cards held in a fan, and photos laid in a loose heap."""

import math
from collections.abc import Sequence

from game.games.purrfect.content.maps import CARD
from game.table.geometry import Box, Point

_WIDEST_CARD, _READABLE, _ROW_SHOWN = 150.0, 0.45, 0.72
_DEGREES_APART, _WIDEST_ANGLE = 6.0, 12.0


def fan(room: Box, count: int, openness: float) -> list[tuple[Box, float]]:
    """Each card's box and angle, in as few rows as leave half of every card showing."""
    room = room.inset(10, 5)

    def card_in(rows: int) -> Box:
        height = room.height / (1.08 + _ROW_SHOWN * (rows - 1))
        return Box(
            *room.centre, min(_WIDEST_CARD, room.width * (0.6 if count <= 2 else 0.5)), height
        ).fit(*CARD)

    def step_in(rows: int) -> float:
        width = card_in(rows).width
        return min(openness * width, (room.width - width) / max(1, math.ceil(count / rows) - 1))

    def worth(rows: int) -> float:
        return min(step_in(rows), min(openness, _READABLE) * card_in(rows).width)

    rows = max(range(1, 5), key=worth)
    card, step, most = card_in(rows), step_in(rows), math.ceil(count / rows)
    cards = []
    for index in range(count):
        row, column = divmod(index, most)
        middle = (min(most, count - row * most) - 1) / 2
        off = column - middle
        angle = round(off * min(_DEGREES_APART, _WIDEST_ANGLE / max(1, middle)))
        droop = card.height * (0.08 * (angle / _WIDEST_ANGLE) ** 2 - 0.04)
        down = (row - (rows - 1) / 2) * card.height * _ROW_SHOWN + droop
        cards.append((card.moved(off * step, down), float(angle)))
    return cards


def drawn_toward(cells: Sequence[Box], room: Box, rug: Box) -> Point:
    """The shift that brings them to the side of their room that is next to their owner."""
    group = Box.around(cells)
    if room.top >= rug.bottom:
        return 0, min(0, room.top + 12 - group.top)
    return min(0, room.left + 14 - group.left), 0


def heap(room: Box, count: int, size: tuple[float, float], least: float) -> list[Box]:
    """Side by side while they stay `least` wide, and after that overlapping."""
    cells = room.grid(count, *size, 6)
    if not cells or cells[0].width >= least:
        return cells
    one = Box(*room.centre, least, least * size[1] / size[0])
    free = room.inset(min(room.width, one.width) / 2, min(room.height, one.height) / 2)

    def steps(columns: int) -> tuple[float, float]:
        rows = math.ceil(count / columns)
        across = min(one.width, free.width / (columns - 1)) if columns > 1 else one.width
        return across, min(one.height, free.height / (rows - 1)) if rows > 1 else one.height

    columns = max(range(1, count + 1), key=lambda each: math.prod(steps(each)))
    (across, down), rows = steps(columns), math.ceil(count / columns)
    return [
        one.moved((column - (columns - 1) / 2) * across, (row - (rows - 1) / 2) * down)
        for row, column in (divmod(index, columns) for index in range(count))
    ]
