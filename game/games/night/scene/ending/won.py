"""Dawn: the toys parade on, the company takes its bow, and the thief is given a toy after all."""

from collections.abc import Iterator
from typing import NamedTuple

from game.games.night.rules.toys import HEROES
from game.games.night.scene.ending.cast import (
    POKE,
    SULK,
    THIEF,
    THIEFS_POKE,
    WAGON,
    Actor,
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
from game.shell.playing.confetti import fallen_confetti
from game.table.drawing.looks import Picture, Puppet
from game.table.geometry import Box, Point
from game.table.motion.acting import Mood
from game.table.motion.place import Place

# The toys have all set out by the end of `_PARADE`, and march at `_PACE` units a second.
_PARADE, _PACE = 3.4, 640.0
_BOWS, _WALK, _FREED, _HUG, _BACK, LASTS = 4.4, 6.8, 7.7, 8.7, 9.8, 12.0
# With calm motion there are only these pictures: when each comes, and the moment that it shows.
STILLS = ((0.0, _WALK - 0.1), (4.0, LASTS))
_CANNONS = tuple(Actor(f"heroes/{hero}", True) for hero in HEROES)
CUES: tuple[Cue, ...] = (
    Cue(0.1, "dawn"),
    Cue(_BOWS - 2, "star", "endings/confetti", _CANNONS),
    Cue(_BOWS + 1.6, "star", "endings/confetti", _CANNONS),
    Cue(_WALK, "hop"),
    Cue(_FREED, "leap"),
    Cue(_HUG, "saved", "icons/heart", ("thief",)),
)


class _Marks(NamedTuple):
    sun: Point
    stand: Point
    stand_width: float
    company: Point
    company_width: float
    wagons: Point
    thief: Point


_WIDE = _Marks((1310, 300), (610, 650), 940, (590, 910), 900, (1305, 652), (1340, 944))
_UPRIGHT = _Marks((700, 290), (516, 770), 790, (516, 1075), 790, (325, 1350), (790, 1385))


def play(theatre: Theatre, cast: Cast, clock: float) -> Iterator[Place]:
    marks = _UPRIGHT if theatre.upright else _WIDE
    sun = Box.square(*theatre.at(*marks.sun), 250).moved(0, 170 * (1 - share(clock, 0, 2.5)) ** 2)
    yield Place("sun", Picture("theatre/sun"), sun, SKY + 2, rise=5, grip=POKE)
    yield from fallen_confetti(theatre.floor.inset(70, 24), SCENERY)
    x, y = theatre.at(*marks.wagons)
    scale = 0.82 if cast.wagons > 3 else 1.1
    for index, wagon in enumerate(train(cast)):
        feet = x + (index - (cast.wagons - 1) / 2) * WAGON[0] * scale, y
        yield Place(("wagon", index), wagon, standing(feet, WAGON, scale), PLAYERS, rise=3)
    thief = standing(theatre.at(*marks.thief), THIEF, 1.34)
    *_, giver = actors = list(_company(theatre, marks, cast, thief, clock))
    yield from actors
    yield from _toys(theatre, marks, cast, giver.box, thief, clock)
    yield from _thief(thief, clock)


def _company(
    theatre: Theatre, marks: _Marks, cast: Cast, thief: Box, clock: float
) -> Iterator[Place]:
    actors = list(company(cast))
    x, y = theatre.at(*marks.company)
    apart = min(210, marks.company_width / len(actors))
    for index, actor in enumerate(actors):
        feet = x + (index - (len(actors) - 1) / 2) * apart, y
        # The bow runs along the line, and then all take it together.
        bows = 0 < clock - _BOWS - 0.12 * index < 0.45 or 0 < clock - _BOWS - 1.2 < 0.45
        mood = Mood.DELIGHTED if clock < LASTS and not bows else Mood.CONTENT
        if actor is actors[-1] and clock > _WALK - 0.3:
            beside = thief.left - 60, thief.bottom - 16
            away = share(clock, _WALK, _FREED - _WALK) - share(clock, _BACK, 0.8)
            feet, mood = hopping(feet, beside, away), Mood.CONTENT if clock < _HUG else mood
        yield actor.stand((feet[0] + 22 * bows, feet[1] + 14 * bows), 1.48, mood, 18 * bows)


def _toys(
    theatre: Theatre, marks: _Marks, cast: Cast, giver: Box, thief: Box, clock: float
) -> Iterator[Place]:
    # The present leaves no gap on the stand, because the hero brings it on.
    present = "teddy-bear" if "teddy-bear" in cast.saved or not cast.saved else cast.saved[-1]
    toys = [toy for toy in cast.saved if toy != present]
    stand = Stand.holding(len(toys), theatre.at(*marks.stand), marks.stand_width)
    yield from stand.lay_out()
    # Those with furthest to go lead, so that nobody overtakes.
    order = sorted(zip(toys, stand.spots, strict=True), key=lambda each: -each[1].x)
    for index, (toy, spot) in enumerate(order):
        # In single file along the bottom step, and then up to its own.
        wing, below = (theatre.box.left + 70, stand.spots[0].y), (spot.x, stand.spots[0].y)
        sets_out, takes = _PARADE * index / len(toys), (spot.x - wing[0]) / _PACE
        if done := share(clock, sets_out, takes):
            at = hopping(wing, below, done) if done < 1 else spot.centre
            yield show_toy(toy, spot.centred(at))
    hand = giver.x + 0.42 * giver.width, giver.y + 0.12 * giver.height
    lap = thief.x - 0.04 * thief.width, thief.y + 0.25 * thief.height
    held = hopping(hand, lap, share(clock, _HUG - 0.5, 0.5), 400)
    yield show_toy(present, Box.square(*held, 122), PLAYERS + 32)


def _thief(box: Box, clock: float) -> Iterator[Place]:
    hugs = clock >= _HUG
    look = Puppet("endings/thief-beaming" if hugs else "endings/thief-sulking")
    yield Place("thief", look, box, PLAYERS + 30, rise=6, grip=THIEFS_POKE if hugs else SULK)
    if hugs:
        yield Place("paws", Picture("endings/paws"), box, PLAYERS + 33, fixed=True)
        hearts = Box.square(box.right - 30, box.top + 50, 110)
        yield Place("hearts", Puppet("endings/hearts"), hearts, PLAYERS + 34)
    elif (lifted := share(clock, _FREED, 0.4)) < 1:
        net = box.moved(0, -220 * lifted)
        yield Place("net", Picture("thief/foiled-net"), net, PLAYERS + 31)
