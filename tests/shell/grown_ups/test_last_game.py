"""After the last game the cat goes to bed, and stays there until morning or a grown-up."""

from datetime import datetime, timedelta

import pygame
import pytest

from game.app import App
from game.cli import main
from game.core.seats import Seat
from game.games import GAMES
from game.shell.directors.home import DEMO_AFTER_SECONDS
from game.shell.directors.kiosk import Kiosk
from game.shell.menus.bedroom import Bedroom
from game.shell.menus.shelf import ShelfScene
from game.shell.playing.match_scene import MatchScene
from game.storage.kiosk_config import KioskConfig
from game.storage.last_game import LastGame
from scripts.driver import post
from scripts.gallery_grown_ups import go_behind_the_gate
from scripts.gallery_visitors import show_the_souvenir
from scripts.matches import NIGHT, PURRFECT, new_match, played_until
from tests.shell.grown_ups.steps import overhear, tap

EVENING = datetime(2026, 1, 5, 19)


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    now = [EVENING]
    monkeypatch.setattr(LastGame, "clock", staticmethod(lambda: now[0].timestamp()))
    return now


@pytest.fixture
def asleep(game):
    game.stage.last_game.call()
    game.start(new_match(NIGHT, 1))
    game.stage.go.home()
    game.frame()
    return game


def decide(game, what, by="mouse"):
    go_behind_the_gate(game, getattr(game, by))
    tap(game, what, by=by)


def finished(name):
    short = {"target": 1} if name == PURRFECT else {"short": True}
    return played_until(name, lambda view: view.phase == "over", seats=2, **short)


def ways_on(game):
    game.until(lambda: game.top is not game.scene)
    return [way.name for way in game.top.ways_on()]


def drop(game, match, folder):
    match.save(folder / "dropped.jsonl")
    post(pygame.DROPFILE, file=str(folder / "dropped.jsonl"))
    game.frame()


def shows_the_moon(game):
    return "moon" in game.stage.go._bedtime.table.pieces.placed  # noqa: SLF001


@pytest.mark.parametrize(("name", "by"), [(PURRFECT, "pad"), (NIGHT, "finger")])
def test_called_at_the_shelf_the_next_match_is_the_last_and_the_cat_says_so_once(game, name, by):
    said = overhear(game)
    decide(game, "last-game", by)
    assert isinstance(game.top, ShelfScene) and shows_the_moon(game)
    game.start(finished(name))
    assert ways_on(game) == ["good-night"]
    game.until(lambda: game.has("good-night"))
    getattr(game, by).tap("good-night")
    assert isinstance(game.top, Bedroom)
    assert sum("go to bed" in sentence for sentence in said) == 1


def test_called_in_a_match_leaving_it_asks_first_and_a_restart_finds_the_cat_asleep(launch, game):
    journal = game.start(new_match(NIGHT, 1)).host.journal
    tap(game, "pause", by="keys")
    decide(game, "last-game", "keys")
    tap(game, "good-night", "resume", by="keys")
    assert isinstance(game.top, MatchScene) and shows_the_moon(game)
    tap(game, "pause", "good-night", "good-night", by="keys")
    game = launch()
    assert isinstance(game.top, Bedroom)
    decide(game, "wake")
    assert game.has(("match", journal)) and isinstance(launch().top, ShelfScene)


def test_a_restart_neither_forgets_the_call_nor_wins_a_second_game(launch, game):
    decide(game, "last-game")
    game = launch()
    assert isinstance(game.top, ShelfScene) and shows_the_moon(game)
    game.start(new_match(NIGHT, 1))
    assert isinstance(launch().top, Bedroom)


def test_it_can_be_called_off(game):
    game.stage.last_game.call()
    game.start(new_match(NIGHT, 1))
    tap(game, "pause")
    decide(game, "call-off")
    tap(game, "home")
    assert isinstance(game.top, ShelfScene) and not shows_the_moon(game)


def test_a_lesson_is_a_game_and_is_still_learnt(game):
    game.stage.last_game.call()
    game.stage.go.learn(NIGHT, [Seat()], {}, lambda: game.stage.go.start(new_match(NIGHT, 1)))
    game.rest()
    assert not game.has("skip")
    while not (match := game.scene.match).over:
        game.scene.host.play(match.legal()[0])
    game.scene.look_as(None)
    assert ways_on(game) == ["good-night"]
    game.until(lambda: game.has("good-night"))
    game.mouse.tap("good-night")
    assert isinstance(game.top, Bedroom) and game.stage.settings.tutorials_done == (NIGHT,)


def test_a_dropped_file_neither_ends_the_last_game_nor_starts_another(game, tmp_path):
    game.stage.last_game.call()
    scene = game.start(new_match(NIGHT, 1))
    drop(game, new_match(PURRFECT, 2), tmp_path)
    assert game.top is scene


def test_the_sleeping_cat_only_murmurs_and_no_route_leads_to_a_match(asleep, tmp_path):
    said, go, room = overhear(asleep), asleep.stage.go, asleep.top
    for _ in range(3):
        tap(asleep, "poke")
    assert said == [asleep.stage.words("shelf.asleep")]
    drop(asleep, new_match(PURRFECT, 2), tmp_path)
    go.set_up(NIGHT)
    go.start(new_match(NIGHT, 1))
    go.replay(finished(NIGHT))
    assert asleep.top is room and len(list(asleep.stage.folders.matches.iterdir())) == 1
    tap(asleep, "quit")
    assert asleep.stage.wants_to_quit


def test_no_demo_starts_once_it_is_called(game):
    game.stage.last_game.call()
    game.stage.go.update(DEMO_AFTER_SECONDS)
    assert isinstance(game.top, ShelfScene)


def test_the_cat_wakes_at_five_while_the_game_runs(asleep, clock):
    clock[0] = datetime(2026, 1, 6, 4, 59)
    asleep.frame()
    assert isinstance(asleep.top, Bedroom)
    clock[0] += timedelta(minutes=1)
    asleep.frame()
    assert isinstance(asleep.top, ShelfScene)


def test_a_clock_that_is_put_back_locks_nobody_out_then_or_later(launch, asleep, clock):
    for clock[0] in (EVENING - timedelta(days=3), EVENING):
        assert isinstance(launch().top, ShelfScene)


def test_a_fault_of_ours_does_not_use_up_the_last_game(game):
    game.stage.last_game.call()
    scene = game.start(new_match(NIGHT, 1))
    scene.update = lambda seconds: 1 / 0
    game.app.guarded_frame(0.02)
    assert isinstance(game.scene, ShelfScene) and game.stage.last_game.is_called


def test_a_kiosk_on_the_same_computer_has_no_bedtime(launch, asleep):
    game = launch(routes=lambda stage: Kiosk(stage, KioskConfig(tuple(GAMES))))
    show_the_souvenir(game, finished(NIGHT))
    assert "rematch" in ways_on(game)


@pytest.mark.parametrize("command", [["play", NIGHT, "--seats", "Ann"], ["match.jsonl"]])
def test_a_grown_ups_command_line_still_opens_a_match(launch, command, tmp_path, monkeypatch):
    store, shown = launch().stage.store, []
    LastGame(store).call()
    LastGame(store).begin()
    new_match(NIGHT, 1).save(tmp_path / "match.jsonl")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(App, "run", lambda app: shown.append(app.stage.stack.top))
    assert main([*command, "--mute", "--size", "640x360", "--data-dir", "data"]) == 0
    assert isinstance(shown[0], MatchScene)
