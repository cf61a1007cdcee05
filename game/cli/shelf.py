"""The bare command: the shelf, or a match from a file."""

from argparse import Namespace

from game.cli.opening import run_at_home
from game.content.file_kinds import FileKind, OwnFile, kind_of
from game.content.maps import read_map
from game.core.errors import BadFile
from game.games import GAMES
from game.host.opening import load_match
from game.host.playable import own_files_of, plans_of
from game.shell.directors.home import Home
from game.storage.journal_file import is_in_use


def run(arguments: Namespace) -> int:
    file = arguments.file
    if file is None:
        return run_at_home(arguments, Home.home)
    # A bad file is named before any window opens.
    match kind_of(file, own_files_of(GAMES)):
        case FileKind.JOURNAL:
            load_match(GAMES, file)
        case FileKind.MAP:
            read_map(file, plans_of(GAMES))
        case OwnFile() as own:
            own.read(file)
        case kind:
            cause = f"this is a {kind} file; only a match, a deck or a map can be opened"
            raise BadFile(file, "", cause)
    if is_in_use(file):
        raise BadFile(file, "", "this match is open in another window")

    def first(home: Home) -> None:
        home.home()
        home.open(file)

    return run_at_home(arguments, first)
