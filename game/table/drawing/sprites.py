"""Looks as surfaces: painted once, then posed, with every result kept for reuse."""

import math
from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor

import pygame
from pygame import Surface

from game.table import theme
from game.table.drawing.art import Art
from game.table.drawing.cache import SurfaceCache, rescaled
from game.table.drawing.canvas import Canvas, Look, rotated
from game.table.drawing.looks import Shape
from game.table.drawing.painter import Painter
from game.table.drawing.perspective import turned_away
from game.table.drawing.surfaces import Size, blank, scaled_in_scratch, scratch, twin
from game.table.geometry import Box, Point
from game.table.theme import Colour
from game.text.lettering import Lettering

# Budgets, in screens' worth of pixels.
_FACE_SCREENS, _POSE_SCREENS, _ART_SCREENS = 2.5, 1.3, 0.6
_MOST_REMEMBERED = 2000
# Seconds of one frame. When posing has had its share, other pieces keep their last poses.
_LEAST_POSING, _MOST_POSING, _POSING_AND_DRAWING = 0.0015, 0.005, 0.008
# A shadow this soft is of something that no longer touches the table.
LIFTED_SPREAD = 15.0
_PAD, _SHADOW_ALPHA = 7, 178
# In low reach, what has room grows by a whole for so many units of spare height, up to a limit.
_SPARE_TO_DOUBLE, _MOST_GROWTH = 800.0, 1.78


