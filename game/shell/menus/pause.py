"""The pause menu, and changing who sits in a seat."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from game.host.host import AnyHost
from game.shell.bar import Control
from game.shell.good_night import is_the_last_game
from game.shell.menus.comfort_tokens import lay_out_comforts
from game.shell.menus.languages import language_controls
from game.shell.menus.settings import SettingsSheet, knock_for_grown_ups
from game.shell.people import people_of
from game.shell.sheet import ON_SHEET, Question, Sheet
from game.shell.stage import Stage
from game.table.drawing.looks import Label
from game.table.geometry import Box
from game.table.motion.place import Action, Place
from game.table.widgets import button

LEVELS = ("easy", "medium", "hard")
_PUBLIC_SIZE, _COMFORTS = (1040.0, 840.0), 200.0


def ask_who_plays(stage: Stage, host: AnyHost, seat: int, reseated: Action) -> None:
    def reseat(level: str | None) -> None:
        host.reseat(seat, replace(host.match.seats[seat], bot=level))
        reseated()

    answers = [Control("take-seat", "person", partial(reseat, None))]
    if not stage.go.is_public:
        answers += [
            Control(f"bot-{each}", f"portraits/bot-{each}", partial(reseat, each))
            for each in LEVELS
        ]
    face = people_of(host.match.seats, stage)[seat].face
    stage.stack.push(Question(stage, stage.words("question.who-plays"), face.picture, answers))


class PauseSheet(Sheet):
    size = (1460.0, 700.0)

    def __init__(self, stage: Stage, host: AnyHost, reseated: Action) -> None:
        super().__init__(stage, stage.words("pause.title"), "cat/sleep")
        self._host, self._reseated = host, reseated
        if stage.go.is_public:
            self.size = _PUBLIC_SIZE

    def contents(self, room: Box) -> Iterator[Place]:
        stage, go = self.stage, self.stage.go
        choices = [Control("resume", "play", self.put_away), *language_controls(stage)]
        if go.is_public:
            room, foot = room.cut_top(room.height - _COMFORTS, 20)
            yield from lay_out_comforts(stage, [self._host.match.game.name], foot)
        else:
            choices.append(Control("settings", "settings", self._open_settings))
            knock = partial(knock_for_grown_ups, stage, self._reseated)
            choices.append(Control("grown-ups", "lock", knock))
        if is_the_last_game(stage):
            choices.append(Control("good-night", "bed", self._ask_to_go_to_bed))
        else:
            leave = go.home if self._host.journal else self._ask_to_leave
            choices.append(Control("home", "home", leave))
        people = people_of(self._host.match.seats, stage)
        seats = [seat for seat, person in enumerate(people) if person.is_bot or not go.is_public]
        top = Box.at(room.left, room.top, room.width, room.height * (0.52 if seats else 1))
        for (name, icon, tap, _), cell in zip(
            choices, top.grid(len(choices), 300, 240, 30), strict=True
        ):
            yield self.token(name, cell, icon, tap, main=name == "resume")
        row = Box.between(
            room.left, top.bottom + (10 if go.is_public else 56), room.right, room.bottom
        )
        if not go.is_public:
            line = Box.at(room.left, row.top - 52, room.width, 44)
            yield Place("seats", Label(self.words("pause.seats"), 28), line, ON_SHEET)
        for seat, cell in zip(seats, row.grid(len(seats), 200, 170, 16), strict=True):
            person = people[seat]
            ask = partial(ask_who_plays, stage, self._host, seat, self._reseated)
            picture, key = person.face.picture, ("seat", seat)
            yield button(key, cell, picture, ask, person.name, labelled=True, colour=person.colour)

    def _open_settings(self) -> None:
        self.stage.stack.push(SettingsSheet(self.stage, self._reseated))

    def _ask_to_go_to_bed(self) -> None:
        """A child cannot take this back, so one stray tap must not do it."""
        answers = [
            Control("resume", "play", self.put_away),
            Control("good-night", "bed", self.stage.go.home),
        ]
        question = Question(self.stage, self.words("question.bed"), "icons/moon", answers)
        self.stage.stack.push(question)

    def _ask_to_leave(self) -> None:
        answers = [
            Control("resume", "play", self.put_away),
            Control("leave", "door", self.stage.go.home),
        ]
        # At home every other match is kept, so a family must be told that a lesson is not.
        text = self.words("question.leave" if self.stage.go.is_public else "question.unsaved")
        self.stage.stack.push(Question(self.stage, text, "icons/home", answers))
