"""A piece, as it is at this moment, turned into items for the compositor."""

import math
from collections.abc import Iterable
from concurrent.futures import Future
from functools import partial

from pygame import Rect, Surface

from game.table import theme
from game.table.drawing import foil
from game.table.drawing.canvas import Look
from game.table.drawing.compositor import Item, Light
from game.table.drawing.looks import Nothing, Picture, Puppet
from game.table.drawing.materials import PUNCHED_ROOM, PunchedCard
from game.table.drawing.painter import Need
from game.table.drawing.rig import Pose, Rig
from game.table.drawing.sprites import LIFTED_SPREAD, Sprites, kept_of
from game.table.drawing.surfaces import Size
from game.table.geometry import Box, Point, turn
from game.table.motion.piece import Piece, squared
from game.table.motion.place import Place

# While a piece moves its pose is rounded to these steps, so that poses are met again.
_SCALE_STEP, _ANGLE_STEP, _LEAN_STEPS, _FLIP_STEP = 0.02, 1.5, 5, 3.0
_LEAN_STEPS_IN_FLIGHT, _SHADOW_STEP = 2, 0.06
_GLOW_SPREAD = 13.0
_SOLID_MARGIN = 0.06

Painting = list[Future[list[Item]]]


def warm(places: Iterable[Place], sprites: Sprites, need: Need = Need.AHEAD) -> Painting:
    """Has the painter prepare all that these places need at rest.

    For as long as the result is kept, so are the pictures.
    """

    def prepare(place: Place) -> list[Item]:
        return portray(Piece(place, 0), sprites)

    if not sprites.painter.in_background:
        return []
    shown = [place for place in places if place.opacity and not place.wash]
    for place in shown:
        sprites.keep_face(place.look, sprites.size_of(place.box))
    return [sprites.painter.order(partial(prepare, place), need) for place in shown]


def centre_of(piece: Piece, sprites: Sprites) -> Point:
    return sprites.pixel((piece.x.value, piece.y.value - piece.hop.value))


def portray(piece: Piece, sprites: Sprites) -> list[Item]:
    place = piece.place
    alpha = round(255 * piece.opacity)
    if not alpha:
        return []
    order, angle = piece.order, piece.angle.value
    look, tilt, lift = _turning(piece)
    painted, size = _sizes(piece, sprites, lift)
    if piece.moving:
        steps = _LEAN_STEPS if piece.held else _LEAN_STEPS_IN_FLIGHT
        lean = round(piece.lean.value * steps) / steps
        swing = lean * theme.SWAY_DEGREES + piece.wobble.value + angle - piece.angle.target
        angle = piece.angle.target + _stepped(swing, _ANGLE_STEP)
        tilt = tilt or (lean * theme.TILT_DEGREES if place.material in ("card", "tile") else 0.0)
    x, y = centre_of(piece, sprites)
    whole = Rect(round(x - size[0] / 2), round(y - size[1] / 2), *size)
    if place.wash:
        return [Item(place.wash, _bounds(whole), alpha, order)]
    if place.lights:
        return [Item(Light(sprites.face(look, size)), _bounds(whole), alpha, order)]
    items = [Item(tint, _bounds(band), alpha, order) for tint, band in _foils(piece, whole)]
    if isinstance(look, Nothing):
        return items
    outline_size = painted if look.outline is look else sprites.size_of(place.box)
    passing = piece.moving and (size != painted or angle != place.angle or bool(tilt))
    if place.rise:
        height = place.rise + 16 * max(0.0, lift)
        narrow = max(2, round(size[0] * _stepped(math.cos(math.radians(tilt)), 0.125))), size[1]
        narrow = kept_of(look, narrow)
        if passing:
            narrow = _coarse(narrow[0]), _coarse(narrow[1])  # a soft shadow hides the steps
        spread, slant = (6.0, place.angle) if height < 8 else (LIFTED_SPREAD, piece.angle.target)
        shadow = sprites.halo(
            look.outline, outline_size, narrow, slant, theme.SHADOW, spread, passing
        )
        at = sprites.pixel((piece.x.value + 0.7 * height, piece.y.value + height))
        items.append(_centred(shadow, at[0] + look.half * narrow[0] / 2, at[1], alpha, order))
    if piece.glow and piece.glow_colour and not tilt and not piece.held:
        glow = sprites.halo(
            look.outline, outline_size, size, angle, piece.glow_colour, _GLOW_SPREAD, passing
        )
        items.append(_centred(glow, x, y, round(alpha * piece.glow), order))
    stand = Box(x, y, *size)
    if isinstance(look, Puppet) and (parts := _parts(look, piece, sprites, stand, angle)):
        return items + parts
    rider = place.rider if piece.is_fondled and piece.pose and piece.old_look is None else None
    look = rider.without if rider else look
    if size == painted and angle == place.angle and not tilt:
        surface = sprites.lying(look, size, angle)
    else:
        surface = sprites.posed(look, painted, size, angle, tilt, place.thickness)
    face = _centred(surface, x + look.half * surface.width / 2, y, alpha, order)
    if alpha == 255 and not angle and not tilt:
        if look.opaque:
            face = face._replace(solid=face.bounds)
        elif place.material == "board":
            margin = -2 * round(min(size) * _SOLID_MARGIN)
            face = face._replace(solid=_bounds(whole.inflate(margin, margin)))
    if rider:
        width = sprites.size_of(place.box)[0]
        centre = turn((x + rider.box.x * width, y + rider.box.y * width), (x, y), angle)
        stand = Box(*centre, rider.box.width * width, rider.box.height * width)
        return [*items, face, *_parts(Puppet(rider.puppet), piece, sprites, stand, squared(angle))]
    return [*items, face]


