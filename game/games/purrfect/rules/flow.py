"""What happens by itself between two decisions: dealing, effects, the end of a turn or round."""

from collections.abc import Iterator

from game.core.chance import Chance
from game.core.events import Event
from game.games.purrfect.rules import events as ev
from game.games.purrfect.rules.cards import EffectKind
from game.games.purrfect.rules.choices import can_afford_any, can_draw, choices
from game.games.purrfect.rules.setup import Hands
from game.games.purrfect.rules.stacking import StackedDeck, stacked
from game.games.purrfect.rules.state import State
from game.games.purrfect.rules.view import Ending, Phase

MAX_IDLE_ROUNDS = 30


def deal(state: State, chance: Chance) -> Iterator[Event]:
    deck = state.setup.deck
    if isinstance(deck, StackedDeck):
        yield ev.DeckShuffled(stacked(chance.shuffled(state.deck), deck.first_essentials))
        snapshots = chance.shuffled(state.snapshot_deck)
        yield ev.SnapshotsShuffled(stacked(snapshots, deck.first_snapshots))
    else:
        yield from shuffle_decks(state, chance)
    yield from refill_house(state, chance)
    yield from refill_row(state)
    first = state.setup.first
    if first == "random":
        first = chance.pick(state.setup.seats)
        yield ev.FirstPlayerPicked(first)
    yield ev.RoundBegan(1, first)


def shuffle_decks(state: State, chance: Chance) -> Iterator[Event]:
    yield ev.DeckShuffled(chance.shuffled(state.deck))
    yield ev.SnapshotsShuffled(chance.shuffled(state.snapshot_deck))


def refill_house(state: State, chance: Chance) -> Iterator[Event]:
    for space, card in enumerate(state.spaces):
        if card is None and can_draw(state):
            if not state.deck:
                yield ev.DiscardReshuffled(chance.shuffled(state.discard))
            yield ev.CardDealt(space, state.deck[-1])


def refill_row(state: State) -> Iterator[Event]:
    for slot, card in enumerate(state.row):
        if card is None and state.snapshot_deck:
            yield ev.SnapshotDealt(slot, state.snapshot_deck[-1])


def draw(state: State, chance: Chance) -> Iterator[Event]:
    if not state.deck:
        yield ev.DiscardReshuffled(chance.shuffled(state.discard))
    card = state.deck[-1]
    if action := state.setup.deck.actions.get(card):
        yield ev.ActionDrawn(state.turn, card)
        yield ev.EffectBegan(state.turn, card, action.kind, action.amount)
    else:
        yield ev.CardDrawn(state.turn, card)


def begin_turn(state: State, chance: Chance) -> Iterator[Event]:
    if not can_draw(state) and not choices(state):
        yield from carry_on(state, chance)


def carry_on(state: State, chance: Chance) -> Iterator[Event]:
    """Takes the turn as far as it goes without another decision."""
    while state.effects:
        effect = state.effects[-1]
        if effect.left and effect.kind is EffectKind.DRAW and can_draw(state):
            yield from draw(state, chance)
        elif effect.left and choices(state):
            return
        else:
            yield from end_effect(state)
    if state.step is Phase.TAKE and is_offered_a_snapshot(state):
        yield ev.SnapshotOffered(state.turn)
    elif (next_seat := left_of(state, state.turn)) != state.holder:
        yield ev.TurnPassed(next_seat)
        yield from begin_turn(state, chance)
    else:
        yield from end_round(state, chance)


def end_effect(state: State) -> Iterator[Event]:
    effect = state.effects[-1]
    yield ev.EffectEnded()
    # Under a chain of Actions there can only be the effect of the Snapshot just taken.
    under_chain = 1 if state.step is Phase.SNAPSHOT else 0
    if effect.kind is EffectKind.NAP:
        yield ev.EffectBegan(state.turn, effect.card, EffectKind.DRAW, 1)
    elif len(state.effects) <= under_chain:
        while state.chain:
            yield ev.ActionDiscarded(state.chain[-1])


def is_offered_a_snapshot(state: State) -> bool:
    # To pass over a secret hand would tell the others that it cannot pay.
    return state.setup.hands is Hands.SECRET or can_afford_any(state, state.turn)


def left_of(state: State, seat: int) -> int:
    return (seat + 1) % state.setup.seats


def end_round(state: State, chance: Chance) -> Iterator[Event]:
    ending = check_for_ending(state)
    if ending is None:
        yield from refill_house(state, chance)
        yield from refill_row(state)
        if nobody_can_ever_pay(state):
            ending = Ending.NOBODY_CAN_PAY
    if ending is None:
        yield ev.RoundBegan(state.round + 1, left_of(state, state.holder))
    else:
        yield ev.GameEnded(leaders(state), ending)


def check_for_ending(state: State) -> Ending | None:
    if most_stars(state) >= state.setup.target:
        return Ending.STARS
    if not state.snapshot_deck and not any(state.row):
        return Ending.NO_SNAPSHOTS
    if state.round - state.last_snapshot_round >= MAX_IDLE_ROUNDS:
        return Ending.STALLED
    return None


def nobody_can_ever_pay(state: State) -> bool:
    actions = state.setup.deck.actions
    for pile in (state.spaces, state.deck, state.discard):
        for card in pile:
            if card and card not in actions:
                return False
    return not any(can_afford_any(state, seat) for seat in range(state.setup.seats))


def most_stars(state: State) -> int:
    return max([album.stars for album in state.albums])


def leaders(state: State) -> tuple[int, ...]:
    most = most_stars(state)
    return tuple(seat for seat, album in enumerate(state.albums) if album.stars == most)
