from datetime import date, datetime
from itertools import permutations

import pytest

from game import BadFile
from game.cli import main
from game.games import GAMES
from game.storage.kiosk_config import read_kiosk_config
from game.storage.opening_hours import hours_in_words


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
        ("10h00-18h00", "10:00-18:00"),
        ("10h-18h", "10:00-18:00"),
        ("9 H 30 à 17.45h", "09:30-17:45"),
        ("2h-5h", "02:00-05:00"),
        ("10h-2h", "10:00-02:00"),
        ("10-12 and 2-5", "10:00-12:00 14:00-17:00"),
        ("All day", "00:00-24:00"),
        ("Closed.", ""),
        ("\uff19\uff1a\uff13\uff10\uff0d\uff15", "09:30-17:00"),
    ],
)
def test_hours_are_read_as_their_writer_means_them(file, written, meant):
    assert week(file(f'every-day = "{written}"')) == [meant] * 7


@pytest.mark.parametrize(
    "written",
    ["9am", "13am-5pm", "0pm-5pm", "9-25", "24-9", "9-5-6", "", "9h-25h", "9h75-12h", "open"],
)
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


@pytest.mark.parametrize(
    ("key", "meant"),
    [
        ("tuesday-friday", ".TWTF.."),
        ("tue-fri", ".TWTF.."),
        ("Tues. \u2013 Thurs.", ".TWT..."),
        ("Mon to Fri", "MTWTF.."),
        ("mon_to_wed", "MTW...."),
        ("Mo-Fr", "MTWTF.."),
        ("friday-monday", "M...FSS"),
        ("sat, sun", ".....SS"),
        ("saturday and sunday", ".....SS"),
        ("mon/wed", "M.W...."),
        ("mon wed", "M.W...."),
        ("Mon-Wed, Fri & Sundays", "MTW.F.S"),
        ("weekday", "MTWTF.."),
        ("Weekdays", "MTWTF.."),
        ("week-end", ".....SS"),
        ("friday and weekends", "....FSS"),
        ("daily", "MTWTFSS"),
        ("Every Day", "MTWTFSS"),
    ],
)
def test_days_are_read_as_their_writer_means_them(file, key, meant):
    assert week(file(f'"{key}" = "9-5"')) == ["" if day == "." else "09:00-17:00" for day in meant]


@pytest.mark.parametrize(
    ("key", "meant"),
    [
        ("2026-12-25", [25]),
        ("2026/12/5", [5]),
        ("2026-12-24 to 2026-12-26", [24, 25, 26]),
        ("2026-12-24--2026-12-26", [24, 25, 26]),
        ("2026-12-31, 2026-12-24..2026-12-25", [24, 25, 31]),
    ],
)
def test_dates_are_read_in_order(file, key, meant):
    dates = read_kiosk_config(file(f'"{key}" = "closed"'), GAMES).dates
    assert list(dates.items()) == [(date(2026, 12, day), ()) for day in meant]


@pytest.mark.parametrize(
    ("key", "message"),
    [
        ('"25/12/2026"', "25/12/2026: .*which date.*year-month-day"),
        ('"01/02"', "which date.*year-month-day"),
        ("25.12.2026", "which date.*year-month-day"),
        ('"2026-12-24/2026-12-26"', "which date"),
        ("2026-12-24-26", "which date"),
        ('"friday, 2026-12-25"', "which date"),
        ("2026-02-29", "no such date as 2026-02-29.*year-month-day"),
        ('"2026-12-24 to 2026-01-02"', "ends before it starts"),
        ('"2026-01-01 to 9999-12-31"', "at most 2000 dates"),
        ("tuesday-firday", "did you mean 'friday'"),
        ("mon-wed-fri", "which days.*write days like"),
        ('"weekdays except monday"', "which days"),
        ("friday-weekend", "from one day to another"),
        ("sun-sun", "one day or the whole week"),
    ],
)
def test_a_key_that_is_not_clear_is_told_how_to_be_written(file, key, message):
    with pytest.raises(BadFile, match=f"kiosk.toml: hours, .*{message}"):
        week(file(f'{key} = "closed"'))


def test_the_limits_hold_for_all_keys_together(file):
    years = [f'"{year}-01-01 to {year}-12-31" = "closed"' for year in range(2026, 2032)]
    assert len(read_kiosk_config(file("\n".join(years[:5])), GAMES).dates) == 1826
    with pytest.raises(BadFile, match=r"2031-12-31: .*at most 2000 dates"):
        week(file("\n".join(years)))
    with pytest.raises(BadFile, match="at most 500 keys"):
        week(file("\n".join(f'{2026 + year}-01-01 = "closed"' for year in range(501))))


