"""Hides line drawings: they go in the red channel, under a scribble in green and blue."""

import math
from random import Random

import numpy as np
import pygame
from pygame import Surface

from game.table.drawing.foil import DEPTH

# Red, white, amber, pink and orange, all with red at full.
_INKS = ((255, 20, 30), (255, 255, 255), (255, 196, 20), (255, 120, 190), (255, 104, 10))
_ARCS_IN_A_SQUARE = 620
_STROKE = 0.026
# pygame's thick lines are jagged, so they are drawn large and shrunk.
_FINER = 2


def scribble(size: tuple[int, int], seed: str) -> Surface:
    """Dense arcs, about as thick as a toy's lines. The pattern is the same at every size."""
    random, width, height = Random(seed), size[0] * _FINER, size[1] * _FINER
    surface = Surface((width, height), 0, 32)
    surface.fill(_INKS[3])
    stroke = max(2, round(height * _STROKE))
    for index in range(round(_ARCS_IN_A_SQUARE * round(width / height, 1))):
        x, y = random.uniform(-0.02, 1.02) * width, random.uniform(-0.05, 1.05) * height
        radius, start = random.uniform(0.035, 0.1) * height, random.uniform(0, math.tau)
        angles = (start + step * 0.5 for step in range(6))
        points = [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]
        ink = _INKS[index % len(_INKS)]
        pygame.draw.lines(surface, ink, False, points, stroke)
        for end in (points[0], points[-1]):
            pygame.draw.circle(surface, ink, end, stroke / 2)
    return pygame.transform.smoothscale(surface, size)


def encode(camouflage: Surface, lines: Surface) -> None:
    """Lowers the red under the drawing, which is the alpha of `lines`."""
    ink = pygame.surfarray.array_alpha(lines).astype(np.uint16)
    pygame.surfarray.pixels_red(camouflage)[:] = 255 - (ink * DEPTH + 127) // 255
