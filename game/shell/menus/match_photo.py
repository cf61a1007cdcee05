"""A kept match as a photo: who is playing, how far they are, and who won."""

from collections.abc import Iterator
from typing import NamedTuple

from game.core.seats import Seat
from game.shell.people import Person
from game.table import theme
from game.table.drawing.canvas import Canvas, Look
from game.table.drawing.looks import Picture, Shape
from game.table.drawing.materials import paper
from game.table.geometry import Box
from game.text.lettering import Align
from game.text.plain import letters_of

SIZE = (300.0, 230.0)
_WINDOW = Box.at(10, 10, 280, 176)
_NAME, _SMALLEST_NAME = 23.0, 19.0
# More stars than this would be too small to count, and more rows too low for two lines.
_MOST_STARS, _MOST_TALL_ROWS = 10, 3


class Thumbnail(NamedTuple):
    """A match in small. `ground` and `things` are art keys."""

    ground: str
    things: tuple[str, ...]
    progress: str
    # In a race: each seat's stars, and how many win.
    stars: tuple[int, ...] = ()
    goal: int = 0
    # For a team: how it is doing, in place of the things.
    tally: Look | None = None


class MatchPhoto(Look, frozen=True):
    """It shows only what any onlooker could see."""

    thumbnail: Thumbnail
    text: str
    icon: str
    seats: tuple[Seat, ...] = ()
    winners: tuple[int, ...] = ()
    people: tuple[Person, ...] = ()

    def paint(self, canvas: Canvas) -> None:
        paper(canvas, canvas.plan(SIZE[0]), 8)
        canvas.picture(self.thumbnail.ground, _WINDOW, "cover")
        self._paint_race(canvas) if self.thumbnail.stars else self._paint_team(canvas)
        canvas.picture(f"icons/{self.icon}", Box.square(32, 206, 36))
        canvas.text(self.text, Box.between(56, 188, 290, 224), 26)

    @property
    def outline(self) -> Look:
        return Shape(0.03)

    def _paint_race(self, canvas: Canvas) -> None:
        room, count = _WINDOW.inset(4), len(self.people)
        tall = count <= _MOST_TALL_ROWS
        if tall:
            room, side = room.cut_left(room.width - 44)
            for thing in self.thumbnail.things[:1]:
                canvas.picture(thing, Box(side.x + 2, side.bottom - 28, 46, 56))
        height = min(room.height, count * 60)
        for seat, row in enumerate(
            Box(*room.centre, room.width, height).rows(count, 3) if count else ()
        ):
            canvas.rounded(row, min(18, row.height / 2), theme.CREAM, 0.94)
            face, rest = row.cut_left(row.height, 4)
            rest = rest.moved(-3, 0).inset(3, 1)
            name, track = (
                rest.cut_top(0.54 * rest.height) if tall else rest.cut_left(0.52 * rest.width, 4)
            )
            _write_name(canvas, self._names(seat), name, "left")
            self._paint_stars(canvas, track, seat, one_by_one=tall)
            self._paint_face(canvas, face, seat)

    def _paint_stars(self, canvas: Canvas, track: Box, seat: int, one_by_one: bool) -> None:
        stars, goal = self.thumbnail.stars[seat], max(1, self.thumbnail.goal)
        if goal <= (_MOST_STARS if one_by_one else _MOST_STARS // 2):
            side = min(track.height, track.width / goal)
            for index in range(goal):
                box = Box.square(track.left + (index + 0.5) * side, track.y - 1, side + 1)
                if index < stars:
                    canvas.picture("icons/star", box)
                else:
                    canvas.rounded(box.scaled(0.42), side, theme.CUT_EDGE)
            return
        bar = Box(*track.centre, track.width, 12)
        reached = 12 + (bar.width - 24) * min(1, stars / goal)
        canvas.plate(bar, 6, theme.WHITE, 1.5)
        canvas.plate(bar.cut_left(reached)[0], 6, theme.wool(self.people[seat].colour), 1.5)
        canvas.picture("icons/star", Box.square(bar.left + reached, bar.y - 1, 25))

    def _paint_team(self, canvas: Canvas) -> None:
        top, foot = _WINDOW.inset(4).cut_top(96, 2)
        things = self.thumbnail.things
        if self.thumbnail.tally:
            canvas.look(self.thumbnail.tally, top)
        for thing, cell in zip(things, top.grid(len(things), 86, 92, 2), strict=True):
            canvas.picture(thing, cell)
        for seat, cell in enumerate(foot.columns(len(self.people), 2) if self.people else ()):
            face, slip = cell.cut_top(cell.height - 26)
            slip = Box(*slip.centre, min(slip.width, 200), slip.height)
            self._paint_face(canvas, face.fit(1, 1).moved(0, 3), seat)
            canvas.rounded(slip, 8, theme.CREAM)
            _write_name(canvas, self._names(seat), slip.inset(3, 0), "centre")

    def _names(self, seat: int) -> Iterator[str]:
        """Shorter and shorter. Of two who share a first word, each keeps the last."""
        name = self.people[seat].name
        yield name
        first, *rest = name.split(" ")
        is_shared = sum(each.name.split(" ")[0] == first for each in self.people) > 1
        word = rest[-1] if is_shared and rest and rest[-1].isalpha() else first
        yield word
        letters = list(letters_of(word))[:20]
        yield from ("".join(letters[:count]) + "…" for count in range(len(letters) - 1, 0, -1))

    def _paint_face(self, canvas: Canvas, box: Box, seat: int) -> None:
        canvas.look(self.people[seat].face, box)
        if seat in self.winners:
            side = max(30, 0.7 * box.width)
            crown = Box.square(box.x - 0.2 * box.width, box.top + 0.02 * side, side)
            canvas.look(Picture("icons/crown"), crown, -16)


def _write_name(canvas: Canvas, names: Iterator[str], box: Box, align: Align) -> None:
    """Shortened, rather than shrunk until nobody can read it."""
    for text in names:
        fitted = canvas.lettering.fit(
            text, canvas.pixels(box), _NAME * canvas.scale, True, 1, align
        )
        if not fitted.cut and fitted.pixels >= int(_SMALLEST_NAME * canvas.scale):
            canvas.text(text, box, _NAME, align=align)
            return
