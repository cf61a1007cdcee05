"""Night Sight's part in the demo."""

from functools import partial
from random import Random

from game.games.night.rules.toys import HEROES
from game.games.night.scene.show.acts import Bow, MaskSweeps, ThiefFoiled
from game.games.night.scene.show.peeking import Peeking
from game.games.night.scene.show.shop import MUSIC, story_of
from game.shell.show.act import Billed
from game.shell.show.part import Show
from game.shell.stage import Stage


def _acts(stage: Stage, random: Random) -> list[Billed]:
    story = story_of(random)
    return [partial(act, story=story) for act in (MaskSweeps, ThiefFoiled, Bow)]


SHOW = Show(
    cast=[*(f"heroes/{hero}" for hero in HEROES), "thief/bold"],
    cast_height=500.0,
    backdrop="show/starburst",
    music=MUSIC,
    acts=_acts,
    plaything=Peeking,
)
