"""A match on the table: commands go to the host, and its events come back as moments."""

from collections.abc import Callable, Iterator, Sequence
from typing import Generic

from game.content.map_pictures import with_trusted_pictures
from game.content.map_room import with_room
from game.core.errors import IllegalMove
from game.core.events import Command
from game.core.rules import Setup, SetupT, View, ViewT
from game.host.host import AnyHost, Host
from game.host.live_match import Beat
from game.shell.bar import Prompt, lay_out_bar, lay_out_controls, speech_bubble
from game.shell.menus.pause import PauseSheet
from game.shell.people import people_of
from game.shell.playing.bot_hand import BotHand
from game.shell.playing.match_bar import controls_of
from game.shell.playing.moments import Moment, Moments
from game.shell.playing.pad_claims import PadClaims
from game.shell.playing.policy import Policy
from game.shell.playing.presenter import Playing, Presenter
from game.shell.playing.prompter import Asking, Prompter
from game.shell.playing.reminders import Reminders
from game.shell.playing.seat_marks import seat_marks
from game.shell.stack import Scene
from game.shell.stage import Stage
from game.table.drawing.looks import Picture
from game.table.geometry import Box
from game.table.input.inputs import Input, Pointer, Verb, is_deliberate
from game.table.motion.place import Grip, Place

_BEFORE_RESULTS = 2.2
_PICTURES = ("icons/star", "icons/sparkle", "icons/hand-point", "icons/hand-press")


