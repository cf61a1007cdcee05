"""Choices among cards that are small or buried: the real pieces come forward, on the table."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from game.core.events import Command
from game.games.purrfect.content.maps import CARD
from game.games.purrfect.rules import commands as do
from game.games.purrfect.rules.payment import needs_met
from game.games.purrfect.scene.cards import numbered
from game.games.purrfect.scene.fans import heap
from game.games.purrfect.scene.gestures import Gestures
from game.games.purrfect.scene.keys import AlbumCard, DiscardCard, HandCard, HandCount, RowCard
from game.games.purrfect.scene.paying import Payment
from game.table import theme
from game.table.drawing.materials import Cloth
from game.table.furnishing import askew
from game.table.geometry import Box
from game.table.motion.place import Key, Place, Target
from game.table.theme import Layer

_FORWARD = Layer.PIECES + 60
_LARGEST = (CARD[0] * 1.3, CARD[1] * 1.3)
_NARROWEST_IN_HAND = 80.0


class Give(Struct, frozen=True):
    """What it means to add a card to a payment, for a ghost hand."""

    card: str


class Choosing:
    def __init__(self, gestures: Gestures) -> None:
        self._gestures, self._spread = gestures, gestures.spread
        self._view, self._seat = gestures.view, gestures.seat
        self._room = self._spread.mats[self._seat]
        self._held = Counter(self._view.players[self._seat].hand)

    def offer(self, legal: Sequence[Command]) -> None:
        """Lending, taking from the discards and swapping: each card has one way to go."""
        gestures, view = self._gestures, self._view
        keys = {key: command for command in legal if (key := self._key_of(command))}
        if any(isinstance(key, HandCard) for key in keys):
            self._open_the_hand(list(keys))
        elif any(isinstance(key, DiscardCard) for key in keys):
            self._spread_on_a_cloth(list(keys))
        for key, command in keys.items():
            gestures.carry(key, gestures.to_seat(view.turn, command), "onto-the-picture")
            if isinstance(command, do.Lend) and self._spread.places[key].glow:
                self._spread.change(key, glow=theme.RED)  # gold is for what a player gains

    def offer_payment(self, payment: Payment, change: Callable[[Payment | None], object]) -> None:
        """The cards that are sure to be paid lie on the Snapshot's picture."""
        spread, seat, card = self._spread, self._seat, self._view.row[payment.slot] or ""
        for slot, other in enumerate(self._view.row):
            if other:
                spread.change(RowCard(slot, other), glow=None)
        snapshot, laid = RowCard(payment.slot, card), list(payment.laid.elements())
        met = needs_met(spread.faces.deck, card, laid, self._view.players[seat].snapshots)
        box = spread.places[snapshot].box.scaled(1.08)
        face = replace(spread.faces.snapshots[card], met=met)
        spread.change(snapshot, look=face, box=box, z=_FORWARD, rise=12, glow=theme.WHITE)
        self._gestures.make_tappable(snapshot, partial(change, None))
        picture, _ = box.cut_top(box.height * 0.52)
        cells = heap(picture, len(laid), (CARD[0] * 0.75, CARD[1] * 0.75), 70)
        for index, ((paid, earlier), cell) in enumerate(zip(numbered(laid), cells, strict=True)):
            key, z = HandCard(seat, paid, earlier), _FORWARD + 1 + index / 100
            spread.change(key, box=cell, z=z, angle=3 * askew(index), opacity=1, grip=None)
            spread.places.pop(HandCount(seat, paid), None)
        kinds = [kind for kind in spread.faces.cards if kind in payment.open]
        keys = [self._top_of(kind) for kind in kinds]
        self._open_the_hand(keys)
        for key, kind in zip(keys, kinds, strict=True):
            give = Target(box, partial(change, payment.giving(kind)), Give(kind))
            self._gestures.carry(key, give, "onto-the-picture")
        spread.add([self._gestures.button("not-now", "back", partial(change, None))])

    def _key_of(self, command: Command) -> Key:
        view = self._view
        match command:
            case do.Salvage(card):
                return DiscardCard(card, view.discard.count(card) - 1)
            case do.Lend(card):
                return self._top_of(card)
            case do.SwapSnapshot(seat, index):
                return AlbumCard(seat, *list(numbered(view.players[seat].snapshots))[index])
        return None

    def _top_of(self, card: str) -> HandCard:
        return HandCard(self._seat, card, self._held[card] - 1)

    def _open_the_hand(self, keys: Sequence[Key]) -> None:
        """Side by side over the hand, or over the Snapshots too, or else on a cloth."""
        room = self._room
        for part in (room.hand, Box.around((room.hand, room.keepsakes))):
            cells = part.grid(len(keys), *_LARGEST, 10)
            if cells[0].width >= _NARROWEST_IN_HAND and not part.overlaps(room.rug.scaled(0.7)):
                for key, cell in zip(keys, cells, strict=True):
                    self._bring(key, cell.centred(room.on_table(cell).centre))
                return
        self._spread_on_a_cloth(keys)

    def _spread_on_a_cloth(self, keys: Sequence[Key]) -> None:
        middle = self._spread.spot("board").centre
        most = Box(*middle, 720, 560).kept_inside(self._spread.area.inset(40))
        cells = most.grid(len(keys), *_LARGEST, 16)
        cloth, angle = Box.around(cells).inset(-32), self._room.angle
        self._spread.add([Place("cloth", Cloth(), cloth, _FORWARD - 2, angle, rise=5, fixed=True)])
        for key, cell in zip(keys, cells, strict=True):
            self._bring(key, cell.centred(cell.turned(cloth.centre, angle).centre))
        for key, place in self._spread.places.items():
            if place.z < _FORWARD - 2 and cloth.turned(cloth.centre, angle).overlaps(place.box):
                self._spread.change(key, grip=None)

    def _bring(self, key: Key, box: Box) -> None:
        angle = self._room.angle + askew(key)
        self._spread.change(key, box=box, z=_FORWARD + 5, angle=angle, opacity=1)
