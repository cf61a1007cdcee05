from argparse import Namespace

from game.cli.opening import run_at_home
from game.core.errors import BadFile
from game.games import GAMES
from game.host.opening import load_match


def run(arguments: Namespace) -> int:
    match = load_match(GAMES, arguments.file)
    if not match.over:
        cause = "this match is unfinished, and a replay would give its secrets away"
        raise BadFile(arguments.file, "", f"{cause}; open the file without 'replay' to resume it")
    return run_at_home(arguments, lambda home: home.replay(match))
