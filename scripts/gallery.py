"""Every scene of the game, reached one after another. The layout test walks the same tour."""

from collections.abc import Iterator
from datetime import datetime
from functools import partial
from random import Random
from typing import Any

from game.core.seats import Seat
from game.games import GAMES
from game.games.night.rules.view import View as NightView
from game.games.purrfect.rules.view import View as PurrfectView
from game.host.albums import keep_match
from game.shell.directors.kiosk import Kiosk
from game.shell.staff.pin_pad import PinPad
from game.storage.kiosk_config import KioskConfig
from game.storage.opening_hours import Period
from game.text.languages import SHIPPED
from scripts import gallery_comforts, gallery_grown_ups, gallery_staff, gallery_visitors
from scripts.driver import Driver
from scripts.matches import (
    NIGHT,
    PURRFECT,
    finished,
    new_match,
    played_until,
    snapshots_with_a_choice,
)

LONG_NAMES = (
    "Maximilian Wolff",
    "Wilhelmina Marie",
    "Bartholomew-John",
    "Анастасия Волков",
    "WWWWWWWWMMMMMMMM",
)


def tour(game: Driver) -> Iterator[str]:
    """Yields each scene's name while it is on the screen, at rest."""
    for part in (_purrfect, _night, _albums, _menus, _grown_ups, _kiosk, gallery_comforts.tour):
        for name in part(game):
            game.rest()
            yield name


def _is_late_in(phase: str, view: PurrfectView) -> object:
    return view.phase == phase and view.round > 9


def _purrfect(game: Driver) -> Iterator[str]:
    def crowded(view: PurrfectView) -> object:
        return view.phase == "snapshot" and max(each.hand_count for each in view.players) >= 20

    five: dict[str, Any] = {"seats": [Seat(name) for name in LONG_NAMES], "target": 20}
    match = played_until(PURRFECT, crowded, hoard=True, **five)
    scene = game.start(match)
    yield "purrfect-crowded"
    game.mouse.gesture(snapshots_with_a_choice(match)[0])
    yield "purrfect-payment"
    game.visit("done", "history")
    yield "history"
    game.visit("close", "pause")
    yield "pause"
    game.visit(("seat", 0))
    yield "who-plays"
    game.visit("close", "close", "rules")
    for page in range(len(scene.presenter.pages())):
        game.top.turn_to(page)
        yield f"purrfect-book-{page}"
    game.stage.change(tabletop=True)
    game.start(
        played_until(PURRFECT, lambda view: view.round == 9 and view.phase == "take", seats=4)
    )
    yield "purrfect-tabletop"
    game.stage.change(tabletop=False)
    for phase in ("nap", "ask", "lend", "salvage", "swap"):
        game.start(
            played_until(
                PURRFECT,
                partial(_is_late_in, phase),
                side="garden",
                **five,
            )
        )
        yield f"purrfect-{phase}"
    game.start(
        played_until(PURRFECT, lambda view: view.round == 8, seats=LONG_NAMES[:2], hands="secret")
    )
    yield "curtain"
    game.visit("its-me")
    yield "purrfect-secret"
    scene = game.start(played_until(PURRFECT, lambda view: view.winners, **five))
    game.until(lambda: game.top is not scene)
    yield "purrfect-results"
    game.visit("chart")
    yield "purrfect-chart"
    game.visit("watch", "stop")
    game.scene.policy.seek(40)
    yield "replay"


