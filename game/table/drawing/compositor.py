"""Redraws only the parts of the screen that differ from the last frame."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.table import theme
from game.table.drawing import foil
from game.table.theme import Colour

Bounds = tuple[int, int, int, int]
# Two near rectangles are drawn as one unless that adds more pixels than this.
_NEAR, _SLACK = 120, 4000
_MOST_RECTANGLES = 24


class Light(NamedTuple):
    """A picture that multiplies all under it."""

    shades: Surface


class Item(NamedTuple):
    """A picture, a wash, a light or a foil. `order` makes a change of height a change."""

    what: Surface | Colour | Light | foil.Tint
    bounds: Bounds
    alpha: int = 255
    order: object = 0
    # The part that hides all beneath it.
    solid: Bounds | None = None


class Compositor:
    def __init__(self) -> None:
        self._drawn: set[Item] | None = None
        self._last: Sequence[Item] = ()
        # The benchmark's baseline.
        self.redraws_everything = False

    def forget(self) -> None:
        """The screen no longer holds the last frame."""
        self._drawn = None

    def draw(self, screen: Surface, items: Sequence[Item]) -> list[Rect]:
        """Returns the rectangles that changed."""
        if self.redraws_everything:
            self.forget()
        if self._drawn is not None and items == self._last:
            return []
        whole, now = screen.get_rect(), set(items)
        if self._drawn is None:
            dirty = [whole]
        else:
            dirty = _merged({item.bounds for item in now ^ self._drawn}, whole)
        self._drawn, self._last = now, items
        paint(screen, items, dirty)
        return dirty


@cache
def foil_filter() -> Callable[[Surface, Rect, foil.Tint, int], None]:
    """Loaded late: it needs NumPy, whose import would be a tenth of the whole start."""
    from game.table.drawing.foil_filter import look_through

    return look_through


def paint(screen: Surface, items: Sequence[Item], areas: Sequence[Rect]) -> None:
    bounds = [Rect(item.bounds) for item in items]
    for area in areas:
        touching = [items[index] for index in area.collidelistall(bounds)]
        _paint_area(screen, touching, area)
    screen.set_clip(None)


def _paint_area(screen: Surface, items: list[Item], area: Rect) -> None:
    screen.set_clip(area)
    for index in range(len(items) - 1, -1, -1):
        solid = items[index].solid
        if solid and Rect(solid).contains(area):
            items = items[index:]
            break
    else:
        screen.fill(theme.DUSK)
    for what, bounds, alpha, _, _ in items:
        if isinstance(what, Surface):
            _blit(screen, what, bounds, alpha)
        elif isinstance(what, Light):
            screen.blit(what.shades, bounds, None, pygame.BLEND_RGB_MULT)
        elif isinstance(what, foil.Tint):
            foil_filter()(screen, area.clip(bounds), what, alpha)
        else:
            wash = theme.mix(theme.WHITE, what, alpha / 255)
            screen.fill(wash, area.clip(bounds), pygame.BLEND_RGB_MULT)


def _blit(screen: Surface, surface: Surface, bounds: Bounds, alpha: int) -> None:
    if alpha < 255:
        # The painting thread may be reading this surface, so only a view of it is made faint.
        surface = surface.subsurface(surface.get_rect())
        surface.set_alpha(alpha)
    screen.blit(surface, bounds)


def _merged(changed: set[Bounds], whole: Rect) -> list[Rect]:
    merged: list[Rect] = []
    for rectangle in sorted(filter(None, map(whole.clip, changed)), key=_area, reverse=True):
        while near := _first_to_join(merged, rectangle):
            merged.remove(near)
            rectangle = rectangle.union(near)
        merged.append(rectangle)
    if len(merged) > _MOST_RECTANGLES and sum(map(_area, merged)) > _area(whole) / 3:
        return [merged[0].unionall(merged)]
    return [whole] if sum(map(_area, merged)) >= _area(whole) else merged


def _first_to_join(others: list[Rect], rectangle: Rect) -> Rect | None:
    near = (others[index] for index in rectangle.inflate(_NEAR, _NEAR).collidelistall(others))
    return next((other for other in near if _joins(other, rectangle)), None)


def _joins(first: Rect, second: Rect) -> bool:
    return _area(first.union(second)) <= _area(first) + _area(second) + _SLACK


def _area(rectangle: Rect) -> int:
    return rectangle.width * rectangle.height
