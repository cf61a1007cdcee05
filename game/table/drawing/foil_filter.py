"""The foil as a filter on pixels, which does not know what it lies on."""

from functools import lru_cache

import numpy as np
import pygame
from pygame import Rect, Surface

from game.table.drawing.foil import Tint
from game.table.theme import Colour

_BAND_PIXELS = 64_000


def _palette(tint: Tint, alpha: int) -> list[Colour]:
    reds, colours = [red for red, _ in tint.value], np.array([colour for _, colour in tint.value])
    parts = (np.interp(range(256), reds, part) * (alpha / 255) for part in colours.T)
    red, green, blue = (part.round().astype(int).tolist() for part in parts)
    return list(zip(red, green, blue, strict=True))


@lru_cache(maxsize=1)
def _film(size: tuple[int, int]) -> tuple[np.ndarray, Surface]:
    """One byte for each pixel of the screen, seen both as numbers and through the palette."""
    reds = np.empty((size[1], size[0]), np.uint8)
    return reds, pygame.image.frombuffer(reds.data, size, "P")


@lru_cache(maxsize=1)
def _dye(film: Surface, tint: Tint, alpha: int) -> None:
    film.set_palette(_palette(tint, alpha))


def look_through(screen: Surface, area: Rect, tint: Tint, alpha: int = 255) -> None:
    if not area:
        return
    reds, film = _film(screen.get_size())
    _dye(film, tint, alpha)
    # In bands, each small enough to stay in the processor's cache between the steps.
    rows = max(1, _BAND_PIXELS // area.width)
    for top in range(area.top, area.bottom, rows):
        band = area.clip(area.left, top, area.width, rows)
        reds[band.top : band.bottom, band.left : band.right] = _red_of(screen.subsurface(band)).T
        if alpha == 255:
            screen.blit(film, band, band)
        else:
            # SDL's own blending takes twice as long.
            screen.fill((255 - alpha,) * 3, band, pygame.BLEND_RGB_MULT)
            screen.blit(film.subsurface(band).convert(screen), band, None, pygame.BLEND_RGB_ADD)


def _red_of(surface: Surface) -> np.ndarray:
    if surface.get_bytesize() != 4:
        return pygame.surfarray.array_red(surface)
    # Shifting whole pixels is quicker than picking out every fourth byte.
    return np.asarray(pygame.surfarray.pixels2d(surface) >> surface.get_shifts()[0])
