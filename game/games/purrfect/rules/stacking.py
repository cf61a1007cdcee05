"""A deck whose first cards are arranged, as a teacher would before a lesson."""

from collections import Counter
from collections.abc import Sequence

from game.games.purrfect.rules.cards import Deck


class StackedDeck(Deck, frozen=True):
    """The cards that are dealt first, in order. No file can hold one."""

    first_essentials: tuple[str, ...] = ()
    first_snapshots: tuple[str, ...] = ()


def stacked(pile: Sequence[str], first: Sequence[str]) -> tuple[str, ...]:
    """The pile with those of these cards that it holds on top, which is its end."""
    rest, top = list(pile), []
    left = Counter(pile)
    for card in first:
        if left[card]:
            left[card] -= 1
            rest.remove(card)
            top.append(card)
    return (*rest, *reversed(top))
