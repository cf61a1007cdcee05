"""Room to play on any map: each place large enough to touch, and none hidden by another."""

from collections.abc import Iterator
from itertools import product

from msgspec.structs import replace

from game.content.map_plan import BUTTON, Room
from game.core.board import Board, Spot, turned

_LARGEST = 1.25
# A finger needs more than a sliver, so a quarter of a place must show.
_SAMPLES = (-0.25, 0.0, 0.25)


def headroom(room: Room, width: float, height: float) -> float:
    """What the prompt takes of a map of that size, were it added above."""
    return room.headroom * max(width / room.size[0], height / (room.size[1] - room.headroom))


def with_room(board: Board, room: Room) -> Board:
    """As it is drawn: a place is never too small to use, vast, or under the prompt."""
    unit = _unit(board, room)
    needed = {kind for kinds in room.rivals for kind in kinds}

    def fitted(spot: Spot) -> Spot:
        least, most = room.least.get(spot.kind), _LARGEST * max(room.size) * unit
        width, height = (
            min(max(side, smallest * unit), most)
            for side, smallest in zip((spot.width, spot.height), least or (8, 8), strict=True)
        )
        clear = min(board.height, (room.headroom + BUTTON[1] / 2) * unit)
        y = max(spot.y, clear) if room.headroom and spot.kind in needed else spot.y
        return replace(spot, y=y, width=width, height=height)

    return replace(board, spots=tuple(map(fitted, board.spots)))


def hidden_place(board: Board, room: Room) -> tuple[Spot, Spot] | None:
    """A place that nobody could touch, and one that lies over it."""
    board = with_room(board, room)
    for kinds in room.rivals:
        spots = [_as_played(spot, room) for spot in board.spots if spot.kind in kinds]
        for spot in spots:
            others = [other for other in spots if other is not spot]
            for part in _thirds(spot) if spot.kind in room.rows else [spot]:
                free = [at for at in _points(part, board) if not _over(at, others)]
                if not free:
                    return spot, _over((part.x, part.y), others) or spot
                for figure in _figures_before(spot, board, room):
                    if all(_over(at, [figure]) for at in free):
                        return spot, figure
    return None


def _unit(board: Board, room: Room) -> float:
    return max(board.width / room.size[0], board.height / room.size[1])


def _figures_before(spot: Spot, board: Board, room: Room) -> Iterator[Spot]:
    if room.figure and spot.kind != room.figure.on:
        kind, side = f"{room.figure.name} on", room.figure.side * _unit(board, room)
        for stand in board.all(room.figure.on):
            y = stand.y - side * room.figure.rise
            yield replace(stand, kind=kind, y=y, width=side, height=side)


def _as_played(spot: Spot, room: Room) -> Spot:
    shape = room.shapes.get(spot.kind)
    width = min(spot.width, spot.height * shape) if shape else spot.width
    height = width / shape if shape else spot.height
    return replace(spot, width=width, height=height, angle=spot.angle * (spot.kind in room.turned))


def _thirds(row: Spot) -> list[Spot]:
    third = row.width / 3
    side = min(third, row.height)
    return [replace(row, x=row.x + n * third, width=side, height=side) for n in (-1, 0, 1)]


def _points(spot: Spot, board: Board) -> Iterator[tuple[float, float]]:
    for across, down in product(_SAMPLES, repeat=2):
        x, y = turned(across * spot.width, down * spot.height, spot.angle)
        if 0 <= spot.x + x <= board.width and 0 <= spot.y + y <= board.height:
            yield spot.x + x, spot.y + y


def _over(point: tuple[float, float], spots: list[Spot]) -> Spot | None:
    for spot in spots:
        x, y = turned(point[0] - spot.x, point[1] - spot.y, -spot.angle)
        if abs(x) <= spot.width / 2 and abs(y) <= spot.height / 2:
            return spot
    return None
