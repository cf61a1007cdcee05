"""From the shelf to the results, with each device alone."""

from random import Random
from zlib import crc32

import pygame
import pytest

from game.games import GAMES
from game.shell.menus.shelf import ShelfScene
from game.shell.playing.results import ResultsSheet
from game.table.input.inputs import KEYS
from scripts.matches import NIGHT, PURRFECT, load_match, new_match, played_until
from tests.inside import last_command


def at_random(seed):
    random = Random(seed)
    return lambda match: random.choice(match.legal())


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("way", ["mouse", "tapping", "right-button", "finger", "keys", "pad"])
def test_a_whole_match_is_played_from_the_shelf_to_the_results(game, name, way, monkeypatch):
    monkeypatch.setattr("game.host.live_match.fresh_seed", lambda: len(way))
    device = getattr(game, way, game.mouse)
    device.drags = way != "tapping"
    game.mouse.button = pygame.BUTTON_RIGHT if way == "right-button" else pygame.BUTTON_LEFT
    for key in (("box", name), "add", "play", "just-play"):
        game.rest()
        device.tap(key)
    scene = game.scene
    game.play_to_the_results(device, at_random(1))
    assert isinstance(game.top, ResultsSheet)
    assert load_match(scene.host.journal).view(0) == scene.match.view(0)
    device.tap("home")
    assert isinstance(game.top, ShelfScene)


@pytest.mark.parametrize(
    ("name", "options"),
    [
        (
            PURRFECT,
            {
                "seats": ["Ann", "bot:easy", "Bo", "bot:medium", "Cy"],
                "hands": "secret",
                "target": 5,
            },
        ),
        (NIGHT, {"seats": ["Ann", "bot:hard"], "exact_shelf": True}),
    ],
)
def test_people_and_bots_play_together_with_every_frame_painted(game, name, options):
    scene, pictures = game.start(new_match(name, seed=3, **options), dealt=True), {}

    def paint():
        game.app.draw()
        if scene.moments.caught_up and scene.match.moves not in pictures:
            pictures[scene.match.moves] = crc32(game.app.window.surface.get_buffer())

    game.watch = paint
    game.play_to_the_results(game.mouse, at_random(2))
    assert len(set(pictures.values())) > 0.9 * scene.match.moves
    assert scene.match.over and scene.presenter.view == scene.match.view(scene.viewer)


@pytest.mark.parametrize("phase", ["nap", "ask", "lend", "take-any", "swap", "salvage"])
@pytest.mark.parametrize("tabletop", [False, True])
def test_every_choice_of_every_effect_is_made_with_the_pieces(game, phase, tabletop):
    game.stage.change(tabletop=tabletop)
    host = game.start(played_until(PURRFECT, lambda view: view.phase == phase, seats=3)).host
    for command in host.match.legal():
        match = game.start(host.match.at(host.match.moves)).match
        game.rest()
        game.mouse.play(command)
        assert last_command(match) == command


def test_the_first_move_takes_four_touches_and_the_same_players_again_one(launch):
    game = launch()
    for key in (("box", PURRFECT), "play", "just-play", ("paw", 0)):
        game.rest()
        game.mouse.tap(key)
    seats = game.scene.match.seats
    assert game.scene.match.moves == 1
    game = launch()
    game.mouse.tap(("again", PURRFECT))
    game.rest()
    assert (game.scene.match.seats, game.scene.match.moves) == (seats, 0)


def test_set_up_needs_no_typing(game):
    keys = [("box", PURRFECT), ("face", 0), ("name", 0), "name", "z", "o", "ok", "its-me"]
    keys += [("first", 1), ("young", 0)]
    for key in (*keys, "add", ("kind", 2), "board", ("target", 7), "play", "just-play"):
        game.rest()
        game.pad.tap(key)
    host = game.scene.host
    assert [(seat.name, seat.portrait, seat.bot) for seat in host.match.seats] == [
        ("Zo", "mouse", None),
        ("", "bear", None),
        ("", "fox", "easy"),
    ]
    assert (host.match.board.name, host.match.setup.first, host.match.setup.target) == (
        "garden",
        1,
        7,
    )
    assert host.match.setup.head_start[0] > 0 == host.match.setup.head_start[1]


def test_a_long_night_starts_with_six_tiles_up_and_any_can_be_turned(game):
    game.stage.change(tutorials_done=tuple(GAMES))
    for key in (("box", NIGHT), "long-night", ("hero", 0), ("shelf", 2, 2), "play"):
        game.rest()
        game.mouse.tap(key)
    setup = game.scene.host.match.setup
    assert (len(setup.face_up), setup.heroes) == (7, (1, 0))
    assert (2, 2) in setup.face_up


def test_the_results_suggest_a_step_up_the_ladder(game):
    game.start(new_match(NIGHT, ["bot:hard"], 1, face_up=6))
    game.until(lambda: isinstance(game.top, ResultsSheet), 600)
    game.rest()
    game.mouse.tap("harder")
    assert (game.scene.host.match.setup.face_up, game.stage.settings.night_level) == (3, 1)


def test_the_arrow_keys_reach_every_piece_that_can_be_played(game):
    game.start(
        played_until(PURRFECT, lambda view: view.round == 6 and view.phase == "take", seats=5)
    )
    game.rest()
    game.keys.push(pygame.K_DOWN)
    focus = game.top.table.foci[KEYS]
    reached, edge = {focus.stop.key}, [focus.stop]
    while edge:
        start = edge.pop()
        for arrow in (pygame.K_UP, pygame.K_DOWN, pygame.K_LEFT, pygame.K_RIGHT):
            focus.stop = start
            game.keys.push(arrow)
            edge += [] if focus.stop.key in reached else [focus.stop]
            reached.add(focus.stop.key)
    assert {stop.key for stop in focus.stops() if stop.acts} <= reached
