"""Surfaces kept for reuse, within a budget of bytes."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from threading import Lock

import pygame
from pygame import Surface

from game.table.drawing.right_of_way import give_way


class SurfaceCache:
    """Forgets the least recently used first.

    The painting thread shares it, so only a copy of its surfaces may be changed or transformed:
    pygame locks a surface to transform it, and a blit of it in the other thread then raises.
    """

    def __init__(self, budget: int) -> None:
        self.budget = budget
        self.used = 0
        self._surfaces: OrderedDict[Hashable, Surface] = OrderedDict()
        self._lock = Lock()
        self._times_cleared = 0

    def __contains__(self, key: Hashable) -> bool:
        return key in self._surfaces

    def peek(self, key: Hashable) -> Surface | None:
        return self._surfaces.get(key)

    def get(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        give_way()
        with self._lock:
            surface = self._surfaces.get(key)
            if surface is not None:
                self._surfaces.move_to_end(key)
                return surface
            begun = self._times_cleared
        surface = make()
        with self._lock:
            # One that was begun before a change of scale or of the text's size is out of date.
            if key not in self._surfaces and begun == self._times_cleared:
                self._surfaces[key] = surface
                self.used += _bytes_of(surface)
            while self.used > self.budget and len(self._surfaces) > 1:
                self.used -= _bytes_of(self._surfaces.popitem(last=False)[1])
        return surface

    def clear(self) -> None:
        with self._lock:
            self._surfaces.clear()
            self._times_cleared += 1
            self.used = 0


def rescaled(shared: Surface, size: tuple[int, int]) -> Surface:
    return pygame.transform.smoothscale(shared.copy(), size)


def _bytes_of(surface: Surface) -> int:
    return surface.get_pitch() * surface.get_height()
