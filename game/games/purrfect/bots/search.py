"""The hard bot: it plays each choice out in imagined worlds, and drops the worst by halves."""

import math
from collections.abc import Sequence
from random import Random
from typing import TypeVar

from game.core.bots import Situation
from game.core.events import Command
from game.games.purrfect.bots import planner
from game.games.purrfect.bots.imagining import imagine
from game.games.purrfect.bots.values import appraiser_for
from game.games.purrfect.rules.rules import RULES
from game.games.purrfect.rules.setup import Setup
from game.games.purrfect.rules.state import State
from game.games.purrfect.rules.view import View

T = TypeVar("T")

# Imagined decisions for one real one. A count, not a clock, so that a seed repeats.
BUDGET = 3000
_MOST_CHOICES = 6
_ROUNDS_AHEAD = 3
# The lead, in stars, that is taken to win about three games in four.
_SAFE_LEAD = 2.2


class _Dice:
    def __init__(self, random: Random) -> None:
        self._random = random

    def shuffled(self, pieces: Sequence[T]) -> tuple[T, ...]:
        return tuple(self._random.sample(pieces, len(pieces)))

    def pick(self, count: int) -> int:
        return self._random.randrange(count)


def choose(situation: Situation[Setup, View], random: Random) -> Command:
    rate = planner.Planner(imagine(situation, random)).rate
    choices = sorted(situation.legal, key=lambda command: -rate(command) + random.random() * 1e-6)
    totals = dict.fromkeys(choices[:_MOST_CHOICES], 0.0)
    stages = max(1, math.ceil(math.log2(len(totals))))
    for _ in range(stages):
        spent = 0
        while spent < BUDGET / stages:
            # Every choice meets the same world, so that luck cancels out.
            world, luck = imagine(situation, random), random.random()
            for command in totals:
                state = RULES.copy(world)
                spent += _play_out(state, command, Random(luck))
                totals[command] += _prospects(state, situation.seat)
        best = sorted(totals, key=lambda command: -totals[command])[: math.ceil(len(totals) / 2)]
        totals = {command: totals[command] for command in best}
    return next(iter(totals))


def _play_out(state: State, command: Command, random: Random) -> int:
    """Plays on as the medium bot would, and returns the number of decisions."""
    last_round, dice, decisions = state.round + _ROUNDS_AHEAD, _Dice(random), 1
    while True:
        for event in RULES.decide(state, command, dice):
            RULES.evolve[type(event)](state, event)
        if state.over or state.round >= last_round:
            return decisions
        legal = RULES.legal(state)
        command = legal[0] if len(legal) == 1 else planner.choose(state, legal, random)
        decisions += 1


def _prospects(state: State, seat: int) -> float:
    """From 0 to 1: roughly the chance of winning."""
    if state.over:
        return (seat in state.winners) / len(state.winners)
    values, target = appraiser_for(state.setup.deck), state.setup.target
    share_left = max(0, target - max(album.stars for album in state.albums)) / target
    standings = [
        album.stars
        + values.promise(album.cards, share_left)
        + 1.3 * values.hand(state, owner, state.hands[owner])
        for owner, album in enumerate(state.albums)
    ]
    return 1 / sum(math.exp((other - standings[seat]) / _SAFE_LEAD) for other in standings)
