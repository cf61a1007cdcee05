"""Room to play on any map: each place large enough to touch, and none hidden by another."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from msgspec.structs import replace

from game.core.board import Board, Spot, turned


class _Room(NamedTuple):
    """In the pixels of our own maps, which are `size` large. The prompt covers `headroom`."""

    size: tuple[float, float]
    headroom: float
    least: dict[str, tuple[float, float]]
    # The kinds that are played from in the same step.
    rivals: tuple[tuple[str, ...], ...]


_CARD, _SNAPSHOT, _BUTTON, _ROW = (48.0, 60.0), (60.0, 84.0), (70.0, 70.0), (156.0, 50.0)
_ROOMS = {
    "purrfect-pick": _Room(
        (1040, 980),
        0,
        dict.fromkeys(("space", "deck", "discard", "action"), _CARD)
        | dict.fromkeys(("snapshot", "snapshot-deck"), _SNAPSHOT)
        | {"board": (240, 200), "paw": (30, 30), "done": _BUTTON},
        (("space", "deck", "done"), ("snapshot", "done"), ("paw",)),
    ),
    "night-sight": _Room(
        (1920, 1080),
        96,
        dict.fromkeys(("shelf", "doorstep", "tray", "rack"), _ROW)
        | {"store": (156, 156), "pile": (200, 100), "mask": (90, 50), "ledge": (50, 50)}
        | {"button": _BUTTON},
        (("shelf", "button"), ("tray", "button"), ("pile", "button"), ("store",), ("ledge",)),
    ),
}
_LARGEST = 1.25
# The shapes of the cards that lie in these places.
_SHAPES = {"space": 124 / 156, "deck": 124 / 156, "snapshot": 196 / 274}
_TURNED = ("space", "snapshot")
_FIGURE, _FIGURE_RISE = 104.0, 0.16
# A finger needs more than a sliver, so a quarter of a place must show.
_SAMPLES = (-0.25, 0.0, 0.25)


def headroom(game: str, width: float, height: float) -> float:
    """What the prompt takes of a map of that size, were it added above."""
    room = _ROOMS[game]
    return room.headroom * max(width / room.size[0], height / (room.size[1] - room.headroom))


def with_room(board: Board) -> Board:
    """As it is drawn: a place is never too small to use, vast, or under the prompt."""
    room, unit = _ROOMS[board.game], _unit(board)
    needed = {kind for kinds in room.rivals for kind in kinds}

    def fitted(spot: Spot) -> Spot:
        least, most = room.least.get(spot.kind), _LARGEST * max(room.size) * unit
        width, height = (
            min(max(side, smallest * unit), most)
            for side, smallest in zip((spot.width, spot.height), least or (8, 8), strict=True)
        )
        clear = min(board.height, (room.headroom + _BUTTON[1] / 2) * unit)
        y = max(spot.y, clear) if room.headroom and spot.kind in needed else spot.y
        return replace(spot, y=y, width=width, height=height)

    return replace(board, spots=tuple(map(fitted, board.spots)))


def hidden_place(board: Board) -> tuple[Spot, Spot] | None:
    """A place that nobody could touch, and one that lies over it."""
    board = with_room(board)
    side = _FIGURE * _unit(board)
    cats = [
        replace(paw, kind="cat on", y=paw.y - side * _FIGURE_RISE, width=side, height=side)
        for paw in board.all("paw")
    ]
    for kinds in _ROOMS[board.game].rivals:
        spots = [_as_played(spot) for spot in board.spots if spot.kind in kinds]
        for spot in spots:
            others = [other for other in spots if other is not spot]
            for part in _parts(spot):
                free = [at for at in _points(part, board) if not _over(at, others)]
                if not free:
                    return spot, _over((part.x, part.y), others) or spot
                for cat in cats if spot.kind != "paw" else ():
                    if all(_over(at, [cat]) for at in free):
                        return spot, cat
    return None


def _unit(board: Board) -> float:
    size = _ROOMS[board.game].size
    return max(board.width / size[0], board.height / size[1])


def _as_played(spot: Spot) -> Spot:
    shape = _SHAPES.get(spot.kind)
    width = min(spot.width, spot.height * shape) if shape else spot.width
    height = width / shape if shape else spot.height
    return replace(spot, width=width, height=height, angle=spot.angle * (spot.kind in _TURNED))


def _parts(spot: Spot) -> list[Spot]:
    """A row holds three tiles, and each must show."""
    if spot.kind not in ("shelf", "tray", "pile"):
        return [spot]
    third = spot.width / 3
    side = min(third, spot.height)
    return [replace(spot, x=spot.x + n * third, width=side, height=side) for n in (-1, 0, 1)]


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
