"""Colours, layers and the feel of motion. Lengths are units: pixels on a 1080p screen."""

from typing import NamedTuple

Colour = tuple[int, int, int]

INK: Colour = (74, 46, 42)
SOFT_INK: Colour = (112, 80, 70)
WHITE: Colour = (255, 255, 255)
CREAM: Colour = (255, 250, 240)
PARCHMENT: Colour = (246, 232, 208)
PEACH: Colour = (255, 201, 163)
PINK: Colour = (255, 179, 196)
RED: Colour = (232, 80, 79)
ORANGE: Colour = (255, 159, 76)
BUTTER: Colour = (255, 216, 77)
LEAF: Colour = (140, 207, 106)
MINT: Colour = (143, 214, 189)
SKY: Colour = (124, 200, 236)
LILAC: Colour = (191, 163, 236)
WOOD: Colour = (217, 165, 102)
CARDBOARD: Colour = (190, 148, 100)
INDIGO: Colour = (59, 58, 122)
DUSK: Colour = (44, 28, 48)
SHADOW: Colour = (52, 28, 24)
GLOW: Colour = (255, 244, 110)
GLOW_FRINGE: Colour = (255, 140, 10)
GREY: Colour = (222, 212, 200)
BEECH: Colour = (248, 228, 192)
END_GRAIN: Colour = (160, 108, 62)
CUT_EDGE: Colour = (178, 154, 128)
POINTER: Colour = (226, 36, 122)
VEIL: Colour = (124, 108, 128)
CORAL: Colour = (255, 138, 128)
# In the order of the names in `core.seats.COLOURS`.
SEAT_COLOURS: tuple[Colour, ...] = (PINK, SKY, LEAF, BUTTER, LILAC, ORANGE, MINT, CORAL)


def mix(first: Colour, second: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(first, second, strict=True))
    return red, green, blue


def wool(colour: Colour) -> Colour:
    """Deeper than the same colour in print, so that pale things show on it."""
    top = max(colour)
    red, green, blue = (max(0, round(top - 1.12 * (top - part))) for part in colour)
    return red, green, blue


class Layer:
    """Heights above the table, for `Place.z`."""

    BACKDROP = 0
    FURNITURE = 10
    PIECES = 100
    LIGHT = 390
    AIR = 400
    POINTERS = 420
    FOIL = 500
    VEIL = 600
    TRAY = 620
    CONTROLS = 800
    ZOOM = 900
    HANDS = 950


class Tuning(NamedTuple):
    """A spring's natural frequency in radians a second, and its damping ratio, below 1."""

    frequency: float
    damping: float


TRAVEL = Tuning(13.0, 0.74)
GROW = Tuning(17.0, 0.7)
LIFT = Tuning(26.0, 0.7)
SWAY = Tuning(15.0, 0.5)
WOBBLE = Tuning(20.0, 0.28)

DESIGN_LONG, DESIGN_SHORT = 1920, 1080
SMALLEST_TARGET = 72
LIFT_GROWTH = 0.08
HOVER_LIFT = 0.35
OFFERED_RISE = 7.0
SWAY_DEGREES = 11.0
TILT_DEGREES = 26.0
FULL_SWAY_SPEED = 1900.0
FLIP_SECONDS = 0.45
FADE_SECONDS = 0.16
# A fade of the foil always finishes before it reverses, so it flashes at most 1.25 times a second.
FOIL_FADE_SECONDS = 0.4
