"""Purrfect Pick's part in the demo."""

from functools import partial
from random import Random

from game.games.purrfect.scene.show.board import BoardTurns
from game.games.purrfect.scene.show.cards import CardsDragged
from game.games.purrfect.scene.show.photo import PhotoTaken, Win
from game.games.purrfect.scene.show.story import CAST, MUSIC, story_of
from game.shell.show.act import Billed
from game.shell.show.part import Show
from game.shell.stage import Stage


def _acts(stage: Stage, random: Random) -> list[Billed]:
    story = story_of(stage, random)
    return [partial(act, story=story) for act in (BoardTurns, CardsDragged, PhotoTaken, Win)]


SHOW = Show(cast=CAST, music=MUSIC, acts=_acts)
