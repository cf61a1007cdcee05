import re
from pathlib import Path

import soundfile

from game import paths
from game.files.pictures import read_picture
from game.games.night.rules.toys import TOYS
from game.games.purrfect.content.decks import default_deck
from game.games.purrfect.scene.faces import Faces
from game.table.drawing.art import Art
from game.table.sound.player import recording_name
from game.text.words import load_words, read_sentences
from scripts import make_voice

TEXT = paths.assets() / "text"


def test_the_rulebooks_names_live_in_the_names_file_alone():
    brands, plain = (
        read_sentences(TEXT / "names" / f"{names}.toml") for names in ("rulebook", "plain")
    )
    assert brands.keys() == plain.keys()
    words = load_words("plain")
    everything = " ".join(words._sentences.values())  # noqa: SLF001
    assert [name for name in brands.values() if name in everything] == []


def test_a_players_braces_stay_text():
    assert load_words()("results.wins", player="{cat} {0}") == "{cat} {0} wins!"


def test_every_key_that_the_code_names_is_in_the_catalogue():
    source = "".join(file.read_text() for file in Path(paths.__file__).parent.rglob("*.py"))
    keys = set(re.findall(r'words\(\s*"([a-z-]+\.[a-z-]+)"', source))
    keys |= {
        f"refusal.{reason}" for reason in re.findall(r'(?:IllegalMove|refuse)\("([a-z-]+)"', source)
    }
    keys |= {f"button.{name}" for name in re.findall(r'(?:Control|token)\(\s*"([a-z-]+)"', source)}
    assert len(keys) > 80
    assert sorted(key for key in keys if not load_words().has(key)) == []


def test_every_card_and_toy_has_its_own_picture():
    art = Art(paths.assets() / "art", read_picture)
    faces = Faces(default_deck(), load_words(), art)
    pictures = [face.picture for face in faces.cards.values()] + [
        face.photo for face in faces.snapshots.values()
    ]
    assert [key.partition("/")[2] for key in pictures] == [*faces.cards, *faces.snapshots]
    assert all(art.has(f"{group}/{toy}") for toy in TOYS for group in ("toys", "toy-lines"))


def test_exactly_the_catalogues_sentences_are_recorded():
    recorded = {file.name for file in make_voice.VOICE.iterdir()}
    assert recorded == make_voice.sentences().keys(), "run scripts/make_voice.py"


def test_every_prompt_and_name_is_recorded_at_a_good_level():
    for names in ("rulebook", "plain"):
        words = load_words(names)
        for key in words.keys() - {"prompt.addressed"}:
            if key.startswith(("prompt.", "name.", "refusal.", "lesson.")):
                wave, _ = soundfile.read(make_voice.VOICE / recording_name(words(key)))
                assert 0.2 < abs(wave).max() < 1, key
