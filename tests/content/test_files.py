"""Every kind of file that people edit: as they really save it, misspelt, and fuzzed."""

import codecs
import re
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as some
from msgspec.structs import replace

from game import BadFile, paths
from game.content.file_kinds import kind_of
from game.games import GAMES
from game.games.purrfect.content.decks import default_deck_file, read_deck
from game.host.playable import own_files_of
from game.storage.kiosk_config import read_kiosk_config
from game.storage.settings import read_settings
from scripts.matches import load_match
from tests.content.maps import read_board

ROOT = Path(__file__).parent.parent.parent
FIXTURES = ROOT / "tests" / "fixtures" / "format-1"
KINDS = {
    "deck": (default_deck_file(), read_deck),
    "map": (paths.levels() / "house.tmx", lambda path: replace(read_board(path), name="")),
    "settings": (FIXTURES / "settings.toml", lambda path: read_settings(path, GAMES)),
    "kiosk": (
        ROOT / "docs" / "examples" / "kiosk.toml",
        lambda path: read_kiosk_config(path, GAMES),
    ),
    "match": (FIXTURES / "night-sight.jsonl", lambda path: load_match(path).journal()),
}


def kind_named(path):
    kind = kind_of(path, own_files_of(GAMES))
    return getattr(kind, "kind", kind)


def shout_keys(text):
    return re.sub(
        r'(?m)^[\w-]+(?= =)|^\[+[\w.-]+\]+|"\w+"(?=:)|(?<=type=")\w+|\btrue\b(?!")(?=$)',
        lambda key: key[0].upper(),
        text,
    )


SAVINGS = {
    "bom": lambda text: codecs.BOM_UTF8 + text.encode(),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "notepad": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "big-endian": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "blank-lines": lambda text: ("\n\n" + text.replace("\n", "\n\n")).encode(),
    "stray-spaces": lambda text: text.replace("\n", " \t\n  ").encode(),
    "spaces-in-words": lambda text: re.sub(
        r'"(move|item|space|fox|plain)"', r'" \1 "', text
    ).encode(),
    "no-last-newline": lambda text: text.rstrip().encode(),
    "letter-case": lambda text: shout_keys(text).encode(),
}


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("saving", SAVINGS)
def test_a_file_as_people_save_it_reads_like_a_clean_one(kind, saving, tmp_path):
    clean, read = KINDS[kind]
    saved = tmp_path / f"saved{clean.suffix}"
    saved.write_bytes(SAVINGS[saving](clean.read_text(encoding="utf-8")))
    assert saved.read_bytes() != clean.read_bytes()
    assert kind_named(saved) == kind
    assert read(saved) == read(clean)


@pytest.mark.parametrize(
    ("kind", "old", "new", "message"),
    [
        (
            "deck",
            '"cupcake", "any-item"',
            '"cupcak", "any-item"',
            "'treat-yourself', needs.*did you mean 'cupcake'",
        ),
        ("deck", "stars =", "stras =", "did you mean 'stars'"),
        ("deck", 'kind = "swap"', 'kind = "swop"', "did you mean 'swap'"),
        ("deck", 'id = "frog"', 'id = "bunny"', "used twice|no Friend or Item"),
        ("deck", "count = 4", "count = 4000", "count.*1 to 1000"),
        ("map", "space-1, space-2", "space-1, spase-2", "paw 'paw-1'.*did you mean 'space-2'"),
        ("map", 'type="discard"', 'type="discrad"', "object 'discard'.*did you mean 'discard'"),
        ("settings", "clear-foil", "claer-foil", "did you mean 'clear-foil'"),
        ("kiosk", "idle-seconds", "idle-second", "did you mean 'idle-seconds'"),
        ("match", '"night-sight"', '"night-site"', "did you mean 'night-sight'"),
    ],
)
def test_a_mistake_is_named_with_the_nearest_right_word(kind, old, new, message, tmp_path):
    clean, read = KINDS[kind]
    saved = tmp_path / f"saved{clean.suffix}"
    saved.write_text(clean.read_text(encoding="utf-8").replace(old, new, 1), encoding="utf-8")
    with pytest.raises(BadFile, match=f"saved.*({message})"):
        read(saved)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(
    "text",
    ["x" * 9_000_000, "a = " + "[\n" * 5000, "<map>" * 5000, "a." * 900 + "a = 1"],
    ids=["huge", "brackets", "tags", "dots"],
)
def test_a_file_past_a_limit_is_refused(kind, text, tmp_path):
    (tmp_path / "file").write_text(text + "\n")
    with pytest.raises(BadFile):
        KINDS[kind][1](tmp_path / "file")


ODD_VALUES = [
    "",
    "-1",
    "0",
    "1e999",
    "nan",
    "99999999999999999999",
    '""',
    "[]",
    "{}",
    "true",
    "null",
    "../x",
    "\0",
    "é",
    "1.5",
]
EDITS = some.lists(
    some.tuples(some.integers(0, 10**6), some.sampled_from(ODD_VALUES) | some.text(max_size=6)),
    min_size=1,
    max_size=3,
)


@pytest.mark.parametrize("kind", KINDS)
@given(edits=EDITS, noise=some.binary(max_size=40))
def test_a_loader_gives_a_result_or_our_own_error(kind, edits, noise, tmp_path_factory):
    clean, read = KINDS[kind]
    parts = re.split(r"([\w.-]+)", clean.read_text(encoding="utf-8"))
    for index, value in edits:
        parts[index % (len(parts) // 2) * 2 + 1] = value
    fuzzed = tmp_path_factory.getbasetemp() / f"fuzzed{clean.suffix}"
    for data in ("".join(parts).encode(), noise):
        fuzzed.write_bytes(data)
        with suppress(BadFile):
            assert kind_named(fuzzed) in KINDS
        with suppress(BadFile):
            assert read(fuzzed) is not None
