"""A picture scaled to a size that may have another shape."""

import pygame
from pygame import Surface

from game.table.drawing.right_of_way import give_way
from game.table.drawing.surfaces import blank

_BAND_PIXELS = 150_000


def fitted(source: Surface, size: tuple[int, int], fit: str) -> Surface:
    """`fit` is `stretch`, `inside` (all of it shows) or `cover` (its edges are cut)."""
    across, down = size[0] / source.width, size[1] / source.height
    if fit == "inside":
        size = round(source.width * min(across, down)), round(source.height * min(across, down))
    elif fit == "cover":
        scale = max(across, down)
        part = pygame.Rect(0, 0, max(1, size[0] / scale), max(1, size[1] / scale))
        part.center = source.get_rect().center
        source = source.subsurface(part.clip(source.get_rect()))
    size = max(1, size[0]), max(1, size[1])
    if max(source.width * source.height, size[0] * size[1]) < 4 * _BAND_PIXELS:
        return pygame.transform.smoothscale(source, size)
    source = _scaled_across(source, size[0])
    return pygame.transform.smoothscale(source, size, blank(size))


def _scaled_across(source: Surface, width: int) -> Surface:
    """In bands, between which a frame can be made, and into the format that is quick to draw."""
    result, rows = blank((width, source.height)), max(1, _BAND_PIXELS // source.width)
    for top in range(0, source.height, rows):
        give_way()
        band = source.subsurface(source.get_rect().clip(0, top, source.width, rows)).convert(result)
        size = width, band.height
        pygame.transform.smoothscale(band, size, result.subsurface((0, top), size))
    return result
