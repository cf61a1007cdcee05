"""Hides a line drawing in the red channel of a paper whose pattern is in green and blue."""

from functools import lru_cache

import numpy as np
import pygame
from pygame import Surface

# How much of sRGB's luminance each gives.
_RED_SHARE, _GREEN_SHARE = 0.2126, 0.7152
_LEVELS = np.arange(256) / 255
# The light that each level of a channel gives.
LIGHT = np.where(_LEVELS <= 0.04045, _LEVELS / 12.92, ((_LEVELS + 0.055) / 1.055) ** 2.4)


def level_of(light: np.ndarray) -> np.ndarray:
    return np.asarray(np.interp(light, LIGHT, range(256)).round(), np.uint8)


@lru_cache(maxsize=4)
def _greens(depth: int) -> np.ndarray:
    """The green that keeps the luminance, by how far red has dropped and the paper's green."""
    owed = (1 - LIGHT[255 - np.arange(depth + 1)]) * _RED_SHARE / _GREEN_SHARE
    # The palest paper is toned down all over, or it would have no green left to give.
    return level_of(np.minimum(LIGHT, 1 - owed[-1]) + owed[:, None])


def encode(paper: Surface, lines: Surface, depth: int) -> None:
    """Leaves nothing in red but the drawing, which is the alpha of `lines`."""
    drop = (pygame.surfarray.array_alpha(lines).astype(np.uint16) * depth + 127) // 255
    green = pygame.surfarray.pixels_green(paper)
    green[:] = _greens(depth)[drop, green]
    pygame.surfarray.pixels_red(paper)[:] = 255 - drop
