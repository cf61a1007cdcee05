"""The catalogue's format, and how its recordings are found and judged."""

import shutil

import pytest

from game import BadFile
from game.text.languages import shipped
from game.text.words import load_words
from scripts.voice.listening import likeness, shared_out
from scripts.voice.script import GOOD_ENOUGH


def test_the_rulebooks_names_live_in_the_names_file_alone():
    brands, plain = (load_words(names).messages for names in ("rulebook", "plain"))
    assert brands.keys() == plain.keys()
    everything = " ".join(form for message in plain.values() for form in message.forms)
    names = [message.forms[0] for message in brands.values() if message.names]
    assert len(names) > 10 and [name for name in names if name in everything] == []


def test_a_players_braces_stay_text():
    assert load_words()("results.wins", 1, players="{cat} {0}") == "{cat} {0} wins!"


def test_one_star_is_not_one_stars():
    words = load_words()
    assert [words("button.stars", count) for count in (0, 1, 2)] == ["0 stars", "1 star", "2 stars"]
    with pytest.raises(KeyError, match="needs a count"):
        words("button.stars")


def test_a_game_cannot_take_anothers_key(tmp_path):
    (tmp_path / "en").mkdir()
    shutil.copy(shipped().folder / "comforts.po", tmp_path / "en" / "more.po")
    with pytest.raises(BadFile, match=r"more\.po: button\.low-reach: another message"):
        load_words("plain", (tmp_path,))


def test_a_recording_is_found_by_language_message_and_set_of_names():
    words, voice = load_words("plain", (), shipped("fr")), shipped("fr").voice
    assert words("prompt.take").sound_file == voice / "prompt.take.opus"
    assert words("prompt.place").sound_file == voice / "prompt.place.plain.opus"
    assert words("curtain.pass", player="Ann").sound_file is None


def test_a_deck_that_spells_out_our_english_name_has_it_translated_and_any_other_kept():
    words = load_words(language=shipped("es"))
    assert (words.name("frog", "Frog"), words.name("frog", "Hoppy")) == ("Rana", "Hoppy")


@pytest.mark.parametrize(
    ("code", "says", "heard", "agrees"),
    [
        ("en", "Draw 2 cards.", "draw two cards", True),
        ("en", "Doll", "Dial.", False),
        ("hi", "फ़ोटो कहाँ है?", "फोटो कहां है", True),
        ("hi", "कार्ड लो", "किरदे ला", False),
    ],
)
def test_a_transcript_agrees_by_its_letters(code, says, heard, agrees):
    assert (likeness(says, heard, load_words(language=shipped(code))) >= GOOD_ENOUGH) == agrees


def test_a_transcript_of_several_is_shared_out_with_what_was_added_or_dropped():
    said = ["A drum", "Take a card.", "A kite", "Pull the moon down!"]
    heard = shared_out("a drum take the card please, pull the moon down thank you", said)
    assert heard[0] == "a drum" and heard[-1].endswith("pull the moon down thank you")
    assert (
        " ".join(filter(None, heard)) == "a drum take the card please, pull the moon down thank you"
    )
    assert likeness(said[2], heard[2], load_words()) < GOOD_ENOUGH
