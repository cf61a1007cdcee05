"""Many matches between bots, on all cores."""

import math
import os
import statistics
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import as_completed
from pathlib import Path
from random import Random

from msgspec import Struct

from game.core.options import Given
from game.core.seats import Seat
from game.host.host import AnyHost, Host
from game.host.live_match import AnyMatch
from game.host.opening import new_match
from game.host.playable import AnyPlayable
from game.host.workers import worker_pool
from game.storage.journal import SUFFIX

_Z_95 = 1.96
# Below this many quick games, starting other processes costs more than it saves.
_FEW_GAMES = 200


class Plan(Struct, frozen=True):
    game: AnyPlayable
    seats: tuple[Seat, ...]
    seed: int
    options: Given
    save_dir: Path | None = None

    def match(self, number: int) -> AnyMatch:
        seed = Random(f"{self.seed}/game/{number}").randrange(10**15)
        name = self.game.name
        return new_match({name: self.game}, name, self.seats, seed, self.options)


class Tally:
    """`wins` counts a shared win for each winner; `share` splits it."""

    def __init__(self, seats: int) -> None:
        self.games = self.decisions = self.dead_ends = 0
        self.wins = [0] * seats
        self.rounds: Counter[int] = Counter()
        self.offered: Counter[str] = Counter()
        self.taken: Counter[str] = Counter()
        # Wins in sixtieths, which any number of winners divides, so any order adds up alike.
        self.sixtieths = [0] * seats
        self.takers_sixtieths: Counter[str] = Counter()

    def count(self, match: AnyMatch) -> None:
        game = match.game
        outcome = game.report.outcome(match.view(None), match.history(None))
        part = 60 if game.rules.team else 60 // max(1, len(match.winners))
        self.games += 1
        self.decisions += match.moves
        self.rounds[outcome.rounds] += 1
        self.dead_ends += outcome.dead_end
        for seat in match.winners:
            self.wins[seat] += 1
            self.sixtieths[seat] += part
        self.offered.update(outcome.offered)
        for prize, seat in outcome.taken:
            self.taken[prize] += 1
            self.takers_sixtieths[prize] += part * (seat in match.winners)

    def add(self, other: "Tally") -> None:
        self.games += other.games
        self.decisions += other.decisions
        self.dead_ends += other.dead_ends
        for seat in range(len(self.wins)):
            self.wins[seat] += other.wins[seat]
            self.sixtieths[seat] += other.sixtieths[seat]
        self.rounds += other.rounds
        self.offered += other.offered
        self.taken += other.taken
        self.takers_sixtieths += other.takers_sixtieths

    def share(self, seat: int) -> float:
        return self.sixtieths[seat] / 60 / self.games

    def takers_win(self, prize: str) -> float | None:
        return self.takers_sixtieths[prize] / 60 / self.taken[prize] if self.taken[prize] else None

    @property
    def median_rounds(self) -> float:
        return statistics.median(self.rounds.elements())


def interval(share: float, count: int) -> tuple[float, float]:
    """Wilson's 95% interval."""
    spread = _Z_95**2 / count
    middle = (share + spread / 2) / (1 + spread)
    reach = _Z_95 * math.sqrt(share * (1 - share) / count + spread / count / 4) / (1 + spread)
    return max(0.0, middle - reach), min(1.0, middle + reach)


def simulate(plan: Plan, games: int, progress: Callable[[int], object] = int) -> Tally:
    tally = Tally(len(plan.seats))
    for part in _parts(plan, games):
        tally.add(part)
        progress(tally.games)
    return tally


def play_to_the_end(host: AnyHost) -> None:
    match = host.match
    if all(seat.bot == "random" for seat in match.seats):
        # A random bot needs no view, and building one would take most of the time.
        choice = Random(f"{match.seed}/random").choice
        while not match.over:
            host.play(choice(match.legal()))
    while not match.over:
        command = host.bot_move()
        assert command, "a host without a thinker of its own answers at once"
        host.play(command)


def _parts(plan: Plan, games: int) -> Iterator[Tally]:
    slow = any(plan.game.bots.is_slow(seat.bot) for seat in plan.seats)
    size = 1 if slow else max(25, games // 2000)
    batches = [range(start, min(games, start + size)) for start in range(0, games, size)]
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    workers = min(cores or 1, len(batches), 60)
    if workers == 1 or (games < _FEW_GAMES and not slow):
        yield from (_play_batch(plan, batch) for batch in batches)
        return
    pool = worker_pool(workers)
    try:
        for done in as_completed([pool.submit(_play_batch, plan, batch) for batch in batches]):
            yield done.result()
    finally:
        pool.shutdown(cancel_futures=True)


def _play_batch(plan: Plan, numbers: range) -> Tally:
    tally = Tally(len(plan.seats))
    for number in numbers:
        host = Host(plan.match(number))
        play_to_the_end(host)
        tally.count(host.match)
        if plan.save_dir:
            name = f"{plan.game.name}-{plan.seed}-{number + 1:05}{SUFFIX}"
            host.match.save(plan.save_dir / name)
    return tally
