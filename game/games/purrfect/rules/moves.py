"""Each decision: why it may be refused, and what follows from it."""

from collections.abc import Iterator

from game.core.chance import Chance
from game.core.dispatch import Moves
from game.core.errors import IllegalMove
from game.core.events import Command, Event
from game.games.purrfect.rules import commands as do
from game.games.purrfect.rules import events as ev
from game.games.purrfect.rules.cards import IMMEDIATE
from game.games.purrfect.rules.choices import (
    OPTIONAL_PHASES,
    can_draw,
    wanted_for_salvage,
    within_reach,
)
from game.games.purrfect.rules.flow import begin_turn, carry_on, draw
from game.games.purrfect.rules.state import State
from game.games.purrfect.rules.view import Phase

# The refusal of a command that belongs to another phase says what to do instead.
WRONG_TIME = {
    Phase.DEAL: "not-now",
    Phase.PLACE: "place-the-figure",
    Phase.TAKE: "take-a-card",
    Phase.SNAPSHOT: "snapshot-or-done",
    Phase.NAP: "nap-or-done",
    Phase.ASK: "ask-a-player",
    Phase.LEND: "lend-a-card",
    Phase.DRAW: "not-now",
    Phase.TAKE_ANY: "take-from-the-board",
    Phase.SWAP: "swap-or-done",
    Phase.SALVAGE: "salvage-or-done",
    Phase.OVER: "game-over",
}

moves = Moves[State, Phase](WRONG_TIME)


def decide(state: State, command: Command, chance: Chance) -> Iterator[Event]:
    return moves.find(state.phase, command)(state, command, chance)


@moves.during(Phase.PLACE)
def place_figure(state: State, command: do.PlaceFigure, chance: Chance) -> Iterator[Event]:
    if not 0 <= command.paw < len(state.setup.links):
        raise IllegalMove("not-a-paw-print")
    yield ev.FigurePlaced(state.turn, command.paw)
    yield from begin_turn(state, chance)


@moves.during(Phase.TAKE)
def take_nearby_card(state: State, command: do.TakeCard, chance: Chance) -> Iterator[Event]:
    if _card_at(state.spaces, command.space) and command.space not in within_reach(state):
        raise IllegalMove("out-of-reach")
    return take_card(state, command, chance)


@moves.during(Phase.TAKE_ANY)
def take_card(state: State, command: do.TakeCard, chance: Chance) -> Iterator[Event]:
    card = _card_at(state.spaces, command.space)
    if action := state.setup.deck.actions.get(card):
        yield ev.ActionTaken(state.turn, command.space, card)
        yield ev.EffectBegan(state.turn, card, action.kind, action.amount)
    else:
        yield ev.CardTaken(state.turn, command.space, card)
    yield from carry_on(state, chance)


@moves.during(Phase.TAKE)
def draw_card(state: State, command: do.DrawCard, chance: Chance) -> Iterator[Event]:
    if not can_draw(state):
        raise IllegalMove("deck-empty")
    yield from draw(state, chance)
    yield from carry_on(state, chance)


@moves.during(Phase.NAP)
def nap_card(state: State, command: do.NapCard, chance: Chance) -> Iterator[Event]:
    yield ev.CardNapped(state.turn, command.space, _card_at(state.spaces, command.space))
    yield from carry_on(state, chance)


@moves.during(Phase.ASK)
def ask_player(state: State, command: do.AskPlayer, chance: Chance) -> Iterator[Event]:
    _require_other_player(state, command.seat)
    if not state.hands[command.seat]:
        raise IllegalMove("nothing-to-lend")
    yield ev.PlayerAsked(state.turn, command.seat)


@moves.during(Phase.LEND)
def lend(state: State, command: do.Lend, chance: Chance) -> Iterator[Event]:
    if command.card not in state.hands[state.actor]:
        raise IllegalMove("not-in-hand")
    yield ev.CardLent(state.turn, state.actor, command.card)
    yield from carry_on(state, chance)


@moves.during(Phase.SNAPSHOT)
def take_snapshot(state: State, command: do.TakeSnapshot, chance: Chance) -> Iterator[Event]:
    seat, card = state.turn, _card_at(state.row, command.slot)
    hand, cost = state.hands[seat], state.albums[seat].costs[card]
    if refusal := cost.refusal(hand, command.payment):
        raise IllegalMove(refusal if cost.suggest(hand) else "cannot-afford")
    for paid in command.payment:
        yield ev.CardPaid(seat, paid)
    yield ev.SnapshotTaken(seat, command.slot, card)
    effect = state.setup.deck.snapshot(card).effect
    if effect and effect.kind in IMMEDIATE:
        yield ev.EffectBegan(seat, card, effect.kind, effect.amount)
    yield from carry_on(state, chance)


@moves.during(Phase.SWAP)
def swap_snapshot(state: State, command: do.SwapSnapshot, chance: Chance) -> Iterator[Event]:
    _require_other_player(state, command.seat)
    mine, theirs = state.albums[state.turn].cards, state.albums[command.seat].cards
    wanted = _card_at(theirs, command.index)
    yield ev.SnapshotPassed(state.turn, len(mine) - 1, command.seat, mine[-1])
    yield ev.SnapshotPassed(command.seat, command.index, state.turn, wanted)
    yield from carry_on(state, chance)


@moves.during(Phase.SALVAGE)
def salvage(state: State, command: do.Salvage, chance: Chance) -> Iterator[Event]:
    if command.card not in state.discard:
        raise IllegalMove("not-discarded")
    if command.card not in wanted_for_salvage(state):
        raise IllegalMove("wrong-kind")
    topmost = len(state.discard) - 1 - state.discard[::-1].index(command.card)
    yield ev.CardSalvaged(state.turn, topmost, command.card)
    yield from carry_on(state, chance)


@moves.during(*OPTIONAL_PHASES)
def decline(state: State, command: do.Decline, chance: Chance) -> Iterator[Event]:
    yield ev.Declined(state.turn)
    yield from carry_on(state, chance)


def _card_at(places: list[str | None] | tuple[str, ...], index: int) -> str:
    card = places[index] if 0 <= index < len(places) else None
    if card is None:
        raise IllegalMove("no-card-there")
    return card


def _require_other_player(state: State, seat: int) -> None:
    if seat == state.turn or not 0 <= seat < state.setup.seats:
        raise IllegalMove("pick-someone-else")
