"""Volume is anyone's. All other settings, and all that deletes, are for those who can read."""

from itertools import product
from random import Random

import pygame
import pytest

from game.games import GAMES
from game.shell.directors.kiosk import Kiosk
from game.shell.gatekeeper import DIGITS, REST_SECONDS, TRIES, Gatekeeper
from game.shell.menus.gate import Gate
from game.shell.menus.grown_ups import GrownUpsSheet
from game.shell.staff.long_hold import HOLD_SECONDS
from game.storage.kiosk_config import KioskConfig
from scripts.gallery_grown_ups import (
    fail_the_gate,
    go_behind_the_gate,
    pass_the_gate,
    read_the_gate,
)
from scripts.matches import NIGHT, new_match
from tests.shell.grown_ups.steps import overhear, tap, type_in


def test_only_the_volumes_lie_before_the_gate(launch):
    game = launch()
    tap(game, "settings", ("voice", "minus"))
    offered = {piece.place.key for piece in game.top.table.pieces.touchable()}
    volumes = product(("music", "effects", "voice"), ("minus", "plus"))
    assert offered == {*volumes, "grown-ups", "close"}
    assert launch().stage.settings.voice == 0.8


@pytest.mark.parametrize("by", ["mouse", "finger", "keys", "pad"])
def test_a_reader_passes_and_the_gate_shuts_behind_them(game, by):
    go_behind_the_gate(game, getattr(game, by))
    tap(game, "settings", "clear-foil", "close", "close", "settings", "grown-ups", by=by)
    assert game.stage.settings.clear_foil and isinstance(game.top, Gate)


def test_the_digits_can_be_typed_in_any_script_and_rubbed_out(game):
    tap(game, "settings", "grown-ups")
    digits = read_the_gate(game)
    type_in(game, "7")
    game.keys.push(pygame.K_BACKSPACE)
    type_in(game, "x²" + digits[:3] + chr(ord("\N{FULLWIDTH DIGIT ZERO}") + int(digits[3])))
    assert isinstance(game.top, GrownUpsSheet)


def test_the_question_is_never_spoken_nor_pointed_out(game):
    game.stage.change(speak_focus=True)
    tap(game, "settings", "grown-ups", by="keys")
    said = overhear(game)
    for key in [pygame.K_TAB] * 12 + [pygame.K_UP] * 5:
        game.keys.push(key)
    game.top.surfaced()
    game.mouse.tap(("word", 0))
    names = [game.stage.words(f"digit.{digit}") for digit in range(10)]
    assert said and not any(name in sentence for name in names for sentence in said)
    assert not any(piece.place.glow for piece in game.top.table.pieces.placed.values())


def test_a_miss_brings_a_new_question_and_three_a_rest_that_closing_does_not_end(game):
    tap(game, "settings", "grown-ups")
    game.rest()
    asked = read_the_gate(game)
    fail_the_gate(game, game.finger)
    assert isinstance(game.top, Gate) and read_the_gate(game) != asked
    for _ in range(TRIES - 1):
        tap(game, "close", "grown-ups")
        type_in(game, str((int(read_the_gate(game)) + 1) % 10**DIGITS).zfill(DIGITS))
    tap(game, "close", "grown-ups")
    assert game.has("hourglass")
    type_in(game, game.stage.gatekeeper.question)
    assert game.has("hourglass")
    game.frame(REST_SECONDS)
    pass_the_gate(game, game.mouse)
    assert isinstance(game.top, GrownUpsSheet)


def test_a_masher_passes_in_ten_minutes_less_than_once_in_a_hundred():
    """Even one who guesses a hundred times a second, and always the likeliest answer."""
    keeper, guesses = Gatekeeper(), 0
    for hundredth in range(60_001):
        guesses += not keeper.is_resting(hundredth / 100)
        keeper.admits("none", hundredth / 100)
    keeper.random, asked = Random(1), set()
    for _ in range(50_000):
        keeper.ask_anew()
        asked.add(keeper.question)
    assert len(asked) > 9900 and guesses / len(asked) < 0.01


def test_a_match_is_thrown_away_only_through_the_gate_and_each_time(game):
    first, second = (game.start(new_match(NIGHT, 1)).host.journal for _ in range(2))
    tap(game, "pause", "home", "matches", ("bin", first))
    assert not game.has("delete")
    pass_the_gate(game, game.mouse)
    tap(game, "delete", ("bin", second))
    assert isinstance(game.top, Gate) and second.exists() and not first.exists()


def test_staff_meet_no_second_gate_and_nothing_of_the_family(launch):
    game = launch(routes=lambda stage: Kiosk(stage, KioskConfig(tuple(GAMES), pin="2468")))
    game.keys.push(pygame.K_ESCAPE, HOLD_SECONDS + 0.2)
    tap(game, *"2468", "settings", "larger-text")
    assert game.stage.settings.larger_text
    assert not any(map(game.has, ("grown-ups", "players", "last-game")))
