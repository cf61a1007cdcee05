"""Whether a kiosk is open: by the operator's hours, unless staff have said otherwise today."""

from collections.abc import Callable, Iterator
from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from game.storage.kiosk_config import KioskConfig

DAYS_AHEAD = 7
_DAY = timedelta(days=1)
# The end of summer time can take a clock back over midnight by this much.
_SLIP = timedelta(hours=1)


class State(NamedTuple):
    """`until` is when it next closes or opens. It is None if that is not in sight."""

    is_open: bool
    by_staff: bool
    until: datetime | None


class _Choice(NamedTuple):
    is_open: bool
    made: datetime


class Doors:
    """Opened by staff, it stays open until the hours take over, or else until midnight. Closed by
    staff, it stays closed for the rest of that day's hours, even if they run past midnight."""

    def __init__(self, config: Callable[[], KioskConfig], now: Callable[[], datetime]) -> None:
        self._config, self.now = config, now
        self._choice: _Choice | None = None

    @property
    def is_open(self) -> bool:
        now = self.now()
        choice = self._standing(now)
        return choice.is_open if choice else self._config().is_open(now)

    @property
    def state(self) -> State:
        config, now = self._config(), self.now()
        choice = self._standing(now)
        is_open = choice.is_open if choice else config.is_open(now)
        until: datetime | None = self._end_of(choice) if choice else now
        if until and config.is_open(until) == is_open:
            until = self._next_closing(until) if is_open else config.next_opening(until)
        return State(is_open, choice is not None, until)

    def choose(self, is_open: bool) -> None:
        """A choice that agrees with the hours only takes back an earlier one."""
        now = self.now()
        self._choice = None if self._config().is_open(now) == is_open else _Choice(is_open, now)

    def _standing(self, now: datetime) -> _Choice | None:
        """Once it has lapsed it is gone, so a clock that is put back cannot revive it."""
        if choice := self._choice:
            in_time = _midnight(choice.made.date(), now) - _SLIP <= now < self._end_of(choice)
            if not in_time or (choice.is_open and self._config().is_open(now)):
                self._choice = None
        return self._choice

    def _end_of(self, choice: _Choice) -> datetime:
        made = choice.made
        tonight = _midnight(made.date() + _DAY, made)
        if choice.is_open:
            return min(tonight, self._config().next_opening(made) or tonight)
        for day in (made.date(), made.date() - _DAY):
            spans = list(self._spans(day, made))
            if any(opens <= made < closes for opens, closes in spans):
                return max(_midnight(day + _DAY, made), *(closes for _, closes in spans))
        return tonight

    def _next_closing(self, after: datetime) -> datetime | None:
        days = [after.date() + ahead * _DAY for ahead in range(-1, DAYS_AHEAD + 1)]
        ends = [closes for day in days for _, closes in self._spans(day, after)]
        ends += [_midnight(day, after) for day in days]  # a closed date may cut a night short
        is_open = self._config().is_open
        return next((end for end in sorted(ends) if end > after and not is_open(end)), None)

    def _spans(self, day: date, like: datetime) -> Iterator[tuple[datetime, datetime]]:
        start = _midnight(day, like)
        for period in self._config().hours_on(day):
            yield start + timedelta(minutes=period.opens), start + timedelta(minutes=period.closes)


def _midnight(day: date, like: datetime) -> datetime:
    """The one that begins the day, on the same clock as `like`."""
    return datetime.combine(day, time(), like.tzinfo)
