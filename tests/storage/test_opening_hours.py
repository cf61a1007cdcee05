import pytest

from game import BadFile
from game.cli import main
from game.games import GAMES
from game.storage.kiosk_config import read_kiosk_config


@pytest.fixture
def file(tmp_path):
    def file(text):
        (tmp_path / "kiosk.toml").write_text(f"[hours]\n{text}", encoding="utf-8")
        return tmp_path / "kiosk.toml"

    return file


def week(path):
    return [" ".join(map(str, day)) for day in read_kiosk_config(path, GAMES).hours]


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("9am - 5pm", "09:00-17:00"),
        ("9:30 A.M. to 5 P.M.", "09:30-17:00"),
        ("9:30-5:00", "09:30-17:00"),
        ("09:30-5:00", "09:30-17:00"),
        ("9-5", "09:00-17:00"),
        ("9-5pm", "09:00-17:00"),
        ("1-5pm", "13:00-17:00"),
        ("9am-9", "09:00-21:00"),
        ("10-2am", "22:00-02:00"),
        ("12am-12pm", "00:00-12:00"),
        ("noon until midnight", "12:00-24:00"),
        ("12:30-4:00", "12:30-16:00"),
        ("2:00-5:00", "14:00-17:00"),
        ("9:00-12:00, 6:00-9:00", "09:00-12:00 18:00-21:00"),
        # On a clock of twenty-four hours nothing is guessed.
        ("22:00-02:00", "22:00-02:00"),
        ("13:00-2:00", "13:00-02:00"),
        ("10:00-02:00", "10:00-02:00"),
        ("02:00-05:00", "02:00-05:00"),
        ("7:00-11:00", "07:00-11:00"),
        ("14:00-18:00, 9:00-12:00", "14:00-18:00 09:00-12:00"),
        ("0:00-24:00", "00:00-24:00"),
    ],
)
def test_hours_are_read_as_their_writer_means_them(file, written, meant):
    assert week(file(f'every-day = "{written}"')) == [meant] * 7


@pytest.mark.parametrize("written", ["9am", "13am-5pm", "0pm-5pm", "9-25", "24-9", "9-5-6", ""])
def test_what_is_no_span_of_hours_is_named(file, written):
    with pytest.raises(BadFile, match=r"hours, monday: .* is not a span of hours"):
        week(file(f'monday = "{written}"'))


def test_a_file_that_lists_only_closed_days_is_open_on_the_others(file):
    assert week(file('monday = "closed"')) == ["", *["00:00-24:00"] * 6]
    assert week(file('monday = "closed"\ntuesday = "9-5"')) == ["", "09:00-17:00", *[""] * 5]
    assert week(file('every-day = "closed"')) == [""] * 7


@pytest.mark.parametrize(("written", "doubted"), [("09:00-05:00", True), ("22:00-06:00", False)])
def test_check_doubts_a_day_that_ends_at_dawn(file, written, doubted, capsys):
    main(["check", str(file(f'monday = "{written}"'))])
    assert ("add pm" in capsys.readouterr().out) == doubted
