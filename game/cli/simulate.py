import json
import sys
import time
from argparse import Namespace
from collections.abc import Iterator

from game.cli.arguments import UsageError, game_options
from game.core.errors import BadFile
from game.core.options import file_named
from game.core.wording import counted
from game.files.disk import reason
from game.games import GAMES
from game.host.opening import new_match
from game.host.simulation import Plan, Tally, interval, simulate


def run(arguments: Namespace) -> int:
    options = game_options(arguments)
    sample = new_match(GAMES, arguments.game, arguments.seats, arguments.seed, options)
    if not all(seat.bot for seat in sample.seats):
        raise UsageError("simulate needs a bot in every seat, like --seats bot:random,bot:hard")
    # Files are read once, and not again for every match.
    options["board"] = sample.board
    for own in sample.game.own_files:
        if own.kind in options:
            options[own.kind] = own.read(file_named(own.kind, options[own.kind]))
    plan = Plan(sample.game, sample.seats, sample.seed, options, arguments.save_dir)
    began = time.perf_counter()
    try:
        tally = simulate(plan, arguments.games, _Progress(arguments.games))
    except OSError as error:
        if plan.save_dir is None:
            raise
        raise BadFile(
            plan.save_dir, "", f"matches cannot be saved there: {reason(error)}"
        ) from None
    seconds = time.perf_counter() - began
    if arguments.json:
        print(json.dumps(_figures(plan, tally, seconds)))
    else:
        print("\n".join(_report(plan, tally, seconds)))
    return 0


class _Progress:
    """On a terminal one line is rewritten; a log gets a line every ten seconds."""

    def __init__(self, games: int) -> None:
        self._games, self._due = games, time.monotonic() + 10

    def __call__(self, done: int) -> None:
        line = f"{done} of {self._games} games"
        if sys.stderr and sys.stderr.isatty():
            print(" " * len(line) if done == self._games else line, end="\r", file=sys.stderr)
        elif time.monotonic() > self._due:
            self._due += 10
            print(line, file=sys.stderr)


def _figures(plan: Plan, tally: Tally, seconds: float) -> dict[str, object]:
    shares = [tally.share(seat) for seat in range(len(plan.seats))]
    return {
        "games": tally.games,
        "decisions": tally.decisions,
        "seconds": round(seconds, 4),
        "wins": tally.wins,
        "seed": plan.seed,
        "shares": shares,
        "intervals": [interval(share, tally.games) for share in shares],
        "rounds": {
            "median": tally.median_rounds,
            "least": min(tally.rounds),
            "most": max(tally.rounds),
        },
        "dead_ends": tally.dead_ends,
        "snapshots": {
            card: {
                "offered": offered,
                "taken": tally.taken[card],
                "takers_win": tally.takers_win(card),
            }
            for card, offered in sorted(tally.offered.items())
        },
    }


def _report(plan: Plan, tally: Tally, seconds: float) -> Iterator[str]:
    report, rounds = plan.game.report, tally.rounds
    played = f"{counted(tally.games, 'game')}, {counted(tally.decisions, 'decision')}"
    yield f"{played}, {seconds:.1f} s, seed {plan.seed}"
    spread = f"from {min(rounds)} to {max(rounds)}"
    yield f"{report.rounds_are}: median {tally.median_rounds:g}, {spread}"
    if report.has_dead_ends:
        yield f"dead ends: {tally.dead_ends}"
    yield "\nseat  bot       wins   share  95% interval"
    for index, seat in enumerate(plan.seats):
        share = tally.share(index)
        low, high = interval(share, tally.games)
        yield f"{index:4}  {seat.bot:7}{tally.wins[index]:7}{share:8.1%}  {low:.1%} to {high:.1%}"
    if tally.offered:
        yield f"\n{report.prize_is:20} offered   taken  takers win"
    for prize, offered in sorted(tally.offered.items()):
        takers = tally.takers_win(prize)
        won = "-" if takers is None else f"{takers:.0%}"
        yield f"{prize!r:20.20}{offered:8}{tally.taken[prize] / offered:8.0%}{won:>12}"
