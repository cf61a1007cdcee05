from argparse import Namespace

from game.cli.opening import run_at_home
from game.core.rules import BadFile
from game.host.live_match import Match


def run(arguments: Namespace) -> int:
    match = Match.load(arguments.file)
    if not match.over:
        cause = "this match is unfinished, and a replay would give its secrets away"
        raise BadFile(arguments.file, "", f"{cause}; open the file without 'replay' to resume it")
    return run_at_home(arguments, lambda home: home.replay(match))