class Sprites:
    def __init__(self, art: Art, lettering: Lettering, in_background: bool) -> None:
        self.art = art
        self.lettering = lettering
        self.unit = 1.0
        self.size: Size = theme.DESIGN_LONG, theme.DESIGN_SHORT
        # Scenes are laid out in the area. In low reach the screen goes on above it, at negative y.
        self.area = self.screen = Box.at(0, 0, *self.size)
        # How much larger than usual a button or a sheet may be, since low reach shrinks the unit.
        self.growth = 1.0
        self._rows_above = 0
        self._faces, self._poses = SurfaceCache(0), SurfaceCache(0)
        self._largest: dict[Look, Size] = {}
        self.painter = Painter(in_background)
        # Not the painter, for which every new sheet would then wait.
        self._reader = ThreadPoolExecutor(1, "reader") if in_background else None
        self._reading: dict[str, Future[None]] = {}

    def fit(self, size: Size, low_reach: bool = False) -> None:
        """A landscape area holds at least 1920 by 1080 units; one on its side the reverse.

        With `low_reach`, the area of an upright screen is only its lower half.
        """
        self.size, (width, height) = size, size
        self._rows_above = above = (height + 1) // 2 if low_reach and height > width else 0
        long, short = max(width, height - above), min(width, height - above)
        self.unit = min(long / theme.DESIGN_LONG, short / theme.DESIGN_SHORT)
        self.area = Box.at(0, 0, width / self.unit, (height - above) / self.unit)
        self.screen = Box.at(0, -above / self.unit, width / self.unit, height / self.unit)
        spare = short / self.unit - theme.DESIGN_SHORT if above else 0.0
        self.growth = min(1 + spare / _SPARE_TO_DOUBLE, _MOST_GROWTH)
        screen = 4 * max(size[0] * size[1], 1280 * 720)
        self._faces.budget = round(screen * _FACE_SCREENS)
        self._poses.budget = round(screen * _POSE_SCREENS)
        self.art.copies.budget = round(screen * _ART_SCREENS)
        self.forget()

    def forget(self) -> None:
        self.painter.cancel()
        self._faces.clear()
        self._poses.clear()
        self._largest.clear()

    def pixel(self, point: Point) -> Point:
        return point[0] * self.unit, point[1] * self.unit + self._rows_above

    def size_of(self, box: Box) -> Size:
        return max(1, round(box.width * self.unit)), max(1, round(box.height * self.unit))

    def face(self, look: Look, size: Size) -> Surface:
        return self._faces.get((look, size), lambda: self._make_face(look, size))

    def keep_face(self, look: Look, size: Size) -> None:
        """If there is one, it counts as just used."""
        self._faces.touch((look, size))

    def has_face(self, look: Look, size: Size) -> bool:
        return (look, size) in self._faces

    def paint(self, look: Look, size: Size) -> Canvas:
        surface = Surface(size, 0, 32) if look.opaque else blank(size)
        canvas = Canvas(surface, self.unit, self.art, self.lettering)
        look.paint(canvas)
        return canvas

    def begin_frame(self, last_drawing_took: float) -> None:
        """Posing gets the time that drawing is likely to leave."""
        left = _POSING_AND_DRAWING - last_drawing_took
        self.painter.begin_frame(min(_MOST_POSING, max(_LEAST_POSING, left)))

    def read_ahead(self, files: Iterable[str]) -> None:
        """Reads cards' pictures in the background, in place of any that still wait."""
        for future in self._reading.values():
            future.cancel()
        if self._reader:
            self._reading = {file: self._reader.submit(self.art.read_ahead, file) for file in files}

    @property
    def unread(self) -> list[str]:
        return [file for file, future in self._reading.items() if not future.done()]

    def close(self) -> None:
        self.painter.close()
        if self._reader:
            self._reader.shutdown(cancel_futures=True)

    def lying(self, look: Look, size: Size, angle: float) -> Surface:
        """At rest a piece is looked at closely, so it is turned with more care than in motion."""
        if not angle % 90:
            return self.posed(look, size, size, angle, 0.0, 0.0)

        def make() -> Surface:
            self.painter.before_painting()
            return rotated(_sharpened(self.face(look, size)), angle)

        return self._poses.get((look, size, angle), make)

    def posed(
        self, look: Look, painted: Size, size: Size, angle: float, tilt: float, thickness: float
    ) -> Surface:
        if size == painted and not angle and not tilt:
            return self.face(look, size)
        is_kept = not self._is_large(size) or (size == painted and not tilt)

        def make() -> Surface:
            self.painter.before_posing()
            if angle:
                if self._is_large(size):
                    self.painter.before_painting()  # turning takes ten times as long as scaling
                upright = self.posed(look, painted, size, 0.0, tilt, thickness)
                return rotated(upright, angle)
            if tilt:
                flat, growth = twin(self.face(look, painted)), size[0] / painted[0]
                edge, surface = thickness * self.unit, blank if is_kept else scratch
                return turned_away(flat, tilt, edge, growth, look.half, surface)
            scale = rescaled if is_kept else scaled_in_scratch
            return scale(self.face(look, painted), kept_of(look, size))

        return self._poses.get((look, painted, size, angle, tilt), make, is_kept)

    def halo(
        self,
        outline: Look,
        painted: Size,
        size: Size,
        angle: float,
        colour: Colour,
        spread: float,
        passing: bool = False,
    ) -> Surface:
        """A soft copy of a shape: a shadow, or in any other colour a firm glow.

        One for a `passing` pose is kept only briefly.
        """
        coarse, is_large = max(1.0, spread * self.unit / 3), self._is_large(size)
        # In passing, one blur is stretched to all the sizes near it.
        wide, high = map(_near, size, painted) if passing and not angle else size
        small = max(1, round(wide / coarse)), max(1, round(high / coarse))

        def blurred() -> Surface:
            plain = isinstance(outline, Shape)
            shape = (
                self.paint(outline, small).surface
                if plain
                else rescaled(self.face(outline, painted), small)
            )
            padded = blank((small[0] + 2 * _PAD, small[1] + 2 * _PAD))
            padded.blit(shape, (_PAD, _PAD))
            if colour == theme.SHADOW:
                return _shadow(padded, touches=spread < LIFTED_SPREAD)
            return _glow(padded, colour)

        def make() -> Surface:
            if is_large and (angle or not passing):
                self.painter.before_painting()
            self.painter.before_posing()
            soft = self._poses.get((outline, small, colour, spread), blurred)
            if angle:
                return pygame.transform.rotozoom(twin(soft), -angle, coarse)
            margin = 2 * _PAD * coarse
            whole = (
                size[0] + round(margin * size[0] / wide),
                size[1] + round(margin * size[1] / high),
            )
            return (scaled_in_scratch if is_large and passing else rescaled)(soft, whole)

        cache = self._poses if passing else self._faces
        return cache.get((outline, size, angle, colour, spread), make, not (is_large and passing))

    def _is_large(self, size: Size) -> bool:
        """The poses of such a piece would push all else out of the cache."""
        return size[0] * size[1] > self._poses.budget // 75

    def _make_face(self, look: Look, size: Size) -> Surface:
        self.painter.before_painting()
        if look.shrinks:
            largest = self._largest.get(look, (0, 0))
            if size[0] < 0.85 * largest[0] and self.has_face(look, largest):
                return rescaled(self.face(look, largest), size)
            if len(self._largest) > _MOST_REMEMBERED:
                self._largest.clear()
            self._largest[look] = size
        whole = self.paint(look, size).surface
        if not look.half:
            return whole
        half = blank(kept_of(look, size))
        half.blit(whole, ((half.width - whole.width) * (look.half > 0), 0))
        return half


