"""How one game shows a match, and what it may ask of the scene that runs it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Generic, Protocol

from game.core.board import Board
from game.core.events import Command
from game.core.rules import SetupT, ViewT
from game.host.host import Host
from game.host.live_match import Beat
from game.shell.bar import Control
from game.shell.menus.history import Told
from game.shell.menus.rulebook import Page
from game.shell.people import Person
from game.shell.playing.moments import Moment, Moments
from game.shell.playing.policy import Policy
from game.shell.playing.prompter import Asking
from game.shell.playing.reminders import Reminders
from game.shell.playing.results import ResultsSheet
from game.shell.seating import SeatRoom
from game.shell.stage import Stage
from game.table.geometry import Box, Point
from game.table.input.ghost import Ghost, Script
from game.table.motion.place import Place
from game.table.table import Table


class Playing(Protocol[SetupT, ViewT]):
    stage: Stage
    table: Table
    host: Host[SetupT, ViewT]
    policy: Policy
    # As it is drawn.
    board: Board
    people: list[Person]
    reminders: Reminders
    # These two are there once the presenter has been made.
    viewer: int | None
    moments: Moments[ViewT]

    @property
    def a_person_decides(self) -> bool: ...

    @property
    def is_covered(self) -> bool: ...

    def play(self, command: Command) -> None: ...

    def refuse(self, reason: str) -> None: ...

    def remark(self, text: str, spoken: Sequence[str]) -> None: ...

    def chat(self, sentence: str) -> None: ...

    def look_as(self, viewer: int | None) -> None: ...

    def pause(self) -> None: ...

    def refresh(self) -> None: ...


class Presenter(ABC, Generic[SetupT, ViewT]):
    """A game writes the abstract methods. Each of the others does nothing until it is wanted."""

    # What its prompts and buttons will show, to be painted ahead.
    pictures: Sequence[str] = ()

    def __init__(self, scene: Playing[SetupT, ViewT]) -> None:
        self.scene, self.stage, self.words = scene, scene.stage, scene.stage.words
        self.table, self.host, self.match = scene.table, scene.host, scene.host.match

    @property
    def view(self) -> ViewT:
        """What the table shows now. The rules may be further on."""
        return self.scene.moments.now.view

    @abstractmethod
    def pieces(self, area: Box) -> Iterable[Place]:
        """Among them a `Portrait` for each seat."""

    @abstractmethod
    def choreograph(self, beats: Sequence[Beat[ViewT]]) -> Iterable[Moment[ViewT]]: ...

    @abstractmethod
    def asking(self) -> Asking: ...

    @abstractmethod
    def reminder(self, ghost: Ghost) -> Script | None:
        """A gesture for the ghost hand to show."""

    @abstractmethod
    def place_of(self, seat: int) -> Point: ...

    @abstractmethod
    def told(self) -> list[Told]:
        """The moves so far, in words and pictures."""

    @abstractmethod
    def pages(self) -> Sequence[Page]: ...

    @abstractmethod
    def results(self) -> ResultsSheet: ...

    def tune(self, view: ViewT) -> str:
        """The music for this point in the match."""
        return ""

    def first_viewer(self) -> int | None:
        return None

    def asking_aloud(self) -> Asking:
        """What the whole room may hear of it."""
        return self.asking()

    def speaker(self) -> SeatRoom | None:
        """The seat beside which the prompt lies. With None it runs along the top."""
        return None

    def controls(self) -> list[Control]:
        return []

    def first_places(self) -> Iterable[Place]:
        """What must be painted before the table appears, besides what lies on it."""
        return ()

    def later_places(self) -> Iterable[Place]:
        return ()

    def is_waiting(self) -> bool:
        """Whether something must finish before a bot or a reminder may act."""
        return False

    def goes_back(self) -> bool:
        """Whether the key for back had a half-made move to drop."""
        return False

    def update(self, seconds: float) -> None:
        """Time passes."""

    def react(self, moment: Moment[ViewT]) -> None:
        """Adds sparks and speech to a moment."""

    def before_move(self, command: Command) -> None:
        """It may yet be refused."""

    def before_undo(self) -> None:
        """Drops a half-made move, which no view holds."""

    def refused(self, reason: str) -> None:
        """The reason has been given in words."""

    def reseated(self) -> None:
        """A seat has changed hands."""

    def reword(self) -> None:
        """The language has changed."""

    def covered(self) -> None:
        """A sheet now lies over the table."""

    def wear_masks(self) -> None:
        """For a still picture, in a game that has any."""