@pytest.mark.parametrize(
    "keys",
    [
        ("2026-12-25", '"2026-12-24 to 2026-12-26"', "friday"),
        ("friday", "thu-sat", "weekdays"),
        ("thu-sat", "weekdays", "every-day"),
        ("weekdays", "mon-sat", "daily"),
        ('"wed, fri"', "tue-sun"),
    ],
)
def test_the_narrower_key_wins_in_any_order(file, keys):
    for lines in permutations(f'{key} = "9-{17 + index}"' for index, key in enumerate(keys)):
        config = read_kiosk_config(file("\n".join(lines)), GAMES)
        assert hours_in_words(config.hours_on(date(2026, 12, 25))) == "09:00-17:00"


@pytest.mark.parametrize(
    ("one", "other", "day"),
    [
        ("Mon to Fri", "fri, sat", "friday"),
        ("mon", "monday", "monday"),
        ("sat-sun", "weekend", "saturday"),
        ("2026-12-20 to 2026-12-25", "2026-12-25 to 2026-12-27", "2026-12-25"),
    ],
)
def test_equally_narrow_keys_must_agree(file, one, other, day):
    assert week(file(f'"{one}" = "9-5"\n"{other}" = "09:00-17:00"'))
    with pytest.raises(BadFile, match=f"'{one}' and '{other}' give different hours for {day}"):
        week(file(f'"{one}" = "9-5"\n"{other}" = "closed"'))


def test_a_narrower_key_settles_a_disagreement(file):
    assert week(file('mon-fri = "9-5"\nfri-sun = "10-6"\nfri = "closed"'))[4] == ""


@pytest.mark.parametrize("hours", ["closed", "10-4"])
def test_a_date_has_no_bearing_on_the_week(file, hours):
    assert week(file(f'2026-12-28 = "{hours}"')) == ["00:00-24:00"] * 7
    assert week(file(f'2026-12-28 = "{hours}"\nmon = "closed"')) == ["", *["00:00-24:00"] * 6]


@pytest.mark.parametrize(
    ("moment", "is_open"),
    [("25 01:59", True), ("25 02:00", False), ("25 21:00", False), ("26 01:00", False)],
)
def test_a_night_belongs_to_the_day_on_which_it_opens(file, moment, is_open):
    config = read_kiosk_config(file('daily = "20:00-02:00"\n2026-12-25 = "closed"'), GAMES)
    assert config.is_open(datetime.fromisoformat(f"2026-12-{moment}")) is is_open


@pytest.mark.parametrize(
    ("text", "opens"),
    [
        ('daily = "14:00-18:00, 9:00-12:00"', "2026-12-21 09:00"),
        ('daily = "9-5"\n"2026-12-21 to 2027-02-14" = "closed"', "2027-02-15 09:00"),
        ('sunday = "9-5"\n"2026-12-27, 2027-01-03" = "closed"', "2027-01-10 09:00"),
        ('sunday = "9-5"\n2026-12-22 = "10-4"', "2026-12-22 10:00"),
        ('daily = "closed"\n2028-06-01 = "10-4"', "2028-06-01 10:00"),
        ('daily = "closed"\n2026-06-01 = "10-4"', None),
    ],
)
def test_the_next_opening_is_found_past_any_closure(file, text, opens):
    found = read_kiosk_config(file(text), GAMES).next_opening(datetime(2026, 12, 20, 19))
    assert found == (opens and datetime.fromisoformat(opens))


def test_check_prints_the_week_and_then_each_date(file, capsys):
    text = """2027-01-02 = "09:00-05:00"
        "2026-12-25 to 2026-12-26" = "closed"
        tue-fri = "9:30am - 5pm"
        saturday = "10h-12h, 14h-18h"
        sunday = "0:00-24:00"
    """
    assert main(["check", str(file(text))]) == 0
    assert capsys.readouterr().out.splitlines()[-11:] == [
        "  monday = 'closed'",
        "  tuesday = '09:30-17:00'",
        "  wednesday = '09:30-17:00'",
        "  thursday = '09:30-17:00'",
        "  friday = '09:30-17:00'",
        "  saturday = '10:00-12:00, 14:00-18:00'",
        "  sunday = 'all day'",
        "  2026-12-25 = 'closed'",
        "  2026-12-26 = 'closed'",
        "  2027-01-02 = '09:00-05:00'",
        "  note: 09:00-05:00 runs through the night; if it ends in the afternoon, add pm",
    ]
