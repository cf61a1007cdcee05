"""What a look paints on: a surface addressed in the look's own units."""

import math

import pygame
from msgspec import Struct
from pygame import Rect, Surface

from game.table import theme
from game.table.drawing.art import Art
from game.table.drawing.corners import round_corners
from game.table.drawing.right_of_way import give_way
from game.table.drawing.surfaces import blank
from game.table.geometry import Box, Point, turn
from game.table.theme import Colour
from game.text.lettering import Align, Lettering, Writing, write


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
    def half(self) -> int:
        """-1 if it paints only the left half of its box, 1 if the right. Only that is kept."""
        return 0

    @property
    def shrinks(self) -> bool:
        """Whether a small one may be scaled down from a large one instead of painted."""
        return False


class Canvas:
    def __init__(self, surface: Surface, scale: float, art: Art, lettering: Lettering) -> None:
        self.surface = surface
        self.art = art
        self.lettering = lettering
        # All the text that was painted, for checks of the layout.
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
        surface = rotated(part.surface, angle) if angle else part.surface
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
        round_corners(surface, round(radius * self.scale))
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
        self._hollow(box, radius, box.inset(line), radius - line, colour, opacity)

    def rim(self, box: Box, radius: float, shift: Point, colour: Colour, opacity: float) -> None:
        """The edge that a copy of the shape leaves bare when it is shifted."""
        self._hollow(box, radius, box.moved(*shift), radius, colour, opacity)

    def texture(self, key: str) -> None:
        """Lays a see-through tile over all that has been painted."""
        self._tile(self.surface, key)

    def trim(self, radius: float) -> None:
        """Rounds the corners of all that has been painted."""
        round_corners(self.surface, round(radius * self.scale))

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
        if text:
            area = self.pixels(box)
            self.writings.append(
                self.lettering.fit(text, area, size * self.scale, bold, lines, align)
            )
            write(self.surface, self.writings[-1], area, colour, align)

    def text_size(self, text: str, box: Box, size: float, lines: int) -> float:
        """The size at which it would be written there, or 0 if it would be cut."""
        writing = self.lettering.fit(
            text, self.pixels(box), size * self.scale, True, lines, "centre"
        )
        return 0.0 if writing.cut else writing.share * size

    def _hollow(
        self, box: Box, radius: float, gap: Box, gap_radius: float, colour: Colour, opacity: float
    ) -> None:
        area, inner = self.pixels(box), self.pixels(gap)
        surface, hole = blank(area.size), blank(inner.size)
        surface.fill((*colour, round(255 * opacity)))
        hole.fill((0, 0, 0, 255))
        round_corners(surface, round(radius * self.scale))
        round_corners(hole, round(gap_radius * self.scale))
        surface.blit(hole, inner.move(-area.x, -area.y), special_flags=pygame.BLEND_RGBA_SUB)
        self.surface.blit(surface, area)

    def _tile(self, surface: Surface, key: str) -> None:
        side = max(16, round(256 * self.scale))
        tile = self.art.scaled(key, (side, side))
        for left in range(0, surface.width, side):
            for top in range(0, surface.height, side):
                surface.blit(tile, (left, top))


def rotated(surface: Surface, degrees: float) -> Surface:
    # A clear margin gives the turned edges something to blend with.
    padded = blank((surface.width + 4, surface.height + 4))
    padded.blit(surface, (2, 2))
    return pygame.transform.rotozoom(padded, -degrees, 1)
