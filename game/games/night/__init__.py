"""Night Sight."""

from typing import TYPE_CHECKING

from game.games.night.bots.teammates import BOTS
from game.games.night.content import options
from game.games.night.content.keepsakes import KEEPSAKES
from game.games.night.content.maps import MAPS
from game.games.night.content.report import REPORT
from game.games.night.rules.rules import RULES
from game.games.night.rules.setup import Setup
from game.games.night.rules.view import View
from game.shell.game import Game

if TYPE_CHECKING:
    from game.shell.scenes import Scenes


def _scenes() -> "Scenes[Setup, View]":
    from game.games.night.scene.scenes import SCENES

    return SCENES


GAME = Game(
    name=MAPS.game,
    rules=RULES,
    bots=BOTS,
    maps=MAPS,
    report=REPORT,
    prepare=options.prepare,
    flags=options.FLAGS,
    keepsakes=KEEPSAKES,
    box="boxes/night-sight",
    tray="props/box-tray-night",
    has_masks=True,
    scenes=_scenes,
)
