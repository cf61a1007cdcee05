"""On a portrait: the pad that has claimed it, or an invitation to take over from a bot."""

from collections.abc import Container, Iterator, Mapping
from functools import partial

from msgspec.structs import replace

from game.host.host import AnyHost
from game.shell.menus.pause import ask_who_plays
from game.shell.people import Portrait
from game.shell.stage import Stage
from game.table.drawing.looks import Picture
from game.table.geometry import Box
from game.table.motion.place import Action, Grip, Key, Place


def seat_marks(
    stage: Stage,
    host: AnyHost,
    places: Mapping[Key, Place],
    claimed: Container[int],
    reseated: Action,
) -> Iterator[Place]:
    invites = stage.go.is_public and host.people and not host.match.over
    for index, seat in enumerate(host.match.seats):
        face = places[Portrait(index)]
        corner = Box.square(
            face.box.x + 0.37 * face.box.width, face.box.y + 0.2 * face.box.height, 44
        )
        if index in claimed:
            yield Place(("pad", index), Picture("icons/gamepad"), corner, face.z + 1)
        elif invites and seat.bot and face.grip and face.grip.idle:
            yield Place(("join", index), Picture("icons/plus"), corner, face.z + 1)
            yield replace(face, grip=Grip(partial(ask_who_plays, stage, host, index, reseated)))
