"""Purrfect Pick on the table: whose eyes see it, and what is being paid."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from game.core.events import Command
from game.games.purrfect.bots.hint import hint
from game.games.purrfect.content.maps import CARD, SNAPSHOT
from game.games.purrfect.rules import commands as do
from game.games.purrfect.rules import events as ev
from game.games.purrfect.rules.setup import Hands, Setup
from game.games.purrfect.rules.view import Phase, View
from game.games.purrfect.scene import story
from game.games.purrfect.scene.choreography import choreograph
from game.games.purrfect.scene.faces import Faces
from game.games.purrfect.scene.gestures import Gestures
from game.games.purrfect.scene.keys import (
    CAT_FIGURE,
    HandCard,
    SeatMat,
)
from game.games.purrfect.scene.layout import Spread
from game.games.purrfect.scene.pages import pages
from game.games.purrfect.scene.results import results_of
from game.games.purrfect.scene.trays import Payment, Tray
from game.host.live_match import Beat
from game.shell.bar import Control
from game.shell.menus.history import Told
from game.shell.menus.rulebook import Page
from game.shell.playing.bot_hand import gesture
from game.shell.playing.curtain import Curtain
from game.shell.playing.moments import Moment
from game.shell.playing.presenter import Playing, Presenter
from game.shell.playing.prompter import Asking
from game.shell.playing.results import ResultsSheet
from game.table import theme
from game.table.drawing.looks import Dimmed, Label
from game.table.geometry import Box, Point
from game.table.input.ghost import Ghost, Script
from game.table.motion.place import Key, Place, turned
from game.table.theme import Layer

_PICTURES = {
    Phase.PLACE: "cat/figure",
    Phase.TAKE: "icons/cards",
    Phase.SNAPSHOT: "icons/camera",
    Phase.OVER: "icons/crown",
}
_ON_A_TRAY = (Phase.LEND, Phase.SALVAGE, Phase.SWAP)
_BEFORE_CURTAIN = 0.7
_MOST_PREPARED = 40


class PurrfectPresenter(Presenter[Setup, View]):
    music = "purrfect-pick"
    pictures = (*_PICTURES.values(), "icons/done", "icons/minus")

    def __init__(self, scene: Playing[Setup, View]) -> None:
        super().__init__(scene)
        self.faces = Faces(self.match.setup.deck, self.words, self.stage.kit.sprites.art)
        self.payment: Payment | None = None
        self._secret = self.match.setup.hands is Hands.SECRET
        self._curtain_due = _BEFORE_CURTAIN
        self.table.is_silent = self._touches_would_tell

    def first_viewer(self) -> int | None:
        people = self.host.people
        return people[0] if self._secret and len(people) == 1 else None

    def pieces(self, area: Box) -> Iterable[Place]:
        tabletop = self.stage.settings.tabletop
        self.spread = spread = Spread(
            area, self.scene.board, self.faces, self.scene.people, self.scene.moments.now, tabletop
        )
        if self._is_overheard:
            self._leave_hands_unnamed(spread)
        self._make_pokeable(spread)
        if self._is_live:
            self._offer(Gestures(spread, self.scene))
        spread.add(self._own_prompt(spread))
        return spread.places.values()

    def later_places(self) -> Iterator[Place]:
        faces, spread = self.faces, self.spread
        card, photo = spread.spot("space").fit(*CARD), spread.spot("snapshot").fit(*SNAPSHOT)
        cards = list(faces.cards)[:_MOST_PREPARED]
        yield from (Place(each, faces.cards[each], card, rise=2) for each in cards)
        for seat in range(len(self.scene.people)):
            yield replace(spread.places[SeatMat(seat)], glow=theme.WHITE)
        yield from (Place(each, Dimmed(faces.cards[each]), card, glow=theme.GLOW) for each in cards)
        yield from (
            Place(each, faces.snapshots[each], photo)
            for each in list(faces.snapshots)[:_MOST_PREPARED]
        )

    def choreograph(self, beats: Sequence[Beat[View]]) -> Iterable[Moment[View]]:
        return choreograph(beats)

    def asking(self) -> Asking:
        view = self.view
        if view.phase in (Phase.DEAL, Phase.OVER):
            return Asking(view.phase, _PICTURES.get(view.phase, "icons/cards"))
        picture = _PICTURES.get(view.phase) or f"effects/{view.effect and view.effect.kind}"
        if self.scene.moments.now.flourish in ("staged", "developing"):
            return Asking("snapping", "icons/camera", view.actor)
        if self.scene.people[view.actor].is_bot or self.scene.policy.watched:
            return Asking("their-turn", picture, view.actor)
        if self.payment:
            return Asking("pay", picture, view.actor)
        cannot_pay = view.phase is Phase.SNAPSHOT and self._is_live and len(self.match.legal()) == 1
        return Asking("nothing-to-snap" if cannot_pay else view.phase, picture, view.actor)

    def asking_aloud(self) -> Asking:
        asking = self.asking()
        if self._is_overheard and asking.key in ("snapshot", "nothing-to-snap", "pay"):
            return Asking("secret-snapshot", asking.picture, asking.seat)
        return asking

    def controls(self) -> list[Control]:
        return [
            Control(
                "hint",
                "hint",
                self.show_hint if self._is_live and self.scene.a_person_decides else None,
            )
        ]

    def pages(self) -> Sequence[Page]:
        return pages(self.stage, self.view.target)

    def before_move(self, command: Command) -> None:
        self.payment, self._curtain_due = None, _BEFORE_CURTAIN

    def before_undo(self) -> None:
        self.payment = None

    def goes_back(self) -> bool:
        was_paying = self.payment is not None
        if was_paying:
            self._change_payment(None)
        return was_paying

    def reseated(self) -> None:
        self.payment = None
        if self.scene.viewer not in self.host.people:
            self.scene.look_as(None)

    def update(self, seconds: float) -> None:
        if self._needs_curtain and self.scene.moments.caught_up:
            self._curtain_due -= seconds
            if self._curtain_due <= 0:
                self._draw_curtain()

    def is_waiting(self) -> bool:
        return self._needs_curtain

    def show_hint(self) -> None:
        self._change_payment(None)
        advice = hint(self.host.situation())
        of_a_snapshot = advice.purpose in ("finishes", "helps", "stars")
        named = self.faces.snapshots if of_a_snapshot else self.faces.cards
        name = named[advice.card].name if advice.card else ""
        text = self.words(f"hint.{advice.purpose}", card=name)
        # The voice cannot put a card's name into a sentence, so the name follows one.
        spoken = [self.words(f"hint-aloud.{advice.purpose}"), name] if name else [text]
        self.scene.remark(text, () if self._is_overheard else spoken)
        self.scene.reminders.mime(lambda ghost: self._gesture(ghost, advice.command))

    def reminder(self, ghost: Ghost) -> Script | None:
        if self.payment:
            return self._gesture(ghost, do.TakeSnapshot(self.payment.slot, self.payment.cards))
        return self._gesture(ghost, hint(self.host.situation()).command)

    def react(self, moment: Moment[View]) -> None:
        match moment.event:
            case ev.SnapshotTaken() if moment.flourish == "developing":
                self.table.burst("icons/sparkle", self.spread.spot("board").centre, 10, 760, 48)
                self.stage.say(self.faces.snapshots[moment.event.card].name)
            case ev.ActionTaken() | ev.ActionDrawn():
                self.stage.say(self.faces.cards[moment.event.card].name)
            case ev.GameEnded():
                for seat in moment.event.winners:
                    self.table.burst("icons/star", self.place_of(seat), 16, 900, 48)

    def place_of(self, seat: int) -> Point:
        return self.spread.mats[seat].box.centre

    def told(self) -> list[Told]:
        return list(story.tell(self.match.history(None), self.scene.people, self.faces, self.words))

    def results(self) -> ResultsSheet:
        return results_of(self.scene)

    @property
    def _needs_curtain(self) -> bool:
        return (
            self._secret and self.scene.a_person_decides and self.scene.viewer != self.match.actor
        )

    @property
    def _is_overheard(self) -> bool:
        """One person among bots has nobody to keep a secret from, and may need the voice."""
        return self._secret and len(self.match.people_ever) > 1

    @property
    def _is_live(self) -> bool:
        return self.scene.moments.caught_up and not (
            self.scene.policy.watched or self.match.over or self._needs_curtain
        )

    def _offer(self, gestures: Gestures) -> None:
        legal, view = self.match.legal(), self.view
        gestures.offer(
            legal, self._begin_payment if self.scene.a_person_decides else self.scene.play
        )
        if self.payment:
            Tray(gestures).offer_payment(self.payment, self._change_payment)
        elif view.phase in _ON_A_TRAY and (
            view.phase is not Phase.LEND or view.players[view.actor].hand
        ):
            Tray(gestures).offer(legal)

    def _begin_payment(self, suggested: do.TakeSnapshot) -> None:
        self._change_payment(Payment(suggested.slot, suggested.payment, len(suggested.payment)))

    def _change_payment(self, payment: Payment | None) -> None:
        unchanged, self.payment = payment and payment == self.payment, payment
        self.scene.refuse("wrong-payment") if unchanged else self.scene.refresh()

    def _gesture(self, ghost: Ghost, command: Command) -> Script | None:
        found = self.table.gesture_for(command)
        return gesture(ghost, *found) if found else None

    def _draw_curtain(self) -> None:
        seat = self.match.actor

        def lift() -> None:
            self.table.pieces.settle()  # no card of the last hand may still be turning over
            self.scene.look_as(seat)

        self.scene.look_as(None)
        self.stage.stack.push(
            Curtain(self.stage, seat, self.scene.people[seat], lift, self.scene.pause)
        )

    def _touches_would_tell(self) -> bool:
        """In these steps, what can be picked up and what is refused both depend on the hand."""
        choosing = self.view.phase in (Phase.SNAPSHOT, Phase.LEND) and self.scene.a_person_decides
        return choosing and self._is_live and self._is_overheard

    def _leave_hands_unnamed(self, spread: Spread) -> None:
        for key, place in spread.places.items():
            if isinstance(key, HandCard) and place.grip:
                spread.change(key, grip=replace(place.grip, speech=()))

    def _make_pokeable(self, spread: Spread) -> None:
        for key, place in spread.places.items():
            if place.grip and place.grip.idle and place.opacity:
                poke = partial(self._poke, key, place.box.centre, place.grip.speech[:1])
                spread.change(key, grip=replace(place.grip, tap=poke))

    def _poke(self, key: Key, at: Point, speech: tuple[str, ...]) -> None:
        self.table.burst("icons/heart" if key == CAT_FIGURE else "icons/sparkle", at, 3)
        if key == CAT_FIGURE:
            self.table.play("meow", at)
        elif any(speech):
            self.stage.say_with_caption(*speech)

    def _own_prompt(self, spread: Spread) -> Iterator[Place]:
        """On a screen that lies flat, the prompt also faces the player who must decide."""
        if self.stage.settings.tabletop and self.asking().seat is not None:
            seat = self.view.actor
            look, mat = (
                Label(self.scene.prompt().text, 26, lines=3, ground=theme.CREAM),
                spread.mats[seat],
            )
            place = Place(("own-prompt", seat), look, spread.layouts[seat].prompt, Layer.CONTROLS)
            yield from turned([place], mat.box.centre, mat.angle)
