"""Every language that comes with the game has every message, slot, letter and recording."""

import pytest
import soundfile

from game import paths
from game.text.fonts import Fonts
from game.text.languages import SHIPPED, languages, shipped
from game.text.plain import letters_of
from game.text.po import SLOT
from game.text.proofing import original_key, proof, slots_of
from game.text.words import NAME_SETS, load_words
from scripts.packages.contents import shipped_fonts
from scripts.voice.script import MOST, VITAL, recorded, sentences

every_language = pytest.mark.parametrize("code", SHIPPED)


def written(code, names):
    messages = load_words(names, (), shipped(code)).messages
    return {key: each for key, each in messages.items() if not key.startswith("aloud.")}


def test_each_folder_is_held_to_these_tests():
    assert tuple(languages()) == SHIPPED


@pytest.mark.parametrize("names", NAME_SETS)
@pytest.mark.parametrize("code", SHIPPED[1:])
def test_every_message_is_translated_as_it_now_reads_with_every_slot(code, names):
    english, theirs = written("en", names), written(code, names)
    assert theirs.keys() == english.keys()
    for key, message in theirs.items():
        original = english[key]
        assert message.is_translated and message.source == original.source, key
        assert (slots_of(message), message.is_counted) == (
            slots_of(original),
            original.is_counted,
        ), key
        for form in message.forms:
            assert set(SLOT.findall(form)) >= slots_of(original) - {"count"}, key
    everything = load_words(names, (), shipped(code)).messages
    assert {original_key(key) for key in everything} <= english.keys()
    proof(everything, english)


@every_language
def test_other_wordings_differ_and_no_two_things_share_a_name(code):
    for names in NAME_SETS:
        words = load_words(names, (), shipped(code))
        for key in (key for key in words.messages if key.endswith("~2")):
            wordings = words.wordings(words(original_key(key)))
            assert len(set(wordings)) == len(wordings) > 1, key
        things = [words(key) for key in words.messages if key.startswith("name.")]
        assert [each for each in things if things.count(each) > 1] == []


@pytest.fixture(scope="module")
def packaged(tmp_path_factory):
    return Fonts([*shipped_fonts(tmp_path_factory.mktemp("fonts")).values()], True)


@every_language
def test_the_fonts_in_the_package_have_every_letter(code, packaged, monkeypatch):
    monkeypatch.setattr("game.text.fonts.system_fonts", lambda bold: [])
    forms = (
        form for names in NAME_SETS for each in written(code, names).values() for form in each.forms
    )
    assert [
        letter for letter in set(letters_of(" ".join(forms))) if not packaged.for_text(letter)
    ] == []


@every_language
def test_every_spoken_message_is_recorded_as_it_now_reads(code):
    language = shipped(code)
    says = {name: recording.says for name, recording in recorded(language).items()}
    assert says == sentences(language), "run scripts/make_voice.py"
    assert {file.stem for file in language.voice.glob("*.opus")} == says.keys()


@every_language
def test_whisper_heard_nearly_all_and_every_prompt_and_lesson(code):
    recordings = recorded(shipped(code))
    missed = [name for name, recording in recordings.items() if not recording.agrees]
    assert len(missed) <= (1 - MOST) * len(recordings)
    assert [name for name in missed if name.startswith(VITAL)] == []


@every_language
def test_every_prompt_and_name_is_recorded_at_a_good_level(code):
    spoken = ("prompt.", "name.", "refusal.", "lesson.", "hint-aloud.", "turn.", "language.hello")
    files = {
        words(key).sound_file
        for words in (load_words(names, (), shipped(code)) for names in NAME_SETS)
        for key in words.messages.keys() - {"prompt.addressed"}
        if key.startswith(spoken)
    }
    assert len(files) > 250
    for file in files:
        assert 0.2 < abs(soundfile.read(file, dtype="float32")[0]).max() < 1, file


def test_all_the_speech_leaves_room_for_the_game_in_a_download():
    assert sum(file.stat().st_size for file in paths.languages().rglob("*.opus")) < 28_000_000
