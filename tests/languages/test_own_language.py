"""A language that someone adds as one folder."""

import shutil

import pytest

from game import paths
from game.cli import main
from game.games import GAMES
from game.storage.kiosk_file import KioskFile
from game.text.languages import Language, shipped
from game.text.words import _catalogue, load_words
from scripts.matches import PURRFECT, new_match
from tests.layout import written_on

POLISH = r"""
msgid ""
msgstr "Plural-Forms: nplurals=3; plural=n==1 ? 0 : n%10>=2 && n%10<=4 && n/10%10!=1 ? 1 : 2;\n"

msgctxt "language.name"
msgid "English"
msgstr "Polski"

msgctxt "language.hello"
msgid "I speak English!"
msgstr "Mówię po polsku!"

msgctxt "shelf.prompt"
msgid "Pick a game!"
msgstr "Wybierz grę!"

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
def polish(tmp_path):
    folder = tmp_path / "data" / "languages" / "pl"
    (folder / "voice").mkdir(parents=True)
    (folder / "language.po").write_text(POLISH, encoding="utf-8")
    return folder


def test_it_has_its_own_plural_rule_and_what_is_doubtful_or_missing_stays_english(polish):
    words = load_words("plain", (), Language(polish))
    endings = [words("button.stars", count)[-2:] for count in (1, 2, 5, 12, 22)]
    assert endings == ["ka", "ki", "ek", "ek", "ki"]
    assert (words("button.play"), words("button.undo")) == ("Play", "Undo")
    assert words("button.stars", 5).sound_file == polish / "voice" / "button.stars.5.opus"
    assert words.wordings(words("shelf.prompt")) == ["Wybierz grę!"]


def test_it_is_offered_spoken_played_and_remembered(launch, polish):
    shutil.copy(shipped().voice / "shelf.prompt.opus", polish / "voice")
    game = launch(mute=False)
    game.visit("language", ("language", "pl"), "ok")
    game = launch(mute=False, language=None)
    game.frame()
    assert "Wybierz grę!" in written_on(game) and game.app.kit.sound.talking
    game.mouse.play(game.start(new_match(PURRFECT, 2, 1)).match.legal()[0])
    shutil.rmtree(polish)
    assert launch(language=None).stage.words.language.code != "pl"


def test_a_damaged_recording_is_passed_over_and_the_music_plays_on(launch, polish):
    (polish / "voice" / "shelf.prompt.opus").write_bytes(b"OggS and no more")
    game = launch(mute=False, language="pl")
    game.wait(0.2)
    assert game.app.kit.sound.working and not game.app.kit.sound.talking


def test_its_own_font_is_used(launch, polish, monkeypatch):
    nunito, baloo, _ = paths.font_files().values()
    monkeypatch.setattr("game.paths.font_files", lambda: {"": nunito})
    monkeypatch.setattr("game.text.fonts.system_fonts", lambda bold: [])
    assert launch().app.kit.sprites.lettering.legible("प्रिया") == ""
    shutil.copy(baloo, polish / "Ours.TTF")
    assert launch().app.kit.sprites.lettering.legible("प्रिया") == "प्रिया"


def test_a_kiosk_may_name_it(polish, tmp_path):
    (file := tmp_path / "kiosk.toml").write_text('languages = ["pl-PL", "en"]')
    assert KioskFile(file, GAMES, tmp_path / "data").config.languages == ("pl", "en")
    assert main(["check", str(file), "--data-dir", str(tmp_path / "data")]) == 0
    assert main(["check", str(file), "--data-dir", str(tmp_path)]) == 1


@pytest.mark.parametrize(
    "data", [POLISH.encode("utf-8-sig"), POLISH.replace("\n", "\r\n").encode()]
)
def test_check_says_what_is_left_to_translate(polish, capsys, data):
    (polish / "language.po").write_bytes(data)
    assert main(["check", str(polish)]) == 0
    said = capsys.readouterr().out
    assert "the language Polski (pl), 0 recordings" in said and "messages in English" in said


def entry(key, text):
    return POLISH + f'\nmsgctxt "{key}"\nmsgid "x"\nmsgstr "{text}"\n'


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (POLISH.replace("Sztuka", 'a"b'), "(line 27): unescaped double quote"),
        (POLISH.encode("cp1250"), "not UTF-8"),
        (POLISH.encode("utf-16"), "not UTF-8"),
        (POLISH.replace("n==1", "n=1"), "Plural-Forms: the header needs"),
        (POLISH.replace("n%10>", "n%0>"), "Plural-Forms: the header needs"),
        ("", "Plural-Forms: the header needs"),
        (POLISH + " " * 2**20, "larger than the limit of 1 MB"),
        (
            POLISH.replace('msgstr[2] "{count} gwiazdek"', ""),
            "button.stars: Plural-Forms asks for 3",
        ),
        (POLISH.replace("language.hello", "hello"), "language.hello: this message is needed"),
        (POLISH.replace("button.stars", "button.undo"), "button.undo: there is no slot {count}"),
        (
            entry("curtain.pass", "{gracz}"),
            "curtain.pass: there is no slot {gracz}; the English has {player}",
        ),
        (entry("keyboard.letters", "a" * 45), "keyboard.letters: a page holds 1 to 44 keys"),
        (entry("shelf.prompt", "Graj!"), "shelf.prompt: another message has this key"),
    ],
    ids=range(13),
)
def test_a_fault_is_named_with_its_file_and_place(polish, capsys, text, message):
    (polish / "language.po").write_bytes(text if isinstance(text, bytes) else text.encode())
    assert main(["check", str(polish / "language.po")]) == 1
    said = capsys.readouterr().err
    assert "language.po: " in said and message in said


def test_with_a_fault_the_game_opens_in_english_says_why_and_keeps_the_choice(launch, polish):
    launch().visit("language", ("language", "pl"), "ok")
    (polish / "language.po").write_text(entry("curtain.pass", "{gracz}"), encoding="utf-8")
    _catalogue.cache_clear()
    game = launch(language=None)
    assert "Pick a game!" in written_on(game) and "{gracz}" in game.stage.notices.text
    assert game.stage.settings.language == "pl"
