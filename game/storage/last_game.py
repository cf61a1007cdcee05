"""A grown-up's call of "last game", kept among the settings until the next morning."""

import time
from datetime import datetime, timedelta

from game.storage.settings import SettingsStore

WAKING_HOUR = 5
# A day, and the hour that it gains when summer time ends.
_LONGEST_SECONDS = 25 * 3600


class LastGame:
    """Once it has begun, whatever takes it off the table leads to bed. So does a restart."""

    clock = staticmethod(time.time)

    def __init__(self, store: SettingsStore) -> None:
        self._store = store

    @property
    def is_called(self) -> bool:
        """A morning that is more than a day away means that the clock was changed."""
        settings = self._store.current
        left = settings.last_game_until - self.clock()
        return settings.last_game != "no" and 0 < left <= _LONGEST_SECONDS

    @property
    def has_begun(self) -> bool:
        return self.is_called and self._store.current.last_game == "begun"

    @property
    def has_lapsed(self) -> bool:
        return self._store.current.last_game != "no" and not self.is_called

    def call(self) -> None:
        now = datetime.fromtimestamp(self.clock())
        morning = now.replace(hour=WAKING_HOUR, minute=0, second=0, microsecond=0)
        morning += timedelta(days=morning <= now)
        self._store.change(last_game="called", last_game_until=round(morning.timestamp()))

    def begin(self) -> None:
        self._store.change(last_game="begun")

    def call_off(self) -> None:
        self._store.change(last_game="no", last_game_until=0)
