"""The medium bot: it takes the card that brings the face-up Snapshots nearest."""

from collections.abc import Sequence
from random import Random

from game.core.events import Command
from game.games.purrfect.bots.values import CARD, appraiser_for
from game.games.purrfect.rules import commands as do
from game.games.purrfect.rules.abilities import stars_of
from game.games.purrfect.rules.cards import Effect, EffectKind
from game.games.purrfect.rules.state import State

_BLIND_DRAW = CARD + 0.17


def choose(state: State, legal: Sequence[Command], random: Random) -> Command:
    rate, roll = Planner(state).rate, random.random
    return max(legal, key=lambda command: rate(command) + roll() * 1e-6)


class Planner:
    """Rates commands for the actor. It reads no deck's order and no other player's cards."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.seat = state.actor
        self.hand = state.hands[self.seat]
        self.values = appraiser_for(state.setup.deck)
        self.now = self.values.hand(state, self.seat, self.hand)
        self._cards: dict[str | None, float] = {None: 0.0}

    def rate(self, command: Command) -> float:
        state = self.state
        match command:
            case do.TakeCard():
                return self.card(state.spaces[command.space])
            case do.DrawCard():
                return _BLIND_DRAW
            case do.PlaceFigure():
                return max(self.card(state.spaces[space]) for space in self._reach(command.paw))
            case do.TakeSnapshot():
                return self._snapshot(command)
            case do.Salvage():
                return self.card(command.card)
            case do.Lend():
                return self._without((command.card,))
            case do.AskPlayer():
                return state.albums[command.seat].stars
            case do.SwapSnapshot():
                return self._swap(command)
            case do.NapCard():
                # Clearing the cards that it has no use for makes room for better ones.
                return CARD + 0.05 - self.card(state.spaces[command.space])
        return 0.0

    def card(self, card: str | None) -> float:
        if card not in self._cards and card:
            action = self.state.setup.deck.actions.get(card)
            self._cards[card] = (
                self._action(action)
                if action
                else self.values.hand(self.state, self.seat, [*self.hand, card]) - self.now
            )
        return self._cards[card]

    def _action(self, effect: Effect) -> float:
        state = self.state
        match effect.kind:
            case EffectKind.DRAW:
                return _BLIND_DRAW * effect.amount
            case EffectKind.TAKE_ANY:
                actions = state.setup.deck.actions
                plain = (card for card in state.spaces if card not in actions)
                return max(map(self.card, plain), default=0.0) - 0.01
            case EffectKind.BORROW:
                lenders = any(hand for seat, hand in enumerate(state.hands) if seat != self.seat)
                return _BLIND_DRAW + CARD / (state.setup.seats - 1) if lenders else 0.0
        return _BLIND_DRAW

    def _reach(self, paw: int) -> tuple[int, ...]:
        setup, far = self.state.setup, self.state.albums[self.seat].abilities.long_reach
        return setup.long_reach(paw) if far else setup.links[paw]

    def _without(self, cards: Sequence[str]) -> float:
        rest = list(self.hand)
        for card in cards:
            rest.remove(card)
        return self.values.hand(self.state, self.seat, rest)

    def _snapshot(self, command: do.TakeSnapshot) -> float:
        state, album = self.state, self.state.albums[self.seat]
        share_left = max(0, state.setup.target - album.stars) / state.setup.target
        gain = self.values.gain(state.row[command.slot] or "", album.cards, share_left)
        return gain - CARD * len(command.payment) + 0.2 * self._without(command.payment) + 0.1

    def _swap(self, command: do.SwapSnapshot) -> float:
        deck, mine = self.state.setup.deck, self.state.albums[self.seat].cards
        theirs = self.state.albums[command.seat]
        swapped = (*mine[:-1], theirs.cards[command.index])
        gain = stars_of(deck, swapped) - stars_of(deck, mine)
        return gain * (1 + theirs.stars / 100) + self.values.promise(swapped[-1:], 0.4)
