"""A map's spots on the table, and the scenery that answers a poke."""

from collections.abc import Iterator

from game.core.board import SCENERY, Board
from game.table.drawing.looks import Puppet
from game.table.geometry import Box, Frame
from game.table.motion.place import Grip, Place


def spots_of(board: Board, frame: Frame) -> dict[str, list[Box]]:
    spots: dict[str, list[Box]] = {}
    for spot in board.spots:
        spots.setdefault(spot.kind, []).append(frame(spot.x, spot.y, spot.width, spot.height))
    return spots


def lay_out_scenery(board: Board, frame: Frame, z: float) -> Iterator[Place]:
    for index, spot in enumerate(board.all(SCENERY)):
        box = frame(spot.x, spot.y, spot.width, spot.height)
        look = Puppet(f"{SCENERY}/{spot.name}")
        yield Place((SCENERY, index), look, box, z + index / 1000, spot.angle, grip=Grip(idle=True))