def kept_of(look: Look, size: Size) -> Size:
    return (max(1, size[0] // 2), size[1]) if look.half else size


def _near(length: int, usual: int) -> float:
    """The nearest of the lengths that go up and down from the usual one by half octaves."""
    return usual * math.pow(2, round(2 * math.log2(length / usual)) / 2)


def _shadow(shape: Surface, touches: bool) -> Surface:
    """A soft shadow, and round a thing that lies on the table a tight one too."""
    tight = _dyed(pygame.transform.box_blur(shape, 1), theme.SHADOW, 0)
    soft = pygame.transform.box_blur(tight, 3 if touches else 2)
    if touches:
        soft.scroll(1, 2)
        soft.fill((255, 255, 255, 165), None, pygame.BLEND_RGBA_MULT)
        soft.blit(tight, (0, 0))
    # In the picture, since drawing it faint would take twice as long.
    soft.fill((255, 255, 255, _SHADOW_ALPHA), None, pygame.BLEND_RGBA_MULT)
    return soft


def _glow(shape: Surface, colour: Colour) -> Surface:
    """A firm line of light in a soft one. A darker fringe keeps it plain to see on a pale board."""
    near = pygame.transform.box_blur(pygame.transform.box_blur(shape, 1), 1)
    fringe = theme.GLOW_FRINGE if colour == theme.GLOW else colour
    glow = _dyed(pygame.transform.box_blur(near, 2), fringe, 2 if colour == theme.GLOW else 1)
    glow.blit(_dyed(near, colour, 3 if colour == theme.GLOW else 1), (0, 0))
    return glow


def _dyed(shape: Surface, colour: Colour, doublings: int) -> Surface:
    """In one colour, with its alpha doubled so many times."""
    dyed = shape.copy()
    for _ in range(doublings):
        dyed.blit(dyed.copy(), (0, 0), None, pygame.BLEND_RGBA_ADD)
    dyed.fill((0, 0, 0, 255), None, pygame.BLEND_RGBA_MULT)
    dyed.fill((*colour, 0), None, pygame.BLEND_RGBA_ADD)
    return dyed


def _sharpened(shared: Surface) -> Surface:
    """By as much as turning it will blur it."""
    sharp = shared.copy()
    soft = pygame.transform.box_blur(sharp, 1)
    brighter = sharp.copy()
    brighter.blit(soft, (0, 0), None, pygame.BLEND_RGB_SUB)
    soft.blit(sharp, (0, 0), None, pygame.BLEND_RGB_SUB)
    sharp.blit(brighter, (0, 0), None, pygame.BLEND_RGB_ADD)
    sharp.blit(soft, (0, 0), None, pygame.BLEND_RGB_SUB)
    return sharp
