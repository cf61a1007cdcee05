"""Smoothly rounded corners."""

from functools import lru_cache

import pygame
from pygame import Surface


def round_corners(surface: Surface, radius: int) -> None:
    radius = min(radius, surface.width // 2, surface.height // 2)
    if radius < 1:
        return
    for across in (0, 1):
        for down in (0, 1):
            corner = across * (surface.width - radius), down * (surface.height - radius)
            quarter = across * radius, down * radius, radius, radius
            surface.blit(_disc(radius), corner, quarter, pygame.BLEND_RGBA_MIN)


@lru_cache(maxsize=48)
def _disc(radius: int) -> Surface:
    fine = 4 if radius < 64 else 2
    large = Surface((2 * radius * fine, 2 * radius * fine), pygame.SRCALPHA)
    large.fill((255, 255, 255, 0))
    pygame.draw.circle(large, (255, 255, 255, 255), large.get_rect().center, radius * fine)
    return pygame.transform.smoothscale(large, (2 * radius, 2 * radius))
