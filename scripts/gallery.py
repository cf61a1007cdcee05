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
from game.shell.directors.staff import OperatorSheet, PinPad
from game.shell.directors.welcome import StillThere
from game.storage.kiosk_config import KioskConfig
from game.storage.opening_hours import Period
from scripts import gallery_grown_ups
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
    for part in (_purrfect, _night, _albums, _menus, _grown_ups, _kiosk):
        for name in part(game):
            game.rest()
            yield name


def _open(game: Driver, *keys: object) -> None:
    for key in keys:
        game.rest()
        game.mouse.tap(key)
    game.mouse.move((1, 1))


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
    _open(game, "done", "history")
    yield "history"
    _open(game, "close", "pause")
    yield "pause"
    _open(game, ("seat", 0))
    yield "who-plays"
    _open(game, "close", "close", "rules")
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
    _open(game, "its-me")
    yield "purrfect-secret"
    scene = game.start(played_until(PURRFECT, lambda view: view.winners, **five))
    game.until(lambda: game.top is not scene)
    yield "purrfect-results"
    _open(game, "chart")
    yield "purrfect-chart"
    _open(game, "watch", "stop")
    game.scene.policy.seek(40)
    yield "replay"


def _night(game: Driver) -> Iterator[str]:
    scene = game.start(new_match(NIGHT, LONG_NAMES[:3], 1, face_up=3))
    yield "night-look"
    _open(game, "tour")
    yield "night-tour"
    _open(game, "close", "rules")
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
    _open(game, "wear-masks")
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
    _open(game, "album")
    yield "album-covers"
    _open(game, ("album", stage.family.members[0].key))
    yield "album-title"
    _open(game, "next")
    yield "album-photos"
    _open(game, next(key for key in _acting(game) if key[0] == PURRFECT))
    _open(game, ("frame", 1))
    yield "album-photo"
    _open(game, "close", "next", "next")
    yield "album-cupboard"
    _open(game, next(key for key in _acting(game) if key[0] == NIGHT))
    _open(game, ("frame", 2))
    yield "album-toy"
    _open(game, "close", "previous", "previous", "previous", "owner")
    yield "dressing"


def _acting(game: Driver) -> Iterator[Any]:
    game.rest()
    return (each.place.key for each in game.top.table.pieces.touchable() if each.place.grip.acts)


def _menus(game: Driver) -> Iterator[str]:
    game.stage.go.home()
    _open(game, ("box", PURRFECT), "add", "add", "add", ("kind", 4), ("young", 0))
    yield "purrfect-set-up"
    _open(game, ("name", 1))
    yield "new-player"
    _open(game, "name", "w", "a")
    yield "keyboard"
    _open(game, "ok", "its-me", "play")
    yield "first-time"
    _open(game, "learn")
    yield "purrfect-lesson"
    game.stage.go.home()
    _open(game, ("box", NIGHT), "add")
    yield "night-set-up"
    _open(game, "real-masks", "test-card")
    yield "night-test-card"
    _open(game, "done", "screen-masks")
    _open(game, "house-rules")
    yield "night-house-rules"
    game.stage.go.home()
    yield "shelf"
    for sheet in ("settings", "matches", "about"):
        _open(game, sheet)
        yield sheet
        _open(game, "licences" if sheet == "about" else "close")
    yield "licences"
    game.stage.go.recover(game.stage.folders.logs / "crash-2026-01-01-120000.log")
    yield "oops"


def _grown_ups(game: Driver) -> Iterator[str]:
    game.stage.go.home()
    yield from gallery_grown_ups.tour(game)


def _kiosk(game: Driver) -> Iterator[str]:
    stage = game.stage
    stage.go = Kiosk(stage, KioskConfig(tuple(GAMES)), random=Random(1))
    stage.go.home()
    yield "kiosk-welcome"
    _open(game, ("box", NIGHT))
    yield "kiosk-how-many"
    stage.stack.push(StillThere(stage, 15, tuple))
    yield "kiosk-still-there"
    stage.stack.push(PinPad(stage, None, tuple, Random(1)))
    yield "kiosk-pin"
    stage.stack.push(OperatorSheet(stage, 200_000, 0.65, float))
    yield "kiosk-operator"
    config = KioskConfig(tuple(GAMES), hours=((Period(570, 1020),),) * 7)
    Kiosk(stage, config, lambda: datetime(2026, 1, 5, 7), Random(1)).begin()
    yield "kiosk-closed"
