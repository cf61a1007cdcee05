"""Resuming, replaying, dropped files, tutorials and recovery."""

import shutil
from pathlib import Path
from random import Random

import pygame
import pytest

from game.games import GAMES
from game.games.night.rules.state import printed_shelves
from game.games.night.scene.tour import Tour
from game.host.host import Host
from game.shell.directors.home import DEMO_AFTER_SECONDS
from game.shell.directors.tutorial import Coach
from game.shell.menus.about import MessageSheet
from game.shell.menus.shelf import ShelfScene
from game.shell.playing.curtain import Curtain
from game.shell.playing.policy import Policy
from game.shell.playing.results import ResultsSheet
from game.shell.show.act import Act
from game.shell.show.plaything import Plaything
from scripts.driver import post
from scripts.gallery_grown_ups import go_behind_the_gate, pass_the_gate
from scripts.matches import NIGHT, PURRFECT, load_match, new_match, played_until
from tests.inside import state_of

EXAMPLES = Path(__file__).parents[3] / "docs" / "examples"


def tap(game, *keys):
    for key in keys:
        game.rest()
        game.mouse.tap(key)


def drop(game, path):
    post(pygame.DROPFILE, file=str(path))
    game.rest()


@pytest.mark.parametrize(("name", "phase"), [(PURRFECT, "nap"), (NIGHT, "night"), (NIGHT, "place")])
def test_the_shelf_resumes_a_match_exactly_where_it_was(launch, name, phase):
    match = played_until(name, lambda view: view.phase == phase, seats=2)
    journal = launch().start(match).host.journal
    game = launch()
    tap(game, ("match", journal))
    assert state_of(game.scene.match) == state_of(match)


def test_resuming_with_secret_hands_starts_behind_the_curtain(launch):
    match = played_until(PURRFECT, lambda view: view.round == 4, seats=2, hands="secret")
    journal = launch().start(match).host.journal
    game = launch()
    tap(game, ("match", journal))
    assert [player.hand for player in game.scene.presenter.view.players] == [None, None]
    game.until(lambda: isinstance(game.top, Curtain), 2)


def test_resuming_does_not_restart_a_timed_look(launch):
    game = launch()
    journal = game.start(new_match(NIGHT, 2, 1, look_seconds=15)).host.journal
    game.wait(10)
    game = launch()
    tap(game, ("match", journal))
    game.wait(3)
    assert game.scene.presenter.view.phase == "look"
    game.wait(2.1)
    assert game.scene.presenter.view.phase == "draw"


def test_where_nothing_can_be_saved_play_goes_on_with_one_notice(launch, tmp_path):
    (tmp_path / "data").write_text("a file where the folder should be")
    game = launch()
    match = game.start(new_match(NIGHT, 2, 1)).match
    assert "save" in game.stage.notices.text
    game.wait(8)
    game.mouse.play(match.legal()[0])
    game.stage.change(music=0.0)
    assert game.stage.notices.text == ""


def test_an_exception_writes_a_log_keeps_the_match_and_shows_a_friendly_screen(game):
    scene = game.start(played_until(NIGHT, lambda view: view.day == 2, seats=2))
    journal = scene.host.journal
    scene.update = lambda seconds: 1 / 0
    game.app.guarded_frame(0.02)
    assert isinstance(game.top, MessageSheet)
    assert "ZeroDivisionError" in next(game.stage.folders.logs.glob("crash-*.log")).read_text()
    tap(game, "ok", ("match", journal))
    assert game.scene.match.moves == scene.match.moves


@pytest.mark.parametrize("name", GAMES)
def test_a_dropped_match_replays_with_pause_step_scrub_and_play_on(game, name, tmp_path):
    match = played_until(name, lambda view: view.phase == "over", seats=2)
    match.save(tmp_path / "old.jsonl")
    post(pygame.DROPFILE, file=str(tmp_path / "old.jsonl"))
    game.frame()
    replay = game.scene.policy
    game.until(lambda: replay.move == 3)
    game.mouse.tap("stop")
    tap(game, "step", "step", "step-back")
    game.wait(5)
    assert game.scene.presenter.view == match.at(4).view(None)
    game.mouse.drag(game.spot("track"), game.piece("track").position)
    assert replay.move == round(match.moves / 2)
    tap(game, "play-on")
    branch = game.scene.match
    assert branch.view(0) == match.at(replay.move).view(0)
    assert game.scene.host.journal.parent == game.stage.folders.matches
    assert load_match(tmp_path / "old.jsonl").moves == match.moves


def test_a_replay_runs_to_its_end_and_shows_every_hand(game):
    match = played_until(PURRFECT, lambda view: view.winners, seats=2, hands="secret", target=3)
    game.stage.go.replay(match)
    game.mouse.tap("speed")
    game.until(lambda: not game.scene.policy.playing)
    assert [player.hand for player in game.scene.presenter.view.players] == [
        match.view(seat).players[seat].hand for seat in (0, 1)
    ]


def test_a_rematch_has_the_same_seats_and_a_new_deal(game):
    scene = game.start(
        played_until(PURRFECT, lambda view: view.winners, seats=["Ann", "Bo"], target=3)
    )
    game.until(lambda: game.has("rematch"))
    tap(game, "rematch")
    assert (game.scene.match.seats, game.scene.host.match.setup) == (
        scene.match.seats,
        scene.host.match.setup,
    )
    assert game.scene.match.seed != scene.match.seed


