"""Which languages are on offer, and which of them the game begins in."""

import os
import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from pathlib import Path

import pygame

from game.core.errors import BadFile
from game.shell.game import Games
from game.text.languages import SHIPPED, best_match, languages
from game.text.words import NameSet, Words, calling_card, load_words


class Tongues:
    def __init__(self, games: Games, own_folder: Path, names: NameSet, asked: str | None) -> None:
        """`asked` is the language that a flag chose for this run, if any."""
        self.known, self.names, self.asked = languages(own_folder), names, asked
        # A kiosk narrows it.
        self.offered = tuple(self.known)
        # Why someone's own language could not be read, until that has been shown.
        self.fault: BadFile | None = None
        self._folders = tuple(game.text for game in games.values() if game.text)

    @property
    def fonts(self) -> list[Path]:
        own = (language for language in self.known.values() if not language.is_shipped)
        return [font for language in own for font in language.fonts]

    @cached_property
    def cards(self) -> dict[str, Words]:
        """By code, for those that can be read."""
        cards = {}
        for code, language in self.known.items():
            try:
                cards[code] = calling_card(language)
            except BadFile as fault:
                self.fault = fault
        return cards

    def first(self, chosen_before: str) -> str:
        wanted = (self.asked or "", chosen_before, *system_languages())
        return best_match(wanted, self.known) or SHIPPED[0]

    def offer(self, codes: Iterable[str]) -> None:
        matches = (best_match([code], self.known) for code in (self.asked or "", *codes))
        self.offered = tuple(dict.fromkeys(filter(None, matches))) or SHIPPED[:1]

    def catalogue(self, code: str) -> Words:
        """English, if that language cannot be read."""
        try:
            return load_words(self.names, self._folders, self.known[code])
        except BadFile as fault:
            self.fault = fault
            return load_words(self.names, self._folders)


def system_languages() -> Iterator[str]:
    """The most wanted first. On Linux SDL puts LANG first, and a desktop lets these outrank it."""
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        yield from (re.sub("[.@].*", "", each) for each in os.environ.get(variable, "").split(":"))
    for locale in pygame.system.get_pref_locales():
        yield f"{locale['language']}-{locale['country']}"
