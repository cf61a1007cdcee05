"""What a look paints on: a surface addressed in the look's own units."""

import math
import re
from functools import lru_cache
from typing import Literal

import pygame
from msgspec import Struct
from pygame import Rect, Surface

from game.table import theme
from game.table.drawing.art import Art, Size, blank
from game.table.drawing.right_of_way import give_way
from game.table.geometry import Box, turn
from game.table.theme import Colour
from game.text.lettering import LINE_HEIGHT, Lettering, printable

Align = Literal["left", "centre", "right"]
_SMALLEST_TEXT_SHARE = 0.55
# A line can end after a space or a hyphen, or inside a path.
_BREAKS = re.compile(r"(?<=[ /\\])|(?<=\w-)")


class Look(Struct, frozen=True, cache_hash=True):
    """How a piece looks. Equal looks paint equal pictures, so a look is its own cache key."""

    def paint(self, canvas: "Canvas") -> None:
        raise NotImplementedError

    @property
    def outline(self) -> "Look":
        """The look whose shape casts this one's shadow. Like pieces share one."""
        return self

    @property
    def opaque(self) -> bool:
        """Whether it fills its whole box, so that nothing under it needs drawing."""
        return False

    @property
    def shrinks(self) -> bool:
        """Whether a small one may be scaled down from a large one instead of painted."""
        return False


class Writing(Struct, frozen=True):
    """A record of text that was painted, for checks of the layout."""

    text: str
    pixels: int
    cut: bool