def test_a_match_is_deleted_only_when_that_is_confirmed(game):
    journal = game.start(new_match(NIGHT, 2)).host.journal
    tap(game, "pause", "home", "matches", ("bin", journal))
    pass_the_gate(game, game.mouse)
    tap(game, "keep")
    assert journal.exists()
    tap(game, ("bin", journal))
    pass_the_gate(game, game.mouse)
    tap(game, "delete")
    assert not journal.exists()


@pytest.mark.parametrize("file", ["my-deck.toml", "nine-rooms.tmx"])
def test_the_docs_examples_can_be_dropped_on_the_window_and_outlive_their_files(launch, file):
    game = launch()
    game.stage.change(tutorials_done=tuple(GAMES))
    drop(game, EXAMPLES / file)
    tap(game, "play")
    host, folders = game.scene.host, game.stage.folders
    assert ("sandcastle" in host.match.setup.deck.snapshots_by_id) != (
        host.match.board.name == "nine-rooms"
    )
    game.stage.go.set_up(PURRFECT)
    assert len(game.top.decks) + len(game.top.boards) == 4
    shutil.rmtree(folders.own("deck") if file.endswith("toml") else folders.boards)
    game = launch()
    tap(game, next(key for key in game.top.table.pieces.placed if key[0] == "match"))
    game.picture()
    game.play_to_the_results(game.mouse, lambda match: Host(match).situation().legal[0])
    assert game.scene.match.over


def test_a_bad_dropped_file_is_named(game, tmp_path):
    (tmp_path / "deck.toml").write_text('[[essential]]\nid = "a"\nknd = "item"')
    drop(game, tmp_path / "deck.toml")
    assert "deck.toml: essential 'a', knd" in game.top.text


def test_the_game_starts_with_damaged_settings(launch, tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "settings.toml").write_bytes(b"\xff\x00\xfe")
    game = launch()
    assert isinstance(game.top, ShelfScene) and "damaged" in game.stage.notices.text


def test_settings_are_kept_at_once(launch):
    game = launch()
    go_behind_the_gate(game, game.mouse)
    tap(game, "settings", "clear-foil", ("music", "minus"))
    assert (launch().stage.settings.clear_foil, game.stage.settings.music) == (True, 0.3)


@pytest.mark.parametrize("name", GAMES)
def test_a_tutorial_is_walked_through_with_wrong_moves_on_the_way(game, name):
    tap(game, ("box", name), *[("rung", 2)] * (name == NIGHT), "play", "learn")
    scene, random, lessons, refusals = game.scene, Random(1), set(), set()
    words = game.stage.words

    def clumsily(match):
        lessons.add(scene.prompt().text)
        liftable = [
            piece
            for piece in scene.table.pieces.touchable()
            if piece.place.grip.refuse and piece.place.side != "down"
        ]
        if liftable:
            game.mouse.drag(scene.table.pieces.spot_on(random.choice(liftable)), (960, 4))
            refusals.add(scene.prompt().text)
            game.rest()
        return match.legal()[0]

    game.play_to_the_results(game.mouse, clumsily)
    taught = [
        key
        for key in words.messages
        if key.startswith("lesson.") and any(words(key) in text for text in lessons)
    ]
    assert len(taught) >= 3 and refusals - lessons
    assert any(key.endswith("-2") for key in taught)
    assert isinstance(game.top, ResultsSheet) and not game.has("rematch")
    tap(game, "play")
    assert type(game.scene.policy) is Policy and game.scene.host.journal
    assert game.stage.settings.tutorials_done == (name,)


def test_a_tutorial_shows_the_gesture_soon_and_can_be_skipped_and_repeated(game):
    tap(game, ("box", PURRFECT), "learn")
    game.until(lambda: game.scene.table.ghost(1).pressing, 8)
    assert game.scene.match.moves == 0
    tap(game, "skip", "learn")
    assert isinstance(game.scene.policy, Coach) and game.stage.settings.tutorials_done == (
        PURRFECT,
    )


def test_a_hint_is_shown_by_the_ghost_hand_and_makes_no_move(game):
    scene = game.start(played_until(PURRFECT, lambda view: view.phase == "snapshot", seats=2))
    moves = scene.match.moves
    tap(game, "hint")
    assert scene.prompt().text.startswith("Win the stars of ") and scene.table.ghost(1).busy
    game.rest()
    assert scene.match.moves == moves


def test_the_tour_names_every_toy_in_turn(game, monkeypatch):
    scene, said = game.start(new_match(NIGHT, 2, 1)), []
    monkeypatch.setattr(game.app.kit.sound, "say", lambda *words: said.extend(words))
    tap(game, "tour")
    game.until(lambda: not isinstance(game.top, Tour))
    toys = [
        game.stage.words.name(toy)
        for store in printed_shelves(state_of(scene.match))
        for toys in store
        for toy in toys
    ]
    assert list(dict.fromkeys(word for word in said if word in toys)) == toys


def test_a_finger_that_drums_through_the_plaything_opens_no_box(game):
    spot = game.spot(("box", PURRFECT))
    game.stage.go.update(DEMO_AFTER_SECONDS)
    for _ in range(50):
        game.finger.click(spot)
        game.wait(0.2)
    assert isinstance(game.top, ShelfScene)


def test_the_shelf_drifts_into_the_demo_which_leaves_no_journal(game):
    game.wait(DEMO_AFTER_SECONDS + 20)
    assert isinstance(game.top, Act)
    game.keys.push(pygame.K_q)
    assert isinstance(game.top, Plaything)
    game.until(lambda: isinstance(game.top, ShelfScene), 3)
    assert not game.stage.folders.matches.exists()
