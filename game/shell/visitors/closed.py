"""What a kiosk shows outside its hours."""

from collections.abc import Iterator
from datetime import date, datetime
from random import Random

from game.shell.stack import Scene
from game.shell.stage import Stage
from game.storage.opening_days import DAYS
from game.table import theme
from game.table.drawing.looks import Label, Picture
from game.table.geometry import Box
from game.table.motion.place import Place
from game.text.dates import day_and_month, weekday

_SIGN_MOVES_AFTER = 20.0


class Closed(Scene):
    """A dim sign that wanders, so that it cannot burn in."""

    def __init__(self, stage: Stage, opens: datetime | None, today: date, random: Random) -> None:
        super().__init__(stage.kit)
        words, self._random, self._still_for = stage.words, random, 0.0
        self.text: str = words("kiosk.closed")
        if opens:
            at = f"{opens:%H:%M}"
            if (opens.date() - today).days < len(DAYS):
                again = words("kiosk.opens", day=weekday(words, opens), time=at)
            else:
                again = words("kiosk.opens-on", date=day_and_month(words, opens), time=at)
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
