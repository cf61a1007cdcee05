"""The playroom's three frames, and what the children have hung in them."""

from collections.abc import Iterator
from typing import NamedTuple

from game.shell.album.contents import Thing, thing_of
from game.shell.album.prints import Framed, Snap, animal_of
from game.shell.people import person_of
from game.shell.stage import Stage
from game.storage.family import FRAMES, Member
from game.table.drawing.canvas import Look
from game.table.drawing.looks import Picture

_UNTIL_THEN = ("items/rainbow", "friends/duckling", "friends/bunny")


class Hanging(NamedTuple):
    look: Look
    member: Member | None = None
    thing: Thing | None = None


def hangings(stage: Stage) -> Iterator[Hanging]:
    frames = stage.family.frames()
    for number in range(FRAMES):
        member, hung = frames.get(number, (None, None))
        find = stage.family.album(member).of(hung.game).get(hung.id) if member and hung else None
        if member and hung and find and (thing := thing_of(stage, hung.game, find)):
            picture = Snap(thing, animal_of(person_of(member, stage)))
            yield Hanging(Framed(number, picture), member, thing)
        else:
            yield Hanging(Framed(number, Picture(_UNTIL_THEN[number])))
