"""A piece, as it is at this moment, turned into items for the compositor."""

import math
from collections.abc import Iterable
from concurrent.futures import Future
from functools import partial

from pygame import Rect, Surface

from game.table import theme
from game.table.drawing import foil
from game.table.drawing.art import Size
from game.table.drawing.compositor import Item
from game.table.drawing.looks import Nothing
from game.table.drawing.sprites import Sprites
from game.table.motion.piece import Piece
from game.table.motion.place import Place

# While a piece moves its pose is rounded to these steps, so that poses are met again.
_SCALE_STEP, _ANGLE_STEP, _LEAN_STEPS, _FLIP_STEP = 0.02, 1.5, 5, 3.0
_LEAN_STEPS_IN_FLIGHT, _SHADOW_STEP = 2, 0.06
_SHADOW_ALPHA = 105
_GLOW_SPREAD = 11.0
_SOLID_MARGIN = 0.06


def warm(places: Iterable[Place], sprites: Sprites) -> list[Future[object]]:
    """Prepares, in the background, all that these places need at rest."""
    shown = (place for place in places if place.opacity and not place.wash)
    return sprites.warm(partial(portray, Piece(place, 0), sprites) for place in shown)


def portray(piece: Piece, sprites: Sprites) -> list[Item]:
    place, unit = piece.place, sprites.unit
    alpha = round(255 * piece.opacity)
    if not alpha:
        return []
    order = piece.order
    look, tilt, angle, lift = place.look, 0.0, piece.angle.value, piece.lift.value
    if piece.old_look is not None:
        eased = piece.turned**2 * (3 - 2 * piece.turned)
        look = piece.old_look if eased < 0.5 else look
        tilt = _stepped(180 * eased - (0 if eased < 0.5 else 180), _FLIP_STEP)
        lift = max(lift, math.sin(math.pi * piece.turned))
    painted, size = _sizes(piece, sprites, lift)
    if piece.moving:
        steps = _LEAN_STEPS if piece.held else _LEAN_STEPS_IN_FLIGHT
        lean = round(piece.lean.value * steps) / steps
        swing = lean * theme.SWAY_DEGREES + piece.wobble.value + angle - place.angle
        angle = place.angle + _stepped(swing, _ANGLE_STEP)
        tilt = tilt or (lean * theme.TILT_DEGREES if place.material in ("card", "tile") else 0.0)
    x, y = piece.x.value * unit, (piece.y.value - piece.hop.value) * unit
    whole = Rect(round(x - size[0] / 2), round(y - size[1] / 2), *size)
    if place.wash:
        return [Item(place.wash, _bounds(whole), alpha, order)]
    items = [Item(tint, _bounds(band), alpha, order) for tint, band in _foils(piece, whole)]
    if isinstance(look, Nothing):
        return items
    outline_size = painted if look.outline is look else sprites.size_of(place.box)
    passing = piece.moving and (size != painted or angle != place.angle)
    if place.rise:
        height = place.rise + 16 * max(0.0, lift)
        narrow = max(2, round(size[0] * _stepped(math.cos(math.radians(tilt)), 0.125))), size[1]
        if passing:
            narrow = _coarse(narrow[0]), _coarse(narrow[1])  # a soft shadow hides the steps
        spread = 6.0 if height < 8 else 15.0
        shadow = sprites.halo(
            look.outline, outline_size, narrow, place.angle, theme.SHADOW, spread, passing
        )
        at = x + 0.7 * height * unit, (piece.y.value + height) * unit
        items.append(_centred(shadow, *at, alpha * _SHADOW_ALPHA // 255, order))
    if piece.glow and piece.glow_colour and piece.old_look is None and not piece.held:
        glow = sprites.halo(
            look.outline, outline_size, size, angle, piece.glow_colour, _GLOW_SPREAD, passing
        )
        items.append(_centred(glow, x, y, round(alpha * piece.glow), order))
    face = _centred(
        sprites.posed(look, painted, size, angle, tilt, place.thickness), x, y, alpha, order
    )
    if alpha == 255 and not angle and not tilt:
        if look.opaque:
            face = face._replace(solid=face.bounds)
        elif place.material == "board":
            margin = -2 * round(min(size) * _SOLID_MARGIN)
            face = face._replace(solid=_bounds(whole.inflate(margin, margin)))
    return [*items, face]


def _sizes(piece: Piece, sprites: Sprites, lift: float) -> tuple[Size, Size]:
    """The size at which the look is painted, and that at which it is shown."""
    place = piece.place
    roams = place.grip.roams if place.grip else 0.0
    growth = theme.LIFT_GROWTH * min(1.0, 240 / place.box.width) if not roams else 0.0
    scale = max(0.05, piece.scale.value) * (1 + growth * lift)
    if piece.moving and scale != piece.scale.target:
        step = _SCALE_STEP * min(1.0, 240 / place.box.width)
        scale = math.exp(_stepped(math.log(scale), step))
    painted = place.box.scaled(roams) if roams and scale != 1 else piece.paint_box
    return sprites.size_of(painted), sprites.size_of(place.box.scaled(scale))


def _foils(piece: Piece, whole: Rect) -> list[tuple[foil.Tint, Rect]]:
    sheet = piece.place.foil
    if sheet is None:
        return []
    tint = foil.Tint.CLEAR if sheet.clear else foil.Tint.RED
    if sheet.visor is None:
        return [(tint, whole)]
    visor = Rect(0, 0, sheet.visor.width * whole.width, sheet.visor.height * whole.height)
    visor.centerx = whole.left + round(sheet.visor.x * whole.width)
    visor.centery = whole.top + round(sheet.visor.y * whole.height)
    return [(tint, band) for band in foil.visor_bands(visor, round(sheet.corner * whole.width))]


def _centred(surface: Surface, x: float, y: float, alpha: int, order: object) -> Item:
    width, height = surface.get_size()
    return Item(surface, (round(x - width / 2), round(y - height / 2), width, height), alpha, order)


def _bounds(rectangle: Rect) -> tuple[int, int, int, int]:
    return rectangle.x, rectangle.y, rectangle.width, rectangle.height


def _coarse(pixels: int) -> int:
    step = _SHADOW_STEP * min(1.0, 500 / pixels)
    return max(1, round(math.exp(_stepped(math.log(pixels), step))))


def _stepped(value: float, step: float) -> float:
    return round(value / step) * step
