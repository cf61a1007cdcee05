"""Purrfect Pick."""

from typing import TYPE_CHECKING

from game.core.visits import LONG
from game.games.purrfect.bots.choose import BOTS
from game.games.purrfect.content import options
from game.games.purrfect.content.decks import DECK_FILE
from game.games.purrfect.content.keepsakes import KEEPSAKES
from game.games.purrfect.content.maps import MAPS
from game.games.purrfect.content.report import REPORT
from game.games.purrfect.rules.rules import RULES
from game.games.purrfect.rules.setup import Setup
from game.games.purrfect.rules.view import View
from game.shell.game import Game

if TYPE_CHECKING:
    from game.shell.scenes import Scenes


def _scenes() -> "Scenes[Setup, View]":
    from game.games.purrfect.scene.scenes import SCENES

    return SCENES


GAME = Game(
    name=MAPS.game,
    rules=RULES,
    bots=BOTS,
    maps=MAPS,
    report=REPORT,
    prepare=options.prepare,
    flags=options.FLAGS,
    visit_lengths=("little", "short", LONG),
    keepsakes=KEEPSAKES,
    own_files=(DECK_FILE,),
    links=options.links_of,
    box="boxes/purrfect-pick",
    scenes=_scenes,
)
