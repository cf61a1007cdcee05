"""A match on the table: commands go to the host, and its events come back as moments."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple, Protocol

from msgspec.structs import replace

from game.content.map_pictures import with_trusted_pictures
from game.content.map_room import with_room
from game.core.rules import Command, IllegalMove
from game.host.host import Host
from game.host.live_match import Beat
from game.shell.bar import Control, Prompt, lay_out_bar
from game.shell.menus.history import HistorySheet, Told
from game.shell.menus.pause import PauseSheet, ask_who_plays
from game.shell.menus.rulebook import Page, RulebookSheet
from game.shell.people import people_of
from game.shell.playing.bot_hand import REMINDER_GHOST, BotHand
from game.shell.playing.moments import Moment, Moments
from game.shell.playing.pad_claims import PadClaims
from game.shell.playing.results import ResultsSheet
from game.shell.stack import Scene
from game.shell.stage import Stage
from game.table import theme
from game.table.drawing.looks import Picture
from game.table.geometry import Box, Point
from game.table.input.ghost import Ghost, Script
from game.table.input.inputs import Input, Pointer, Verb, is_deliberate
from game.table.motion.place import Grip, Key, Place

_REMARK_SECONDS = 4.5
# When the ghost hand shows a gesture, in seconds without input. After the last it rests.
_REMINDERS, _LESSON_REMINDERS = (6.0, 10.5), (1.6, 7.0, 12.0, 20.0, 30.0)
_BEFORE_RESULTS = 2.2


class Asking(NamedTuple):
    """`key` is under `prompt.`, and under `lesson.` for a learner."""

    key: str
    picture: str
    seat: int | None = None


class Guide(Protocol):
    """Someone who runs the match for a purpose: a lesson, a demo or a replay."""

    def lay_out_bar(self, area: Box) -> Iterable[Place] | None:
        """None leaves the usual bar."""

    def lesson(self, asking: Asking) -> str | None: ...

    def controls(self) -> list[Control]: ...

    def ended(self, results: Callable[[], ResultsSheet]) -> ResultsSheet | None:
        """The results to show, if any."""


class MatchScene(Scene):
    # What its prompts and buttons will show.
    pictures: Sequence[str] = ()

    def __init__(self, stage: Stage, host: Host, dealt: bool, guide: Guide | None = None) -> None:
        """With `dealt`, the table is set before the players' eyes."""
        super().__init__(stage.kit)
        self.stage, self.words, self.host, self.guide = stage, stage.words, host, guide
        self.match = host.match
        self.board = with_room(with_trusted_pictures(host.board, stage.picture_folders))
        self.people = people_of(self.match.seats, stage)
        self.claims = PadClaims(stage.pads)
        self.bot_speed = 1.0
        # Nobody plays: the moves come from a record.
        self.watched = False
        self.bots_wait = False
        self.viewer = self.first_viewer()
        self.moments = Moments(Moment(self.match.view(self.viewer)), self._moment_shown)
        if dealt:
            beats = host.beats(0, self.viewer)
            self.moments.now = Moment(beats[0].view)
            self.moments.queue([Moment(beats[0].view, seconds=0.3), *self._moments_of(beats)])
        self.table.hands.allows = self._allows
        self._bot_hand = BotHand(host, self.table, self.play)
        self._remark: tuple[str, float] | None = None
        self._said: object = None
        self._quiet = 0.0
        self._reminded = 0
        self._results_due = _BEFORE_RESULTS

    # What each game provides.

    def pieces(self, area: Box) -> Iterable[Place]:
        raise NotImplementedError

    def choreograph(self, beats: Sequence[Beat]) -> Iterable[Moment]:
        raise NotImplementedError

    def asking(self) -> Asking:
        raise NotImplementedError

    def reminder(self, ghost: Ghost) -> Script | None:
        """A gesture for the ghost hand to show."""
        raise NotImplementedError

    def place_of(self, seat: int) -> Point:
        raise NotImplementedError

    def told(self) -> list[Told]:
        """The moves so far, in words and pictures."""
        raise NotImplementedError

    def pages(self) -> Sequence[Page]:
        raise NotImplementedError

    def results(self) -> ResultsSheet:
        raise NotImplementedError

    def first_viewer(self) -> int | None:
        return None

    def asking_aloud(self) -> Asking:
        """What the whole room may hear of it."""
        return self.asking()

    def own_controls(self) -> list[Control]:
        return []

    def react(self, moment: Moment) -> None:
        """Adds sparks and speech to a moment."""

    def is_waiting(self) -> bool:
        """Whether something must finish before a bot or a reminder may act."""
        return False

    # The rest is the same for both.

    @property
    def view(self) -> Any:
        return self.moments.now.view

    @property
    def busy(self) -> bool:
        on_top = self.stage.stack.top is self
        coming = not self.moments.caught_up or (self.host.bot_decides and not self.watched)
        return super().busy or (on_top and coming)

    @property
    def a_person_decides(self) -> bool:
        return not (self.watched or self.match.over or self.host.bot_decides)

    def lay_out(self, area: Box) -> Iterator[Place]:
        places = {place.key: place for place in self.pieces(area)}
        places |= {mark.key: mark for mark in self._seat_marks(places)}
        yield from places.values()
        bar = self.guide.lay_out_bar(area) if self.guide else None
        if bar is None:
            left = [
                Control("pause", "pause", self.pause),
                Control("rules", "book", self.open_rules),
            ]
            undo = Control("undo", "undo", self.undo if self.host.can_undo else None)
            guided = self.guide.controls() if self.guide else []
            last = guided or [Control("history", "history", self.open_history)]
            right = [*self.own_controls(), undo, *last]
            bar = lay_out_bar(self.stage, area, self.prompt(), self.repeat, left, right)
        yield from bar

    def first_places(self) -> list[Place]:
        """The table as it is, and as the deal will leave it."""
        places, now = list(super().first_places()), self.moments.now
        if not self.moments.caught_up:
            self.moments.now = Moment(self.match.view(self.viewer))
            places += self.lay_out(self.area)
            self.moments.now = now
        return places

    def later_places(self) -> Iterator[Place]:
        """Each game adds its own pieces."""
        sample = Box.square(0, 0, 150)
        for picture in (
            *self.pictures,
            "icons/star",
            "icons/sparkle",
            "icons/hand-point",
            "icons/hand-press",
        ):
            yield Place(picture, Picture(picture), sample)

    def prompt(self) -> Prompt:
        asking = self.asking()
        person = None if asking.seat is None else self.people[asking.seat]
        text = self._remark[0] if self._remark else self._sentence(asking)
        if person and not self._remark:
            text = self.words("prompt.addressed", player=person.name, sentence=text)
        colour = theme.mix(person.colour, theme.WHITE, 0.45) if person else theme.CREAM
        face = person.face if person else None
        return Prompt(text, asking.picture, face, theme.CREAM if self._remark else colour)

    def play(self, command: Command) -> bool:
        seat, by_person = self.match.actor, self.a_person_decides
        try:
            self.host.play(command)
        except IllegalMove as refusal:
            self.bots_wait |= refusal.reason == "too-long"
            self.refuse(refusal.reason)
            return False
        if by_person:
            self.claims.claim(self.table.hands.acting, seat)
            if self.match.actor != seat:
                self.table.kit.manners.hush()
        self._moved(self._moments_of(self.host.beats(self.match.moves, self.viewer)))
        return True

    def undo(self) -> None:
        if self.host.can_undo and not self.watched:
            beats = self.host.beats(self.match.moves, self.viewer)
            self.host.undo()
            self.table.stop_ghosts()
            self._moved([Moment(beat.view, seconds=0.1) for beat in reversed(beats[:-1])])

    def look_as(self, viewer: int | None) -> None:
        self.viewer = viewer
        self.moments.jump(self.match.view(viewer))

    def show_move(self, move: int) -> None:
        self.moments.play(self._moments_of(self.host.beats(move, self.viewer)))

    def refuse(self, reason: str) -> None:
        self.table.play("refuse")
        self.remark(self.words(f"refusal.{reason}"))

    def remark(self, text: str, *spoken: str, aloud: bool = True) -> None:
        """Takes the prompt's place for a while."""
        self._remark = text, _REMARK_SECONDS
        if aloud and not self.table.is_silent():
            self.stage.say(*spoken or (text,))
        self.refresh()

    def repeat(self) -> None:
        self._remark = self._said = None
        self._quiet, self._reminded = _REMINDERS[0], 0
        self.refresh()
        self._speak()

    def reseated(self) -> None:
        self.people = people_of(self.match.seats, self.stage)
        self._bot_hand.forget()
        self._said = None
        self.refresh()

    def pause(self) -> None:
        self.stage.stack.push(PauseSheet(self.stage, self.host, self.reseated))

    def open_rules(self) -> None:
        self.stage.stack.push(RulebookSheet(self.stage, self.match.game, self.pages()))

    def open_history(self) -> None:
        self.stage.stack.push(HistorySheet(self.stage, self.told()))

    def mime(self, script: Script | None) -> None:
        if script:
            start = self.area.x, self.area.bottom - 60
            self.table.ghost(REMINDER_GHOST).perform(script, start, mimes=True)

    def handle(self, event: Input) -> bool:
        if is_deliberate(event):
            self._quiet, self._reminded = 0.0, 0
            self.table.ghost(REMINDER_GHOST).stop()
            if self.a_person_decides:
                self.moments.hurry()
        return super().handle(event)

    def pushed(self, verb: Verb) -> None:
        if verb is Verb.UNDO:
            self.undo()
        elif verb in (Verb.BACK, Verb.MENU):
            self.stage.go.home() if self.watched else self.pause()

    def update(self, seconds: float) -> None:
        pace = self.bot_speed * (self.stage.settings.bot_speed if self.host.bot_decides else 1)
        self.moments.step(seconds * self.table.kit.speed * min(pace, 2.0))
        if self._remark:
            text, left = self._remark
            self._remark = (text, left - seconds) if left > seconds else None
            if self._remark is None:
                self.refresh()
        if self.watched or not self.moments.caught_up or self.is_waiting():
            return
        self._speak()
        if self.match.over:
            self._end(seconds)
        elif self.host.bot_decides and not self.bots_wait:
            actor = self.match.actor
            self._bot_hand.step(seconds, pace, self.place_of(actor), self.people[actor].colour)
        elif self.a_person_decides:
            self._remind(seconds)

    def close(self) -> None:
        self.host.close()

    def _seat_marks(self, places: dict[Key, Place]) -> Iterator[Place]:
        """On a portrait: the pad that has claimed it, or an invitation to take over from a bot."""
        invites = self.stage.go.is_public and self.host.people and not self.match.over
        for seat, person in enumerate(self.people):
            face = places["face", seat]
            corner = Box.square(face.box.x + 30, face.box.y + 28, 38)
            if seat in self.claims.owners:
                yield Place(("pad", seat), Picture("icons/gamepad"), corner, face.z + 1)
            elif invites and person.is_bot and face.grip and face.grip.idle:
                yield Place(("join", seat), Picture("icons/plus"), corner, face.z + 1)
                ask = partial(ask_who_plays, self.stage, self.host, seat, self.reseated)
                yield replace(face, grip=Grip(ask))

    def _moments_of(self, beats: Sequence[Beat]) -> list[Moment]:
        return [*self.choreograph(beats), Moment(beats[-1].view)]

    def _moved(self, moments: list[Moment]) -> None:
        self._remark = None
        self._quiet, self._reminded = 0.0, 0
        self._bot_hand.forget()
        self.moments.play(moments)

    def _moment_shown(self, moment: Moment) -> None:
        if moment.seconds or moment.flourish or self.moments.caught_up:
            self.refresh()
        if moment.sound:
            self.table.play(moment.sound)
        self.react(moment)

    def _lesson(self, asking: Asking) -> str | None:
        return self.guide.lesson(asking) if self.guide and self.moments.caught_up else None

    def _sentence(self, asking: Asking) -> str:
        return self._lesson(asking) or self.words(f"prompt.{asking.key}")

    def _speak(self) -> None:
        asking = self.asking_aloud()
        if asking != self._said:
            same_seat = isinstance(self._said, Asking) and self._said.seat == asking.seat
            self._said = asking
            name = "" if asking.seat is None or same_seat else self.people[asking.seat].spoken
            if not self.host.bot_decides or self._lesson(asking):
                self.stage.say(name, self._sentence(asking))

    def _remind(self, seconds: float) -> None:
        ghost = self.table.ghost(REMINDER_GHOST)
        self._quiet = 0.0 if self.table.hands.holds else self._quiet + seconds
        times = _LESSON_REMINDERS if self._lesson(self.asking()) else _REMINDERS
        due = self._reminded < len(times) and self._quiet >= times[self._reminded]
        if due and not ghost.busy and not self.table.hands.chosen:
            self._reminded += 1
            self.mime(self.reminder(ghost))

    def _end(self, seconds: float) -> None:
        before, self._results_due = self._results_due, self._results_due - seconds
        if before > 0 >= self._results_due:
            results = self.guide.ended(self.results) if self.guide else self.results()
            if results:
                self.stage.stack.push(results)

    def _allows(self, pointer: Pointer, grip: Grip) -> bool:
        if grip.seat is None:
            return True
        if self.host.bot_decides or self.watched:
            return pointer.kind == "ghost"
        return self.claims.allows(pointer, grip.seat)
