"""All that the staff's side needs of a kiosk. It is read afresh each time, and never copied."""

from typing import Protocol

from game.shell.staff.counter import PlayCounter
from game.shell.staff.doors import Doors
from game.storage.kiosk_config import KioskConfig
from game.storage.kiosk_file import KioskFile


class Desk(Protocol):
    @property
    def file(self) -> KioskFile: ...

    @property
    def config(self) -> KioskConfig:
        """The one in effect."""

    @property
    def has_a_game_on(self) -> bool: ...

    @property
    def doors(self) -> Doors: ...

    @property
    def counter(self) -> PlayCounter: ...

    @property
    def volume(self) -> float: ...

    def set_volume(self, volume: float) -> None: ...

    def begin(self) -> None:
        """Shows the demo or the closed sign, in place of all else."""
