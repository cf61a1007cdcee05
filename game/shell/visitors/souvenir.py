"""The last thing that visitors see: a large picture of their own, which is kept nowhere."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from game.host.host import AnyHost
from game.shell.bar import Control
from game.shell.playing.confetti import fallen_confetti
from game.shell.playing.match_scene import MatchScene
from game.shell.playing.results import ResultsSheet
from game.shell.stage import Stage
from game.table import theme
from game.table.drawing.looks import Shape
from game.table.drawing.materials import Note
from game.table.furnishing import lay_the_table
from game.table.geometry import Box
from game.table.motion.place import Place
from game.table.theme import Layer
from game.text.plain import length_of

# The height of the film that lies over a picture until it has developed.
FILM = Layer.PIECES + 50
_BLANK_FOR, _DEVELOPS_IN = 0.3, 1.4
# A finger that is still tapping must not end it, and a parent needs time to find a camera.
_WAYS_AFTER, _ADMIRED_FOR = 3.0, 20.0


class Souvenir(ResultsSheet):
    fills_the_screen = True

    def __init__(
        self,
        stage: Stage,
        host: AnyHost,
        title: str,
        pictures: Callable[[Box], Iterable[Place]],
        offers: Sequence[Control] = (),
    ) -> None:
        """`pictures` lays them out in the room that it is given, each under its `film`."""
        super().__init__(stage, host, title=title, spoken=title, offers=offers)
        self._pictures, self._age = pictures, 0.0

    @property
    def busy(self) -> bool:
        return super().busy or self._age < _WAYS_AFTER

    @property
    def is_fresh(self) -> bool:
        return self._age < _ADMIRED_FOR

    def surfaced(self) -> None:
        self.table.play("shutter")
        super().surfaced()

    def update(self, seconds: float) -> None:
        before, self._age = self._age, self._age + seconds
        if before < _BLANK_FOR <= self._age:
            self.table.play("develop")
        if any(before < cue <= self._age for cue in (_BLANK_FOR, _WAYS_AFTER)):
            self.refresh()

    def lay_out(self, area: Box) -> Iterator[Place]:
        if area.width > area.height:
            room, ways = Box(*area.centre, 1872, area.height - 44).cut_left(1636, 20)
            ways = Box(*ways.centre, 196, 760)
        else:
            room, ways = area.inset(24, 50).cut_top(area.height - 310, 30)
        banner, room = room.cut_top(92, 22)
        yield from lay_the_table(area)
        yield from fallen_confetti(area.inset(30), Layer.FURNITURE - 1)
        banner = Box(
            *banner.centre, min(banner.width, 160 + 27 * length_of(self.title)), banner.height
        )
        yield Place("title", Note(self.title, 54, theme.BUTTER, 2), banner, angle=-1, rise=4)
        for place in self._pictures(room):
            if place.z != FILM or self._age < _BLANK_FOR:
                yield place
        if self._age >= _WAYS_AFTER:
            yield from self.lay_out_ways(ways)


def film(window: Box) -> Place:
    return Place(
        ("film", window), Shape(0, theme.GREY), window, FILM, fixed=True, fade_out=_DEVELOPS_IN
    )


def is_celebrating(stage: Stage) -> bool:
    """From a match's last move until its souvenir has been admired, stillness is not absence."""
    table, top = stage.stack.scenes[0], stage.stack.top
    if isinstance(top, Souvenir):
        return top.is_fresh
    if isinstance(top, ResultsSheet):
        return top.souvenir is not None
    return top is table and isinstance(table, MatchScene) and table.match.over
