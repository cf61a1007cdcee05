"""The photos of the weekend, pegged on a line."""

import math
from collections.abc import Iterator, Sequence

import pygame
from msgspec.structs import replace

from game.games.purrfect.scene.faces import KEEPSAKE
from game.shell.people import Person
from game.table import theme
from game.table.drawing.canvas import Canvas, Look
from game.table.drawing.materials import Dyed
from game.table.drawing.surfaces import blank
from game.table.furnishing import askew
from game.table.geometry import Box
from game.table.motion.place import Place
from game.table.theme import Layer

_WIDEST, _SAG, _TWIST = 250.0, 26.0, 14.0


class Twine(Look, frozen=True):
    def paint(self, canvas: Canvas) -> None:
        box, fine = canvas.box, 2 * canvas.scale
        large = blank((2 * canvas.surface.width, 2 * canvas.surface.height))
        count = round(box.width / _TWIST)
        points = [
            (box.width * n / count * fine, (4 + _sag(n / count)) * fine) for n in range(count + 1)
        ]
        for index in range(count):
            colour = theme.RED if index % 2 else theme.CREAM
            pygame.draw.line(
                large, colour, points[index], points[index + 1], max(1, round(6 * fine))
            )
        canvas.put(pygame.transform.smoothscale(large, canvas.surface.get_size()), box)


def peg_up(photos: Sequence[tuple[Place, Person]], room: Box) -> Iterator[Place]:
    """Each flies from where it lay. It has a peg in its owner's colour, and their face."""

    def width_on(lines: int) -> float:
        across = (room.width - 80) / math.ceil(len(photos) / lines) - 10
        return min(_WIDEST, across, room.height / lines - _SAG - 4)

    if not photos:
        return
    lines = max(range(1, 5), key=lambda count: width_on(count) * 0.8**count)
    width, most = max(60, width_on(lines)), math.ceil(len(photos) / lines)
    room = Box(*room.centre, room.width, min(room.height, lines * (width + 2 * _SAG + 40)))
    for line, row in enumerate(room.rows(lines)):
        twine = Box.at(row.left, row.top, row.width, _SAG + 8)
        yield Place(("twine", line), Twine(), twine, Layer.PIECES, rise=7, fixed=True)
        here = photos[line * most : (line + 1) * most]
        step = min(width * 1.2, (room.width - 80) / most)
        for index, (photo, owner) in enumerate(here):
            x = row.x + (index - (len(here) - 1) / 2) * step
            y, delay = row.top + 4 + _sag((x - row.left) / row.width), 0.07 * min(index, 12)
            box = Box(x, y + width * 0.5 + 6, *KEEPSAKE).scaled(width / KEEPSAKE[0])
            angle, z = 1.5 * askew(photo.key), Layer.PIECES + 1
            yield replace(photo, box=box, z=z, angle=angle, rise=7, start=photo.box, delay=delay)
            peg = Box(x, y + 4, 40, 110).scaled(max(0.42, width / 380))
            look = Dyed("props/peg", theme.wool(owner.colour))
            yield Place(("peg", photo.key), look, peg, z + 1, rise=3, delay=delay + 0.35)
            face = Box.square(box.right - 0.14 * width, box.bottom - 0.14 * width, 0.34 * width)
            yield Place(("owner", photo.key), owner.face, face, z + 2, rise=3, delay=delay + 0.35)


def _sag(share: float) -> float:
    return 4 * _SAG * share * (1 - share)
