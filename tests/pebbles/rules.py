"""Pebbles: in two rounds, draw a hidden pebble or pass. The heaviest hand of at most 7 wins."""

from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from game.core.dispatch import Changes, Moves
from game.core.errors import BadSetup
from game.core.events import Command, Event, Privy, Public, Shuffle
from game.core.rules import Rules

ROUNDS, HEAVIEST = 2, 7


class Setup(Struct, frozen=True):
    seats: int
    target: int = HEAVIEST


class State(Struct):
    setup: Setup
    bag: list[int]
    hands: list[tuple[int, ...]]
    turns: int = 0
    actor: int = 0
    over: bool = False
    winners: tuple[int, ...] = ()


class View(Struct, frozen=True):
    seat: int | None
    hand: tuple[int, ...]
    counts: tuple[int, ...]
    actor: int
    round: int
    winners: tuple[int, ...]


class Draw(Command, frozen=True):
    pass


class Pass(Command, frozen=True):
    pass


class BagShaken(Shuffle[int], frozen=True):
    pass


class PebbleDrawn(Event, frozen=True):
    seat: int
    weight: int | None

    def as_seen(self, privy: Privy) -> Self:
        return self if self.seat in privy else replace(self, weight=None)


class TurnEnded(Public, frozen=True):
    pass


class GameEnded(Public, frozen=True):
    winners: tuple[int, ...]


changes, moves = Changes[State](), Moves[State, bool]({False: "not-now", True: "game-over"})


@changes.on
def bag_shaken(state: State, event: BagShaken):
    state.bag = list(event.order)


@changes.on
def pebble_drawn(state: State, event: PebbleDrawn):
    state.hands[event.seat] += (state.bag.pop(),)


@changes.on
def turn_ended(state: State, event: TurnEnded):
    state.turns += 1
    state.actor = state.turns % state.setup.seats


@changes.on
def game_ended(state: State, event: GameEnded):
    state.over, state.winners = True, event.winners


@moves.during(False)
def draw(state: State, command: Draw, chance):
    yield PebbleDrawn(state.actor, state.bag[-1])
    yield from end_turn(state, Pass(), chance)


@moves.during(False)
def end_turn(state: State, command: Pass, chance):
    yield TurnEnded()
    if state.turns == ROUNDS * state.setup.seats:
        weights = [sum(hand) * (sum(hand) <= state.setup.target) for hand in state.hands]
        yield GameEnded(tuple(seat for seat, each in enumerate(weights) if each == max(weights)))


def start(setup):
    if setup.target < 1:
        raise BadSetup("target must be at least 1")
    return State(setup, list(range(1, 8)), [()] * setup.seats)


def shake(state, chance):
    yield BagShaken(chance.shuffled(state.bag))


def legal(state):
    return [] if state.over else [Draw(), Pass()]


def decide(state, command, chance):
    return moves.find(state.over, command)(state, command, chance)


def copy(state):
    return replace(state, bag=state.bag.copy(), hands=state.hands.copy())


def view(state, seat):
    hand, counts = () if seat is None else state.hands[seat], tuple(map(len, state.hands))
    return View(seat, hand, counts, state.actor, state.turns // state.setup.seats, state.winners)


def can_undo(setup, event):
    return isinstance(event, TurnEnded)


RULES = Rules(
    setup=Setup,
    commands=Draw | Pass,
    events=BagShaken | PebbleDrawn | TurnEnded | GameEnded,
    seats=range(2, 4),
    start=start,
    deal=shake,
    legal=legal,
    decide=decide,
    reshuffle=shake,
    evolve=changes.by_event,
    copy=copy,
    view=view,
    can_undo=can_undo,
)
