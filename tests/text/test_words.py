"""The catalogue's format, and the recordings of it."""

import pytest
import soundfile

from game import BadFile
from game.text.words import NAME_SETS, load_words
from scripts import make_voice

POLISH = r"""
msgid ""
msgstr "Plural-Forms: nplurals=3; plural=n==1 ? 0 : n%10>=2 && n%10<=4 && n/10%10!=1 ? 1 : 2;\n"

msgctxt "button.stars"
msgid "{count} star"
msgid_plural "{count} stars"
msgstr[0] "{count} gwiazdka"
msgstr[1] "{count} gwiazdki"
msgstr[2] "{count} gwiazdek"

#, fuzzy
msgctxt "button.play"
msgid "Play"
msgstr "Sztuka"
"""


@pytest.fixture
def folder(tmp_path):
    def folder(language):
        (tmp_path / language).mkdir()
        (tmp_path / language / "more.po").write_text(POLISH, encoding="utf-8")
        return (tmp_path,)

    return folder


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


def test_a_translation_has_its_own_plural_rule_and_a_doubtful_entry_stays_english(folder):
    words = load_words("plain", folder("pl"), "pl")
    endings = [words("button.stars", count)[-2:] for count in (1, 2, 5, 12, 22)]
    assert (endings, words("button.play")) == (["ka", "ki", "ek", "ek", "ki"], "Play")
    assert words("button.stars", 5).recording == "pl/button.stars.5"


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (POLISH.replace("Sztuka", 'a"b').encode(), r"\(line 15\): unescaped double quote"),
        (POLISH.replace("Sztuka", "Graj, żółwiu").encode("cp1250"), "not UTF-8"),
        (POLISH.replace("n==1", "n=1").encode(), "Plural-Forms: the header needs"),
        (b"", "Plural-Forms: the header needs"),
    ],
)
def test_a_damaged_catalogue_is_named_with_its_fault(folder, data, message):
    (place,) = folder("pl")
    (place / "pl" / "more.po").write_bytes(data)
    with pytest.raises(BadFile, match=rf"more\.po: .*{message}"):
        load_words("plain", (place,), "pl")


def test_a_game_cannot_take_anothers_key(folder):
    with pytest.raises(BadFile, match=r"more\.po: button\.stars: another message"):
        load_words("plain", folder("en"))


def test_a_recording_is_found_by_language_message_and_set_of_names():
    words = load_words("plain")
    assert words("prompt.take").recording == "en/prompt.take"
    assert words("prompt.place").recording == "en/prompt.place.plain"
    assert words("curtain.pass", player="Ann").recording == ""


def test_every_spoken_message_is_recorded_as_it_now_reads():
    assert make_voice.recorded() == make_voice.sentences(), "run scripts/make_voice.py"
    files = {f"{file.parent.name}/{file.stem}" for file in make_voice.VOICE.rglob("*.ogg")}
    assert files == make_voice.recorded().keys()


@pytest.mark.parametrize("names", NAME_SETS)
def test_every_prompt_and_name_is_recorded_at_a_good_level(names):
    words = load_words(names)
    for key in words.messages.keys() - {"prompt.addressed"}:
        if key.startswith(("prompt.", "name.", "refusal.", "lesson.", "hint-aloud.")):
            wave, _ = soundfile.read(make_voice.VOICE / f"{words(key).recording}.ogg")
            assert 0.2 < abs(wave).max() < 1, key
