"""Large surfaces. The first use of fresh memory costs as much as six copies of it."""

import ctypes
import mmap
import weakref
from contextlib import suppress

import pygame
from pygame import Surface

from game.table.drawing.right_of_way import give_way

Size = tuple[int, int]
_ALPHA_MASKS = (0xFF0000, 0xFF00, 0xFF, 0xFF000000)
_LARGE_BYTES, _ROOM_TO_GROW, _MOST_SPARE = 1 << 20, 1.25, 4
_spare: list[mmap.mmap] = []


def blank(size: Size) -> Surface:
    """A large one takes memory only where it is painted."""
    give_way()
    size = max(1, size[0]), max(1, size[1])
    length = 4 * size[0] * size[1]
    if length < _LARGE_BYTES:
        return Surface(size, pygame.SRCALPHA)
    return _on(_pages(length), size)


def scratch(size: Size) -> Surface:
    """For a picture that lasts a frame or two. It may hold anything at first."""
    size = max(1, size[0]), max(1, size[1])
    memory = _take(4 * size[0] * size[1])
    surface = _on(memory, size)
    weakref.finalize(surface, _spare.append, memory)
    return surface


def scaled_in_scratch(shared: Surface, size: Size) -> Surface:
    """One way at a time, or pygame would take fresh memory for the step between."""
    surface = twin(shared)
    if surface.get_masks() != _ALPHA_MASKS:
        return pygame.transform.smoothscale(surface, size)
    for step in ((size[0], surface.height), size):
        surface = pygame.transform.smoothscale(surface, step, scratch(step))
    return surface


def drop_scratch() -> None:
    _spare.clear()


def twin(shared: Surface) -> Surface:
    """The same pixels, to be transformed.

    pygame locks a surface to transform it, and a blit of it in the other thread then raises.
    """
    if shared.get_masks() != _ALPHA_MASKS or shared.get_parent():
        return shared.copy()
    length = shared.get_pitch() * shared.height
    pixels = (ctypes.c_ubyte * length).from_address(shared._pixels_address)  # noqa: SLF001
    vars(pixels)["owner"] = shared  # which must outlive them
    return pygame.image.frombuffer(pixels, shared.size, "BGRA", shared.get_pitch())


def _take(length: int) -> mmap.mmap:
    del _spare[:-_MOST_SPARE]
    fitting = [each for each in _spare if length <= len(each) <= 4 * length]
    with suppress(ValueError):  # none fits, or the other thread has just taken it
        _spare.remove(memory := min(fitting, key=len))
        return memory
    return _pages(round(length * _ROOM_TO_GROW))


def _pages(length: int) -> mmap.mmap:
    return mmap.mmap(-1, length, access=mmap.ACCESS_COPY)


def _on(memory: mmap.mmap, size: Size) -> Surface:
    return pygame.image.frombuffer(memoryview(memory)[: 4 * size[0] * size[1]], size, "BGRA")
