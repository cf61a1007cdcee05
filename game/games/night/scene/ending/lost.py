"""Night: the thief rides off across the moon, and the company rallies round what it saved."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from game.games.night.scene.ending.cast import (
    THIEF,
    THIEFS_POKE,
    WAGON,
    Cast,
    Cue,
    company,
    hopping,
    share,
    standing,
    train,
)
from game.games.night.scene.ending.stand import Stand, show_toy
from game.games.night.scene.ending.theatre import PLAYERS, SCENERY, SKY, Theatre
from game.table.drawing.looks import Picture, Puppet
from game.table.geometry import Box, Point, turn
from game.table.motion.acting import Mood
from game.table.motion.place import Place

_RIDE, _RALLY, _READY = 4.2, 4.4, 6.2
LASTS = 7.0
# With calm motion there are only these pictures: when each comes, and the moment that it shows.
STILLS = ((0.0, _RIDE), (3.0, LASTS))
CUES: tuple[Cue, ...] = (Cue(0.1, "wheels"), Cue(_RALLY, "hop"), Cue(_RALLY + 1, "saved"))
# How far the ends of the bridge lie below its middle, as a share of its height.
_SAG = 0.2
_ENGINE = 200.0, 130.0


class _Marks(NamedTuple):
    # The top of the bridge, where the thief comes to rest on it, and how large the train is.
    road: float
    halt: float
    train_scale: float
    stand: Point
    stand_width: float
    feet: float


_WIDE = _Marks(452, 510, 1.2, (818, 915), 650, 915)
_UPRIGHT = _Marks(520, 280, 0.93, (516, 1000), 760, 1375)


def play(theatre: Theatre, cast: Cast, clock: float) -> Iterator[Place]:
    marks = _UPRIGHT if theatre.upright else _WIDE
    yield from _getaway(theatre, marks, cast, clock)
    stand = Stand.holding(len(cast.saved), theatre.at(*marks.stand), marks.stand_width)
    yield from stand.lay_out()
    for index, (toy, spot) in enumerate(zip(cast.saved, stand.spots, strict=True)):
        # As the light finds them, each gives one proud hop.
        proud = 0 < clock - _RALLY - 0.7 - index / len(cast.saved) < 0.2
        yield show_toy(toy, spot.moved(0, -30 * proud))
    if clock > _RALLY:
        x, y = theatre.at(marks.stand[0], marks.feet)
        pool = Box(x, y - 230, 1000, 540) if theatre.upright else Box(x, y - 60, 1400, 260)
        light = Picture("endings/spotlight", "stretch")
        yield Place("spotlight", light, pool, SCENERY - 1, fixed=True, fade_in=0.8)
    if clock > _RALLY + 1 and stand.steps:
        badge = Box.square(stand.steps[0].x, stand.steps[0].bottom - 4, 76)
        yield Place("rosette", Picture("theatre/rosette"), badge, PLAYERS + 6, rise=3)
    yield from _company(theatre, marks, cast, stand, clock)


def _getaway(theatre: Theatre, marks: _Marks, cast: Cast, clock: float) -> Iterator[Place]:
    (halt, road), scale, floor = (
        theatre.at(marks.halt, marks.road),
        marks.train_scale,
        theatre.floor,
    )
    bridge = Box.between(floor.left, road, floor.right, floor.top + 26)
    moon = Box.square(halt + 50, road - 126, 420)
    yield Place("moon", Picture("endings/moon"), moon, SKY + 2, fixed=True)
    yield Place("bridge", Picture("endings/bridge", "stretch"), bridge, SCENERY, fixed=True)
    # He slows to a stop before the moon, so that the last picture still tells who got away.
    x = halt + (floor.right - 230 - halt) * (1 - share(clock, 0, _RIDE)) ** 1.6
    engine, angle = _on_the_bridge(bridge, x, _ENGINE, scale)
    rider = standing((engine.x + 30 * scale, engine.bottom - 42 * scale), THIEF, 0.98 * scale)
    mood = Mood.DELIGHTED if clock < LASTS else Mood.CONTENT
    yield Place(
        "thief", Puppet("thief/brazen"), rider, SCENERY + 2, angle, grip=THIEFS_POKE, mood=mood
    )
    yield Place("engine", Picture("endings/engine"), engine, SCENERY + 3, angle, rise=3)
    for index, wagon in enumerate(train(cast)):
        along = x + (_ENGINE[0] / 2 + (index + 0.5) * WAGON[0] - 4) * scale
        if along < floor.right - WAGON[0] * scale / 2:  # until then it is in the wings
            box, angle = _on_the_bridge(bridge, along, WAGON, scale)
            yield Place(("wagon", index), wagon, box, SCENERY + 1, angle, rise=3)


def _on_the_bridge(bridge: Box, x: float, size: Point, scale: float) -> tuple[Box, float]:
    out, sag = 2 * (x - bridge.x) / bridge.width, _SAG * bridge.height
    feet = x, bridge.top + sag * out**2 + 6
    # In whole degrees, so that turned pictures are met again.
    angle = round(math.degrees(math.atan(4 * sag * out / bridge.width)))
    box = standing(feet, size, scale)
    return box.centred(turn(box.centre, feet, angle)), angle


def _company(
    theatre: Theatre, marks: _Marks, cast: Cast, stand: Stand, clock: float
) -> Iterator[Place]:
    actors = list(company(cast))
    spokesman = next(actor for actor in actors if actor.is_hero)
    half, (x, y) = len(actors) // 2, theatre.at(marks.stand[0], marks.feet)
    # Upright they gather in front of the stand, and otherwise at its two ends.
    gap = stand.steps[0].width / 2 if stand.steps and not theatre.upright else 0
    room = theatre.box.width / 2 - 128 - gap
    for index, actor in enumerate(actors):
        side, rank = (-1, half - 1 - index) if index < half else (1, index - half)
        beside = half if side < 0 else len(actors) - half
        near = x + side * (gap + (rank + 0.5) * min(150, room / beside)), y
        far = x + side * (gap + room - (beside - rank - 0.5) * min(150, room / beside)), y - 46
        feet = hopping(far, near, share(clock, _RALLY + 0.08 * index, 0.8))
        mood = Mood.CAUGHT_OUT if clock < _RALLY else Mood.EAGER
        place = actor.stand(feet, 1.34, mood)
        yield place
        if actor.is_hero and clock < _RALLY:
            start = Box.square(place.box.x, place.box.top - 34, 84)
            yield Place(("startled", index), Picture("endings/start"), start, PLAYERS + 25)
        if actor is spokesman and clock > _READY:
            idea = Box.square(place.box.x + 30, place.box.top - 58, 130)
            yield Place("idea", Picture("endings/again"), idea, PLAYERS + 25, rise=4)
