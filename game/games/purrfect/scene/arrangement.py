"""How the table is shared out between the board, the piles, the Snapshots and the seats."""

import math
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from game.content.maps import builtin_board
from game.core.board import SCENERY, Board
from game.games.purrfect.content.maps import CARD, MAPS, SNAPSHOT
from game.shell.bar_room import CONTROLS_HEIGHT, below_bar
from game.shell.playing.scenery import spots_of
from game.shell.seating import SeatRoom, seat_room
from game.table.geometry import Box, Frame

_ON_THE_BOARD = ("board", "space", "paw", SCENERY)
_EDGE, _GAP = 22.0, 16.0
# How many seats lie left of the board, beyond it and right of it.
_ROUND_THE_TABLE = {2: (1, 0, 1), 3: (1, 1, 1), 4: (2, 0, 2), 5: (2, 1, 2)}
# The width that a side needs for one seat, and for two.
_SIDE = {1: 272.0, 2: 360.0}
_WIDEST_SIDE, _FAR_SEAT, _DEEPEST_SEAT = 470.0, 226.0, 400.0
_COLUMN, _NARROW_COLUMN, _WIDEST_COLUMN = 404.0, 380.0, 440.0
_LARGEST_BOARD, _MOST_GROWTH, _BETWEEN_CARDS = 1.3, 1.13, 40.0
_DECK, _BUTTON = (136.0, 190.0), (150.0, 132.0)


class Arrangement(NamedTuple):
    """`spots` has the boxes of each class of the map, which `frame` lays on the table."""

    frame: Frame
    spots: dict[str, list[Box]]
    seats: list[SeatRoom]
    # The room of the piles and the Snapshots, and any that is left over for a mug of cocoa.
    beside: Box
    spare: list[Box]


@lru_cache(maxsize=8)
def arrange(board: Board, area: Box, seats: int, tabletop: bool, barred: bool) -> Arrangement:
    """With `barred`, a bar runs along the whole top, and not only buttons in its corners."""
    room = below_bar(area) if barred else area
    top = room.top if barred else CONTROLS_HEIGHT
    if not has_usual_piles(board):
        return _as_drawn(board, room, top, seats, tabletop)
    lay = _wide if area.width > area.height else _upright
    face, beside, piles, rooms, spare = lay(room, top, seats)
    edge = board.one("board")
    scale = face.width / edge.width
    left, above = (edge.x - edge.width / 2) * scale, (edge.y - edge.height / 2) * scale
    frame = Frame(face.moved(-left, -above), scale)
    spots = spots_of(board, frame) | piles
    growth = _growth(spots["space"], scale)
    spots["space"] = [space.scaled(growth) for space in spots["space"]]
    seated = [seat_room(box, angle * tabletop) for box, angle in rooms]
    return Arrangement(frame, spots, seated, beside, spare)


def usual_board() -> Board:
    return builtin_board(MAPS, MAPS.ours[0])


def has_usual_piles(board: Board) -> bool:
    """Whoever has moved a pile or a Snapshot in their map wants it to lie just there."""

    def frame_of(each: Board) -> list[tuple[str, float, float, float, float, float]]:
        return sorted(
            (spot.kind, spot.x, spot.y, spot.width, spot.height, spot.angle)
            for spot in each.spots
            if spot.kind not in _ON_THE_BOARD[1:]
        )

    edge = board.one("board")
    face = Box(edge.x, edge.y, edge.width, edge.height)
    laid = (Box(s.x, s.y, s.width, s.height) for s in board.spots if s.kind in _ON_THE_BOARD[1:])
    on_it = all(box.kept_inside(face) == box for box in laid)
    return on_it and frame_of(board) == frame_of(usual_board())


_Rooms = list[tuple[Box, float]]
_Plan = tuple[Box, Box, dict[str, list[Box]], _Rooms, list[Box]]


def _wide(room: Box, top: float, seats: int) -> _Plan:
    """The Snapshots lie beside the board."""
    edge, (left, far, right) = usual_board().one("board"), _ROUND_THE_TABLE[seats]
    width = room.width - _SIDE[left] - _SIDE[right] - _GAP
    column = _COLUMN if right == 1 else _NARROW_COLUMN
    height = room.height - 2 * _EDGE - _FAR_SEAT * far
    scale = min(_LARGEST_BOARD, (width - column) / edge.width, height / edge.height)
    column = min(_WIDEST_COLUMN, width - scale * edge.width)
    x = room.x + (_SIDE[left] - _SIDE[right]) / 2
    middle = Box(x, room.y, scale * edge.width + _GAP + column, room.height - 2 * _EDGE)
    with_board, beside = middle.cut_left(scale * edge.width, _GAP)
    beyond = min(_DEEPEST_SEAT, middle.height - scale * edge.height) * far
    face = Box(with_board.x, with_board.y + beyond / 2, with_board.width, scale * edge.height)
    rooms = _sides(room, top, middle, left, right)
    spare = [Box.between(face.left, *ends) for ends in _gaps(face, room)] if not far else []
    if far:
        rooms.insert(left, (Box.at(face.left, face.top - beyond - 10, face.width, beyond), 180))
    beside = beside.fit(1, 2.42)
    return face, beside, _in_a_column(beside), rooms, spare


