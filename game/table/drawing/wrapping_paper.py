"""Papers to hide drawings in. Every ink has red at full, so through the foil they are blank.

A line's ghost would show on any flat patch, so each design is busy all over, with details about
as fine as a line. Places are complex numbers, in hundredths of the paper's height.
"""

import cmath
import math
from collections.abc import Callable, Iterator, Sequence
from random import Random

import pygame
from pygame import Surface

from game.table.drawing.right_of_way import give_way
from game.table.drawing.surfaces import Size
from game.table.theme import Colour

Inks = Sequence[Colour]
Outline = Sequence[complex]

_CREAM, _BUTTER, _HONEY = (255, 250, 242), (255, 238, 184), (255, 214, 146)
_PEACH, _CORAL, _BLUSH = (255, 218, 196), (255, 178, 164), (255, 224, 226)
_ROSE, _ORCHID = (255, 180, 204), (255, 212, 242)
# A ground, two inks for what fills it, and the motifs' inks. The first two stand out from it.
_COLOURWAYS = (
    (_BLUSH, (_ROSE, _CREAM), (_CREAM, _ROSE, _BUTTER, _HONEY)),
    (_PEACH, (_CORAL, _CREAM), (_CREAM, _CORAL, _BUTTER, _ROSE)),
    (_BUTTER, (_HONEY, _CREAM), (_CORAL, _ROSE, _CREAM, _ORCHID)),
    (_ORCHID, (_ROSE, _CREAM), (_CREAM, _BUTTER, _ROSE, _CORAL)),
)
# Balanced: in luma a line is lighter than the deep inks by as much as it is darker than the bright.
_DEEP = ((255, 44, 60), (255, 52, 160), (255, 112, 16), (255, 96, 236))
_BRIGHT = ((255, 234, 232), (255, 222, 30), (255, 184, 226), (255, 190, 110))


def _curve(steps: int, reach: Callable[[float], float]) -> Outline:
    angles = (math.tau * step / steps for step in range(steps))
    return [cmath.rect(reach(angle), angle) for angle in angles]


def _both_sides(*half: complex) -> Outline:
    return [*half, *(point.conjugate() for point in half[-2:0:-1])]


_FLOWER = _curve(40, lambda angle: 0.55 + 0.45 * abs(math.cos(2.5 * angle)) ** 0.6)
_DAISY = _curve(28, lambda angle: 0.45 + 0.55 * abs(math.cos(3.5 * angle)) ** 0.5)
_STAR = _curve(20, lambda angle: 1 - 0.45 * abs(math.sin(2.5 * angle)))
_LEAF = _both_sides(1, 0.5 + 0.33j, 0.45j, -0.5 + 0.36j, -1)
_HEART = _both_sides(
    1, 0.55 + 0.5j, 0.1 + 0.88j, -0.3 + 1j, -0.68 + 0.85j, -0.85 + 0.5j, -0.75 + 0.2j, -0.48
)


class _Press:
    def __init__(self, size: Size, seed: str) -> None:
        # pygame's shapes are jagged, so they are drawn large and shrunk.
        finer = 2 if size[1] > 100 else 3
        self.sheet = Surface((size[0] * finer, size[1] * finer), 0, 32)
        self.random = Random(seed)
        self._unit = self.sheet.height / 100
        # Rounded, so that the design is the same at every size.
        self._width = 100 * round(size[0] / size[1], 1)

    def grid(self, across: float, down: float, stray: float = 0) -> Iterator[complex]:
        """Rows from the top down, each half a step aside, running off every edge."""
        chance = self.random.random
        start = complex(chance() * across, (1 + chance()) * down)
        for row in range(int(100 / down) + 4):
            for column in range(int(self._width / across) + 3):
                give_way()
                place = complex((column - row % 2 / 2) * across, row * down) - start
                yield place + stray * complex(2 * chance() - 1, 2 * chance() - 1)

    def any_way(self) -> complex:
        return cmath.rect(1, self.random.random() * math.tau)

    def layers(self, inks: Inks) -> Inks:
        """A motif's inks from the outside in, none like the next."""
        outer = self.random.choice(inks[:2])
        return [outer, *self.random.sample([ink for ink in inks if ink != outer], 2)]

    def dot(self, ink: Colour, at: complex, radius: float) -> None:
        unit = self._unit
        pygame.draw.circle(self.sheet, ink, (at.real * unit, at.imag * unit), radius * unit)

    def shape(self, ink: Colour, outline: Outline, at: complex, reach: complex) -> None:
        """`reach` gives both its size and the way that it points."""
        at, reach = at * self._unit, reach * self._unit
        points = [at + point * reach for point in outline]
        pygame.draw.polygon(self.sheet, ink, [(point.real, point.imag) for point in points])


