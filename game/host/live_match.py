"""A match of any game: its state, and the steps that led to it."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from random import SystemRandom
from typing import Generic, NamedTuple

import msgspec
from msgspec.structs import replace

from game.core.board import Board
from game.core.chance import ImpossibleLuck, RecordedChance, SeededChance
from game.core.errors import BadSetup, IllegalMove
from game.core.events import ChanceEvent, Command, Event, Public
from game.core.rules import Setup, SetupT_co, State, View, ViewT_co
from game.core.seats import Seat, seat_from
from game.files.disk import replace_file
from game.host.playable import Playable
from game.storage import journal
from game.storage.journal import Deal, Header, Line, Looked, Move, Reseat, Reshuffle, Step, Undo
from game.storage.records import key_for


class Beat(NamedTuple, Generic[ViewT_co]):
    """An event as one seat saw it, with that seat's view just after it."""

    event: Event | None
    view: ViewT_co


class Lineage(NamedTuple):
    """Copies of a match share a `key`. Those that play on from it share only its `deal`."""

    key: str
    deal: str
    is_branch: bool


class LiveMatch(Generic[SetupT_co, ViewT_co]):
    """The state never leaves it: all that it gives out is one seat's version."""

    def __init__(
        self,
        game: Playable[SetupT_co, State, ViewT_co],
        header: Header[SetupT_co],
        steps: Sequence[Step] = (),
    ) -> None:
        """With no steps it is the unopened box, for `deal` or `follow`. Raises `BadSetup`."""
        self.game, self._header = game, header
        self._rules, self._evolve = game.rules, game.rules.evolve
        self._public = frozenset(kind for kind in self._evolve if issubclass(kind, Public))
        self._seats = list(header.seats)
        self._lines: list[Line] = list(steps)
        # The lines that still count: the deal, then each move that was not undone.
        self._steps = list(steps)
        self._state, self._chance = self._state_after(self.moves), self._chance_after(steps)
        self._undone_seat: int | None = None
        # How many events have happened since the journal was last known to have room.
        self._unweighed = sum(len(step.events) for step in steps)
        # The rules' own commands, which need no check of their types.
        self._offered: tuple[Command, ...] = ()

    @property
    def seed(self) -> int:
        return self._header.seed

    @property
    def setup(self) -> SetupT_co:
        return self._header.setup

    @property
    def board(self) -> Board:
        return self._header.board

    @property
    def seats(self) -> tuple[Seat, ...]:
        return tuple(self._seats)

    @property
    def people_ever(self) -> set[int]:
        """The seats that a person holds or has held: one who made way may still be in the room."""
        changes = [(line.seat, line.player) for line in self._lines if isinstance(line, Reseat)]
        return {seat for seat, who in (*enumerate(self._header.seats), *changes) if not who.bot}

    @property
    def actor(self) -> int:
        return self._state.actor

    @property
    def over(self) -> bool:
        return self._state.over

    @property
    def winners(self) -> tuple[int, ...]:
        return self._state.winners

    @property
    def moves(self) -> int:
        return len(self._steps) - 1

    @property
    def last_mover(self) -> int | None:
        last = self._steps[-1]
        return last.seat if isinstance(last, Move) else None

    @property
    def look_spent(self) -> float:
        """The seconds of a timed look that have passed since the last move."""
        for line in reversed(self._lines):
            if not isinstance(line, Reseat):
                return line.seconds if isinstance(line, Looked) else 0.0
        return 0.0

    @property
    def can_undo(self) -> bool:
        mover = self.last_mover
        if mover is None or not (self._rules.team or self._undone_seat in (None, mover)):
            return False
        return not self._is_sealed(self._steps[-1])

    def legal(self) -> Sequence[Command]:
        legal = self._rules.legal(self._state)
        self._offered = tuple(legal)
        return legal

    def view(self, seat: int | None) -> ViewT_co:
        if seat is not None and seat not in range(len(self._seats)):
            raise ValueError(f"this match has the seats 0 to {len(self._seats) - 1}, not {seat}")
        return self._rules.view(self._state, seat)

    def history(self, seat: int | None) -> list[Event]:
        return [event for step in self._steps for event in self._as_seen(step.events, seat)]

    def history_in_person(self, seat: int) -> list[Event]:
        """Of the moves that were made while no bot stood in for this seat."""
        sitter, kept = self._header.seats[seat], list[tuple[Event, ...]]()
        for line in self._lines:
            match line:
                case Reseat():
                    sitter = line.player if line.seat == seat else sitter
                case Undo():
                    kept.pop()
                case Deal() | Move() | Reshuffle():
                    kept.append(() if sitter.bot else self._as_seen(line.events, seat))
        return [event for events in kept for event in events]

    def lineage(self) -> Lineage:
        header, steps = self._header, self._steps
        opening = f"{header.game} {header.seed} ".encode() + journal.encode(steps[:1])
        players = msgspec.json.encode([(seat.name, seat.member) for seat in header.seats])
        whole = opening + players + journal.encode(steps)
        is_branch = any(isinstance(step, Reshuffle) for step in steps)
        return Lineage(key_for(whole), key_for(opening), is_branch)

    def beats(self, move: int, seat: int | None) -> list[Beat[ViewT_co]]:
        """The view before a move, then one beat for each of its events. Move 0 is the deal."""
        state, events = self._state_after(move - 1), self._steps[move].events
        beats = [Beat(None, self._rules.view(state, seat))]
        for event, seen in zip(events, self._as_seen(events, seat), strict=True):
            self._evolve[type(event)](state, event)
            beats.append(Beat(seen, self._rules.view(state, seat)))
        return beats

    def deal(self) -> None:
        self._add(Deal(self._happen(self._rules.deal(self._state, self._chance))))

    def play(self, command: Command) -> Sequence[Event]:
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

    def undo(self) -> None:
        if not self.can_undo:
            raise IllegalMove("cannot-undo")
        self._take_back(self._state_after(self.moves - 1))

    def reseat(self, seat: int, player: Seat) -> None:
        self._seats[seat] = seat_from(player)
        self._lines.append(Reseat(seat, self._seats[seat]))

    def spend_look(self, seconds: float) -> None:
        self._lines.append(Looked(float(seconds)))

    def journal(self) -> bytes:
        whole = journal.encode([self._header, *self._lines])
        if journal.fits(whole):
            return whole
        # Without what was undone, which `play` leaves room for.
        header = replace(self._header, seats=self.seats)
        return journal.encode([header, *self._steps, Looked(self.look_spent)])

    def save(self, path: Path) -> None:
        replace_file(path, self.journal())

    def follow(self, lines: Iterator[tuple[int, Line]]) -> tuple[int, str] | None:
        """Does again what a journal records. Gives the first line that cannot be, and why."""
        earlier_states: list[State] = []
        for number, line in lines:
            if fault := self._follow_line(line, earlier_states):
                return number, fault
        if not self._steps:
            self.deal()
        self._chance = self._chance_after(self._steps)
        return None

    def at(self, move: int) -> "LiveMatch[SetupT_co, ViewT_co]":
        """A copy of the match as it stood after that many moves."""
        return self._copy(self._steps[: move + 1])

    def unveiled(self) -> "LiveMatch[SetupT_co, ViewT_co]":
        """A finished match with nothing hidden that is worth watching."""
        assert self.over, "an unfinished match keeps its secrets"
        if self._rules.unveiled is None:
            return self
        return self._copy(self._steps, setup=self._rules.unveiled(self.setup))

    def branch(self, move: int) -> "LiveMatch[SetupT_co, ViewT_co]":
        """A new match that goes on from a moment of this one, with all that was unseen mixed."""
        branch = self.at(move)
        branch.reshuffle(fresh_seed())
        return branch

    def reshuffle(self, seed: int) -> None:
        self._chance = SeededChance(seed)
        self._add(Reshuffle(seed, self._happen(self._rules.reshuffle(self._state, self._chance))))

    def rematch(self) -> "LiveMatch[SetupT_co, ViewT_co]":
        """A new match with the same seats, board and options."""
        match = self._copy((), seed=fresh_seed())
        match.deal()
        return match

    def _copy(self, steps: Sequence[Step], **changes: object) -> "LiveMatch[SetupT_co, ViewT_co]":
        return LiveMatch(self.game, replace(self._header, seats=self.seats, **changes), steps)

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
        return not all(self._rules.can_undo(self.setup, event) for event in step.events)

    def _take_back(self, earlier_state: State) -> None:
        self._state = earlier_state
        self._steps.pop()
        self._undone_seat = self.actor
        self._lines.append(Undo())

    def _as_seen(self, events: tuple[Event, ...], seat: int | None) -> tuple[Event, ...]:
        if self._public.issuperset(map(type, events)):
            return events
        privy = self._rules.privy(self._header.setup, seat)
        return tuple([event.as_seen(privy) for event in events])

    def _state_after(self, move: int) -> State:
        state = self._rules.start(self.setup)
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

    def _follow_line(self, line: Line, earlier_states: list[State]) -> str | None:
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
                    self.reseat(line.seat, line.player)
                except BadSetup as error:
                    return str(error)
            case Looked():
                self.spend_look(line.seconds)
            case _:
                if self._steps and self._is_sealed(self._steps[-1]):
                    earlier_states.clear()
                earlier_states.append(self._rules.copy(self._state))
                return self._follow_step(line)
        return None

    def _follow_step(self, step: Step) -> str | None:
        rules, state, chance = self._rules, self._state, RecordedChance(step.events)
        try:
            if not isinstance(step, Move):
                coming = (rules.deal if isinstance(step, Deal) else rules.reshuffle)(state, chance)
            elif step.seat != self.actor:
                return f"it was not the turn of seat {step.seat}"
            elif rules.retrace:
                coming = rules.retrace(state, step.command, step.events, chance)
            else:
                coming = rules.decide(state, step.command, chance)
            events = self._happen(coming)
        except IllegalMove as refusal:
            return f"the rules do not allow this move ({refusal.reason})"
        except ImpossibleLuck:
            return "its shuffle does not hold the pieces that were in play"
        if events != step.events:
            return "its events do not follow from the rules"
        self._add(step)
        return None


# A match of any game, as shared code holds it.
AnyMatch = LiveMatch[Setup, View]


def fresh_seed() -> int:
    return SystemRandom().randrange(10**9)
