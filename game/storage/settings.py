"""A family's settings: one TOML file, replaced whole at every change."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import msgspec
import tomli_w
from msgspec import Struct
from msgspec.structs import replace

from game.core.board import GAMES
from game.core.rules import BadFile
from game.core.seats import BOT_LEVELS, MAX_NAME_LENGTH, storable
from game.files.disk import replace_file, set_aside
from game.files.toml import Table, parse_toml, read_toml

SLOWEST, FASTEST = 0.1, 10.0
MAX_PLAYERS = 16
MAX_LEVEL = 100


class Player(Struct, frozen=True, omit_defaults=True, rename="kebab"):
    """A seat as it was last set up. `bot` is a level, or None for a person."""

    name: str = ""
    portrait: str = ""
    bot: str | None = None
    head_start: int = 0


class Settings(Struct, frozen=True, rename="kebab"):
    """Volumes run from 0 to 1. A speed of 2 is twice as fast as usual."""

    music: float = 0.5
    effects: float = 0.8
    voice: float = 1.0
    clear_foil: bool = False
    reduced_motion: bool = False
    larger_text: bool = False
    captions: bool = True
    speak_focus: bool = False
    tabletop: bool = False
    fullscreen: bool = False
    animation_speed: float = 1.0
    bot_speed: float = 1.0
    tutorials_done: tuple[str, ...] = ()
    night_level: int = 0
    last_players: dict[str, tuple[Player, ...]] = msgspec.field(default_factory=dict)


SETTINGS_KEYS = Settings.__struct_encode_fields__
_RANGES = {
    "music": (0.0, 1.0),
    "effects": (0.0, 1.0),
    "voice": (0.0, 1.0),
    "animation_speed": (SLOWEST, FASTEST),
    "bot_speed": (SLOWEST, FASTEST),
}


def read_settings(path: Path | str) -> Settings:
    """What the file sets, with defaults for the rest; or `BadFile`."""
    return _settings(read_toml(Path(path)))


class SettingsStore:
    """The settings in use. With no path they last only as long as the program.

    `damage` says why the file was not used, and `cannot_save` whether the last write failed.
    """

    def __init__(self, path: Path | None) -> None:
        self.path = path
        self.current = Settings()
        self.damage: BadFile | None = None
        self.cannot_save = False
        self._unsaved: dict[str, Any] = {}
        if path is not None:
            self.current = self._on_disk(path)

    def change(self, **fields: Any) -> Settings:
        """Keeps the change at once. A volume or a speed past its range stops at the end of it."""
        fields = {name: _within_range(name, value) for name, value in fields.items()}
        # Read back, so that what is in use is exactly what the next start will find.
        text = _to_toml(replace(self.current, **fields))
        try:
            changed = _settings(parse_toml(text, Path("settings")))
        except BadFile as error:
            raise ValueError(str(error)) from None
        self._unsaved |= {
            name: getattr(changed, name)
            for name in fields
            if getattr(changed, name) != getattr(self.current, name)
        }
        self.current = changed
        self.catch_up()
        return changed

    def catch_up(self) -> None:
        """Writes whatever the disk has not taken yet."""
        if self.path is not None and self._unsaved:
            self._save(self.path)

    def _save(self, path: Path) -> None:
        # Another copy of the game may have changed other settings since we read the file.
        merged = replace(self._on_disk(path), **self._unsaved)
        try:
            replace_file(path, _to_toml(merged).encode())
        except OSError:
            self.cannot_save = True
        else:
            self.cannot_save = False
            self._unsaved = {}

    def _on_disk(self, path: Path) -> Settings:
        if os.path.exists(path):
            try:
                return read_settings(path)
            except BadFile as error:
                self.damage = error
                set_aside(path)
        return self.current


def _within_range(name: str, value: Any) -> Any:
    if name in _RANGES:
        low, high = _RANGES[name]
        return float(min(max(value, low), high))
    if name == "last_players":
        return _storable_players(value)
    return value


def _storable_players(games: Mapping[str, Any]) -> dict[str, tuple[Player, ...]]:
    return {
        game: tuple(replace(player, name=storable(player.name)) for player in players)
        for game, players in games.items()
    }


def _to_toml(settings: Settings) -> str:
    return tomli_w.dumps(msgspec.to_builtins(settings))


def _settings(file: Table) -> Settings:
    file.allow(SETTINGS_KEYS)
    usual = Settings()
    fields: dict[str, Any] = {}
    for name, key in zip(Settings.__struct_fields__, SETTINGS_KEYS, strict=True):
        default = getattr(usual, name)
        if name in _RANGES:
            fields[name] = file.number(key, default, *_RANGES[name])
        elif isinstance(default, bool):
            fields[name] = file.flag(key, default)
    games = file.table("last-players")
    games.allow(GAMES)
    return Settings(
        **fields,
        tutorials_done=file.words("tutorials-done"),
        night_level=file.whole("night-level", usual.night_level, 0, MAX_LEVEL),
        last_players={
            game: tuple(_player(seat) for seat in games.tables(game, MAX_PLAYERS))
            for game in games.values
        },
    )


def _player(seat: Table) -> Player:
    seat.allow(("name", "portrait", "bot", "head-start"))
    return Player(
        name=seat.text("name")[:MAX_NAME_LENGTH],
        portrait=seat.word("portrait"),
        bot=seat.choice("bot", BOT_LEVELS) if "bot" in seat else None,
        head_start=seat.whole("head-start", 0, 0, MAX_LEVEL),
    )
