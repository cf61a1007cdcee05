"""A flat piece turned about its upright axis, in true perspective."""

import itertools
import math
from collections.abc import Callable

import pygame
from pygame import Surface

from game.table import theme
from game.table.drawing.surfaces import Size, blank

# The eye's distance from the table, in widths of the piece.
_EYE = 3.0


def turned_away(
    face: Surface,
    degrees: float,
    thickness: float,
    growth: float = 1.0,
    half: int = 0,
    new_surface: Callable[[Size], Surface] = blank,
) -> Surface:
    """From -90 to 90; above 0 the left edge comes nearer. The axis stays in the middle.

    With `half`, the face and the result are only what lies left (-1) or right (1) of the axis.
    """
    width, height = face.width * (1 + abs(half)), face.height
    first = face.width * (half > 0)
    wide, high = width * growth, height * growth
    sine, cosine = math.sin(math.radians(degrees)), math.cos(math.radians(degrees))

    def nearness(share: float) -> float:
        return _EYE / (_EYE + (share - 0.5) * sine)

    def across(share: float) -> float:
        return (share - 0.5) * wide * cosine * nearness(share)

    near, edge = float(degrees < 0), round(thickness * abs(sine))
    middle, tallest = math.ceil(abs(across(near))) + edge, 2 * round(high * nearness(near) / 2)
    if half:
        middle = math.ceil(abs(across(half > 0))) + edge
    result = new_surface(((2 - abs(half)) * middle, tallest))
    axis = middle * (half <= 0)
    result.fill((0, 0, 0, 0))
    # One strip for each pixel by which the top edge climbs, and enough for a smooth gleam.
    climb = round(abs(nearness(0) - nearness(1)) * high / 2)
    strips = max(
        1, min(max(climb, width // 16), round(across(1) - across(0)) // 2, width // 2, 120)
    )
    strips = math.ceil(strips * face.width / width)
    cuts = [first + round(face.width * index / strips) for index in range(strips + 1)]
    for start, end in itertools.pairwise(cuts):
        left, right = round(across(start / width)), round(across(end / width))
        share = (start + end) / 2 / width
        tall = min(tallest, 2 * round(high * nearness(share) / 2))
        if right > left and tall:
            strip = result.subsurface(axis + left, (tallest - tall) // 2, right - left, tall)
            part = face.subsurface(start - first, 0, end - start, height)
            pygame.transform.smoothscale(part, strip.get_size(), strip)
            _light(strip, share, sine)
    if edge:
        left = axis + round(across(near)) - (0 if near else edge)
        corner = round(min(wide, high) * 0.05)
        result.fill(theme.CARDBOARD, (left, corner, edge, tallest - 2 * corner))
    return result


def _light(strip: Surface, share: float, sine: float) -> None:
    """A gleam slides across a face that turns toward the light; one turning away darkens."""
    gleam = math.exp(-(((share - 0.5 - sine) * 4) ** 2)) * min(1.0, abs(sine) * 4)
    level = round(46 * gleam - 70 * sine * abs(sine) * (1 if sine > 0 else -0.3))
    if level > 0:
        strip.fill((level,) * 3, None, pygame.BLEND_RGB_ADD)
    elif level < 0:
        strip.fill((255 + level,) * 3, None, pygame.BLEND_RGB_MULT)
