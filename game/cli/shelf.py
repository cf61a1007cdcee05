"""The bare command: the shelf, or a match from a file."""

from argparse import Namespace

from game.cli.opening import run_at_home
from game.content.file_kinds import FileKind, kind_of
from game.content.maps import read_board
from game.core.rules import BadFile
from game.games.purrfect.content.decks import read_deck
from game.host.live_match import Match
from game.shell.directors.home import Home
from game.storage.journal_file import is_in_use

_READERS = {FileKind.JOURNAL: Match.load, FileKind.DECK: read_deck, FileKind.MAP: read_board}


def run(arguments: Namespace) -> int:
    file = arguments.file
    if file is None:
        return run_at_home(arguments, Home.home)
    kind = kind_of(file)
    if kind not in _READERS:
        raise BadFile(
            file, "", f"this is a {kind} file; only a match, a deck or a map can be opened"
        )
    _READERS[kind](file)  # a bad file is named before any window opens
    if is_in_use(file):
        raise BadFile(file, "", "this match is open in another window")

    def first(home: Home) -> None:
        home.home()
        home.open(file)

    return run_at_home(arguments, first)
