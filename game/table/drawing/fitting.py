"""A picture scaled to a size that may have another shape."""

import pygame
from pygame import Surface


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
    return pygame.transform.smoothscale(source, (max(1, size[0]), max(1, size[1])))