def _blossom(press: _Press, near: Inks, inks: Inks) -> None:
    for at in press.grid(7, 6, 1.2):
        press.shape(press.random.choice(near), _LEAF, at, 2.9 * press.any_way())
    for at in press.grid(20, 17, 1.6):
        petals, blush, heart = press.layers(inks)
        reach = press.random.uniform(6.8, 8.6) * press.any_way()
        press.shape(petals, _FLOWER, at, reach)
        press.shape(blush, _FLOWER, at, 0.58 * reach)
        press.dot(heart, at, 1.6)


def _stars(press: _Press, near: Inks, inks: Inks) -> None:
    for at in press.grid(5, 4.3, 0.7):
        press.dot(press.random.choice(near), at, press.random.uniform(1.1, 1.9))
    for at in press.grid(18, 15, 2):
        edge, middle, _ = press.layers(inks)
        reach = press.random.uniform(6.5, 8.5) * press.any_way()
        press.shape(edge, _STAR, at, reach)
        press.shape(middle, _STAR, at, 0.5 * reach)


def _hearts(press: _Press, near: Inks, inks: Inks) -> None:
    for at in press.grid(6.4, 5.5, 0.5):
        press.shape(press.random.choice(near), _LEAF, at, 2.6 * press.any_way())
    for at in press.grid(19, 14, 1):
        reach = cmath.rect(6.8, math.pi / 2 + press.random.uniform(-0.5, 0.5))
        for ink, share in zip(press.layers(inks), (1, 0.62, 0.28), strict=True):
            press.shape(ink, _HEART, at, share * reach)


def _rainbows(press: _Press, near: Inks, inks: Inks) -> None:
    bands = sorted({*inks, *near, _PEACH, _BLUSH} - {_CREAM})
    for at in press.grid(25, 8):
        press.dot(_CREAM, at, 14)
        for ring, ink in enumerate(press.random.sample(bands, 5)):
            press.dot(ink, at, 12.4 - 2.4 * ring)


_DESIGNS = (_blossom, _stars, _hearts, _rainbows)


def pastel(size: Size, seed: str) -> Surface:
    press = _Press(size, seed)
    ground, near, inks = press.random.choice(_COLOURWAYS)
    press.sheet.fill(ground)
    # Seeds that count up take the designs in turn, so that neighbours differ.
    _DESIGNS[sum(seed.encode()) % len(_DESIGNS)](press, near, inks)
    paper = pygame.transform.smoothscale(press.sheet, size)
    _mottle(paper, press.random)
    return paper


def loud(size: Size, seed: str) -> Surface:
    """A heap of daisies. Deep lines need strong inks, and no order for them to break."""
    press = _Press(size, seed)
    random = press.random
    press.sheet.fill(_DEEP[2])
    for at in press.grid(6, 5.2, 1.5):
        press.dot(random.choice(_DEEP + _BRIGHT), at, 2.5)
    for at in press.grid(11.5, 10, 2.6):
        outer, inner = random.sample((_DEEP, _BRIGHT), 2)
        reach = random.uniform(4.4, 6.4) * press.any_way()
        press.shape(random.choice(outer), _DAISY, at, reach)
        press.dot(random.choice(inner), at, 0.42 * abs(reach))
        press.dot(random.choice(outer), at, 1)
    return pygame.transform.smoothscale(press.sheet, size)


def _mottle(paper: Surface, random: Random) -> None:
    """Like watercolour: flecks as wide as a line, which break up its ghost."""
    size = max(1, round(44 * paper.width / paper.height)), 44
    flecks = pygame.image.frombytes(random.randbytes(4 * size[0] * size[1]), size, "RGBX")
    flecks = flecks.convert(paper)
    flecks.fill((0, 22, 30), None, pygame.BLEND_RGB_MULT)
    paper.fill((0, 7, 10), None, pygame.BLEND_RGB_ADD)  # some of what the flecks will take
    paper.blit(pygame.transform.smoothscale(flecks, paper.size), (0, 0), None, pygame.BLEND_RGB_SUB)
