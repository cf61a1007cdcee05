"""Surfaces kept for reuse, within a budget of bytes."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from threading import Lock
from weakref import WeakValueDictionary

import pygame
from pygame import Surface

from game.table.drawing.right_of_way import give_way
from game.table.drawing.surfaces import twin


class SurfaceCache:
    """Forgets the least recently used first, but nothing that is still on a table.

    The painter shares it, so only a copy of its surfaces may be changed, and a `twin` transformed.
    """

    def __init__(self, budget: int) -> None:
        self.budget = budget
        self.used = 0
        self._surfaces: OrderedDict[Hashable, Surface] = OrderedDict()
        self._let_go = WeakValueDictionary[Hashable, Surface]()
        self._lock = Lock()
        self._times_cleared = 0

    def __contains__(self, key: Hashable) -> bool:
        return key in self._surfaces or key in self._let_go

    def peek(self, key: Hashable) -> Surface | None:
        return self._surfaces.get(key)

    def touch(self, key: Hashable) -> None:
        if surface := self._surfaces.get(key) or self._let_go.get(key):
            self.get(key, lambda: surface)

    def get(self, key: Hashable, make: Callable[[], Surface], keep: bool = True) -> Surface:
        """Without `keep`, it is found again only for as long as it is in use."""
        give_way()
        with self._lock:
            surface = self._surfaces.get(key)
            if surface is not None:
                self._surfaces.move_to_end(key)
                return surface
            surface, begun = self._let_go.pop(key, None), self._times_cleared
        surface = surface or make()
        with self._lock:
            # One that was begun before a change of scale or of the text's size is out of date.
            if key in self._surfaces or begun != self._times_cleared:
                return surface
            if not keep:
                self._let_go[key] = surface
            else:
                self._surfaces[key] = surface
                self.used += _bytes_of(surface)
            while self.used > self.budget and len(self._surfaces) > 1:
                oldest, dropped = self._surfaces.popitem(last=False)
                self._let_go[oldest] = dropped
                self.used -= _bytes_of(dropped)
        return surface

    def clear(self) -> None:
        with self._lock:
            self._surfaces.clear()
            self._let_go.clear()
            self._times_cleared += 1
            self.used = 0


def rescaled(shared: Surface, size: tuple[int, int]) -> Surface:
    return pygame.transform.smoothscale(twin(shared), size)


def _bytes_of(surface: Surface) -> int:
    return surface.get_pitch() * surface.get_height()
