"""How a model of a small child fares on a kiosk, at each length, difficulty and number of people.

python scripts/visits.py [--games 500]
"""

import argparse
import statistics
import sys
from collections.abc import Callable
from itertools import product
from pathlib import Path
from random import Random
from typing import Any, NamedTuple, get_args

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from game.core.events import Command
from game.core.visits import Difficulty, Visit
from game.games import GAMES
from game.games.night.bots.teammates import pointings, recall
from game.games.night.rules.commands import PlaceTile
from game.games.purrfect.rules.commands import Decline
from game.host.host import Host
from game.shell.visitors.terms import party_sizes, visitors_match
from game.storage.kiosk_config import KioskConfig
from scripts.matches import NIGHT, PURRFECT

# How often a child acts on what the team knows, and does not just put a tile somewhere.
_HEEDS = 0.85


class Outcome(NamedTuple):
    # The share of matches that a visitor won, and no robot with them unless they are a team.
    wins: float
    # The share of visitors who took a Snapshot, or whose team saved a toy.
    keepsakes: float
    # The median number of the visitors' moves.
    moves: float


def _takes_what_glows(host: Host[Any, Any], random: Random) -> Command:
    legal = host.match.legal()
    return random.choice([each for each in legal if each != Decline()] or legal)


def _remembers_little(host: Host[Any, Any], random: Random) -> Command:
    """Each child has the easy bot's memory. They see the face-up shelves, and the robot point."""
    command = random.choice(host.match.legal())
    if not isinstance(command, PlaceTile) or random.random() > _HEEDS:
        return command
    now = host.situation()
    memories = [recall(now.view, now.history, "easy", seat, now.whim) for seat in host.people]
    toy = next(tile.toy for tile in now.view.drawn if tile.handle == command.tile)
    known = (each[toy] for each in (*memories, *pointings(now).values()) if toy in each)
    return next((PlaceTile(command.tile, store) for store, _ in known), command)


_CHILDREN: dict[str, Callable[[Host[Any, Any], Random], Command]] = {
    PURRFECT: _takes_what_glows,
    NIGHT: _remembers_little,
}


def measure(game: str, visit: Visit, people: int, games: int) -> Outcome:
    config, random = KioskConfig((game,), visits={game: visit}), Random(1)
    wins, keepsakes, moves = 0, 0, [0] * games
    for number in range(games):
        match = visitors_match(GAMES, config, game, people, random)
        host, found = Host(match), match.game.keepsakes
        while not match.over:
            moves[number] += not host.bot_decides
            command = host.bot_move() if host.bot_decides else _CHILDREN[game](host, random)
            assert command, "a host without a thinker of its own answers at once"
            host.play(command)
        wins += bool(match.winners) and (match.game.rules.team or max(match.winners) < people)
        history = match.history(None)
        assert found, "both games give keepsakes"
        keepsakes += sum(any(found.found(match.setup, history, seat)) for seat in host.people)
    return Outcome(wins / games, keepsakes / games / people, statistics.median(moves))


def main() -> None:
    parser = argparse.ArgumentParser(description="Simulate small children on a kiosk.")
    parser.add_argument("--games", type=int, default=500, help="for each line")
    games = parser.parse_args().games
    print("game           length  difficulty  people  wins  keepsakes  moves")
    for game in _CHILDREN:
        lengths, sizes = GAMES[game].visit_lengths, party_sizes(GAMES, game)
        for length, difficulty, people in product(lengths, get_args(Difficulty), sizes):
            wins, keepsakes, moves = measure(game, Visit(length, difficulty), people, games)
            terms = f"{game:14} {length:7} {difficulty:11} {people:6}"
            print(f"{terms} {wins:5.0%} {keepsakes:10.1%} {moves:6.0f}", flush=True)


if __name__ == "__main__":
    main()
