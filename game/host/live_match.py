"""`Match`: the one door to any game. docs/python.md names its public part."""

from collections.abc import Iterator, Sequence
from os import PathLike
from pathlib import Path
from random import SystemRandom
from typing import Any, NamedTuple

from msgspec.structs import replace

from game.core.board import Board
from game.core.chance import ImpossibleLuck, RecordedChance, SeededChance
from game.core.rules import BadFile, BadSetup, ChanceEvent, Command, Event, IllegalMove
from game.core.seats import Seat, seat_from, seats_from
from game.files.disk import replace_file
from game.games.listed import GAMES, game_named
from game.games.night.rules.state import printed_shelves
from game.games.night.rules.toys import Toys
from game.games.purrfect.content.options import prepare
from game.storage import journal
from game.storage.journal import Deal, Header, Line, Looked, Move, Reseat, Reshuffle, Step, Undo

MAX_SEED = 2**63 - 1


class Beat(NamedTuple):
    """An event as one seat saw it, with that seat's view just after it."""

    event: Event | None
    view: Any


class Match:
    def __init__(self, header: Header[Any]) -> None:
        """Private: use `new` or `load`."""
        self._header = header
        self._rules = GAMES[header.game].rules
        self._evolve = self._rules.evolve
        self._secret_events = self._rules.SECRET_EVENTS
        self._state = self._rules.start(header.setup)
        self._seats = list(header.seats)
        self._chance = SeededChance(header.seed)
        self._lines: list[Line] = []
        # The lines that still count: the deal, then each move that was not undone.
        self._steps: list[Step] = []
        self._undone_seat: int | None = None
        # How many events have happened since the journal was last known to have room.
        self._unweighed = 0
        # The rules' own commands, which need no check of their types.
        self._offered: tuple[Command, ...] = ()

    @classmethod
    def new(
        cls,
        game: str,
        seats: int | Sequence[str | Seat] = 2,
        seed: int | None = None,
        **options: Any,
    ) -> "Match":
        """`seats` is a count, or names such as `["Ann", "bot:hard"]`."""
        allowed, game = game_named(game).seats, str(game)
        players = seats_from(seats, game, allowed)
        seed = _fresh_seed() if seed is None else seed
        if isinstance(seed, bool) or not isinstance(seed, int) or abs(seed) > MAX_SEED:
            raise BadSetup(f"a seed is a whole number of at most {MAX_SEED}")
        setup, board = prepare(game, players, options)
        match = cls(Header(journal.FORMAT, game, int(seed), players, setup, board))
        match._deal()
        return match

    @classmethod
    def load(cls, path: str | PathLike[str]) -> "Match":
        """Replays a journal and checks every move. Raises `BadFile`."""
        header, lines = journal.read_journal(Path(path))
        try:
            _check_header(header)
            match = cls(header)
        except BadSetup as error:
            raise BadFile(path, "line 1", str(error)) from None
        earlier_states: list[Any] = []
        for number, line in lines:
            if fault := match._follow(line, earlier_states):
                raise BadFile(path, f"line {number}", fault)
        if not match._steps:
            match._deal()
        match._chance = match._chance_after(match._steps)
        return match

    def save(self, path: str | PathLike[str]) -> None:
        replace_file(Path(path), self._journal())

    @property
    def game(self) -> str:
        return self._header.game

    @property
    def seed(self) -> int:
        return self._header.seed

    @property
    def seats(self) -> tuple[Seat, ...]:
        return tuple(self._seats)

    @property
    def actor(self) -> int:
        """The seat that must decide."""
        return self._state.actor  # type: ignore[no-any-return]

    @property
    def over(self) -> bool:
        return self._state.over  # type: ignore[no-any-return]

    @property
    def winners(self) -> tuple[int, ...]:
        return self._state.winners  # type: ignore[no-any-return]

    @property
    def moves(self) -> int:
        """How many moves have been made and not undone."""
        return len(self._steps) - 1

    def legal(self) -> Sequence[Command]:
        legal = self._rules.legal(self._state)
        self._offered = tuple(legal)
        return legal

    def view(self, seat: int | None) -> Any:
        """All that a seat can see. An onlooker's seat is None."""
        if seat is not None and seat not in range(len(self._seats)):
            raise ValueError(f"this match has the seats 0 to {len(self._seats) - 1}, not {seat}")
        return self._rules.view(self._state, seat)

    def play(self, command: Command) -> Sequence[Event]:
        """Returns the actor's version of the events. `IllegalMove` changes nothing."""
        for offered in self._offered:
            if offered is command:
                break
        else:
            command = journal.as_recorded(command)
        if self._unweighed > journal.EVENTS_BETWEEN_WEIGHINGS:
            if journal.is_full(self._header, self._steps):
                raise IllegalMove("too-long")
            self._unweighed = 0
        seat = self._state.actor
        events = self._happen(self._rules.decide(self._state, command, self._chance))
        self._add(Move(seat, command, events))
        return self._as_seen(events, seat)

    @property
    def can_undo(self) -> bool:
        last, person = self._steps[-1], self._rules.person
        if not isinstance(last, Move):
            return False
        if self._undone_seat is not None and person(self._undone_seat) != person(last.seat):
            return False
        return not self._is_sealed(last)

    def undo(self) -> None:
        """Takes back the last move. Raises `IllegalMove` unless `can_undo`."""
        if not self.can_undo:
            raise IllegalMove("cannot-undo")
        self._take_back(self._state_after(self.moves - 1))

    # What follows serves the game's own screens, and may change in any release.

    @property
    def _setup(self) -> Any:
        return self._header.setup

    @property
    def _board(self) -> Board:
        return self._header.board

    def _journal(self) -> bytes:
        whole = journal.encode([self._header, *self._lines])
        if journal.fits(whole):
            return whole
        # Without what was undone, which `play` leaves room for.
        header = replace(self._header, seats=self.seats)
        return journal.encode([header, *self._steps, Looked(self._look_spent)])

    def _history(self, seat: int | None) -> list[Event]:
        return [event for step in self._steps for event in self._as_seen(step.events, seat)]

    def _beats(self, move: int, seat: int | None) -> list[Beat]:
        """The view before a move, then one beat for each of its events. Move 0 is the deal."""
        state, events = self._state_after(move - 1), self._steps[move].events
        beats = [Beat(None, self._rules.view(state, seat))]
        for event, seen in zip(events, self._as_seen(events, seat), strict=True):
            self._evolve[type(event)](state, event)
            beats.append(Beat(seen, self._rules.view(state, seat)))
        return beats

    def _at(self, move: int, setup: Any = None) -> "Match":
        """A copy of the match as it stood after that many moves."""
        earlier = Match(replace(self._header, seats=self.seats, setup=setup or self._setup))
        earlier._steps = self._steps[: move + 1]
        earlier._lines = list(earlier._steps)
        earlier._unweighed = sum(len(step.events) for step in earlier._steps)
        earlier._state = earlier._state_after(move)
        earlier._chance = self._chance_after(earlier._steps)
        return earlier

    def _branch(self, move: int, seed: int | None = None) -> "Match":
        """A new match that goes on from a moment of this one, with all that was unseen mixed."""
        branch, seed = self._at(move), _fresh_seed() if seed is None else seed
        branch._chance = SeededChance(seed)
        events = branch._happen(self._rules.reshuffle(branch._state, branch._chance))
        branch._add(Reshuffle(seed, events))
        return branch

    def _dealt_again(self) -> "Match":
        match = Match(replace(self._header, seats=self.seats, seed=_fresh_seed()))
        match._deal()
        return match

    def _reseat(self, seat: int, player: Seat) -> None:
        self._seats[seat] = seat_from(player)
        self._lines.append(Reseat(seat, self._seats[seat]))

    def _spend_look(self, seconds: float) -> None:
        self._lines.append(Looked(float(seconds)))

    @property
    def _look_spent(self) -> float:
        """The seconds of a timed look that have passed since the last move."""
        for line in reversed(self._lines):
            if not isinstance(line, Reseat):
                return line.seconds if isinstance(line, Looked) else 0.0
        return 0.0

    def _printed_shelves(self) -> tuple[tuple[Toys, ...], ...]:
        """For painting Night Sight's shelf tiles, and for nothing else."""
        return printed_shelves(self._state)

    def _deal(self) -> None:
        self._add(Deal(self._happen(self._rules.deal(self._state, self._chance))))

    def _happen(self, coming: Iterator[Event]) -> tuple[Event, ...]:
        state, evolve, events = self._state, self._evolve, []
        for event in coming:
            evolve[type(event)](state, event)
            events.append(event)
        return tuple(events)

    def _add(self, step: Step) -> None:
        self._lines.append(step)
        self._steps.append(step)
        self._unweighed += len(step.events)
        self._undone_seat = None

    def _is_sealed(self, step: Step) -> bool:
        return any(self._rules.seals(self._setup, event) for event in step.events)

    def _take_back(self, earlier_state: Any) -> None:
        self._state = earlier_state
        self._steps.pop()
        self._undone_seat = self.actor
        self._lines.append(Undo())

    def _as_seen(self, events: tuple[Event, ...], seat: int | None) -> tuple[Event, ...]:
        if self._secret_events.isdisjoint(map(type, events)):
            return events
        as_seen, setup, secret = self._rules.as_seen, self._header.setup, self._secret_events
        return tuple(
            [as_seen(setup, each, seat) if type(each) in secret else each for each in events]
        )

    def _state_after(self, move: int) -> Any:
        state = self._rules.start(self._setup)
        for step in self._steps[: move + 1]:
            for event in step.events:
                self._evolve[type(event)](state, event)
        return state

    def _chance_after(self, steps: Sequence[Step]) -> SeededChance:
        seed, answers = self.seed, 0
        for step in steps:
            if isinstance(step, Reshuffle):
                seed, answers = step.seed, 0
            answers += sum(isinstance(event, ChanceEvent) for event in step.events)
        return SeededChance(seed, answers)

    def _follow(self, line: Line, earlier_states: list[Any]) -> str | None:
        """Does again what a journal's line records, or says why it cannot have happened."""
        if isinstance(line, Deal) == bool(self._steps):
            return "a match has one deal, straight after its header"
        match line:
            case Undo():
                if not self.can_undo:
                    return "this move could not have been undone"
                self._take_back(earlier_states.pop())
            case Reseat():
                if line.seat not in range(len(self._seats)):
                    return "there is no such seat"
                try:
                    self._reseat(line.seat, line.player)
                except BadSetup as error:
                    return str(error)
            case Looked():
                self._spend_look(line.seconds)
            case _:
                if self._steps and self._is_sealed(self._steps[-1]):
                    earlier_states.clear()
                earlier_states.append(self._rules.copy(self._state))
                return self._follow_step(line)
        return None

    def _follow_step(self, step: Step) -> str | None:
        chance = RecordedChance(step.events)
        try:
            if isinstance(step, Move):
                if step.seat != self.actor:
                    return f"it was not the turn of seat {step.seat}"
                coming = self._rules.retrace(self._state, step.command, step.events, chance)
                events = self._happen(coming)
            else:
                mix = self._rules.deal if isinstance(step, Deal) else self._rules.reshuffle
                events = self._happen(mix(self._state, chance))
        except IllegalMove as refusal:
            return f"the rules do not allow this move ({refusal.reason})"
        except ImpossibleLuck:
            return "its shuffle does not hold the pieces that were in play"
        if events != step.events:
            return "its events do not follow from the rules"
        self._add(step)
        return None


def _check_header(header: Header[Any]) -> None:
    if header.board.fault:
        raise BadSetup("the board: " + ": ".join(filter(None, header.board.fault)))
    fits_board = getattr(header.setup, "links", ()) == header.board.links
    if header.board.game != header.game or not fits_board:
        raise BadSetup("the board does not belong to this match")
    if len(header.seats) != header.setup.seats:
        raise BadSetup("the number of seats differs from the setup's")
    for seat in header.seats:
        seat_from(seat)


def _fresh_seed() -> int:
    return SystemRandom().randrange(10**9)
