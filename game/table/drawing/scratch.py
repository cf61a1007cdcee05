"""Large surfaces without fresh memory, whose first use costs as much as six copies of them."""

import ctypes
import weakref

import pygame
from pygame import Surface

_ALPHA_MASKS = (0xFF0000, 0xFF00, 0xFF, 0xFF000000)
_ROOM_TO_GROW = 1.25
_spare: list[bytearray] = []


def scratch(size: tuple[int, int]) -> Surface:
    """For a picture that lasts a frame or two. It may hold anything at first."""
    size = max(1, size[0]), max(1, size[1])
    length = 4 * size[0] * size[1]
    memory = _take(length)
    surface = pygame.image.frombuffer(memoryview(memory)[:length], size, "BGRA")
    weakref.finalize(surface, _spare.append, memory)
    return surface


def scaled_in_scratch(shared: Surface, size: tuple[int, int]) -> Surface:
    """One way at a time, or pygame would take fresh memory for the step between."""
    surface = twin(shared)
    if surface.get_masks() != _ALPHA_MASKS:
        return pygame.transform.smoothscale(surface, size)
    for step in ((size[0], surface.height), size):
        surface = pygame.transform.smoothscale(surface, step, scratch(step))
    return surface


def drop_scratch() -> None:
    _spare.clear()


def _take(length: int) -> bytearray:
    try:
        while len(memory := _spare.pop()) < length:
            pass
    except IndexError:
        return bytearray(round(length * _ROOM_TO_GROW))
    return memory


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
