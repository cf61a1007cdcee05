"""Why a card is worth taking, in pictures: which card meets which need of which Snapshot."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from game.games.purrfect.bots.values import missing
from game.games.purrfect.rules.payment import cost_of
from game.games.purrfect.rules.view import Phase
from game.games.purrfect.scene.keys import DeckCard, DiscardCard, HandCard, RowCard, SpaceCard
from game.games.purrfect.scene.layout import Spread
from game.table import theme
from game.table.drawing.looks import Ring
from game.table.geometry import Box, turn
from game.table.motion.place import Key, Place
from game.table.pointing_out import trail
from game.table.theme import Layer

_MOST_TRAILS = 4


class Link(NamedTuple):
    card: Key
    snapshot: RowCard
    need: int


class Why:
    """It knows only what the spread shows, and so can give away no secret."""

    def __init__(self, spread: Spread) -> None:
        self._spread, self._view = spread, spread.view
        self._row = [RowCard(slot, card) for slot, card in enumerate(spread.view.row) if card]

    def explain_all(self) -> None:
        clearing = self._view.phase is Phase.NAP
        for key, place in self._spread.places.items():
            if clearing and isinstance(key, SpaceCard):
                continue
            if place.grip and isinstance(key, RowCard):
                shows = partial(self._show_needs, key)
            elif place.grip and isinstance(key, SpaceCard | HandCard | DiscardCard):
                shows = partial(self._show_uses, key)
            else:
                continue
            self._spread.change(key, grip=replace(place.grip, shows=shows))

    def uses_of(self, key: SpaceCard | HandCard | DiscardCard) -> list[Link]:
        """A card in a hand serves its owner, and any other the player who is shopping."""
        seat = key.seat if isinstance(key, HandCard) else self._spread.shopper
        return [link for snapshot in self._row if (link := self._link(key, snapshot, seat))]

    def still_needed(self, snapshot: RowCard) -> list[Link]:
        seat = self._spread.shopper
        others = (key for key in self._face_up() if getattr(key, "seat", None) != seat)
        return [link for key in others if (link := self._link(key, snapshot, seat))]

    def show(self, links: Sequence[Link], touched: Key = None) -> Iterator[Place]:
        """The trails run from the cards to the needs, or back when a Snapshot is touched."""
        places, outward = self._spread.places, isinstance(touched, RowCard)
        at_hand = sorted(links, key=lambda link: places[link.card].glow is None)
        for index, link in enumerate(at_hand):
            card, need = places[link.card], self._need_box(link)
            ends = (need.centre, card.box.centre) if outward else (card.box.centre, need.centre)
            if index < _MOST_TRAILS:
                beads = trail(link, *ends)
                clear = need.inset(-8), card.box.scaled(0.85)
                yield from (b for b in beads if not any(c.contains(b.box.centre) for c in clear))
        for key in dict.fromkeys(link.card for link in links if link.card != touched):
            yield ring_round(places[key])
            if isinstance(key, HandCard):
                yield _out_of_its_fan(places[key])
        for spot in dict.fromkeys(map(self._need_box, links)):
            ring = Ring(theme.POINTER, spot.width, line=theme.WHITE)
            yield Place(("need", spot), ring, spot.inset(-10), Layer.ZOOM - 2)

    def _show_uses(self, key: SpaceCard | HandCard | DiscardCard) -> Iterator[Place]:
        return self.show(self.uses_of(key), key)

    def _show_needs(self, snapshot: RowCard) -> Iterator[Place]:
        """When nothing is lacking, the cards that would pay. When none shows, the deck."""
        seat, top = self._spread.shopper, DeckCard(self._view.deck_count - 1)
        player = self._view.players[seat]
        cost = cost_of(self._spread.faces.deck, snapshot.card or "", player.snapshots)
        if not missing(cost, player.hand or ()):
            held = {key.card: key for key in self._face_up() if getattr(key, "seat", None) == seat}
            covered = enumerate(cost.cover(player.hand or ()))
            links = [Link(held[card], snapshot, need) for need, cards in covered for card in cards]
        elif not (links := self.still_needed(snapshot)) and top in self._spread.places:
            lacking = [not cards for cards in cost.cover(player.hand or ())]
            links = [Link(top, snapshot, lacking.index(True))] if any(lacking) else []
        return self.show(list(dict.fromkeys(links)), snapshot)

    def _face_up(self) -> Iterator[SpaceCard | HandCard | DiscardCard]:
        """Of each pile, the top card."""
        view = self._view
        yield from (SpaceCard(space, card) for space, card in enumerate(view.spaces) if card)
        for seat, player in enumerate(view.players):
            hand = player.hand or ()
            yield from (HandCard(seat, card, hand.count(card) - 1) for card in dict.fromkeys(hand))
        if view.discard:
            yield DiscardCard(view.discard[-1], view.discard.count(view.discard[-1]) - 1)

    def _link(
        self, key: SpaceCard | HandCard | DiscardCard, snapshot: RowCard, seat: int
    ) -> Link | None:
        player, deck, card = self._view.players[seat], self._spread.faces.deck, key.card
        if not card or card in deck.actions:
            return None
        cost, hand = cost_of(deck, snapshot.card or "", player.snapshots), list(player.hand or ())
        if isinstance(key, HandCard) and key.seat == seat:
            hand.remove(card)
        if missing(cost, [*hand, card]) >= missing(cost, hand):
            return None
        before, after = cost.cover(hand), cost.cover([*hand, card])
        gains = (new.count(card) > old.count(card) for old, new in zip(before, after, strict=True))
        return Link(key, snapshot, next((need for need, gain in enumerate(gains) if gain), 0))

    def _need_box(self, link: Link) -> Box:
        place = self._spread.places[link.snapshot]
        face = self._spread.faces.snapshots[link.snapshot.card or ""]
        cell = face.need_on(place.box, link.need)
        return cell.centred(turn(cell.centre, place.box.centre, place.angle))


def _out_of_its_fan(card: Place) -> Place:
    z = Layer.POINTERS - 1
    return Place(("whole", card.key), card.look, card.box, z, card.angle, fixed=True)


def ring_round(place: Place) -> Place:
    ring, box = Ring(theme.POINTER, 20, line=theme.WHITE), place.box.inset(-7)
    return Place(("ring", place.key), ring, box, Layer.POINTERS, place.angle, fixed=True)
