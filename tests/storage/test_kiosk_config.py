"""The keys of the operator's file, other than its hours."""

import pytest

from game import BadFile
from game.cli import main
from game.core.visits import Visit
from game.games import GAMES
from game.storage.kiosk_config import KioskConfig, read_kiosk_config


@pytest.fixture
def file(tmp_path):
    def file(text, name="gallery.toml"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return file


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("", {}),
        ('volume = "60%"', {"volume": 0.6}),
        ('volume = " 12,5 % "', {"volume": 0.125}),
        ("volume = 1", {"volume": 1.0}),
        ('pin = "0451"', {"pin": "0451"}),
        ('languages = "FR"', {"languages": ("fr",)}),
        ('languages = "hi, en"', {"languages": ("hi", "en")}),
        ('languages = ["fr-CA", "zh_Hans", "fr"]', {"languages": ("fr", "zh")}),
        ("long-game = false\nreal-masks = true", {"long_game": False, "real_masks": True}),
        ('[night-sight]\nlength = "Long"', {"visits": {"night-sight": Visit("long")}}),
        (
            '[Purrfect_Pick]\ndifficulty = "HARD"',
            {"visits": {"purrfect-pick": Visit("little", "hard")}},
        ),
    ],
)
def test_a_key_is_read_as_its_writer_means_it(file, text, meant):
    assert read_kiosk_config(file(text), GAMES) == KioskConfig(tuple(GAMES), **meant)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("volume = 60", 'volume: .*0 to 1.*"60%"'),
        ('volume = "120%"', "volume: .*0 to 1"),
        ("volume = true", "volume: .*0 to 1"),
        ('languages = ["en", "nl"]', "languages: 'nl' is not a choice; use one of en, es"),
        ("languages = []", "languages: name at least one"),
        ('[night-sight]\nlength = "little"', "night-sight, length: .*use one of short, long"),
        ('[night-sight]\ndifficulty = "meduim"', "difficulty: .*did you mean 'medium'"),
        ('[night-site]\nlength = "long"', "did you mean 'night-sight'"),
        ('long-game = false\n[night-sight]\nlength = "long"', "length: long-game = false hides"),
        ('[visits.night-sight]\nlength = "long"', "visits: there is no such key"),
        ('dates = "2026-12-25"', "dates: there is no such key"),
        ('[hours]\nmonday = "9-5"\npin = "2468"', "hours, pin: move this key up"),
        ('length = "long"', r"length: move .*\[purrfect-pick\] or \[night-sight\]"),
        ('[night-sight]\n2026-12-25 = "closed"', r"2026-12-25: move .*\[hours\]"),
    ],
)
def test_a_mistake_is_named_with_its_remedy(file, text, message):
    with pytest.raises(BadFile, match=message):
        read_kiosk_config(file(text), GAMES)


@pytest.mark.parametrize("command", [["check"], ["kiosk", "--config"]])
def test_a_pin_that_starts_with_0_is_told_to_use_quotes_and_is_not_shown(file, command, capsys):
    path = file("volume = 0.5\npin = 0451  # front desk")
    assert main([*command, str(path)]) == 1
    error = capsys.readouterr().err.partition(f"{path}: ")[2]
    assert error.startswith("line 2") and "use quotes" in error and "451" not in error


@pytest.mark.parametrize(
    ("line", "remedy"),
    [
        ("monday = closed", 'in quotes, like monday = "closed"'),
        ("monday = 9:30-17:00 # winter", 'in quotes, like monday = "9:30-17:00"'),
        ("volume = 60%", 'in quotes, like volume = "60%"'),
        ("languages = [en, fr]", 'in quotes, like languages = ["en", "fr"]'),
        ('languages = "en", "fr"', 'in square brackets, like languages = ["en", "fr"]'),
        ('sat, sun = "10-6"', 'this key in quotes, like "sat, sun"'),
        ("volume = 0,6", "write a number like 0.6"),
        ("long-game = no", "write true or false"),
        ('monday: "closed"', "write = and not : after a key"),
        ("[night sight]", "with hyphens, like [night-sight]"),
    ],
)
def test_a_line_typed_as_on_paper_is_shown_mended(file, line, remedy):
    with pytest.raises(BadFile) as fault:
        read_kiosk_config(file(f"\n{line}\n"), GAMES)
    assert fault.value.place.startswith("line 2") and fault.value.cause.endswith(remedy)


@pytest.mark.parametrize(
    ("name", "text", "kind"),
    [
        ("mine.toml", "real-masks = true", "settings"),
        ("kiosk.toml", "real-masks = true\nmask-depth = 60", "settings"),
        ("kiosk.toml", "real-masks = true", "a kiosk's file"),
        ("mine.toml", "real-masks = true\nlong-game = false", "a kiosk's file"),
        ("mine.toml", 'real-masks = true\n[night-sight]\nlength = "long"', "a kiosk's file"),
    ],
)
def test_check_tells_a_kiosks_file_from_settings(file, name, text, kind, capsys):
    assert main(["check", str(file(text, name))]) == 0
    assert capsys.readouterr().out.splitlines()[0].endswith(f": {kind}")


def test_check_prints_what_each_game_will_be(file, capsys):
    main(["check", str(file('[night-sight]\ndifficulty = "hard"'))])
    lines = capsys.readouterr().out.splitlines()
    assert {"  purrfect-pick.length = 'little'", "  night-sight.difficulty = 'hard'"} < set(lines)
