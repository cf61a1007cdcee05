"""Turns the options of a new match into what its rules need."""

from collections.abc import Sequence

from msgspec.structs import asdict

from game.content.maps import builtin_board
from game.core.board import Board
from game.core.options import Flag, Given, checked
from game.core.seats import Seat
from game.games.night.content.maps import MAPS
from game.games.night.rules.setup import MAX_LOOK_SECONDS, Options, Setup
from game.games.night.rules.toys import SHELF_TILES

FLAGS = (
    Flag("face_up", "shelf tiles colour side up", range(len(SHELF_TILES) + 1)),
    Flag("exact_shelf", "the shelf must be right too"),
    Flag("short", "house rule: nine toys"),
    Flag("look_seconds", "a timer for each look", range(MAX_LOOK_SECONDS + 1)),
)


def prepare(seats: Sequence[Seat], board: Board | None, given: Given) -> tuple[Setup, Board]:
    setup = Setup(seats=len(seats), **asdict(checked(given, Options)))
    return setup, board or builtin_board(MAPS, "street")
