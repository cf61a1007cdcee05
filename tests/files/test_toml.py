"""What is inside a string is never changed, and a key given twice is named."""

from pathlib import Path
from random import Random

import pytest
import tomli
from hypothesis import given
from hypothesis import strategies as some

from game import BadFile
from game.files.toml import parse_toml
from game.games.purrfect.content.decks import read_deck

QUOTES = ['"', "'", '"""', "'''"]
BITS = [*QUOTES, "\\", '\\"', "\\\\", "#", "\n", " ", "\u00a0", "\u200b", "True", "a." * 9, ","]
DECK = """[[essential]]
id = "yak"
kind = "friend"
count = 20
[[snapshot]]
id = "party"
needs = ["yak"]
"""


def values(text):
    return parse_toml(text, Path("file.toml")).values


@given(data=some.integers().map(Random))
def test_text_in_a_string_is_never_changed_even_in_a_file_that_needs_tidying(data):
    for _ in range(60):
        quote = data.choice(QUOTES)
        written = f"name = {quote}{''.join(data.choices(BITS, k=data.randrange(6)))}{quote}\n"
        try:
            meant = tomli.loads(written)
        except tomli.TOMLDecodeError:
            continue
        assert values(written) == meant
        assert values(f"a = True\n{written}b\u00a0= FALSE") == meant | {"a": True, "b": False}


@pytest.mark.parametrize("before", ["", "wild = False\n"], ids=["clean", "loose"])
def test_quotes_in_a_name(before):
    assert values(before + 'name = """Say \\""" True Love"""')["name"] == 'Say """ True Love'


def test_toml_1_1_is_read(tmp_path):
    text = DECK + 'name = "\\x41"\neffect = {\n  kind = "draw",\n  amount = 2,\n}\n'
    (tmp_path / "deck.toml").write_text(text)
    card = read_deck(tmp_path / "deck.toml").snapshots[0]
    assert (card.name, card.effect.amount) == ("A", 2)


def test_a_file_in_an_older_encoding_is_told_to_be_saved_as_utf_8(tmp_path):
    (tmp_path / "deck.toml").write_text(DECK + 'name = "Señor Café"', encoding="cp1252")
    with pytest.raises(BadFile, match=r"deck\.toml: line 8: .*save it as UTF-8"):
        read_deck(tmp_path / "deck.toml")


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ('[hours]\nmonday = "9-5"\nmonday = "closed"\n', "monday"),
        ("volume = 1\nvolume = 0", "volume"),
        ('needs = ["a"]\nneeds = [\n  "a",\n  "b",\n]\nid = 1', "needs"),
        ("effect = 1\neffect = {\n  kind = 1,\n}", "effect"),
        ("effect = { kind = 1, kind = 2 }", "kind"),
        ("[hours]\n[hours]\n", "hours"),
        ("idle-seconds = 1\nIdle_Seconds = 2", "idle-seconds"),
        ('games = []\nGames = ["night-sight"]', "games"),
    ],
)
def test_a_key_given_twice_is_named(text, key):
    with pytest.raises(BadFile, match=f"{key}.*given twice"):
        values(text)


@pytest.mark.parametrize(
    ("friends", "actions", "amount", "refused"),
    [(4, 996, 12, True), (50, 500, 1, True), (4, 100, 12, False), (700, 150, 2, False)],
)
def test_only_a_deck_whose_draws_run_away_is_refused(friends, actions, amount, refused, tmp_path):
    action = f'[[essential]]\nid = "dip"\nkind = "action"\ncount = {actions}\n'
    action += f'effect = {{ kind = "draw", amount = {amount} }}\n'
    (tmp_path / "deck.toml").write_text(action + DECK.replace("20", str(friends)))
    if refused:
        with pytest.raises(BadFile, match=r"'dip', count: .*at most 100"):
            read_deck(tmp_path / "deck.toml")
    else:
        assert read_deck(tmp_path / "deck.toml").essentials[0].count == actions
