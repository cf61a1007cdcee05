import shutil
from datetime import date
from pathlib import Path

import pytest

from game.paths import UserFolders
from game.storage.plays import Plays
from game.storage.tally import Tally

RELEASED = Path(__file__).parent.parent / "fixtures" / "plays-1" / "plays.toml"
DAY = date(2026, 1, 5)


@pytest.fixture
def folders(tmp_path):
    return UserFolders(tmp_path)


def rows(folders):
    return folders.plays_csv.read_text().splitlines()[1:]


def test_counts_outlast_a_restart_and_tell_no_order(folders):
    for game, seconds in (("b", 700), ("a", 200), ("b", 61), ("b", 290)):
        Plays(folders).add(DAY, game, Tally(1))
        Plays(folders).add(DAY, game, Tally.finished_in(seconds))
    assert rows(folders) == ["2026-01-05,a,1,1,195", "2026-01-05,b,3,3,285"]
    assert list(Plays(folders).on(DAY).items()) == [
        ("a", Tally(1, (195,))),
        ("b", Tally(3, (60, 285, 705))),
    ]


def test_the_released_plays_toml_carries_over_once_and_stays_as_it_was(folders):
    shutil.copy(RELEASED, folders.old_plays)
    Plays(folders).add(DAY, "a", Tally(1))
    Plays(folders)
    assert rows(folders) == [
        "2025-11-30,unknown,7,,",
        "2025-12-31,unknown,41,,",
        "2026-01-04,unknown,12,,",
        "2026-01-05,a,1,0,",
        "2026-01-05,unknown,3,,",
    ]
    assert folders.old_plays.read_bytes() == RELEASED.read_bytes()
    assert not Plays(folders).files_set_aside()


def test_a_month_in_format_2_opens_whole(folders):
    shutil.copytree(RELEASED.parent.with_name("plays-2"), folders.plays)
    Plays(folders)
    assert rows(folders) == ["2026-01-04,unknown,12,,", "2026-01-05,night-sight,3,2,255"]


def test_a_damaged_plays_toml_gives_its_good_lines_and_is_set_aside(folders):
    folders.old_plays.write_text("2026-01-01 = 40\noops\n2026-01-02 = -1\n2026-01-03 = 2")
    assert Plays(folders).files_set_aside() == [Path("plays-damaged.toml")]
    assert rows(folders) == ["2026-01-01,unknown,40,,", "2026-01-03,unknown,2,,"]
    assert "oops" in (folders.data / "plays-damaged.toml").read_text()


@pytest.mark.parametrize(
    "damage", ['{"format": 2, "da', '{"format":2,"days":{"2026-01-05":{"=1":{}}}}']
)
def test_a_damaged_month_is_set_aside_and_costs_no_other(folders, damage):
    for day in (date(2025, 12, 1), DAY):
        Plays(folders).add(day, "a", Tally(4))
    (folders.plays / "2026-01.json").write_text(damage)
    plays = Plays(folders)
    plays.add(DAY, "a", Tally(1))
    assert rows(folders) == ["2025-12-01,a,4,0,", "2026-01-05,a,1,0,"]
    assert damage in [(folders.data / file).read_text() for file in plays.files_set_aside()]


def test_a_csv_that_is_taken_away_comes_back_and_an_edited_one_is_kept(folders):
    plays = Plays(folders)
    plays.add(DAY, "a", Tally(1))
    folders.plays_csv.unlink()
    plays.catch_up()
    assert rows(folders) == ["2026-01-05,a,1,0,"] and not plays.files_set_aside()
    folders.plays_csv.write_text("my notes")
    plays.add(DAY, "a", Tally(1))
    assert rows(folders) == ["2026-01-05,a,2,0,"]
    assert (folders.data / "plays-damaged.csv").read_text() == "my notes"


def test_what_the_disk_refuses_is_written_once_it_can_be(folders):
    folders.plays.write_text("in the way")
    plays = Plays(folders)
    plays.add(DAY, "a", Tally(1))
    plays.add(DAY, "a", Tally(1))
    assert plays.failing
    folders.plays.unlink()
    plays.catch_up()
    assert not plays.failing and Plays(folders).on(DAY) == {"a": Tally(2)}
