"""HarfBuzz turns a run of letters into placed glyphs, and those into pixels."""

import io
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

import pygame
import uharfbuzz as hb
from pygame import Surface

Colour = tuple[int, int, int]


class Run(NamedTuple):
    """Text of one font, direction and script. It runs from right to left if `level` is odd."""

    text: str
    font: hb.Font
    level: int = 0


class Glyph(NamedTuple):
    """Lengths are shares of the font's size. Number 0 is the box for a missing letter."""

    number: int
    advance: float
    right: float
    up: float


@lru_cache(maxsize=512)
def shaped(run: Run) -> tuple[Glyph, ...]:
    """From left to right."""
    buffer, em = _shape(run), run.font.face.upem
    return tuple(
        Glyph(info.codepoint, at.x_advance / em, at.x_offset / em, at.y_offset / em)
        for info, at in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True)
    )


@lru_cache(maxsize=4096)
def advance(run: Run) -> float:
    """Its width, as a share of the font's size."""
    return float(sum(at.x_advance for at in _shape(run).glyph_positions) / run.font.face.upem)


def script_of(text: str) -> str | None:
    """None for what all scripts share, such as spaces, digits and emoji."""
    buffer = hb.Buffer()
    buffer.add_str(text)
    buffer.guess_segment_properties()
    script: str | None = buffer.script
    return script


def draw(
    surface: Surface, runs: Iterable[Run], left: float, baseline: int, pixels: int, colour: Colour
) -> None:
    ink = hb.RasterDraw()
    for run in runs:
        font, scale = run.font, pixels / run.font.face.upem
        for glyph in shaped(run):
            # A font's y runs upward, and the screen's downward.
            transform = (
                scale,
                0,
                0,
                -scale,
                left + glyph.right * pixels,
                baseline - glyph.up * pixels,
            )
            if not _draw_in_colour(surface, font, glyph.number, transform):
                ink.transform = transform
                ink.draw_glyph(font, glyph.number)
            left += glyph.advance * pixels
    if (image := ink.render()) and image.extents.width and image.extents.height:
        x, y, width, height, stride = image.extents
        blue_first = bytearray((*reversed(colour), 0)) * (stride * height)
        blue_first[3::4] = image.buffer
        letters = pygame.image.frombuffer(blue_first, (width, height), "BGRA", 4 * stride)
        surface.blit(letters, (x, y))


def _shape(run: Run) -> hb.Buffer:
    buffer = hb.Buffer()
    buffer.add_str(run.text)
    buffer.direction = "rtl" if run.level % 2 else "ltr"
    buffer.guess_segment_properties()
    if buffer.script == "Hani":
        # Our font has each region's shapes of these letters, and would pick Japan's.
        buffer.language = "zh-Hans"
    hb.shape(run.font, buffer)
    return buffer


def _draw_in_colour(
    surface: Surface, font: hb.Font, number: int, transform: tuple[float, ...]
) -> bool:
    """Whether the glyph is an emoji with colours of its own, as a photo or as layers."""
    face = font.face
    if face.has_color_png and (png := font.get_glyph_color_png(number).data):
        box, (scale, *_, x, y) = font.get_glyph_extents(number), transform
        size = max(1, round(box.width * scale)), max(1, round(-box.height * scale))
        photo = pygame.image.load(io.BytesIO(png)).convert(Surface((1, 1), pygame.SRCALPHA))
        corner = x + box.x_bearing * scale, y - box.y_bearing * scale
        surface.blit(pygame.transform.smoothscale(photo, size), corner)
        return True
    if face.glyph_has_color_paint(number) or face.get_glyph_color_layers(number):
        paint = hb.RasterPaint()
        paint.transform = transform
        paint.set_glyph_extents(font.get_glyph_extents(number))
        paint.paint_glyph(font, number)
        if image := paint.render():
            x, y, width, height, stride = image.extents
            layers = pygame.image.frombuffer(image.buffer, (width, height), "BGRA", stride)
            surface.blit(layers, (x, y), special_flags=pygame.BLEND_PREMULTIPLIED)
            return True
    return False