class MatchScene(Scene, Generic[SetupT, ViewT]):
    def __init__(
        self,
        stage: Stage,
        host: Host[SetupT, ViewT],
        presenter: Callable[[Playing[SetupT, ViewT]], Presenter[SetupT, ViewT]],
        policy: Policy,
        dealt: bool,
    ) -> None:
        """With `dealt`, the table is set before the players' eyes."""
        super().__init__(stage.kit)
        self.stage, self.host, self.match, self.policy = stage, host, host.match, policy
        plan = self.match.game.maps
        trusted = with_trusted_pictures(self.match.board, plan, stage.picture_folders)
        self.board = with_room(trusted, plan.room)
        self.people = people_of(self.match.seats, stage)
        self.claims = PadClaims(stage.pads)
        self.reminders = Reminders(self.table)
        self._prompter = Prompter(stage, self._lesson, policy.teaches)
        self._bot_hand = BotHand(host, self.table, self.play)
        self._results_due = _BEFORE_RESULTS
        self._journal_is_full = False
        self.table.hands.allows = self._allows
        self.presenter = presenter(self)
        self.viewer = self.presenter.first_viewer()
        self.moments = Moments(Moment(self.match.view(self.viewer)), self._moment_shown)
        if dealt:
            beats = self.match.beats(0, self.viewer)
            self.moments.now = Moment(beats[0].view)
            self.moments.queue([Moment(beats[0].view, seconds=0.3), *self._moments_of(beats)])
        self.music = self.presenter.tune(self.moments.now.view)

    @property
    def busy(self) -> bool:
        coming = not self.moments.caught_up or (self.host.bot_decides and not self.policy.watched)
        return super().busy or (coming and not self.is_covered)

    @property
    def is_covered(self) -> bool:
        return self.stage.stack.scenes[-1:] not in ([], [self])

    @property
    def a_person_decides(self) -> bool:
        return not (self.policy.watched or self.match.over or self.host.bot_decides)

    def lay_out(self, area: Box) -> Iterator[Place]:
        places = {place.key: place for place in self.presenter.pieces(area)}
        marks = seat_marks(self.stage, self.host, places, self.claims.owners, self.reseated)
        yield from (places | {mark.key: mark for mark in marks}).values()
        room = self.presenter.speaker()
        if room:
            prompt = self._prompter.prompt(self.presenter.asking(), self.people, addressed=False)
            yield from room.facing([speech_bubble(prompt, room.bubble, room.rug, self._repeat)])
        if self.policy.has_a_bar:
            yield from self.policy.lay_out_bar(area)
            return
        left, right = controls_of(self.presenter, self.undo)
        if room:
            yield from lay_out_controls(self.stage, area, left, right)
        else:
            yield from lay_out_bar(self.stage, area, self.prompt(), self._repeat, left, right)

    def first_places(self) -> list[Place]:
        """The table as it is, and as the deal will leave it."""
        places, now = list(super().first_places()), self.moments.now
        if not self.moments.caught_up:
            self.moments.now = Moment(self.match.view(self.viewer))
            places += self.lay_out(self.area)
            self.moments.now = now
        return [*places, *self.presenter.first_places()]

    def later_places(self) -> Iterator[Place]:
        for picture in (*self.presenter.pictures, *_PICTURES):
            yield Place(picture, Picture(picture), Box.square(0, 0, 150))
        yield from self.presenter.later_places()

    def prompt(self) -> Prompt:
        return self._prompter.prompt(self.presenter.asking(), self.people)

    def play(self, command: Command) -> None:
        seat, by_person = self.match.actor, self.a_person_decides
        self.presenter.before_move(command)
        try:
            self.host.play(command)
        except IllegalMove as refusal:
            self._journal_is_full |= refusal.reason == "too-long"
            self.refuse(refusal.reason)
            return
        if by_person:
            self.claims.claim(self.table.hands.acting, seat)
            if self.match.actor != seat:
                self.table.kit.manners.hush()
        self.show_move(self.match.moves)

    def undo(self) -> None:
        if self.host.can_undo and not self.policy.watched:
            self.presenter.before_undo()
            beats = self.match.beats(self.match.moves, self.viewer)
            self.host.undo()
            self.table.stop_ghosts()
            self._moved([Moment(beat.view, seconds=0.1) for beat in reversed(beats[:-1])])

    def show_move(self, move: int) -> None:
        self._moved(self._moments_of(self.match.beats(move, self.viewer)))

    def look_as(self, viewer: int | None) -> None:
        self.viewer = viewer
        self.moments.jump(self.match.view(viewer))

    def refuse(self, reason: str) -> None:
        self.table.play("refuse")
        text = self.stage.words(f"refusal.{reason}")
        self.remark(text, [text])
        self.presenter.refused(reason)

    def remark(self, text: str, spoken: Sequence[str]) -> None:
        self._prompter.remark(text)
        if spoken and not self.table.is_silent():
            self.stage.say(*spoken)
        self.refresh()

    def chat(self, sentence: str) -> None:
        self._prompter.chat(sentence)

    def reword(self) -> None:
        self.people = people_of(self.match.seats, self.stage)
        self.presenter.reword()
        self._prompter.start_afresh()

    def reseated(self) -> None:
        self.people = people_of(self.match.seats, self.stage)
        self.presenter.reseated()
        self._bot_hand.forget()
        self._prompter.speak_again()
        self.refresh()

    def pause(self) -> None:
        self.stage.stack.push(PauseSheet(self.stage, self.host, self.reseated))

    def handle(self, event: Input) -> bool:
        if is_deliberate(event):
            self.reminders.interrupt()
            if self.a_person_decides or not (self.match.moves or self.policy.watched):
                self.moments.hurry()
        return super().handle(event)

    def pushed(self, verb: Verb) -> None:
        if verb is Verb.UNDO:
            self.undo()
        elif verb is Verb.MENU or (verb is Verb.BACK and not self.presenter.goes_back()):
            self.stage.go.home() if self.policy.watched else self.pause()

    def update(self, seconds: float) -> None:
        pace = self.policy.pace() * (self.stage.settings.bot_speed if self.host.bot_decides else 1)
        self.moments.step(seconds * self.table.kit.speed * min(pace, 2.0))
        if self._prompter.step(seconds):
            self.refresh()
        if self.moments.caught_up and not (self.policy.watched or self.presenter.is_waiting()):
            self._go_on(seconds, pace)
        self.presenter.update(seconds)

    def covered(self) -> None:
        self.presenter.covered()
        super().covered()

    def close(self) -> None:
        self.host.close()

    def _go_on(self, seconds: float, pace: float) -> None:
        presenter, actor = self.presenter, self.match.actor
        self._prompter.speak(presenter.asking_aloud(), self.people, self.host.bot_decides)
        if self.match.over:
            before, self._results_due = self._results_due, self._results_due - seconds
            if before > 0 >= self._results_due and (sheet := self.policy.ended(presenter.results)):
                self.stage.stack.push(sheet)
        elif self.a_person_decides:
            in_a_lesson = bool(self._lesson(presenter.asking()))
            if self.reminders.step(seconds, presenter.reminder, in_a_lesson):
                self._prompter.remind(presenter.asking_aloud(), self.people)
        elif not self._journal_is_full:
            self._bot_hand.step(seconds, pace, presenter.place_of(actor), self.people[actor].colour)

    def _repeat(self) -> None:
        self._prompter.remark("")
        self.reminders.restart(at_once=True)
        self.refresh()
        self._prompter.repeat(self.presenter.asking_aloud(), self.people)

    def _moments_of(self, beats: Sequence[Beat[ViewT]]) -> list[Moment[ViewT]]:
        return [*self.presenter.choreograph(beats), Moment(beats[-1].view)]

    def _moved(self, moments: list[Moment[ViewT]]) -> None:
        self._prompter.remark("")
        self.reminders.restart()
        self._bot_hand.forget()
        self.moments.play(moments)

    def _moment_shown(self, moment: Moment[ViewT]) -> None:
        if moment.seconds or moment.flourish or self.moments.caught_up:
            self.refresh()
        if moment.sound:
            self.table.play(moment.sound)
        self.music = self.presenter.tune(moment.view)
        self.table.kit.sound.tune(self.music)
        self.presenter.react(moment)

    def _lesson(self, asking: Asking) -> str | None:
        return self.policy.lesson(asking) if self.moments.caught_up else None

    def _allows(self, pointer: Pointer, grip: Grip) -> bool:
        if grip.seat is None:
            return True
        if self.host.bot_decides or self.policy.watched:
            return pointer.kind == "ghost"
        return self.claims.allows(pointer, grip.seat)


def table_for(
    stage: Stage, host: AnyHost, dealt: bool = True, policy: Policy | None = None
) -> MatchScene[Setup, View]:
    presenter = stage.games[host.match.game.name].scenes().presenter
    return MatchScene(stage, host, presenter, policy or Policy(), dealt)
