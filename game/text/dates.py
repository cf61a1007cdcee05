"""Dates as each language writes them."""

from datetime import date, datetime

from game.text.words import Words

_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")


def weekday(words: Words, day: date) -> str:
    return words(f"weekday.{_WEEKDAYS[day.weekday()]}")


def day_and_month(words: Words, day: date) -> str:
    return words("date.day", day.day, month=words(f"date.month-{day.month}"))


def whole_date(words: Words, day: date) -> str:
    return words(
        "date.whole", weekday=weekday(words, day), date=day_and_month(words, day), year=day.year
    )


def in_digits(words: Words, at: datetime) -> str:
    return words("date.short", year=at.year, month=f"{at:%m}", day=f"{at:%d}", time=f"{at:%H:%M}")
