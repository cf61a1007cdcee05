"""How a language is picked: by the system, a flag, a touch, or a kiosk's file."""

from datetime import date, datetime
from random import Random

import pygame
import pytest

from game.cli import main
from game.games import GAMES
from game.host.albums import keep_match
from game.shell.directors.kiosk import Kiosk
from game.storage.kiosk_config import KioskConfig
from game.text import words as catalogue
from game.text.dates import day_and_month, in_digits, whole_date
from game.text.languages import SHIPPED, shipped
from game.text.plain import undirected
from game.text.words import load_words
from scripts.matches import NIGHT, PURRFECT, finished, new_match, played_until
from tests.layout import written_on


def language(game):
    return game.stage.words.language.code


@pytest.fixture
def system(monkeypatch):
    def system(**variables):
        for name in ("LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES"):
            monkeypatch.delenv(name, raising=False)
        for name, value in variables.items():
            monkeypatch.setenv(name, value)

    return system


@pytest.mark.parametrize(
    ("variables", "code"),
    [
        ({"LANG": "es_MX.UTF-8"}, "es"),
        ({"LANG": "zh_TW.UTF-8"}, "zh"),
        ({"LANG": "en_US.UTF-8", "LC_ALL": "hi_IN.UTF-8"}, "hi"),
        ({"LANG": "en_US.UTF-8", "LANGUAGE": "nl:fr_BE:en"}, "fr"),
        ({"LANG": "nl_NL.UTF-8"}, "en"),
        ({}, "en"),
    ],
)
def test_the_first_start_follows_the_system(launch, system, variables, code):
    system(**variables)
    assert language(launch(language=None)) == code


def test_a_choice_outlasts_the_run_and_a_flag_does_not(launch, system):
    system(LANG="es_ES.UTF-8")
    game = launch(language=None)
    game.visit("language", ("language", "it"), "ok")
    assert language(launch(language="pt")) == "pt"
    assert language(launch(language=None)) == "it"


@pytest.mark.parametrize("device", ["mouse", "finger", "keys", "pad"])
def test_each_bubble_says_its_own_name_in_its_own_voice(game, device, monkeypatch):
    heard, device = [], getattr(game, device)
    monkeypatch.setattr(game.app.kit.sound, "say", lambda *said, **_: heard.extend(said))
    game.rest()
    device.tap("language")
    for code in reversed(SHIPPED):
        game.rest()
        device.tap(("language", code))
        game.frame()
        assert language(game) == code
        assert heard[-1].sound_file == shipped(code).voice / "language.hello.opus"
        assert heard[-1].sound_file.is_file()


def test_drumming_on_the_bubbles_changes_the_words_less_than_twice_a_second(game):
    game.visit("language")
    game.rest()
    seen, began = [language(game)], game.app.kit.manners.now
    for code in SHIPPED[1:] * 3:
        game.mouse.tap(("language", code))
        game.wait(0.1)
        seen += [language(game)] * (language(game) != seen[-1])
    assert 2 < len(seen) <= 2 + 2 * (game.app.kit.manners.now - began)
    game.visit("ok")
    game.rest()
    assert language(game) == SHIPPED[-1]


@pytest.mark.parametrize(
    ("name", "reached"),
    [
        (PURRFECT, lambda view: view.round == 6 and view.phase == "take"),
        (NIGHT, lambda view: view.day == 2 and view.phase == "night"),
    ],
)
def test_a_match_goes_on_in_another_language_as_if_it_had_begun_in_it(launch, name, reached):
    def at_the_table(language):
        game = launch(language=language)
        game.start(played_until(name, reached, seats=3))
        game.rest()
        return game

    wanted, game = written_on(at_the_table("zh")), at_the_table("en")
    scene, moves = game.scene, game.scene.match.moves
    assert written_on(game) != wanted
    game.visit("pause", "language", ("language", "zh"), "ok")
    game.rest()
    assert game.top.title == game.stage.words("pause.title")
    game.visit("resume")
    game.rest()
    assert (written_on(game), game.scene, scene.match.moves) == (wanted, scene, moves)


def test_a_lessons_sentence_changes_with_the_language(game):
    game.stage.go.learn(PURRFECT, new_match(PURRFECT, 2, 1).seats, {}, tuple)
    game.rest()
    assert "You go first!" in game.scene.prompt().text
    game.visit("pause", "language", ("language", "fr"), "ok", "resume")
    assert game.stage.words("lesson.place") in game.scene.prompt().text


@pytest.mark.parametrize("steps", [(), (("box", PURRFECT),), (("box", NIGHT),)], ids=str)
def test_the_shelf_and_the_set_ups_change_whole(launch, steps):
    def there(language):
        game = launch(language=language)
        game.visit(*steps)
        game.rest()
        return game

    game = launch()
    game.mouse.play(game.start(new_match(PURRFECT, 2, 1)).match.legal()[0])
    wanted, game = written_on(there("hi")), there("en")
    game.visit("language", ("language", "hi"), "ok")
    game.rest()
    assert written_on(game) == wanted


