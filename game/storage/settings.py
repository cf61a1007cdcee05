"""A family's settings: one TOML file, replaced whole at every change."""

import os
from collections.abc import Collection
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
import tomli_w
from msgspec import Meta, Struct
from msgspec.structs import replace

from game.core.errors import BadFile
from game.core.seats import BOT_LEVELS, Seat, storable
from game.files.disk import replace_file, set_aside
from game.files.toml import Table, parse_toml, read_toml

MAX_PLAYERS = 16

_Volume = Annotated[float, Meta(ge=0.0, le=1.0)]
_Speed = Annotated[float, Meta(ge=0.1, le=10.0)]
_Count = Annotated[int, Meta(ge=0, le=100)]
_Depth = Annotated[int, Meta(ge=45, le=80)]
_Time = Annotated[int, Meta(ge=0, le=10**12)]


class Player(Struct, frozen=True, omit_defaults=True, rename="kebab"):
    """A seat as it was last set up. `bot` is a level, or None for a person.

    `member` is the key of one of the family's players, whose own record then outranks this.
    """

    name: str = ""
    portrait: str = ""
    bot: str | None = None
    head_start: _Count = 0
    member: str = ""

    @property
    def seat(self) -> Seat:
        return Seat(self.name, self.portrait, self.bot, self.member)


class Settings(Struct, frozen=True, rename="kebab"):
    """A speed of 2 is twice as fast as usual."""

    music: _Volume = 0.5
    effects: _Volume = 0.8
    voice: _Volume = 1.0
    say_everything: bool = False
    # A code such as "es". Until one is chosen, the system's language is used.
    language: Annotated[str, Meta(max_length=255)] = ""
    clear_foil: bool = False
    reduced_motion: bool = False
    larger_text: bool = False
    captions: bool = True
    speak_focus: bool = False
    tabletop: bool = False
    fullscreen: bool = False
    animation_speed: _Speed = 1.0
    bot_speed: _Speed = 1.0
    tutorials_done: tuple[str, ...] = ()
    night_level: _Count = 0
    short_night: bool = True
    real_masks: bool = False
    # How far a hidden toy's lines lower the red, out of 255, for masks of real foil.
    mask_depth: _Depth = 45
    # A grown-up's "last game", and when it lapses, in seconds since 1970.
    last_game: Literal["no", "called", "begun"] = "no"
    last_game_until: _Time = 0
    last_players: dict[str, tuple[Player, ...]] = msgspec.field(default_factory=dict)
    # By game. Each game's set-up reads its own.
    last_choices: dict[str, dict[str, Any]] = msgspec.field(default_factory=dict)

    @property
    def progress(self) -> dict[str, object]:
        """That of the guests, as the fields of a family's player who had been one."""
        return {"step": self.night_level, "lessons": self.tutorials_done}


SETTINGS_KEYS = Settings.__struct_encode_fields__


def read_settings(path: Path, games: Collection[str]) -> Settings:
    """What the file sets, with defaults for the rest; or `BadFile`."""
    return _settings(read_toml(path), games)


class SettingsStore:
    """The settings in use. With no path they last only as long as the program.

    `damage` says why the file was not used, and `cannot_save` whether the last write failed.
    """

    def __init__(self, path: Path | None, games: Collection[str]) -> None:
        self.path, self._games = path, games
        self.current = Settings()
        self.damage: BadFile | None = None
        self.cannot_save = False
        self._unsaved: dict[str, object] = {}
        if path is not None:
            self.current = self._on_disk(path)

    def change(self, **fields: object) -> Settings:
        """Keeps the change at once."""
        # Read back, so that what is in use is exactly what the next start will find.
        text = _to_toml(replace(self.current, **fields))
        try:
            changed = _settings(parse_toml(text, Path("settings")), self._games)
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
                return read_settings(path, self._games)
            except BadFile as error:
                self.damage = error
                set_aside(path)
        return self.current


def _to_toml(settings: Settings) -> str:
    return tomli_w.dumps(msgspec.to_builtins(settings))


def _settings(file: Table, games: Collection[str]) -> Settings:
    seats = file.table("last-players")
    seats.allow(games)
    players = {game: tuple(map(_player, seats.tables(game, MAX_PLAYERS))) for game in seats.values}
    chosen = file.table("last-choices")
    chosen.allow(games)
    choices = {game: chosen.table(game).values for game in chosen.values}
    lessons = file.words("tutorials-done")
    read = file.read(Settings, tutorials_done=lessons, last_players=players, last_choices=choices)
    # A family that played before there was a choice keeps the long night that it knows.
    has_played = "night-sight" in (*players, *read.tutorials_done)
    return replace(read, short_night=False) if has_played and "short-night" not in file else read


def _player(seat: Table) -> Player:
    bot = seat.choice("bot", seat.word("bot"), BOT_LEVELS) if "bot" in seat else None
    player = seat.read(Player, portrait=seat.word("portrait"), bot=bot, member=seat.word("member"))
    return replace(player, name=storable(player.name))
