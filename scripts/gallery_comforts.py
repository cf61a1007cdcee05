"""The scenes in which a kiosk's visitor chooses comforts, for the gallery's tour."""

from collections.abc import Iterator
from random import Random

from game.games import GAMES
from game.shell.comforts import Comfort
from game.shell.directors.kiosk import Kiosk
from game.shell.visitors.still_there import StillThere
from game.storage.kiosk_config import KioskConfig
from scripts.driver import Driver
from scripts.matches import NIGHT, PURRFECT, new_match


def tour(game: Driver) -> Iterator[str]:
    stage = game.stage
    stage.go = Kiosk(stage, KioskConfig((PURRFECT,)), random=Random(1))
    stage.go.home()
    yield "kiosk-one-game"
    stage.go = Kiosk(stage, KioskConfig(tuple(GAMES)), random=Random(1))
    game.start(new_match(NIGHT, ["Ann", "bot:easy"], 1))
    game.visit("pause", Comfort.CLEAR_FOIL)
    yield "kiosk-pause"
    if game.has(Comfort.LOW_REACH):
        game.visit(Comfort.LOW_REACH, "resume")
        yield "kiosk-low-reach"
        stage.stack.push(StillThere(stage, 15, tuple, tuple))
        yield "kiosk-low-still-there"
        stage.go.home()
        yield "kiosk-low-welcome"
        game.visit(("box", PURRFECT))
        yield "kiosk-low-how-many"
    stage.forget_comforts()
