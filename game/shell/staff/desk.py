"""All that the staff's side needs of a kiosk. It is read afresh each time, and never copied."""

from pathlib import Path
from typing import Protocol

from game.core.errors import BadFile
from game.shell.staff.counter import PlayCounter
from game.shell.staff.doors import Doors
from game.storage.kiosk_config import KioskConfig


class OperatorsFile(Protocol):
    @property
    def path(self) -> Path | None: ...

    @property
    def config(self) -> KioskConfig:
        """From the last version of the file that was good."""

    @property
    def fault(self) -> BadFile | None: ...


class Desk(Protocol):
    @property
    def file(self) -> OperatorsFile: ...

    @property
    def doors(self) -> Doors: ...

    @property
    def counter(self) -> PlayCounter: ...

    @property
    def volume(self) -> float: ...

    def set_volume(self, volume: float) -> None: ...

    def begin(self) -> None:
        """Shows the demo or the closed sign, in place of all else."""
