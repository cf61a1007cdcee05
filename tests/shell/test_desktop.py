"""A minimised window, pads and the screensaver, and keyboards of the world."""

import pygame
import pytest

from game.shell.directors.home import DEMO_AFTER_SECONDS
from game.shell.menus.keyboard import KeyboardSheet
from game.shell.menus.shelf import ShelfScene
from scripts.driver import post
from scripts.matches import NIGHT, PURRFECT, new_match


@pytest.mark.parametrize(
    "match",
    [lambda: new_match(NIGHT, 2, 1, look_seconds=5), lambda: new_match(PURRFECT, ["bot:easy"] * 2)],
    ids=["timed look", "bots"],
)
@pytest.mark.parametrize("back", [pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED])
def test_a_minimised_match_waits_in_silence(launch, match, back):
    game = launch(mute=False)
    match = game.start(match()).match
    game.frame()
    assert pygame.mixer.music.get_busy()
    post(pygame.WINDOWMINIMIZED)
    game.wait(20)
    assert match.moves == 0 and not pygame.mixer.music.get_busy()
    post(back)
    game.wait(6)
    assert match.moves and pygame.mixer.music.get_busy()


def test_no_demo_starts_while_the_window_is_minimised(game):
    post(pygame.WINDOWMINIMIZED)
    game.wait(DEMO_AFTER_SECONDS + 5)
    post(pygame.WINDOWRESTORED)
    game.wait(1)
    assert isinstance(game.top, ShelfScene)


def test_a_pad_plays_nothing_in_a_minimised_window(game):
    match = game.start(new_match(NIGHT, 2, 1)).match
    game.pad.play(match.legal()[0])
    game.rest()
    post(pygame.WINDOWMINIMIZED)
    game.pad.push(game.pad.accept_button)
    assert match.moves == 1
    post(pygame.WINDOWRESTORED)
    game.pad.push(game.pad.accept_button)
    assert match.moves == 2


def test_no_screensaver_while_a_pad_is_in_use(game):
    game.start(new_match(NIGHT, 2, 1))
    assert pygame.display.get_allow_screensaver()
    for _ in range(3):
        game.pad.push(game.pad.next_button)
        game.frame(300)
        assert not pygame.display.get_allow_screensaver()
    game.frame(301)
    assert pygame.display.get_allow_screensaver()


@pytest.mark.parametrize(
    ("letter", "scancode", "undoes"),
    [
        ("\u044f", pygame.KSCAN_Z, True),
        ("\u03b6", pygame.KSCAN_Z, True),
        ("z", pygame.KSCAN_Y, True),
        ("y", pygame.KSCAN_Z, False),
        ("\u0447", pygame.KSCAN_X, False),
    ],
)
def test_undo_works_on_any_keyboard_layout(game, letter, scancode, undoes):
    match = game.start(new_match(PURRFECT, 2, 1)).match
    game.mouse.play(match.legal()[0])
    post(pygame.KEYDOWN, key=ord(letter), scancode=scancode, mod=pygame.KMOD_LCTRL)
    game.frame()
    assert match.moves == (not undoes)


@pytest.fixture
def typing(game):
    game.stage.go.set_up(NIGHT)
    game.rest()
    for key in (("name", 0), "name"):
        game.mouse.tap(key)
        game.rest()
    post(pygame.TEXTINPUT, text="Bartholomew")
    game.frame()
    return game


@pytest.mark.parametrize("device", ["key", "finger", "pad"])
def test_a_held_backspace_repeats_until_it_is_let_go(typing, device):
    def hold(seconds):
        if device == "key":
            typing.keys.push(pygame.K_BACKSPACE, seconds)
        elif device == "finger":
            typing.finger.press(typing.spot("backspace"))
            typing.wait(seconds)
            typing.finger.release(typing.spot("backspace"))
        else:
            typing.pad.push(typing.pad.accept_button, seconds)
        typing.wait(2)

    typing.pad.tap("backspace") if device == "pad" else hold(0.2)
    assert typing.top.name == "Bartholome"
    hold(0.8)
    assert 3 <= len(typing.top.name) <= 6


def test_an_input_methods_composition_shows_and_its_keys_are_its_own(typing):
    plain = pygame.image.tobytes(typing.picture(), "RGB")
    post(pygame.TEXTEDITING, text="mao", start=3, length=0)
    for key in (pygame.K_BACKSPACE, pygame.K_RETURN, pygame.K_ESCAPE):
        typing.keys.push(key)
    assert isinstance(typing.top, KeyboardSheet) and typing.top.name == "Bartholomew"
    assert typing.piece("name").place.look.composing == "mao"
    assert pygame.image.tobytes(typing.picture(), "RGB") != plain
    post(pygame.TEXTINPUT, text="猫")
    post(pygame.KEYUP, key=pygame.K_RETURN)
    typing.frame()
    assert typing.piece("name").place.look.composing == ""
    typing.keys.push(pygame.K_RETURN)
    typing.rest()
    typing.mouse.tap("its-me")
    assert typing.top.players[0].name == "Bartholomew猫"


def test_an_input_method_runs_only_while_a_name_is_typed(typing, monkeypatch):
    calls = []
    for name in ("start_text_input", "stop_text_input"):
        monkeypatch.setattr(pygame.key, name, lambda name=name: calls.append(name))
    typing.keys.push(pygame.K_RETURN)
    typing.rest()
    typing.mouse.tap("name")
    assert calls == ["stop_text_input", "start_text_input"]
