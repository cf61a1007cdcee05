"""Who and what is on the stage, and how each is stood there."""

import math
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from msgspec import Struct

from game.games.night.rules.toys import HEROES
from game.games.night.scene.ending.theatre import PLAYERS
from game.shell.seating import FIGURE
from game.table.drawing.canvas import Canvas, Look
from game.table.drawing.looks import Puppet
from game.table.geometry import Box, Point
from game.table.motion.acting import Mood
from game.table.motion.place import Grip, Key, Place

HERO, THIEF, WAGON = (124.0, 190.0), (170.0, 210.0), (104.0, 150.0)
POKE = Grip(idle=True)
THIEFS_POKE, SULK = Grip(idle=True, call="snicker"), Grip(idle=True, call="grumble")


class Cast(NamedTuple):
    won: bool
    saved: tuple[str, ...]
    stolen: tuple[str, ...]
    wagons: int
    # The players' figures, by the store of each one's hero.
    figures: Mapping[int, str]
    hats: Mapping[int, str] = {}


class Cue(NamedTuple):
    """A sound, and perhaps a burst of pictures from each piece whose key is in `at`."""

    seconds: float
    sound: str
    burst: str = ""
    at: tuple[Key, ...] = ()


class Actor(Struct, frozen=True):
    """A hero or a player's figure. It is its own key."""

    picture: str
    is_hero: bool
    hat: str = ""

    def stand(self, feet: Point, scale: float, mood: Mood, angle: float = 0.0) -> Place:
        box = standing(feet, HERO, scale) if self.is_hero else standing(feet, FIGURE, 0.74 * scale)
        # The figures are shorter, so they stand in front.
        box, z = (box, PLAYERS + 20) if self.is_hero else (box.moved(0, 16), PLAYERS + 22)
        look = Puppet(self.picture, self.hat, punched=not self.is_hero)
        call = f"{self.picture.removeprefix('heroes/')}-hero" if self.is_hero else ""
        return Place(self, look, box, z, angle, rise=6, grip=Grip(idle=True, call=call), mood=mood)


class Wagon(Look, frozen=True):
    toy: str
    last: bool

    def paint(self, canvas: Canvas) -> None:
        canvas.plan(WAGON[0])
        canvas.picture("thief/last-wagon" if self.last else "thief/wagon", fit="stretch")
        if self.toy:
            bed = Box.between(6, 10, 98, 102)
            canvas.picture("tiles/face", bed)
            canvas.picture(f"toys/{self.toy}", bed.scaled(0.84))


def company(cast: Cast) -> Iterator[Actor]:
    """From left to right, each player beside their hero."""
    for store, hero in enumerate(HEROES):
        if store in cast.figures:
            yield Actor(cast.figures[store], False, cast.hats.get(store, ""))
        yield Actor(f"heroes/{hero}", True)


def train(cast: Cast) -> list[Wagon]:
    loads = [*cast.stolen, *[""] * (cast.wagons - len(cast.stolen))]
    return [Wagon(toy, index == cast.wagons - 1) for index, toy in enumerate(loads)]


def standing(feet: Point, size: Point, scale: float = 1.0) -> Box:
    return Box(feet[0], feet[1] - size[1] * scale / 2, size[0] * scale, size[1] * scale)


def share(clock: float, begins: float, lasts: float) -> float:
    """How much of a move has been made, from 0 to 1."""
    return max(0.0, min(1.0, (clock - begins) / lasts))


def hopping(start: Point, end: Point, done: float, stride: float = 150) -> Point:
    hops = max(1, round(math.dist(start, end) / stride))
    x, y = (a + (b - a) * done for a, b in zip(start, end, strict=True))
    return end if done == 1 else (x, y - 34 * abs(math.sin(math.pi * hops * done)))
