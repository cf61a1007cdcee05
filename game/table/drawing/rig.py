"""A drawing cut into parts, and where each part lies in a pose."""

import cmath
import math
from collections.abc import Callable, Iterator
from functools import cache, cached_property
from typing import NamedTuple

from msgspec import Struct

from game.table.geometry import Box, Point

HAT, SPOT = "hat", "spot"
_BROW = 28.0
# Angles are rounded to these, so that a part's turned pictures are met again.
_FINE_DEGREES, _COARSE_DEGREES = 2.0, 12.0
# An angle, and what a point is multiplied by and then shifted by, as complex numbers.
_Move = tuple[float, complex, complex]
_STILL: _Move = 0.0, 1, 0


class Part(Struct, frozen=True):
    """`sway` is degrees and seconds; `drift` is across, down and seconds."""

    name: str
    on: str
    edges: tuple[float, float, float, float]
    pivot: Point | None = None
    sway: tuple[float, float] | None = None
    drift: tuple[float, float, float] | None = None


# Parts, each with its centre and size.
_Showing = list[tuple[Part, complex, float, float]]


class Pose(NamedTuple):
    """Lengths are in the drawing's units, and angles in degrees. An arm's angle is outward."""

    eyes: str = "eyes"
    mouth: str = "mouth"
    gaze: Point = (0.0, 0.0)
    head: float = 0.0
    dip: float = 0.0
    breath: float = 0.0
    jump: float = 0.0
    left_arm: float = 0.0
    right_arm: float = 0.0
    ears: float = 0.0
    # The time for what sways and drifts by itself.
    clock: float = 0.0
    asleep: bool = False


class Rig(Struct, frozen=True, dict=True):
    width: float
    height: float
    parts: tuple[Part, ...]

    @cached_property
    def named(self) -> dict[str, Part]:
        return {part.name: part for part in self.parts}

    @cached_property
    def _hat(self) -> Part:
        left, top, right, _ = self.named["head"].edges
        top = max(top, self.named["eyes"].edges[1] - _BROW)  # it flattens a tuft
        return Part(
            HAT, "head", ((left + right) / 2 - 27, top - 29, (left + right) / 2 + 27, top + 11)
        )

    def posed(self, pose: Pose, hatted: bool = False) -> Iterator[tuple[str, Box, float]]:
        """The name, box and angle of each part that shows, from the back to the front."""
        moves: dict[str, _Move] = {}

        def move_of(part: Part | None) -> _Move:
            if part is None:
                return _STILL
            if part.name not in moves:
                carrier = move_of(self.named.get(part.on))
                moves[part.name] = _carried(_move(part, pose), part.pivot, carrier)
            return moves[part.name]

        for part, centre, width, height in self._showing(pose.eyes, pose.mouth, hatted):
            angle, spin, shift = move_of(part)
            at, jump = centre * spin + shift, pose.jump * (part.name != "base")
            yield part.name, Box(at.real, at.imag - jump, width, height), angle

    @cached_property
    def _showing(self) -> Callable[[str, str, bool], _Showing]:
        @cache
        def showing(eyes: str, mouth: str, hatted: bool) -> _Showing:
            faces = {
                "eyes": eyes if eyes in self.named else "eyes",
                "mouth": mouth if mouth in self.named else "mouth",
            }
            return [
                (part, complex(*box.centre), *box.size)
                for part in ((*self.parts, self._hat) if hatted else self.parts)
                if faces.get(part.name.partition("-")[0], part.name) == part.name
                for box in [Box.between(*part.edges)]
            ]

        return showing


def _carried(own: tuple[float, float, float], pivot: Point | None, carrier: _Move) -> _Move:
    (degrees, across, down), (angle, spin, shift) = own, carrier
    if not (degrees and pivot):
        return angle, spin, shift + complex(across, down) * spin
    turn, about = cmath.rect(1, math.radians(degrees)), complex(*pivot)
    moved = about - about * turn + complex(across, down)
    return angle + degrees, turn * spin, shift + moved * spin


def _move(part: Part, pose: Pose) -> tuple[float, float, float]:
    """Degrees, across and down, against the part that carries it."""
    degrees = across = down = 0.0
    match part.name:
        case "body":
            down = -pose.breath
        case "head":
            degrees, across, down = pose.head, pose.gaze[0] * 0.5, pose.dip
        case "eyes" | "eyes-wide":
            across, down = pose.gaze
        case "arm-left":
            degrees = pose.left_arm
        case "arm-right":
            degrees = -pose.right_arm
        case "ear-left":
            degrees = -pose.ears
        case "ear-right":
            degrees = pose.ears
    if part.sway:
        degrees += part.sway[0] * math.sin(math.tau * pose.clock / part.sway[1])
    if part.drift:
        share = math.sin(math.tau * pose.clock / part.drift[2])
        across, down = across + part.drift[0] * share, down + part.drift[1] * share
    step = _FINE_DEGREES if abs(degrees) < 24 else _COARSE_DEGREES
    return round(degrees / step) * step, across, down