@pytest.mark.parametrize("where", ["purrfect-results", "night-results", "album-photos"])
def test_an_ending_and_an_album_change_whole(launch, where):
    def there(language):
        game = launch(folder=language, language=language)
        if where == "album-photos":
            keep_match(game.stage.family, finished(PURRFECT, ["Ann", "Bo"], 1))
            game.visit("album", ("album", game.stage.family.members[0].key), "next")
        else:
            name = PURRFECT if where == "purrfect-results" else NIGHT
            scene = game.start(played_until(name, lambda view: view.phase == "over", seats=2))
            game.until(lambda: game.top is not scene)
            game.wait(game.top.albums_after + 3)
        game.rest()
        return game

    wanted, game = written_on(there("de")), there("en")
    game.visit("language", ("language", "de"), "ok")
    game.rest()
    assert written_on(game) == wanted


def kiosk(launch, *languages, flag=None):
    config = KioskConfig(tuple(GAMES), idle_seconds=5, countdown_seconds=2, languages=languages)
    return launch(routes=lambda stage: Kiosk(stage, config, random=Random(1)), language=flag)


def test_a_kiosk_offers_its_languages_and_returns_to_the_first(launch, system):
    system(LANG="it_IT.UTF-8")
    game = kiosk(launch, "fr", "en")
    assert language(game) == "fr"
    game.stage.go.home()
    game.visit("language")
    assert [code for code in SHIPPED if game.has(("language", code))] == ["en", "fr"]
    game.visit(("language", "en"), "ok")
    game.rest()
    assert "Pick a game!" in written_on(game)
    game.visit(("box", PURRFECT), ("people", 2))
    game.until(lambda: hasattr(game.scene, "match"))
    assert language(game) == "en"
    game.until(lambda: game.stage.go.demo)
    assert (language(game), game.stage.store.current.language) == ("fr", "")


@pytest.mark.parametrize("touched", [["en"], ["en", "es"]])
def test_a_visitor_who_leaves_among_the_bubbles_takes_their_language_along(launch, touched):
    game = kiosk(launch, "fr", "en", "es")
    game.stage.go.home()
    game.visit("language")
    game.rest()
    for code in touched:
        game.mouse.tap(("language", code))
    game.until(lambda: game.stage.go.demo)
    assert language(game) == "fr"


def test_a_kiosk_with_one_language_offers_no_choice_and_a_flag_goes_first(launch):
    game = kiosk(launch, "de")
    game.stage.go.home()
    assert (language(game), game.has("language")) == ("de", False)
    assert kiosk(launch, "de", flag="pt").stage.tongues.offered == ("pt", "de")


def test_only_the_language_in_use_is_read(launch, monkeypatch):
    def read_po(file, *rest, read=catalogue.read_po):
        folders.add(file.relative_to(shipped().folder.parent).parts[0])
        return read(file, *rest)

    folders = set()
    monkeypatch.setattr(catalogue, "read_po", read_po)
    catalogue._catalogue.cache_clear()  # noqa: SLF001
    launch(language="it").start(new_match(PURRFECT, 2, 1))
    assert folders == {"it"}


def test_render_takes_the_flag_and_not_the_systems_language(tmp_path, system, capsys):
    def picture(*flags):
        out = tmp_path / "out.png"
        assert main(["render", str(save), "--size", "640x360", "--out", str(out), *flags]) == 0
        return pygame.image.tobytes(pygame.image.load(out), "RGB")

    new_match(PURRFECT, 2, 1).save(save := tmp_path / "match.jsonl")
    system(LANG="fr_FR.UTF-8")
    assert picture() == picture("--language", "EN_gb") != picture("--language", "fr")
    assert main(["render", str(save), "--out", "x.png", "--language", "nl"]) == 2
    assert (
        "--language must be en, es, fr, it, pt, de, zh or hi, not 'nl'" in capsys.readouterr().err
    )


@pytest.mark.parametrize(
    ("code", "first", "whole", "digits"),
    [
        ("en", "1 March", "Monday 5 January 2026", "2026-01-05 14:30"),
        ("fr", "1er mars", "lundi 5 janvier 2026", "05/01/2026 14:30"),
        ("de", "1. März", "Montag, 5. Januar 2026", "05.01.2026 14:30"),
        ("zh", "3月1日", "2026年1月5日星期一", "2026-01-05 14:30"),
    ],
)
def test_dates_are_written_as_the_language_writes_them(code, first, whole, digits):
    words, day = load_words(language=shipped(code)), datetime(2026, 1, 5, 14, 30)
    written = day_and_month(words, date(2026, 3, 1)), whole_date(words, day), in_digits(words, day)
    assert tuple(map(undirected, written)) == (first, whole, digits)


@pytest.mark.parametrize(
    ("code", "keys", "name"),
    [
        ("hi", ["shift", "अ", "shift", "shift", *"र्जुन"], "अर्जुन"),
        ("zh", ["小", "shift", "shift", "a"], "小a"),
        ("de", ["shift", "ß", "ä"], "ßä"),
        ("de", ["ß"], "ß"),
    ],
)
def test_the_keyboard_spells_the_languages_names(launch, code, keys, name):
    game = launch(language=code)
    game.visit(("box", PURRFECT), ("name", 0), "name", *keys)
    game.frame()
    assert game.top.name == name
