from datetime import datetime

import pytest

from game import BadFile
from game.games import GAMES
from game.storage.kiosk_config import read_kiosk_config
from game.storage.settings import Player, Settings, SettingsStore


@pytest.fixture
def path(tmp_path):
    return tmp_path / "settings.toml"


def test_a_change_is_kept_at_once(path):
    players = {"night-sight": (Player('{a} "b" \\ 猫', "fox"),)}
    SettingsStore(path, GAMES).change(music=0.15, last_players=players)
    assert SettingsStore(path, GAMES).current == Settings(music=0.15, last_players=players)


def test_two_copies_keep_each_others_changes(path):
    first, second = SettingsStore(path, GAMES), SettingsStore(path, GAMES)
    first.change(tabletop=True)
    second.change(voice=0.0)
    assert SettingsStore(path, GAMES).current == Settings(tabletop=True, voice=0.0)


def test_a_write_that_fails_half_way_leaves_the_old_settings(path, monkeypatch):
    store = SettingsStore(path, GAMES)
    store.change(music=0.15)

    def power_cut(handle):
        raise OSError(5, "Input/output error")

    monkeypatch.setattr("os.fsync", power_cut)
    store.change(music=1.0)
    assert store.cannot_save and store.current.music == 1.0
    assert SettingsStore(path, GAMES).current.music == 0.15


def test_a_damaged_file_is_set_aside(path):
    path.write_text("music = loud")
    store = SettingsStore(path, GAMES)
    assert (store.current, store.damage.place) == (Settings(), "line 1, column 9")
    assert path.with_name("settings-damaged.toml").read_text() == "music = loud"


@pytest.mark.parametrize(
    ("moment", "is_open"),
    [
        ("2026-01-05 09:29", False),
        ("2026-01-06 09:30", True),
        ("2026-01-06 17:00", False),
        ("2026-01-05 12:00", False),
        ("2026-01-10 01:59", True),
    ],
)
def test_opening_hours(path, moment, is_open):
    path.write_text('[hours]\nevery-day = "09:30-17:00"\nmonday = "closed"\nfriday = "20:00-02:00"')
    assert read_kiosk_config(path, GAMES).is_open(datetime.fromisoformat(moment)) is is_open


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("volume = 11", "volume.*0 to 1"),
        ('pin = "12"', "pin.*4 to 8"),
        ("games = []", "at least one"),
        ('[hours]\nmonday = "9 till 5"', "hours, monday"),
    ],
)
def test_a_bad_kiosk_value_is_named(path, text, message):
    path.write_text(text)
    with pytest.raises(BadFile, match=message):
        read_kiosk_config(path, GAMES)