def _turning(piece: Piece) -> tuple[Look, float, float]:
    """The look that shows, how far it is tilted, and how high it is lifted."""
    place, lift = piece.place, piece.lift.value
    if piece.peeled and place.grip and place.grip.other_side:
        eased, first, second = piece.peeled, place.look, place.grip.other_side
    elif piece.old_look is not None:
        eased, first, second = piece.turned**2 * (3 - 2 * piece.turned), piece.old_look, place.look
    else:
        return place.look, 0.0, lift
    tilt = piece.turn_sign * _stepped(180 * eased - (0 if eased < 0.5 else 180), _FLIP_STEP)
    return first if eased < 0.5 else second, tilt, max(lift, math.sin(math.pi * eased))


def _parts(puppet: Puppet, piece: Piece, sprites: Sprites, stand: Box, angle: float) -> list[Item]:
    """A puppet in its pose, in a box of pixels. None for a drawing that is not cut into parts."""
    rig, pose = sprites.art.rig(puppet.key), piece.pose or Pose()
    if rig is None:
        return []
    scale = min(stand.width / rig.width, stand.height / rig.height)
    # While it grows or shrinks, its parts are scaled from those of its size at rest.
    usual = scale if piece.place.rider else _scale_in(piece.paint_box, rig) * sprites.unit
    parts: list[tuple[Look, Box, float]] = [
        (Picture(picture, "stretch"), box, turned)
        for picture, box, turned in puppet.parts(sprites.art, rig, pose)
    ]
    if puppet.punched:
        card = Box.at(0, -pose.jump, rig.width, rig.height).scaled(PUNCHED_ROOM)
        parts.insert(0, (PunchedCard(puppet.key), card, 0.0))
    if pose.asleep and "mouth" in rig.named and piece.place.rise:
        parts.append((Picture("icons/asleep", "stretch"), Box.square(rig.width * 0.9, 12, 44), 0.0))
    items, alpha = [], round(255 * piece.opacity)
    for look, box, degrees in parts:
        size = _pixels(box, scale)
        painted = size if usual == scale else _pixels(box, usual)
        sprite = sprites.posed(look, painted, size, angle + degrees, 0.0, 0.0)
        across, down = (box.x - rig.width / 2) * scale, (box.y - rig.height / 2) * scale
        at = stand.x + across, stand.y + down
        at = turn(at, stand.centre, angle) if angle else at
        items.append(_centred(sprite, *at, alpha, piece.order))
    return items


def _scale_in(box: Box, rig: Rig) -> float:
    return min(box.width / rig.width, box.height / rig.height)


def _pixels(box: Box, scale: float) -> Size:
    return round(box.width * scale) or 1, round(box.height * scale) or 1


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
