"""One decision by a bot of any level, in either game."""

from random import Random

from msgspec.structs import replace

from game.core.bots import Situation
from game.core.rules import Command
from game.games.listed import NIGHT, PURRFECT
from game.games.night.bots import teammates as night
from game.games.purrfect.bots import child, planner, search
from game.games.purrfect.rules.imagining import imagine


def choose(situation: Situation) -> Command:
    legal = situation.legal
    if len(legal) == 1:
        return legal[0]
    random = Random(f"{situation.whim}/{len(situation.history)}")
    if situation.level == "random":
        return random.choice(legal)
    if situation.game == NIGHT:
        return night.choose(situation, random)
    if situation.level == "hard":
        return search.choose(situation, random)
    state = imagine(situation.setup, situation.view, situation.history, random)
    decide = child.choose if situation.level == "easy" else planner.choose
    return decide(state, legal, random)


def choose_quickly(situation: Situation) -> Command:
    """For when a slow bot gives no answer."""
    levels = tuple("medium" if level == "hard" else level for level in situation.levels)
    return choose(replace(situation, levels=levels))


def is_slow(situation: Situation) -> bool:
    """Whether thinking would cost the table a frame."""
    return situation.game == PURRFECT and situation.level == "hard" and len(situation.legal) > 1