class Canvas:
    def __init__(self, surface: Surface, scale: float, art: Art, lettering: Lettering) -> None:
        self.surface = surface
        self.art = art
        self.lettering = lettering
        self.writings: list[Writing] = []
        self._set_scale(scale)

    def _set_scale(self, scale: float) -> None:
        self.scale = scale
        self.box = Box.at(0, 0, self.surface.width / scale, self.surface.height / scale)

    def plan(self, width: float) -> Box:
        """From now on the canvas is `width` units wide, whatever size the piece is."""
        self._set_scale(self.surface.width / width)
        return self.box

    def pixels(self, box: Box) -> Rect:
        give_way()  # every stroke of painting comes through here
        left, top = round(box.left * self.scale), round(box.top * self.scale)
        right, bottom = round(box.right * self.scale), round(box.bottom * self.scale)
        return Rect(left, top, max(1, right - left), max(1, bottom - top))

    def put(self, surface: Surface, box: Box, opacity: float = 1.0) -> None:
        if opacity < 1:
            surface = surface.copy()
            surface.fill((255, 255, 255, round(255 * opacity)), None, pygame.BLEND_RGBA_MULT)
        self.surface.blit(surface, surface.get_rect(center=self.pixels(box).center))

    def picture(
        self, key: str, box: Box | None = None, fit: str = "inside", opacity: float = 1.0
    ) -> None:
        box = box or self.box
        self.put(self.art.scaled(key, self.pixels(box).size, fit), box, opacity)

    def photo(self, source: Surface, box: Box, angle: float, opacity: float, blurred: bool) -> None:
        """A player's picture. It may be far larger than the canvas, so only a part is scaled."""
        reach = math.hypot(self.box.width, self.box.height)
        seen = Box.square(*turn(self.box.centre, box.centre, -angle), reach)
        whole = self.pixels(box)
        part = whole.clip(self.pixels(seen))
        if not part:
            return
        if blurred:
            source = pygame.transform.box_blur(pygame.transform.smoothscale(source, (48, 48)), 2)
        across, down = source.width / whole.width, source.height / whole.height
        left, top = (part.left - whole.left) * across, (part.top - whole.top) * down
        cut = Rect(left, top, max(1, round(part.width * across)), max(1, round(part.height * down)))
        surface = pygame.transform.smoothscale(
            source.subsurface(cut.clamp(source.get_rect())), part.size
        )
        surface = pygame.transform.rotozoom(surface, -angle, 1) if angle else surface
        centre = turn((part.centerx / self.scale, part.centery / self.scale), box.centre, angle)
        self.put(surface, Box.square(*centre, 2), opacity)

    def look(self, look: Look, box: Box, angle: float = 0.0, opacity: float = 1.0) -> None:
        """Paints another look as a part of this one."""
        part = Canvas(blank(self.pixels(box).size), self.scale, self.art, self.lettering)
        look.paint(part)
        self.writings += part.writings
        surface = pygame.transform.rotozoom(part.surface, -angle, 1) if angle else part.surface
        self.put(surface, box, opacity)

    def rounded(
        self, box: Box, radius: float, colour: Colour, opacity: float = 1.0, grain: str = ""
    ) -> None:
        """A rounded rectangle. `grain` names a see-through texture to lay over its colour."""
        area = self.pixels(box)
        surface = blank(area.size)
        surface.fill((*colour, round(255 * opacity)))
        if grain:
            self._tile(surface, grain)
        _round_corners(surface, round(radius * self.scale))
        self.surface.blit(surface, area)

    def plate(
        self, box: Box, radius: float, colour: Colour, line: float = 3.0, grain: str = ""
    ) -> None:
        """A rounded rectangle in the drawings' ink outline."""
        self.rounded(box, radius, theme.INK)
        self.rounded(box.inset(line), radius - line, colour, grain=grain)

    def ring(
        self, box: Box, radius: float, colour: Colour, line: float, opacity: float = 1.0
    ) -> None:
        area, inner = self.pixels(box), self.pixels(box.inset(line))
        surface, hole = blank(area.size), blank(inner.size)
        surface.fill((*colour, 255))
        hole.fill((0, 0, 0, 255))
        _round_corners(surface, round(radius * self.scale))
        _round_corners(hole, round((radius - line) * self.scale))
        surface.blit(hole, inner.move(-area.x, -area.y), special_flags=pygame.BLEND_RGBA_SUB)
        self.put(surface, box, opacity)

    def trim(self, radius: float) -> None:
        """Rounds the corners of all that has been painted."""
        _round_corners(self.surface, round(radius * self.scale))

    def text(
        self,
        text: str,
        box: Box,
        size: float,
        colour: Colour = theme.INK,
        *,
        bold: bool = True,
        align: Align = "centre",
        lines: int = 1,
    ) -> None:
        """Wraps to at most `lines`, then shrinks, and at last cuts, to stay inside the box."""
        text = printable(text)
        if not text:
            return
        area = self.pixels(box)
        largest = max(2, round(size * self.scale * self.lettering.boost))
        smallest = int(size * self.scale * _SMALLEST_TEXT_SHARE)
        for pixels in range(largest, smallest, -max(1, largest // 24)):
            room = max(1, min(lines, int(area.height / (pixels * 1.1))))
            rows = self._wrap(text, pixels, bold, area.width) if room > 1 else [text]
            widest = max(self.lettering.width(row, pixels, bold) for row in rows)
            cut = len(rows) > room or widest > area.width
            if not cut and pixels <= area.height:
                break
        self.writings.append(Writing(text, pixels, cut))
        if cut:
            rows = [*rows[: room - 1], " ".join(rows[room - 1 :])]
            rows = [self._shorten(row, pixels, bold, area.width) for row in rows]
        elif len(rows) == 2 and align == "centre":
            rows = self._evened(text, pixels, bold, rows)
        step = min(pixels * LINE_HEIGHT, area.height / len(rows))
        for index, row in enumerate(rows):
            line = self.lettering.line(row, pixels, colour, bold)
            slack = area.width - line.width
            left = area.left + {"left": 0, "centre": slack // 2, "right": slack}[align]
            middle = area.centery + (index - (len(rows) - 1) / 2) * step
            self.surface.blit(line, (left, round(middle - line.height / 2)))

    def _wrap(self, text: str, pixels: int, bold: bool, width: int) -> list[str]:
        rows: list[str] = []
        for word in _BREAKS.split(text):
            if rows and self.lettering.width((rows[-1] + word).rstrip(), pixels, bold) <= width:
                rows[-1] += word
            else:
                rows.append(word)
        return [row.rstrip() for row in rows if row]

    def _evened(self, text: str, pixels: int, bold: bool, rows: list[str]) -> list[str]:
        """Two rows of more like length, so that no last word stands alone."""
        both = sum(self.lettering.width(row, pixels, bold) for row in rows)
        width = min(round(both * 0.6), self.lettering.width(rows[0], pixels, bold))
        even = self._wrap(text, pixels, bold, width)
        return even if len(even) == 2 else rows

    def _shorten(self, row: str, pixels: int, bold: bool, width: int) -> str:
        kept, shown = row[:300], row[:300]
        while kept and self.lettering.width(shown, pixels, bold) > width:
            kept = kept[:-1]
            shown = f"{kept.rstrip()}…"
        return shown

    def _tile(self, surface: Surface, key: str) -> None:
        side = max(16, round(256 * self.scale))
        tile = self.art.scaled(key, (side, side))
        for left in range(0, surface.width, side):
            for top in range(0, surface.height, side):
                surface.blit(tile, (left, top))


@lru_cache(maxsize=48)
def _disc(radius: int) -> Surface:
    fine = 4 if radius < 64 else 2
    large = blank((2 * radius * fine, 2 * radius * fine))
    large.fill((255, 255, 255, 0))
    pygame.draw.circle(large, (255, 255, 255, 255), large.get_rect().center, radius * fine)
    return pygame.transform.smoothscale(large, (2 * radius, 2 * radius))


def _round_corners(surface: Surface, radius: int) -> None:
    radius = min(radius, surface.width // 2, surface.height // 2)
    if radius < 1:
        return
    for across in (0, 1):
        for down in (0, 1):
            corner: Size = across * (surface.width - radius), down * (surface.height - radius)
            quarter = across * radius, down * radius, radius, radius
            surface.blit(_disc(radius), corner, quarter, pygame.BLEND_RGBA_MIN)
