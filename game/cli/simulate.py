import json
import sys
import time
from argparse import Namespace
from collections.abc import Iterator
from typing import Any

from game.cli.arguments import UsageError, game_options
from game.core.rules import BadFile
from game.files.disk import reason
from game.games.listed import PURRFECT
from game.host.host import Host
from game.host.live_match import Match
from game.host.simulation import Plan, Tally, interval, simulate


def run(arguments: Namespace) -> int:
    options = game_options(arguments)
    sample = Host(Match.new(arguments.game, arguments.seats, arguments.seed, **options))
    if sample.people:
        raise UsageError("simulate needs a bot in every seat, like --seats bot:random,bot:hard")
    # Read once, and not again for every match.
    options |= {"board": sample.board} | ({"deck": sample.setup.deck} if "deck" in options else {})
    plan = Plan(arguments.game, sample.match.seats, sample.match.seed, options, arguments.save_dir)
    began = time.perf_counter()
    try:
        tally = simulate(plan, arguments.games, _Progress(arguments.games))
    except OSError as error:
        if plan.save_dir is None:
            raise
        raise BadFile(
            plan.save_dir, "", f"matches cannot be saved there: {reason(error)}"
        ) from None
    figures = _figures(plan, tally, time.perf_counter() - began)
    print(json.dumps(figures) if arguments.json else "\n".join(_report(plan, figures)))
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


def _figures(plan: Plan, tally: Tally, seconds: float) -> dict[str, Any]:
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


def _report(plan: Plan, figures: dict[str, Any]) -> Iterator[str]:
    yield "{games} games, {decisions} decisions, {seconds:.1f} s, seed {seed}".format(**figures)
    length = "rounds" if plan.game == PURRFECT else "days"
    yield length + ": median {median:g}, from {least} to {most}".format(**figures["rounds"])
    if plan.game == PURRFECT:
        yield f"dead ends: {figures['dead_ends']}"
    yield "\nseat  bot       wins   share  95% interval"
    for seat, (low, high) in enumerate(figures["intervals"]):
        wins, share = figures["wins"][seat], figures["shares"][seat]
        yield f"{seat:4}  {plan.seats[seat].bot:7}{wins:7}{share:8.1%}  {low:.1%} to {high:.1%}"
    if figures["snapshots"]:
        yield f"\n{'snapshot':20} offered   taken  takers win"
    for card, use in figures["snapshots"].items():
        won = "-" if use["takers_win"] is None else f"{use['takers_win']:.0%}"
        yield f"{card!r:20.20}{use['offered']:8}{use['taken'] / use['offered']:8.0%}{won:>12}"