def _night(game: Driver) -> Iterator[str]:
    scene = game.start(new_match(NIGHT, LONG_NAMES[:3], 1, face_up=3))
    yield "night-look"
    game.visit("tour")
    yield "night-tour"
    game.visit("close", "rules")
    for page in range(len(scene.presenter.pages())):
        game.top.turn_to(page)
        yield f"night-book-{page}"

    def guessing(view: NightView) -> bool:
        return view.day == 2 and sum(tile.store is not None for tile in view.drawn) == 2

    game.start(played_until(NIGHT, guessing, seats=["Ann", "bot:hard", "bot:medium"]))
    yield "night-day"
    game.start(played_until(NIGHT, guessing, seats=["Ann", "bot:hard"], exact_shelf=True))
    yield "night-exact"
    game.start(played_until(NIGHT, lambda view: view.day == 3 and view.phase == "night", seats=2))
    yield "night-hunt"
    game.visit("wear-masks")
    yield "night-worn"
    scene = game.start(
        played_until(
            NIGHT, lambda view: view.phase == "over" and view.day > 4, seats=LONG_NAMES[:3]
        )
    )
    game.until(lambda: game.top is not scene)
    yield "night-results"


def _albums(game: Driver) -> Iterator[str]:
    """The matches above have made five players. The first is given nearly all that there is."""
    stage = game.stage
    for seed in range(4):
        for name, seats in ((PURRFECT, LONG_NAMES[:2]), (NIGHT, LONG_NAMES[:1])):
            keep_match(stage.family, finished(name, seats, seed))
    stage.go.home()
    game.visit("album")
    yield "album-covers"
    game.visit(("album", stage.family.members[0].key))
    yield "album-title"
    game.visit("next")
    yield "album-photos"
    game.visit(next(key for key in _acting(game) if key[0] == PURRFECT))
    game.visit(("frame", 1))
    yield "album-photo"
    game.visit("close", "next", "next")
    yield "album-cupboard"
    game.visit(next(key for key in _acting(game) if key[0] == NIGHT))
    game.visit(("frame", 2))
    yield "album-toy"
    game.visit("close", "previous", "previous", "previous", "owner")
    yield "dressing"


def _acting(game: Driver) -> Iterator[Any]:
    game.rest()
    return (each.place.key for each in game.top.table.pieces.touchable() if each.place.grip.acts)


def _menus(game: Driver) -> Iterator[str]:
    game.stage.go.home()
    game.visit(("box", PURRFECT), "add", "add", "add", ("kind", 4), ("young", 0))
    yield "purrfect-set-up"
    game.visit(("name", 1))
    yield "new-player"
    game.visit("name", *game.stage.words("keyboard.letters")[:2])
    yield "keyboard"
    game.visit("ok", "its-me", "play")
    yield "first-time"
    game.visit("learn")
    yield "purrfect-lesson"
    game.stage.go.home()
    game.visit(("box", NIGHT), "add")
    yield "night-set-up"
    game.visit("real-masks", "test-card")
    yield "night-test-card"
    game.visit("done", "screen-masks")
    game.visit("house-rules")
    yield "night-house-rules"
    game.stage.go.home()
    yield "shelf"
    game.visit("language")
    yield "languages"
    game.visit("ok")
    for sheet in ("settings", "matches", "about"):
        game.visit(sheet)
        yield sheet
        game.visit("licences" if sheet == "about" else "close")
    yield "licences"
    game.stage.go.recover(game.stage.folders.logs / "crash-2026-01-01-120000.log")
    yield "oops"


def _grown_ups(game: Driver) -> Iterator[str]:
    game.stage.go.home()
    yield from gallery_grown_ups.tour(game)


def _kiosk(game: Driver) -> Iterator[str]:
    stage = game.stage
    stage.go = Kiosk(
        stage,
        KioskConfig(tuple(GAMES), languages=(stage.words.language.code, *SHIPPED)),
        random=Random(1),
    )
    stage.go.home()
    yield "kiosk-welcome"
    yield from gallery_visitors.tour(game)
    stage.stack.push(PinPad(stage, None, tuple, Random(1)))
    yield "kiosk-pin"
    yield from gallery_staff.tour(game)
    config = KioskConfig(tuple(GAMES), hours=((Period(570, 1020),),) * 7)
    Kiosk(stage, config, lambda: datetime(2026, 1, 5, 7), Random(1)).begin()
    yield "kiosk-closed"
