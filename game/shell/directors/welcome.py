"""What a kiosk shows a visitor: the boxes, or a sign that it is closed."""

from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from functools import partial
from random import Random

from game.shell.bar import Prompt, lay_out_bar
from game.shell.menus.shelf import lay_out_room
from game.shell.stack import Scene
from game.shell.stage import Stage
from game.storage.opening_hours import DAYS
from game.table import theme
from game.table.drawing.looks import Label, Picture, Puppet
from game.table.geometry import Box, Point
from game.table.motion.place import Action, Grip, Place
from game.table.theme import Layer

_CAT_LINGERS = 1.6
_SIGN_MOVES_AFTER = 20.0


class Welcome(Scene):
    music = "shelf"

    def __init__(self, stage: Stage, games: Sequence[str], pick: Callable[[str], object]) -> None:
        super().__init__(stage.kit)
        self._stage, self._games, self._pick = stage, games, pick
        # The cat comes up under the waking finger, so that more tapping only strokes it.
        self.finger: Point | None = None
        self._since_stroke = 0.0

    def lay_out(self, area: Box) -> Iterator[Place]:
        stage = self._stage
        picks: dict[str, Action] = {game: partial(self._pick, game) for game in self._games}
        yield from lay_out_room(stage, area, picks, area.bottom - 220)
        box = Box.square(*(self.finger or (area.x, area.bottom - 150)), 260).kept_inside(area)
        grip = Grip(self._stroke, idle=True, repeats=True)
        yield Place(
            "cat",
            Puppet("cat/sit"),
            box,
            Layer.CONTROLS + 1,
            rise=6,
            grip=grip,
            hops=True,
            material="wood",
        )
        yield from lay_out_bar(
            stage, area, Prompt(stage.words("shelf.prompt"), "app/icon"), self._speak
        )

    def surfaced(self) -> None:
        if self.finger:
            self._stroke()
        self._speak()

    def update(self, seconds: float) -> None:
        self._since_stroke += seconds
        if self.finger and self._since_stroke > _CAT_LINGERS:
            self.finger = None
            self.refresh()

    def _speak(self) -> None:
        self._stage.say(self._stage.words("shelf.prompt"))

    def _stroke(self) -> None:
        at, self._since_stroke = self.table.pieces.placed["cat"].position, 0.0
        self.table.play("purr", at)
        self.table.burst("icons/heart", at, 6, 560, 48)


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
