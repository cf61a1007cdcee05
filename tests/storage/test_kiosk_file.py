"""The operator's file is edited while the kiosk runs."""

import os
from pathlib import Path

import pytest

from game import BadFile
from game.games import GAMES
from game.storage.kiosk_config import KioskConfig
from game.storage.kiosk_file import KioskFile

GOOD = 'volume = 0.5\npin = "2468"\n[hours]\nmonday = "closed"\n'


@pytest.fixture
def file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("kiosk.toml").write_text(GOOD)
    return KioskFile(Path("kiosk.toml"), GAMES)


def changes(file):
    before = file.config
    file.reread()
    return file.config != before


def rereads(file):
    return [changes(file) for _ in range(3)]


def test_without_a_path_the_defaults_stay():
    file = KioskFile(None, GAMES)
    assert not any(rereads(file))
    assert (file.path, file.config, file.fault) == (None, KioskConfig(tuple(GAMES)), None)


def test_a_bad_file_is_refused_at_the_start(file):
    file.path.write_text("volume = 11")
    with pytest.raises(BadFile, match="volume"):
        KioskFile(file.path, GAMES)


def test_an_edit_of_the_same_size_and_time_is_taken_once(file):
    status = file.path.stat()
    file.path.write_text(GOOD.replace("2468", "1357"))
    os.utime(file.path, ns=(status.st_atime_ns, status.st_mtime_ns))
    assert rereads(file) == [False, True, False] and file.config.pin == "1357"


def test_a_save_by_renaming_is_taken_from_any_folder(file, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path.parent)
    (tmp_path / "draft").write_text(GOOD.replace("0.5", "0.2"))
    (tmp_path / "draft").replace(tmp_path / "kiosk.toml")
    assert any(rereads(file)) and file.config.volume == 0.2


def test_a_slow_save_is_never_taken_half_way(file):
    good, edited = file.config, GOOD + "# the same, with a remark"
    file.path.unlink()
    for length in range(len(edited) + 1):
        assert not changes(file) and file.fault is None
        file.path.write_text(edited[:length])
    assert not any(rereads(file)) and file.config == good


@pytest.mark.parametrize(
    ("text", "cause"),
    [(None, "no such file"), ("", "empty"), ("# Kiosk 3\n", "empty"), ("pin = 0451", "quotes")],
)
@pytest.mark.parametrize("pin", ["2468", "1357"])
def test_a_bad_edit_keeps_the_last_good_one_until_it_is_mended(file, text, cause, pin):
    good = file.config
    file.path.unlink()
    if text is not None:
        file.path.write_text(text)
    assert not any(rereads(file)) and file.config == good and cause in file.fault.cause
    file.path.write_text(GOOD.replace("2468", pin))
    assert any(rereads(file)) == (pin != good.pin)
    assert (file.config.pin, file.fault) == (pin, None)


@pytest.mark.parametrize("text", [None, "", "pin = 0451"])
def test_the_last_good_one_outlasts_a_restart_but_stands_for_no_other_file(file, tmp_path, text):
    def start(path=file.path):
        return KioskFile(path, GAMES, tmp_path / "data")

    running = start()
    file.path.write_text(GOOD.replace("2468", "1357"))
    rereads(running)
    file.path.unlink() if text is None else file.path.write_text(text)
    assert start().config.pin == "1357" and start().fault
    with pytest.raises(BadFile):
        start(tmp_path / "other.toml")
    file.path.write_text(GOOD)
    assert (start().config.pin, start().fault) == ("2468", None)
