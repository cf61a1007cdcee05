"""All that a game offers to a window."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Generic

from game.core.board import Board
from game.core.options import Given
from game.core.rules import SetupT, ViewT
from game.core.seats import Seat
from game.core.visits import Visit
from game.host.opening import Terms
from game.shell.album.contents import Chapter
from game.shell.directors.bench import Scenario
from game.shell.menus.matches import Thumbnail
from game.shell.playing.presenter import Playing, Presenter
from game.shell.playing.prompter import Asking
from game.shell.set_up import SetUpScene
from game.shell.show.part import Show
from game.shell.stage import Stage


@dataclass(frozen=True, kw_only=True)
class Scenes(Generic[SetupT, ViewT]):
    presenter: Callable[[Playing[SetupT, ViewT]], Presenter[SetupT, ViewT]]
    # Given the game's name, and the options that are already chosen.
    set_up: Callable[[Stage, str, Given], SetUpScene] = SetUpScene
    # From an onlooker's view.
    thumbnail: Callable[[Stage, Board, ViewT], Thumbnail]
    # A first match for those who sat down at set-up, given the options that they chose there.
    lesson: Callable[[Sequence[Seat], Given], Terms]
    # How often a prompt is explained to each person, where that is not twice.
    times_taught: Mapping[str, int] = field(default_factory=dict)
    # What a learner is told, once, of something that is on the table. From an onlooker's view.
    aside: Callable[[Stage, SetupT, ViewT, Asking], str | None] | None = None
    # A kiosk's match for so many people, from one to as many as it has seats.
    visit: Callable[[int, Visit, Random], Terms]
    show: Show = field(default_factory=Show)
    # Its pages in the albums, for a game that has `keepsakes`.
    chapter: Chapter | None = None
    bench: Mapping[str, Scenario] = field(default_factory=dict)
