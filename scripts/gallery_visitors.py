"""The gallery's tour of what a kiosk asks of its visitors, and of how a visit ends."""

from collections.abc import Iterator
from random import Random

from game.games import GAMES
from game.shell.directors.kiosk import Kiosk
from game.shell.visitors.still_there import StillThere
from game.storage.kiosk_config import KioskConfig
from scripts.driver import Driver
from scripts.matches import NIGHT, PURRFECT, Live, finished, new_match, played_until


def tour(game: Driver) -> Iterator[str]:
    stage = game.stage
    stage.go = Kiosk(stage, KioskConfig(tuple(GAMES), real_masks=True), random=Random(1))
    stage.go.home()
    game.visit(("box", PURRFECT))
    yield "kiosk-how-many"
    game.start(new_match(NIGHT, ["", "bot:hard"], 1, short=True, face_up=1))
    game.until(lambda: game.scene.presenter.asking().key == "pick-up-a-mask", frame=0.1)
    yield "kiosk-real-masks"
    stage.stack.push(StillThere(stage, 15, tuple, tuple))
    yield "kiosk-still-there"
    for name, match in (
        ("photo", finished(PURRFECT, ["", "bot:easy"], 3, little=True)),
        ("photos", finished(PURRFECT, [""] * 5, 1, little=True)),
        ("toys", played_until(NIGHT, lambda view: view.winners, seats=3, short=True)),
    ):
        show_the_souvenir(game, match)
        yield f"kiosk-{name}"
    stage.real_masks_for_now = False
    stage.go.home()


def show_the_souvenir(game: Driver, match: Live) -> None:
    game.start(match)
    game.until(lambda: game.has("take-photo"), frame=0.1)
    game.wait(0.5)
    game.finger.tap("take-photo")
    game.until(lambda: game.has("rematch"), frame=0.1)
