"""One decision by a bot of any level."""

from random import Random

from game.core.bots import Bots, Situation
from game.core.events import Command
from game.games.purrfect.bots import child, planner, search
from game.games.purrfect.bots.imagining import imagine
from game.games.purrfect.rules.setup import Setup
from game.games.purrfect.rules.view import View


def think(situation: Situation[Setup, View], random: Random) -> Command:
    if situation.level == "hard":
        return search.choose(situation, random)
    decide = child.choose if situation.level == "easy" else planner.choose
    return decide(imagine(situation, random), situation.legal, random)


BOTS = Bots(think=think, hard_is_slow=True)
