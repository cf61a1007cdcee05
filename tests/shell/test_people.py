"""What the people at the table are called."""

import pytest

from game.games.night.rules.commands import MasksOff
from scripts.matches import NIGHT, PURRFECT, new_match
from tests.text.fonts import EVERY_NAME, needs_fonts


def written_in(game, key):
    place, sprites = game.piece(key).place, game.app.kit.sprites
    writing = sprites.paint(place.look, sprites.size_of(place.box)).writings[0]
    text = " ".join("".join(run.text for run in row) for row in writing.rows)
    return text.replace("\u2068", "").replace("\u2069", "")


def whose_turn(launch, name):
    """Upright, where the prompt runs along the top and so names its player."""
    game = launch(size=(540, 960))
    match = new_match(NIGHT, [name, "Bo"], 1)
    match.play(MasksOff())
    game.start(match)
    return written_in(game, "prompt")


@needs_fonts
def test_any_name_can_be_drawn(launch):
    for name in EVERY_NAME:
        game = launch()
        game.start(new_match(PURRFECT, [name, "Bo"]))
        game.picture()
        assert written_in(game, ("name", 0)) == name
        assert whose_turn(launch, name) == f"{name}: Turn over three tiles."


@pytest.mark.parametrize(
    ("name", "shown"), [("น้ำฝน", "Fox"), ("דנה", "Fox"), ("Ann 🐱", "Ann"), ("さくら", "さくら")]
)
def test_with_no_font_for_a_name_the_sentence_is_still_whole(launch, name, shown, monkeypatch):
    monkeypatch.setattr("game.text.fonts.system_fonts", lambda bold: [])
    game = launch()
    game.start(new_match(PURRFECT, [name, "Bo"]))
    assert written_in(game, ("name", 0)) == shown
    assert whose_turn(launch, name) == f"{shown}: Turn over three tiles."


@pytest.mark.parametrize("name", ["\0", "\u200b", "\U0010fffd", " \t", "\u202e"])
def test_a_name_with_nothing_to_show_gives_way_to_the_portraits(game, name):
    assert game.start(new_match(NIGHT, [name, "Bo"])).people[0].name == "Fox"


def test_a_name_of_two_hundred_letters_is_cut_on_its_mat(game):
    game.start(new_match(PURRFECT, ["x" * 200, "Bo"]))
    assert written_in(game, ("name", 0)).endswith("x…")


def test_two_bots_of_one_level_have_different_names(game):
    people = game.start(new_match(NIGHT, ["Ann", "bot:easy", "bot:easy"])).people
    assert [person.name for person in people] == ["Ann", "Baby Bot", "Baby Bot 2"]
    assert people[2].spoken == "Baby Bot"
