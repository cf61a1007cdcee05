"""Purrfect Pick on the table: whose eyes see it, and what is being paid."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from game.core.events import Command
from game.games.purrfect.content.maps import CARD, SNAPSHOT
from game.games.purrfect.rules import commands as do
from game.games.purrfect.rules import events as ev
from game.games.purrfect.rules.payment import cost_of
from game.games.purrfect.rules.setup import Hands, Setup
from game.games.purrfect.rules.view import Phase, View
from game.games.purrfect.scene import story
from game.games.purrfect.scene.advice import Adviser
from game.games.purrfect.scene.arrangement import arrange
from game.games.purrfect.scene.celebration import Celebration
from game.games.purrfect.scene.choosing import Choosing
from game.games.purrfect.scene.choreography import choreograph
from game.games.purrfect.scene.faces import Faces
from game.games.purrfect.scene.gestures import Gestures
from game.games.purrfect.scene.keys import CAT_FIGURE, HandCard, SpaceCard
from game.games.purrfect.scene.layout import Spread
from game.games.purrfect.scene.pages import pages
from game.games.purrfect.scene.paying import Payment, payment_for
from game.games.purrfect.scene.reading_ahead import ReadingAhead
from game.games.purrfect.scene.set_pieces import (
    DEVELOPING,
    LAST_ROUND,
    act_out,
    is_last_round,
    photo_props,
)
from game.games.purrfect.scene.why import Why
from game.host.live_match import Beat
from game.shell.bar import Control
from game.shell.menus.history import Told
from game.shell.menus.rulebook import Page
from game.shell.playing.bot_hand import BOT_GHOST
from game.shell.playing.curtain import Curtain
from game.shell.playing.moments import Moment
from game.shell.playing.presenter import Playing, Presenter
from game.shell.playing.prompter import Asking
from game.shell.playing.results import ResultsSheet
from game.shell.seating import SeatRoom
from game.table import theme
from game.table.geometry import Box, Point
from game.table.input.ghost import Ghost, Script
from game.table.motion.place import Key, Place

_PICTURES = {
    Phase.PLACE: "icons/paw",
    Phase.TAKE: "icons/cards",
    Phase.SNAPSHOT: "icons/camera",
    Phase.NAP: "icons/bin",
    Phase.OVER: "icons/crown",
}
_AMONG_SMALL_CARDS = (Phase.LEND, Phase.SALVAGE, Phase.SWAP)
_BEFORE_CURTAIN = 0.7
# Time to undo the card just taken, which the passing of the turn seals.
_BEFORE_PASSING = 1.8
_MOST_PREPARED, _FEW_PHOTOS = 40, 12


class PurrfectPresenter(Presenter[Setup, View]):
    pictures = (*_PICTURES.values(), "icons/done", "icons/minus", "props/star")

    def __init__(self, scene: Playing[Setup, View]) -> None:
        super().__init__(scene)
        self.faces = Faces(self.match.setup.deck, self.words, self.stage.picture_folders)
        self._reading = ReadingAhead(self.faces.deck, self.stage)
        self.payment: Payment | None = None
        self._adviser = Adviser(scene, self.faces)
        self._secret = self.match.setup.hands is Hands.SECRET
        self._curtain_due = _BEFORE_CURTAIN
        # A picture of what a robot's hand is reaching for.
        self._wanted = ""
        self._pass_due = _BEFORE_PASSING
        self._staged_for: object = None
        self.table.is_silent = self._touches_would_tell

    def tune(self, view: View) -> str:
        if view.phase is Phase.OVER:
            return "shelf"
        return "last-round" if is_last_round(view) else "purrfect-pick"

    def reword(self) -> None:
        self.faces.reword()
        self._staged_for = None

    def first_viewer(self) -> int | None:
        people = self.host.people
        return people[0] if self._secret and len(people) == 1 else None

    def pieces(self, area: Box) -> Iterable[Place]:
        scene, tabletop = self.scene, self.stage.settings.tabletop
        arranged = arrange(scene.board, area, len(scene.people), tabletop, scene.policy.has_a_bar)
        self.spread = spread = Spread(
            area, scene.board, arranged, self.faces, scene.people, scene.moments.now
        )
        if self._is_overheard:
            self._leave_hands_unnamed(spread)
        self._make_pokeable(spread)
        act_out(spread, scene.moments.now, self.words("prompt.last-round"))
        if self._is_live:
            self._offer(Gestures(spread, scene))
        if not self.payment:
            Why(spread).explain_all()
        self.table.life.centre_of_attention = self.place_of(self.view.actor)
        return spread.places.values()

    def speaker(self) -> SeatRoom:
        return self.spread.mats[self.view.actor]

    def later_places(self) -> Iterator[Place]:
        faces, spread = self.faces, self.spread
        card, photo = spread.spot("space").fit(*CARD), spread.spot("snapshot").fit(*SNAPSHOT)
        # The next sheet to open waits for all of these, and a photo is slow to read.
        most = 0 if len(self._reading.files) > _FEW_PHOTOS else _MOST_PREPARED
        cards = list(faces.cards.values())[:most]
        yield from (Place(each, each, card, rise=3) for each in cards)
        for key, place in spread.places.items():
            if isinstance(key, SpaceCard):
                yield replace(place, glow=theme.GLOW)
        yield from (Place(each, replace(each, picture=""), card) for each in cards)
        snapshots = list(faces.snapshots.values())[:most]
        yield from (Place(each, each, photo) for each in snapshots)

    def choreograph(self, beats: Sequence[Beat[View]]) -> Iterable[Moment[View]]:
        return self._reading.paced(beats[0].view, choreograph(beats))

    def asking(self) -> Asking:
        view, flourish = self.view, self.scene.moments.now.flourish
        if view.phase in (Phase.DEAL, Phase.OVER):
            return Asking(view.phase, _PICTURES.get(view.phase, "icons/cards"))
        picture = _PICTURES.get(view.phase) or f"effects/{view.effect and view.effect.kind}"
        if isinstance(self.scene.moments.now.event, ev.SnapshotTaken):
            return Asking("snapping", "icons/camera", view.actor)
        if flourish == LAST_ROUND:
            return Asking("last-round", "icons/flag", view.actor)
        if self.scene.people[view.actor].is_bot or self.scene.policy.watched:
            return Asking(f"doing-{view.phase}", self._wanted or picture, view.actor)
        if self.payment:
            return Asking("pay", "icons/cards", view.actor)
        cannot_pay = view.phase is Phase.SNAPSHOT and self._is_live and len(self.match.legal()) == 1
        if cannot_pay:
            return Asking("nothing-to-snap", "icons/no-photo", view.actor)
        return Asking(view.phase, picture, view.actor)

    def asking_aloud(self) -> Asking:
        asking = self.asking()
        if self._is_overheard and asking.key in ("snapshot", "nothing-to-snap", "pay"):
            return Asking("secret-snapshot", "icons/camera", asking.seat)
        return asking

    def controls(self) -> list[Control]:
        is_wanted = self._is_live and self.scene.a_person_decides
        return [Control("hint", "hint", self.show_hint if is_wanted else None)]

    def pages(self) -> Sequence[Page]:
        return pages(self.stage, self.view.target, self.faces.deck)

    def before_move(self, command: Command) -> None:
        self.payment, self._curtain_due, self._wanted = None, _BEFORE_CURTAIN, ""
        self._adviser.saw(command)

    def before_undo(self) -> None:
        self.payment, self._wanted = None, ""
        self._adviser.saw(None)

    def goes_back(self) -> bool:
        was_paying = self.payment is not None
        if was_paying:
            self._change_payment(None)
        return was_paying

    def reseated(self) -> None:
        self.payment, self._wanted = None, ""
        if self.scene.viewer not in self.host.people:
            self.scene.look_as(None)

    def update(self, seconds: float) -> None:
        self._reading.begin()
        if (shown := (self.view.row, self.spread.area)) != self._staged_for:
            self._staged_for = shown
            self.table.paint_ahead("photo", photo_props(self.spread))
        before = self._pass_due
        self._pass_due = before - seconds if self._passes_by_itself else _BEFORE_PASSING
        if before > 0 >= self._pass_due:
            self.scene.play(do.Decline())
        if self._needs_curtain and self.scene.moments.caught_up:
            self._curtain_due -= seconds
            if self._curtain_due <= 0:
                self._draw_curtain()
        reaches = self._is_live and self.host.bot_decides and self.table.ghost(BOT_GHOST).busy
        if reaches and not self._wanted and (wanted := self._picture_of(self.host.bot_move())):
            self._wanted = wanted
            self.scene.refresh()

    def is_waiting(self) -> bool:
        return self._needs_curtain or self._passes_by_itself

    def show_hint(self) -> None:
        self._adviser.show(self.spread, self.payment, aloud=not self._is_overheard)

    def reminder(self, ghost: Ghost) -> Script | None:
        return self._adviser.gesture(ghost, self.payment)

    def react(self, moment: Moment[View]) -> None:
        match moment.event:
            case ev.SnapshotTaken() if moment.flourish == DEVELOPING:
                self.table.burst(
                    "icons/sparkle", self.spread.places["camera"].box.centre, 8, 700, 48
                )
                self.table.play("purr")
                self.scene.chat(self.faces.snapshots[moment.event.card].name)
            case ev.ActionTaken() | ev.ActionDrawn():
                self.scene.chat(self.faces.cards[moment.event.card].name)
            case ev.GameEnded():
                for seat in moment.event.winners:
                    self.table.burst("icons/star", self.place_of(seat), 16, 900, 48)
            case None if moment.flourish == LAST_ROUND:
                self.stage.say(self.words("prompt.last-round"))

    def place_of(self, seat: int) -> Point:
        room = self.spread.mats[seat]
        return room.on_table(room.rug).centre

    def told(self) -> list[Told]:
        return list(story.tell(self.match.history(None), self.scene.people, self.faces, self.words))

    def results(self) -> ResultsSheet:
        return Celebration(self.scene, self.spread)

    @property
    def _needs_curtain(self) -> bool:
        return (
            self._secret and self.scene.a_person_decides and self.scene.viewer != self.match.actor
        )

    @property
    def _passes_by_itself(self) -> bool:
        """A step with nothing to take only hides a hand, and from bots there is no need."""
        alone = self._secret and not self._is_overheard and self._is_live
        deciding = alone and self.scene.a_person_decides and self.view.phase is Phase.SNAPSHOT
        return deciding and list(self.match.legal()) == [do.Decline()]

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
            Choosing(gestures).offer_payment(self.payment, self._change_payment)
        elif view.phase in _AMONG_SMALL_CARDS and (
            view.phase is not Phase.LEND or view.players[view.actor].hand
        ):
            Choosing(gestures).offer(legal)

    def _begin_payment(self, suggested: do.TakeSnapshot) -> None:
        player = self.view.players[self.view.turn]
        cost = cost_of(self.faces.deck, self.view.row[suggested.slot] or "", player.snapshots)
        self._change_payment(payment_for(suggested, cost, player.hand or ()))

    def _change_payment(self, payment: Payment | None) -> None:
        if payment and payment.settled:
            self.scene.play(payment.settled)
        else:
            self.payment = payment
            self.scene.reminders.restart()
            self.scene.remark("", ())

    def _picture_of(self, command: Command | None) -> str:
        """Only of what lies face up for all to see."""
        match command:
            case do.TakeCard(space) | do.NapCard(space):
                return self.faces.cards[self.view.spaces[space] or ""].picture
            case do.Salvage(card):
                return self.faces.cards[card].picture
            case do.TakeSnapshot(slot):
                return self.faces.snapshots[self.view.row[slot] or ""].photo
            case do.AskPlayer(seat):
                return self.scene.people[seat].face.picture
            case do.DrawCard():
                return "cards/back-essential"
        return ""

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
