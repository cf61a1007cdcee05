"""All that a game offers without a display."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple

from game.content.file_kinds import OwnFile
from game.content.map_plan import MapPlan, Plans
from game.core.board import Board
from game.core.bots import Bots
from game.core.events import Event
from game.core.options import Flag, Given
from game.core.rules import Rules, Setup, SetupT, State, StateT, View, ViewT
from game.core.seats import Seat
from game.core.visits import LONG
from game.storage.family import Find
from game.storage.journal import Rulebooks


class Outcome(NamedTuple):
    """What a simulation counts of one match, besides its winners."""

    rounds: int
    dead_end: bool = False
    # The prizes that were on offer, and those that were taken, each with its taker.
    offered: Sequence[str] = ()
    taken: Sequence[tuple[str, int]] = ()


@dataclass(frozen=True, kw_only=True)
class Report(Generic[ViewT]):
    # From an onlooker's last view, and the events as they saw them.
    outcome: Callable[[ViewT, Sequence[Event]], Outcome]
    rounds_are: str = "rounds"
    prize_is: str = "prize"
    has_dead_ends: bool = False


@dataclass(frozen=True, kw_only=True)
class Keepsakes(Generic[SetupT]):
    """What a game gives to its players' albums."""

    # The word under which the `album` command lists them.
    kind: str
    # What a seat earned, from the events that happened while a person sat in it.
    found: Callable[[SetupT, Sequence[Event], int], Iterable[Find]]


@dataclass(frozen=True, kw_only=True, eq=False)
class Playable(Generic[SetupT, StateT, ViewT]):
    """Other processes are sent it, so its functions must be ones that a module defines."""

    name: str
    rules: Rules[SetupT, StateT, ViewT]
    bots: Bots[SetupT, ViewT]
    maps: MapPlan
    report: Report[ViewT]
    # From the seats, the player's own board if any, and the other options. Raises `BadSetup`.
    prepare: Callable[[Sequence[Seat], Board | None, Given], tuple[SetupT, Board]]
    flags: tuple[Flag, ...] = ()
    # How long a match on a kiosk can be. The first is the usual one.
    visit_lengths: tuple[str, ...] = ("short", LONG)
    keepsakes: Keepsakes[SetupT] | None = None
    own_files: tuple[OwnFile, ...] = ()
    # The links between a board's spots that a setup was made for.
    links: Callable[[SetupT], object] | None = None


AnyPlayable = Playable[Setup, State, View]
# By name.
Playables = Mapping[str, AnyPlayable]


def plans_of(games: Playables) -> Plans:
    return {name: game.maps for name, game in games.items()}


def rulebooks_of(games: Playables) -> Rulebooks:
    return {name: game.rules for name, game in games.items()}


def own_files_of(games: Playables) -> Iterator[OwnFile]:
    return (each for game in games.values() for each in game.own_files)
