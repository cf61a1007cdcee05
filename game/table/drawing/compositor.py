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
_SLACK = 4000
_MOST_RECTANGLES = 24
_BAND_PIXELS = 160_000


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
            dirty = _merged([whole.clip(item.bounds) for item in now ^ self._drawn], whole)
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
    for area in (band for whole in areas for band in _bands(whole)):
        touching = [items[index] for index in area.collidelistall(bounds)]
        _paint_area(screen, touching, area)
    screen.set_clip(None)


def _bands(area: Rect) -> list[Rect]:
    """Each is small enough to stay in the processor's cache from one layer to the next."""
    rows = max(1, _BAND_PIXELS // max(1, area.width))
    return [
        area.clip(area.left, top, area.width, rows) for top in range(area.top, area.bottom, rows)
    ]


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


def _merged(rectangles: list[Rect], whole: Rect) -> list[Rect]:
    merged: list[Rect] = []
    for rectangle in sorted(filter(None, rectangles), key=_area, reverse=True):
        while near := next((other for other in merged if _joins(other, rectangle)), None):
            merged.remove(near)
            rectangle = rectangle.union(near)
        merged.append(rectangle)
    if len(merged) > _MOST_RECTANGLES and sum(map(_area, merged)) > _area(whole) / 3:
        return [merged[0].unionall(merged)]
    return [whole] if sum(map(_area, merged)) >= _area(whole) else merged


def _joins(first: Rect, second: Rect) -> bool:
    return _area(first.union(second)) <= _area(first) + _area(second) + _SLACK


def _area(rectangle: Rect) -> int:
    return rectangle.width * rectangle.height
