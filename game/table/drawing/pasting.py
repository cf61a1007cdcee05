"""Draws collages, and players' pictures on cards."""

from collections.abc import Callable
from typing import NamedTuple

import pygame
from pygame import Surface

from game.core.collage import Collage, OwnPicture, key_of
from game.table import theme
from game.table.drawing.corners import round_corners
from game.table.drawing.fitting import fitted
from game.table.theme import Colour

_Size = tuple[int, int]
# A picture that covers less of its rectangle than this is a drawing with no ground.
_SOLID = 0.97
# To suit its frame, a photo's long side may be this many times what is shown of it.
_MOST_CROP = 1.35
_LONGEST_PRINT = 1.6
# Shares of the frame.
_PRINT, _LINE, _BORDER, _CORNER = 0.94, 0.022, 0.045, 0.11


class Paster(NamedTuple):
    # Given a key, a size and a fit. What it returns is shared, and must not be changed.
    scaled: Callable[[str, _Size, str], Surface]
    own: Callable[[str], Surface | None]

    def paste(self, picture: Collage | OwnPicture, size: _Size) -> Surface:
        sheet = Surface(size, pygame.SRCALPHA)
        if isinstance(picture, Collage):
            self._paste_cuttings(sheet, picture)
        else:
            self._paste_own(sheet, picture)
        return sheet

    def _paste_cuttings(self, sheet: Surface, collage: Collage) -> None:
        for cutting in collage.cuttings:
            size = round(cutting.width * sheet.width), round(cutting.height * sheet.height)
            part = self.scaled(key_of(cutting.picture), size, "stretch")
            part = _dyed(part, cutting.dye) if cutting.dye else part
            centre = round(cutting.x * sheet.width), round(cutting.y * sheet.height)
            sheet.blit(part, part.get_rect(center=centre))

    def _paste_own(self, sheet: Surface, picture: OwnPicture) -> None:
        source = self.own(picture.file)
        if source is None:
            _lay(sheet, self.scaled(key_of(picture.otherwise), sheet.size, "stretch"))
            return
        is_photo = pygame.mask.from_surface(source).count() >= _SOLID * source.width * source.height
        if not picture.backdrop:
            _lay(sheet, _print(source, sheet.height) if is_photo else _inside(source, sheet, 0.96))
        elif is_photo:
            _fill(sheet, source)
        else:
            _lay(sheet, self.scaled(picture.backdrop, sheet.size, "stretch"))
            _lay(sheet, _inside(source, sheet, 0.88))


def _lay(sheet: Surface, part: Surface) -> None:
    sheet.blit(part, part.get_rect(center=sheet.get_rect().center))


def _inside(source: Surface, sheet: Surface, share: float) -> Surface:
    return fitted(source, (round(sheet.width * share), round(sheet.height * share)), "inside")


def _dyed(greys: Surface, colour: Colour) -> Surface:
    dyed = greys.copy()
    dyed.fill(colour, None, pygame.BLEND_RGB_MULT)
    dyed.fill(theme.INK, None, pygame.BLEND_RGB_MAX)  # or the outline would turn nearly black
    return dyed


def _fill(sheet: Surface, photo: Surface) -> None:
    """A photo of quite another shape is shown whole, over a blurred copy of itself."""
    sheet.fill(theme.WHITE)
    scales = sheet.width / photo.width, sheet.height / photo.height
    if max(scales) <= _MOST_CROP * min(scales):
        _lay(sheet, fitted(photo, sheet.size, "cover"))
    else:
        haze = pygame.transform.box_blur(fitted(photo, (32, 24), "cover"), 2)
        _lay(sheet, fitted(haze, sheet.size, "stretch"))
        _lay(sheet, _inside(photo, sheet, 1))


def _print(photo: Surface, side: int) -> Surface:
    """Cropped towards a square, with a white border and our ink round it."""
    length = min(max(max(photo.size) / min(photo.size) / _MOST_CROP, 1), _LONGEST_PRINT)
    long, short = round(side * _PRINT), round(side * _PRINT / length)
    size = (long, short) if photo.width > photo.height else (short, long)
    line = max(1, round(side * _LINE))
    edge, radius = line + round(side * _BORDER), round(side * _CORNER)
    whole, border = Surface(size, pygame.SRCALPHA), Surface(_less(size, line), pygame.SRCALPHA)
    whole.fill(theme.INK)
    border.fill(theme.WHITE)
    shown = fitted(photo, _less(size, edge), "cover")
    for inset, layer in ((line, border), (edge, shown)):
        round_corners(layer, radius - inset)
        whole.blit(layer, (inset, inset))
    round_corners(whole, radius)
    return whole


def _less(size: _Size, margin: int) -> _Size:
    return size[0] - 2 * margin, size[1] - 2 * margin
