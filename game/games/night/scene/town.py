"""A map of the street, laid into the window."""

from game.content.maps import builtin_board
from game.core.board import Board
from game.games.night.content.maps import MAPS
from game.games.night.rules.toys import SHELVES, STORES, TILES_A_DAY, Position
from game.games.night.rules.view import View
from game.shell.bar_room import second_row
from game.shell.playing.scenery import spots_of
from game.table.geometry import Box, Frame

# Room at each side for the curtains, as a share of the width.
_WINGS = 0.028


class Town:
    def __init__(self, area: Box, board: Board) -> None:
        if area.height > area.width and board == builtin_board(MAPS, "street"):
            board = builtin_board(MAPS, "street-tall")
        self.area, self.board = area, board
        room = Box.between(area.left, second_row(area), area.right, area.bottom)
        self.frame = Frame.fitting(board.width, board.height, room.inset(_WINGS * room.width, 0))
        self.spots = spots_of(board, self.frame)

    def one(self, kind: str) -> Box:
        return self.spots[kind][0]

    def shelf(self, store: int, shelf: int, kind: str = "shelf") -> Box:
        return self.spots[kind][store * len(SHELVES) + shelf]

    def picture(self, store: int, shelf: int, spot: int) -> Box:
        return self.shelf(store, shelf).columns(3)[spot]

    def frontage(self, store: int) -> Box:
        return Box.around((self.spots["store"][store], self.spots["doorstep"][store]))

    def in_tray(self, index: int) -> Box:
        return self.one("tray").columns(TILES_A_DAY, 4)[index].fit(1, 1)

    def on_roof(self, store: int) -> Box:
        """Where a player's figure stands."""
        front = self.spots["store"][store]
        box = Box(front.left + front.width * 0.125, front.top + front.height * 0.1, 104, 122)
        return box.scaled(min(1.0, max(0.72, front.height / 600)))


def shelves_in(view: View) -> list[Position]:
    """Those that hold a tile."""
    return [(store, shelf) for store in STORES for shelf in SHELVES if view.shelves[store][shelf]]


def hidden_in(view: View) -> set[Position]:
    """Those that still hide a toy."""
    return {
        (store, shelf)
        for store, row in enumerate(view.shelves)
        for shelf, tile in enumerate(row)
        if tile and not tile.face_up and not all(tile.covered)
    }
