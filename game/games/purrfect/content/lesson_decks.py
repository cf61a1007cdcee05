"""The decks of a lesson, stacked so that it goes well whatever is chosen.

The first Snapshots need one card each. A rare card lies at most once by any paw print, so whoever
takes it finds its Snapshot still there. Every other card in the first round is the common one, and
the row holds enough of its Snapshots, in both rounds, to last until the last person's turn.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import cycle, islice

from msgspec.structs import asdict, replace

from game.games.purrfect.content.decks import default_deck
from game.games.purrfect.content.little import little_deck, plain_part
from game.games.purrfect.rules.cards import (
    ANY_FRIEND,
    ANY_ITEM,
    UNKIND,
    Deck,
    Effect,
    EffectKind,
    Snapshot,
)
from game.games.purrfect.rules.setup import ROW_SLOTS
from game.games.purrfect.rules.stacking import StackedDeck

Links = Sequence[Sequence[int]]

# Each with photos in which it can be seen.
_COMMON, _COMMON_PHOTOS = "frog", ("puddle-jump", "ice-skating", "band-practice")
_RARE = {"cupcake": "baking-day", "panda": "snow-day", "rainbow": "kite-flying"}
_LATER_CARDS = ("balloon", "bunny", "cupcake", "panda", "rainbow")
_ACTION = "pounce"
_PRIZES = {
    "story-time": (ANY_FRIEND, ANY_ITEM),
    "train-ride": (ANY_ITEM, ANY_ITEM),
    "dance-party": (ANY_FRIEND, ANY_FRIEND),
}
_PRIZE_COPIES = 4
# Every second card of the deck is the Action, so a prize that draws two always turns one up.
_PRIZE_EFFECT = Effect(EffectKind.DRAW, 2)
_PLAIN_STARS_TO_WIN = 2


def usual_lesson(links: Links, ahead: int) -> tuple[StackedDeck, int]:
    """With its target, which the plain Snapshots together fall short of: the winner needs a prize.

    `ahead` seats play before the last person in the first round.
    """
    cards, plain = _opening(links, ahead)
    # More Actions than the board has room for, so that the deck cannot run out before one is met.
    for card in islice(cycle(_LATER_CARDS), _space_count(links) + len(_LATER_CARDS)):
        cards += [card, _ACTION]
    target = len(plain) + 1
    prizes = [
        Snapshot(photo, stars=target - _PLAIN_STARS_TO_WIN, needs=needs, effect=_PRIZE_EFFECT)
        for photo, needs in _PRIZES.items()
    ]
    return _deck_of(cards, [*plain, *prizes * _PRIZE_COPIES]), target


def little_lesson(links: Links, ahead: int) -> StackedDeck:
    """After the opening it is the little ones' own deck."""
    cards, plain = _opening(links, ahead)
    opening, little = _deck_of(cards, plain), little_deck()
    extra = Counter(cards)
    essentials = (replace(card, count=card.count + extra[card.id]) for card in little.essentials)
    later = (card for card in little.snapshots if card.id not in opening.snapshots_by_id)
    return replace(opening, essentials=tuple(essentials), snapshots=(*opening.snapshots, *later))


def own_lesson(deck: Deck, links: Links) -> StackedDeck:
    """Its cards stay as printed. The plainest Snapshots lead, with their needs and an Action."""
    plain = plain_part(deck).snapshots
    ranked = sorted(deck.snapshots, key=lambda card: (card not in plain, len(card.needs)))
    row = [card for card in ranked for _ in range(min(card.count, ROW_SLOTS))][:ROW_SLOTS]
    named = [need for card in row for need in card.needs if need in deck.essentials_by_id]
    cards = list(islice(cycle(named), _space_count(links)))
    if deck.actions:
        gentlest = min(deck.actions, key=lambda card: deck.actions[card].kind in UNKIND)
        busiest, _ = Counter(space for spaces in links for space in spaces).most_common(1)[0]
        cards.insert(busiest, gentlest)
    photos = tuple(card.id for card in row)
    return StackedDeck(**asdict(deck), first_essentials=tuple(cards), first_snapshots=photos)


def _opening(links: Links, ahead: int) -> tuple[list[str], list[Snapshot]]:
    """The board and the first round's draws; the row and its first refills."""
    common_slots = max(1, ahead)
    rare = list(_RARE)[: ROW_SLOTS - common_slots]
    photos = islice(cycle(_COMMON_PHOTOS), 2 * common_slots)
    common = [Snapshot(photo, needs=(_COMMON,)) for photo in photos]
    row = [Snapshot(_RARE[card], needs=(card,)) for card in rare]
    return [*_board(links, rare), *[_COMMON] * (ahead + 1)], [*row, *common]


def _board(links: Links, rare: Sequence[str]) -> list[str]:
    board: dict[int, str] = {}
    for space in range(_space_count(links)):
        near = {board.get(other) for spaces in links if space in spaces for other in spaces}
        board[space] = next((card for card in rare if card not in near), _COMMON)
    return list(board.values())


def _space_count(links: Links) -> int:
    return max(map(max, links)) + 1


def _deck_of(cards: Sequence[str], snapshots: Iterable[Snapshot]) -> StackedDeck:
    """Just these cards, in this order."""
    ours, snapshots = default_deck(), list(snapshots)
    return StackedDeck(
        tuple(replace(ours.essential(card), count=n) for card, n in Counter(cards).items()),
        tuple(replace(card, count=n) for card, n in Counter(snapshots).items()),
        first_essentials=tuple(cards),
        first_snapshots=tuple(card.id for card in snapshots),
    )
