"""A whole state made up from what one seat knows, for a bot to search from."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from game.core.bots import Situation
from game.core.events import Event
from game.games.purrfect.rules import events as ev
from game.games.purrfect.rules.setup import Setup
from game.games.purrfect.rules.state import State, album_of
from game.games.purrfect.rules.view import Phase, View


def imagine(situation: Situation[Setup, View], random: Random) -> State:
    """Cards seen to enter a secret hand stay there. All other unseen cards are dealt at random."""
    setup, view, history = situation.setup, situation.view, situation.history
    unseen = Counter(setup.essentials())
    shown_hands = [player.hand or () for player in view.players]
    for pile in (view.spaces, view.discard, view.chain, *shown_hands):
        unseen.subtract(card for card in pile if card)
    hands, deck = _deal_unseen(setup, view, unseen, _seen_in_hands(setup, history), random)
    snapshots = Counter(setup.snapshots())
    for pile in (view.row, *(player.snapshots for player in view.players)):
        snapshots.subtract(card for card in pile if card)
    step, last_snapshot_round = _progress(history)
    return State(
        setup=setup,
        deck=deck,
        snapshot_deck=_shuffled(list(snapshots.elements()), random),
        spaces=list(view.spaces),
        row=list(view.row),
        hands=hands,
        albums=[album_of(setup, seat, view.players[seat].snapshots) for seat in range(setup.seats)],
        discard=list(view.discard),
        chain=list(view.chain),
        effects=list(view.effects),
        phase=view.phase,
        step=step,
        actor=view.actor,
        turn=view.turn,
        holder=view.holder,
        figure=view.figure,
        round=view.round,
        last_snapshot_round=last_snapshot_round,
        over=view.phase is Phase.OVER,
        winners=view.winners,
        ending=view.ending,
    )


def _deal_unseen(
    setup: Setup, view: View, unseen: Counter[str], seen: list[Counter[str]], random: Random
) -> tuple[list[list[str]], list[str]]:
    """The hands and the deck."""
    hands = []
    for player, remembered in zip(view.players, seen, strict=True):
        if player.hand is None:
            # A card that was lent out of sight is still remembered, so there may be too many.
            kept = _shuffled(list((remembered & unseen).elements()), random)[: player.hand_count]
            unseen.subtract(kept)
            hands.append(kept)
        else:
            hands.append(list(player.hand))
    actions = setup.deck.actions
    holdable = _shuffled([card for card in unseen.elements() if card not in actions], random)
    for player, hand in zip(view.players, hands, strict=True):
        hand += [holdable.pop() for _ in range(player.hand_count - len(hand))]
    deck = holdable + [card for card in unseen.elements() if card in actions]
    return hands, _shuffled(deck, random)


def _seen_in_hands(setup: Setup, history: Sequence[Event]) -> list[Counter[str]]:
    seen = [Counter[str]() for _ in range(setup.seats)]
    for event in history:
        match event:
            case ev.CardTaken() | ev.CardSalvaged():
                seen[event.seat][event.card] += 1
            case ev.CardPaid() if seen[event.seat][event.card]:
                seen[event.seat][event.card] -= 1
            case ev.CardLent(card=str(card)):
                seen[event.seat][card] += 1
                seen[event.lender][card] = max(0, seen[event.lender][card] - 1)
    return seen


def _progress(history: Sequence[Event]) -> tuple[Phase, int]:
    """The step of the turn, and the last round in which a Snapshot was taken."""
    step, this_round, last_snapshot_round = Phase.TAKE, 0, 0
    for event in history:
        match event:
            case ev.RoundBegan():
                this_round = event.round
            case ev.FigurePlaced() | ev.TurnPassed():
                step = Phase.TAKE
            case ev.SnapshotOffered():
                step = Phase.SNAPSHOT
            case ev.SnapshotTaken():
                last_snapshot_round = this_round
    return step, last_snapshot_round


def _shuffled(cards: list[str], random: Random) -> list[str]:
    random.shuffle(cards)
    return cards
