"""The two ways to open a match: from options, and from a journal."""

from collections.abc import Sequence
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from game.content.maps import read_map
from game.core.board import Board
from game.core.errors import BadFile, BadSetup
from game.core.options import Given, file_named
from game.core.rules import Setup
from game.core.seats import Seat, seat_from, seats_from
from game.core.wording import either, unknown_game
from game.host import live_match
from game.host.live_match import AnyMatch, LiveMatch
from game.host.playable import AnyPlayable, Playables, plans_of, rulebooks_of
from game.storage import journal
from game.storage.journal import Header

MAX_SEED = 2**63 - 1


class Terms(NamedTuple):
    """A match that a game suggests for an occasion, such as a lesson."""

    seats: Sequence[Seat]
    options: Given
    seed: int | None = None


def new_match(
    games: Playables, name: str, seats: int | Sequence[str | Seat], seed: int | None, options: Given
) -> AnyMatch:
    """Raises `BadSetup` or `BadFile`. An option of None is left out."""
    if not isinstance(name, str):
        raise BadSetup(f"a game is named by a string, {either(map(repr, games))}")
    if name not in games:
        raise BadSetup(unknown_game(name, games))
    game = games[name]
    players = seats_from(seats, game.name, game.rules.seats)
    seed = live_match.fresh_seed() if seed is None else seed
    if isinstance(seed, bool) or not isinstance(seed, int) or abs(seed) > MAX_SEED:
        raise BadSetup(f"a seed is a whole number of at most {MAX_SEED}")
    given = {option: value for option, value in options.items() if value is not None}
    own_board = _board(games, game.name, given.pop("board")) if "board" in given else None
    setup, board = game.prepare(players, own_board, given)
    match = LiveMatch(game, Header(journal.FORMAT, game.name, int(seed), players, setup, board))
    match.deal()
    return match


def load_match(games: Playables, path: str | PathLike[str]) -> AnyMatch:
    """Replays a journal and checks every move. Raises `BadFile`."""
    header, lines = journal.read_journal(Path(path), rulebooks_of(games))
    try:
        _check_header(games[header.game], header)
        match = LiveMatch(games[header.game], header)
    except BadSetup as error:
        raise BadFile(path, "line 1", str(error)) from None
    if fault := match.follow(lines):
        raise BadFile(path, f"line {fault[0]}", fault[1])
    return match


def _board(games: Playables, game: str, given: object) -> Board:
    if isinstance(given, Board):
        board, path = given, Path(given.name)
    else:
        path = file_named("board", given)
        board = read_map(path, plans_of(games)).board
    if board.game != game:
        raise BadFile(path, "", f"this is a map for {board.game}, not for {game}")
    return board


def _check_header(game: AnyPlayable, header: Header[Setup]) -> None:
    board = header.board
    if board.game == game.name and (fault := game.maps.fault(board)):
        raise BadSetup("the board: " + ": ".join(filter(None, fault)))
    if board.game != game.name or (game.links and game.links(header.setup) != board.links):
        raise BadSetup("the board does not belong to this match")
    if len(header.seats) != header.setup.seats:
        raise BadSetup("the number of seats differs from the setup's")
    for seat in header.seats:
        seat_from(seat)
