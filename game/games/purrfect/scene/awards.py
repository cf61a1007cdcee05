"""Something kind, and true, to say of each player when the match is over."""

from collections import Counter
from collections.abc import Sequence

from game.core.events import Event
from game.games.purrfect.rules import events as ev
from game.games.purrfect.rules.setup import Setup

# Each with its picture. Of two that fit equally well, the earlier is given.
AWARDS = {
    "first-photo": "icons/camera",
    "shared": "effects/borrow",
    "friends": "effects/any-friend",
    "things": "items/gift",
    "tricks": "actions/pounce",
    "luck": "icons/dice",
    "company": "icons/heart",
}


def awards(history: Sequence[Event], setup: Setup) -> list[str]:
    """For each seat, what it did most of beside the others. No two share one while any is left."""
    deeds = {name: Counter[int]() for name in AWARDS}
    for event in history:
        match event:
            case ev.SnapshotTaken(seat) if not deeds["first-photo"]:
                deeds["first-photo"][seat] += 1
            case ev.CardLent(lender=seat):
                deeds["shared"][seat] += 1
            case ev.CardTaken(seat, _, card):
                deeds["friends" if card in setup.deck.friends else "things"][seat] += 1
            case ev.ActionTaken(seat) | ev.ActionDrawn(seat):
                deeds["tricks"][seat] += 1
            case ev.CardDrawn(seat):
                deeds["luck"][seat] += 1
    fits = [
        (count / max(counts.values()), name, seat)
        for name, counts in deeds.items()
        for seat, count in counts.items()
    ]
    given: dict[int, str] = {}
    for _, name, seat in sorted(fits, key=lambda fit: -fit[0]):
        if seat not in given and name not in given.values():
            given[seat] = name
    return [given.get(seat, "company") for seat in range(setup.seats)]