def _gaps(face: Box, room: Box) -> list[tuple[float, float, float]]:
    return [(room.top, face.right, face.top), (face.bottom, face.right, room.bottom)]


def _in_a_column(room: Box) -> dict[str, list[Box]]:
    unit = room.width / _COLUMN
    piles, rest = room.cut_top(166 * unit, 26 * unit)
    row, foot = rest.cut_top(564 * unit, 26 * unit)
    deck, discard, action = piles.moved(6, 6).columns(3, 12 * unit)
    pile, done = foot.cut_left(_DECK[0] * unit + 12, 8)
    return {
        "deck": [deck],
        "discard": [discard],
        "action": [action],
        "snapshot": row.grid(4, *Box(0, 0, *SNAPSHOT).scaled(unit).size, 12 * unit),
        "snapshot-deck": [pile.inset(6, 0).moved(6, 0)],
        "done": [Box(done.right - _BUTTON[0] / 2, done.y - 14, *_BUTTON)],
    }


def _upright(room: Box, top: float, seats: int) -> _Plan:
    """The Snapshots lie below the board."""
    edge, row = usual_board().one("board"), 264.0
    scale = 1.19 if seats <= 3 else 1.02
    height = scale * edge.height + _GAP + row
    middle = Box(room.x, (top + room.bottom - _EDGE) / 2, room.width - 2 * _EDGE, height)
    above, beside = middle.cut_top(scale * edge.height, _GAP)
    snapshots, piles = beside.cut_left(4 * 182, 8)
    (deck, discard, action), (pile, done) = (
        part.columns(count, 8) for part, count in zip(piles.rows(2, 10), (3, 2), strict=True)
    )
    spots = {"deck": [deck], "discard": [discard], "action": [action], "done": [done]}
    spots |= {"snapshot": snapshots.columns(4, 6), "snapshot-deck": [pile]}
    return above.fit(edge.width, edge.height), beside, spots, _ends(room, top, middle, seats), []


def _as_drawn(board: Board, room: Box, top: float, seats: int, tabletop: bool) -> Arrangement:
    first = math.ceil(seats / 2)
    if room.width > room.height:
        most = room.inset(_SIDE[min(2, first)] + 50 * (first > 2), 8)
        frame = Frame.fitting(board.width, board.height, most)
        rooms = _sides(room, top, frame.box, first, seats - first)
    else:
        most = Box(room.x, (top + room.bottom) / 2, room.width - 24, room.height * 0.53)
        frame = Frame.fitting(board.width, board.height, most)
        rooms = _ends(room, top, frame.box, seats)
    seated = [seat_room(box, angle * tabletop) for box, angle in rooms]
    return Arrangement(frame, spots_of(board, frame), seated, frame.box, [])


def _sides(room: Box, top: float, middle: Box, left: int, right: int) -> _Rooms:
    """Clockwise from the lower left."""
    height = min(room.bottom - _EDGE - top, 1100)
    y = (top + room.bottom - _EDGE) / 2
    widths = [
        min(_WIDEST_SIDE, free - 22)
        for free in (middle.left - room.left, room.right - middle.right)
    ]
    first = Box(middle.left - 12 - widths[0] / 2, y, widths[0], height)
    second = Box(middle.right + 12 + widths[1] / 2, y, widths[1], height)
    return [(box, 90.0) for box in first.rows(left, 6)[::-1]] + [
        (box, -90.0) for box in second.rows(right, 6)
    ]


def _ends(room: Box, top: float, middle: Box, seats: int) -> _Rooms:
    first, depth = math.ceil(seats / 2), min(480, middle.top - top - 14)
    far = Box(room.x, middle.top - 14 - depth / 2, room.width - 24, depth)
    near = far.centred((room.x, middle.bottom + 14 + depth / 2)).kept_inside(room.inset(12, _EDGE))
    return [(box, 180.0) for box in far.columns(first, 10)] + [
        (box, 0.0) for box in near.columns(seats - first, 10)[::-1]
    ]


def _growth(spaces: list[Box], scale: float) -> float:
    """Cards lie larger than their spaces, as far as that leaves them apart."""
    cards, gap = [space.fit(*CARD) for space in spaces], _BETWEEN_CARDS * scale
    most = (
        2
        * max(
            (abs(a.x - b.x) - gap) / (a.width + b.width),
            (abs(a.y - b.y) - gap) / (a.height + b.height),
        )
        for a, b in combinations(cards, 2)
    )
    return max(1.0, min([_MOST_GROWTH, *most]))
