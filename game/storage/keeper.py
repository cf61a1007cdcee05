"""Keeps watch over all that must reach the disk, between one change and the next."""

from game.storage.family import Family
from game.storage.journal_file import JournalFile
from game.storage.settings import SettingsStore

_WATCH_SECONDS, _RETRY_SECONDS = 0.2, 1.0


class Keeper:
    """A match that was left unsaved is still written if the disk is freed before the game ends."""

    def __init__(self, settings: SettingsStore) -> None:
        self._settings = settings
        self.family = Family(None)
        self._journals: list[JournalFile] = []
        self._due = 0.0

    @property
    def failing(self) -> bool:
        journals = any(each.failing for each in self._journals)
        return journals or self._settings.cannot_save or self.family.failing

    @property
    def failing_in_play(self) -> bool:
        return any(each.failing and each.in_play for each in self._journals)

    def watch(self, journal: JournalFile) -> None:
        self._journals.append(journal)

    def step(self, seconds: float) -> None:
        self._due -= seconds
        if self._due <= 0:
            self.catch_up()

    def catch_up(self) -> None:
        self._settings.catch_up()
        self.family.catch_up()
        self._journals = [each for each in self._journals if each.in_play or each.failing]
        for journal in self._journals:
            journal.mend()
        self._due = _RETRY_SECONDS if self.failing else _WATCH_SECONDS
