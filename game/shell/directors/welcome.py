"""What a kiosk shows a visitor: the number of players, and "still there?"."""

import math
from collections.abc import Callable, Iterator
from datetime import datetime
from functools import partial
from random import Random

from game.core.seats import PORTRAITS
from game.shell.people import Face
from game.shell.sheet import ON_SHEET, Sheet
from game.shell.stack import Scene
from game.shell.stage import Stage
from game.storage.opening_hours import DAYS
from game.table import theme
from game.table.drawing.canvas import Canvas, Look
from game.table.drawing.looks import Label, Picture, Shape
from game.table.geometry import Box
from game.table.input.inputs import Input, is_deliberate
from game.table.motion.place import Action, Grip, Place
from game.table.widgets import Token

_SIGN_MOVES_AFTER = 20.0


class Party(Look, frozen=True):
    people: int

    def paint(self, canvas: Canvas) -> None:
        Token("").paint(canvas)
        box = canvas.plan(300)
        for index, cell in enumerate(Box(box.x, 104, 260, 160).grid(self.people, 130, 130, 2)):
            canvas.look(Face(f"portraits/{PORTRAITS[index]}", theme.SEAT_COLOURS[index]), cell)
        canvas.text(str(self.people), Box.between(0, 190, 300, box.bottom - 16), 72)

    @property
    def outline(self) -> Look:
        return Shape(0.24)


class HowMany(Sheet):
    size = (1160.0, 640.0)

    def __init__(self, stage: Stage, game: str, begin: Callable[[int, bool], object]) -> None:
        super().__init__(stage, stage.words("question.how-many"), stage.games[game].box)
        self._begin, self._short = begin, True

    def surfaced(self) -> None:
        self.stage.say(self.title)

    def contents(self, room: Box) -> Iterator[Place]:
        row = Box.at(room.left, room.top, room.width, room.height - 130)
        for people, cell in enumerate(row.grid(3, 320, 310, 30), 1):
            name = self.words("button.party", people)
            grip = Grip(partial(self._begin, people, self._short), speech=(name,))
            yield Place(
                ("people", people),
                Party(people),
                cell,
                ON_SHEET,
                rise=4,
                glow=theme.GLOW,
                grip=grip,
            )
        box = Box(room.x, room.bottom - 50, 440, 96)
        yield self.token("full-game", box, "hourglass", self._swap_length, ticked=not self._short)

    def _swap_length(self) -> None:
        self._short = not self._short
        self.refresh()


class StillThere(Sheet):
    size = (900.0, 620.0)
    closable = False

    def __init__(self, stage: Stage, seconds: float, give_up: Action) -> None:
        super().__init__(stage, stage.words("question.still-there"), "icons/hourglass")
        self._left, self._give_up = seconds, give_up

    def surfaced(self) -> None:
        self.stage.say(self.title)

    def contents(self, room: Box) -> Iterator[Place]:
        top, foot = (
            Box.at(room.left, room.top, room.width, room.height - 150),
            Box(room.x, room.bottom - 66, 480, 124),
        )
        cat, count = top.grid(2, 280, 280, 40)
        yield Place("cat", Picture("cat/sleep"), cat, ON_SHEET)
        yield Place("count", Label(str(math.ceil(self._left)), 170), count, ON_SHEET)
        yield self.token("resume", foot, "hand-press", self.put_away, main=True)

    def handle(self, event: Input) -> bool:
        if is_deliberate(event):
            self.put_away()
        return True

    def update(self, seconds: float) -> None:
        before, self._left = self._left, self._left - seconds
        if self._left <= 0:
            self._give_up()
        elif math.ceil(before) != math.ceil(self._left):
            self.refresh()


class Closed(Scene):
    """A dim sign that wanders, so that it cannot burn in."""

    def __init__(self, stage: Stage, opens: datetime | None, random: Random) -> None:
        super().__init__(stage.kit)
        words, self._random, self._still_for = stage.words, random, 0.0
        self.text: str = words("kiosk.closed")
        if opens:
            day = words(f"weekday.{DAYS[opens.weekday()]}")
            again = words("kiosk.opens", day=day, time=f"{opens:%H:%M}")
            self.text = words.paragraph(self.text, again)

    def lay_out(self, area: Box) -> Iterator[Place]:
        room, uniform = area.inset(400, 220), self._random.uniform
        x, y = uniform(room.left, room.right), uniform(room.top, room.bottom)
        yield Place(("cat", x), Picture("cat/sleep"), Box.square(x, y - 90, 220), opacity=0.4)
        yield Place(
            ("sign", x),
            Label(self.text, 42, theme.GREY, lines=3),
            Box(x, y + 110, 760, 170),
            opacity=0.75,
        )

    def update(self, seconds: float) -> None:
        self._still_for += seconds
        if self._still_for > _SIGN_MOVES_AFTER:
            self._still_for = 0.0
            self.refresh()
