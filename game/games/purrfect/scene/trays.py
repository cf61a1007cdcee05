"""Choices among cards that are small or buried: the real pieces rise onto a tray over the table."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from game.core.events import Command
from game.games.purrfect.content.maps import CARD, SNAPSHOT
from game.games.purrfect.rules import commands as do
from game.games.purrfect.rules.payment import needs_met, pays
from game.games.purrfect.rules.view import View
from game.games.purrfect.scene.cards import count_badge, numbered
from game.games.purrfect.scene.faces import Faces, Slot
from game.games.purrfect.scene.gestures import Gestures
from game.games.purrfect.scene.keys import (
    AlbumCard,
    DiscardCard,
    HandCard,
    HandCount,
    RowCard,
)
from game.shell.bar_room import below_bar
from game.table import theme
from game.table.drawing.looks import Panel, Picture
from game.table.geometry import Box
from game.table.motion.place import Action, Key, Place, Target, turned
from game.table.theme import Layer
from game.table.widgets import button, veil

_SIZE = (960.0, 880.0)
_ON_TRAY = Layer.TRAY + 10


class Payment(Struct, frozen=True):
    """The cards laid out for a Snapshot, before they are handed over."""

    slot: int
    cards: tuple[str, ...]
    size: int

    def without(self, card: str) -> "Payment":
        last = len(self.cards) - 1 - self.cards[::-1].index(card)
        return replace(self, cards=self.cards[:last] + self.cards[last + 1 :])

    def adding(self, card: str, view: View, faces: Faces) -> "Payment":
        """When all places are taken, the card replaces one that it can stand in for."""
        if len(self.cards) < self.size:
            return replace(self, cards=(*self.cards, card))
        others = (index for index in reversed(range(self.size)) if self.cards[index] != card)
        swaps = (
            replace(self, cards=(*self.cards[:at], card, *self.cards[at + 1 :])) for at in others
        )
        return next((swap for swap in swaps if swap.is_right(view, faces)), self)

    def is_right(self, view: View, faces: Faces) -> bool:
        owned = view.players[view.turn].snapshots
        return pays(faces.deck, view.row[self.slot] or "", self.cards, owned)


class Tray:
    def __init__(self, gestures: Gestures) -> None:
        self._gestures, self._spread = gestures, gestures.spread
        self._view, self._seat, self._words = gestures.view, gestures.seat, gestures.words
        self._angle = self._spread.mats[self._seat].angle
        self._box = box = Box(*below_bar(self._spread.area).centre, *_SIZE)
        self._top = Box.at(box.left + 30, box.top + 26, box.width - 60, 330)
        self._middle = Box.between(
            self._top.left, self._top.bottom + 20, self._top.right, box.bottom - 160
        )
        self._foot = Box.at(self._top.left, box.bottom - 146, self._top.width, 120)
        colour = theme.mix(self._spread.people[self._seat].colour, theme.PARCHMENT, 0.4)
        self._spread.add([veil("veil", self._spread.area)])
        self._put(
            Place(
                "tray",
                Panel(colour, 36, "materials/felt"),
                box,
                Layer.TRAY,
                fixed=True,
                material="board",
            )
        )

    def offer(self, legal: Sequence[Command]) -> None:
        """Lending, taking from the discards and swapping: each card has one way to go."""
        view, choices = self._view, [command for command in legal if command != do.Decline()]
        swapping = isinstance(choices[0], do.SwapSnapshot)
        goal = (
            Box(self._top.x, self._top.y, *SNAPSHOT).scaled(1.1)
            if swapping
            else self._top.fit(1, 1).scaled(0.8)
        )
        if swapping:
            self._lift(
                AlbumCard(self._seat, *list(numbered(view.players[self._seat].snapshots))[-1]), goal
            )
        else:
            self._put(
                Place("receiver", self._spread.people[view.turn].face, goal, _ON_TRAY, rise=4)
            )
        if view.effect:
            sign = Box.square(goal.left - 150, goal.y, 180)
            self._put(Place("sign", Picture(f"effects/{view.effect.kind}"), sign, _ON_TRAY))
        size = SNAPSHOT if swapping else (CARD[0] * 1.7, CARD[1] * 1.7)
        for command, cell in zip(choices, self._middle.grid(len(choices), *size, 24), strict=True):
            key = self._key_of(command)
            self._lift(key, cell)
            self._gestures.carry(
                key, self._gestures.to(self._turned(goal), command), "onto-the-picture"
            )
            if isinstance(command, do.SwapSnapshot):
                owner, corner = (
                    self._spread.people[command.seat].face,
                    Box.square(cell.right - 10, cell.top + 12, 56),
                )
                self._put(Place(("owner", key), owner, corner, _ON_TRAY + 5))
        if len(choices) < len(legal):
            self._put(self._gestures.done(Box(self._foot.x, self._foot.y, 300, 120), _ON_TRAY))

    def offer_payment(self, payment: Payment, change: Callable[[Payment | None], object]) -> None:
        view, faces, seat = self._view, self._spread.faces, self._seat
        card, player = view.row[payment.slot] or "", view.players[seat]
        photo = Box.at(self._top.left, self._top.top, 240, self._top.height).fit(*SNAPSHOT)
        met = needs_met(faces.deck, card, payment.cards, player.snapshots)
        self._lift(RowCard(payment.slot, card), photo)
        self._spread.change(
            RowCard(payment.slot, card), look=replace(faces.snapshots[card], met=met), glow=None
        )
        purse = Box.between(photo.right + 24, self._top.top, self._top.right, self._top.bottom)
        self._put(Place("purse", Panel(theme.CREAM), purse, Layer.TRAY + 1, fixed=True))
        cells = purse.inset(20).grid(payment.size, CARD[0] * 1.35, CARD[1] * 1.35, 12)
        held = Counter(player.hand)
        for index, cell in enumerate(cells):
            self._put(
                Place(("purse", index), Slot("icons/cards"), cell, Layer.TRAY + 2, fixed=True)
            )
        for (paid, earlier), cell in zip(numbered(payment.cards), cells, strict=False):
            key = HandCard(seat, paid, held[paid] - 1 - earlier)
            self._movable(key, cell, self._middle, partial(change, payment.without(paid)))
        kinds, spare = [each for each in faces.cards if each in held], held - Counter(payment.cards)
        for kind, cell in zip(kinds, self._middle.grid(len(kinds), *CARD, 12), strict=True):
            self._spread.places.pop(HandCount(seat, kind), None)
            add = partial(change, payment.adding(kind, view, faces))
            for copy in range(spare[kind]):
                self._movable(
                    HandCard(seat, kind, copy), cell, purse, add, copy, copy == spare[kind] - 1
                )
            if spare[kind] > 1:
                self._put(count_badge(("spare", kind), cell, spare[kind], _ON_TRAY + 5))
        self._payment_buttons(payment, partial(change, None))

    def _payment_buttons(self, payment: Payment, cancel: Action) -> None:
        command, (left, right) = (
            do.TakeSnapshot(payment.slot, payment.cards),
            self._foot.grid(2, 360, 120, 40),
        )
        right_cards = payment.is_right(self._view, self._spread.faces)
        take = partial(self._gestures.scene.play, command) if right_cards else None
        words, seat = self._words, self._seat
        self._put(
            button(
                "cancel", left, "back", cancel, words("button.not-now"), labelled=True, seat=seat
            )
        )
        self._put(
            button(
                "pay", right, "camera", take, words("button.snap"),
                labelled=True, colour=theme.BUTTER, glows=right_cards, seat=seat, meaning=command,
            )
        )  # fmt: skip

    def _key_of(self, command: Command) -> Key:
        view = self._view
        if isinstance(command, do.Salvage):
            return DiscardCard(command.card, view.discard.count(command.card) - 1)
        if isinstance(command, do.Lend):
            return HandCard(
                self._seat,
                command.card,
                (view.players[self._seat].hand or ()).count(command.card) - 1,
            )
        assert isinstance(command, do.SwapSnapshot)
        return AlbumCard(
            command.seat,
            *list(numbered(view.players[command.seat].snapshots))[command.index],
        )

    def _movable(
        self, key: Key, box: Box, to: Box, move: Action, height: int = 0, on_top: bool = True
    ) -> None:
        self._lift(key, box, height)
        if on_top:
            self._gestures.carry(key, Target(self._turned(to), move), "onto-the-picture")
        self._spread.change(key, glow=None)

    def _lift(self, key: Key, box: Box, height: int = 0) -> None:
        grip = self._spread.places[key].grip
        only_to_look_at = grip and replace(grip, targets=(), refuse=None, idle=True)
        box = box.centred(self._turned(box).centre)
        z = _ON_TRAY + height / 100
        self._spread.change(key, box=box, z=z, angle=self._angle, opacity=1, grip=only_to_look_at)

    def _turned(self, box: Box) -> Box:
        return box.turned(self._box.centre, self._angle)

    def _put(self, place: Place) -> None:
        self._spread.add(turned([place], self._box.centre, self._angle))
