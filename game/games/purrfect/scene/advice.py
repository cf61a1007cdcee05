"""The hint on the table: a sentence, a hand that points, and a trail to the Snapshot."""

from collections.abc import Hashable, Iterable

from game.core.events import Command
from game.games.purrfect.bots.hint import Hint, hint
from game.games.purrfect.rules import commands as do
from game.games.purrfect.rules.setup import Setup
from game.games.purrfect.rules.view import View
from game.games.purrfect.scene.choosing import Give
from game.games.purrfect.scene.faces import Faces
from game.games.purrfect.scene.keys import DiscardCard, SpaceCard
from game.games.purrfect.scene.layout import Spread
from game.games.purrfect.scene.paying import Payment
from game.games.purrfect.scene.why import Why, ring_round
from game.shell.playing.bot_hand import gesture
from game.shell.playing.presenter import Playing
from game.table.input.ghost import Ghost, Script
from game.table.motion.place import Place

_SHOWN_SECONDS = 4.5


class Adviser:
    def __init__(self, scene: Playing[Setup, View], faces: Faces) -> None:
        self._scene, self._faces, self._words = scene, faces, scene.stage.words
        self._given: Hint | None = None
        self._followed: Hint | None = None

    def saw(self, command: Command | None) -> None:
        """Advice that was taken is kept to in the next step."""
        given, self._given = self._given, None
        self._followed = given if given and given.command == command else None

    def show(self, spread: Spread, payment: Payment | None, aloud: bool) -> None:
        advice = self._advice(payment)
        of_a_snapshot = advice.purpose in ("finishes", "helps", "stars")
        named = self._faces.snapshots if of_a_snapshot else self._faces.cards
        name = named[advice.card].name if advice.card else ""
        text = self._words(f"hint.{advice.purpose}", card=name)
        # The voice cannot put a card's name into a sentence, so the name follows one.
        spoken = [self._words(f"hint-aloud.{advice.purpose}"), name] if name else [text]
        self._scene.remark(text, spoken if aloud else ())
        self._scene.table.pointing_out.show(self._pointers(spread, advice), _SHOWN_SECONDS)
        self._scene.reminders.mime(lambda ghost: self.gesture(ghost, payment))

    def gesture(self, ghost: Ghost, payment: Payment | None) -> Script | None:
        advice = self._advice(payment)
        meaning: Hashable = Give(advice.card) if payment else advice.command
        found = self._scene.table.gesture_for(meaning)
        return gesture(ghost, *found) if found else None

    def _advice(self, payment: Payment | None) -> Hint:
        if payment:
            way = payment.ways[0]
            card = next(card for card in payment.open if way.count(card) > payment.laid[card])
            return Hint(do.TakeSnapshot(payment.slot, way), "spare", card)
        self._given = hint(self._scene.host.situation(), self._followed)
        return self._given

    def _pointers(self, spread: Spread, advice: Hint) -> Iterable[Place]:
        """At the card that it is about, and at that card's Snapshot."""
        why, view = Why(spread), spread.view
        key: SpaceCard | DiscardCard
        match advice.command, advice.then:
            case (do.TakeCard(space), _) | (_, do.TakeCard(space)):
                key = SpaceCard(space, view.spaces[space])
            case do.Salvage(card), _:
                key = DiscardCard(card, view.discard.count(card) - 1)
            case _:
                meant = self._scene.table.piece_for(
                    Give(advice.card) if advice.purpose == "spare" else advice.command
                ) or self._scene.table.piece_for(advice.command)
                return [ring_round(meant.place)] if meant else []
        links = [link for link in why.uses_of(key) if link.snapshot.slot == advice.slot]
        rings = [ring_round(spread.places[link.snapshot]) for link in links]
        return [*why.show(links), *rings] if links else [ring_round(spread.places[key])]
