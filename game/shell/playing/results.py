"""The end of a match: who won, the story of how, and what to do next."""

from collections.abc import Callable, Iterator, Sequence

from game.host.host import AnyHost
from game.shell.album.arrivals import Arrivals
from game.shell.bar import Control
from game.shell.good_night import is_the_last_game
from game.shell.menus.languages import language_controls
from game.shell.people import Person
from game.shell.sheet import ON_SHEET, Sheet
from game.shell.stage import Stage
from game.table.drawing.canvas import Look
from game.table.drawing.looks import Label, Nothing, Picture
from game.table.geometry import Box
from game.table.motion.place import Action, Grip, Key, Place
from game.table.widgets import button

_CONFETTI = ("icons/star", "icons/heart", "items/balloon", "items/jewel")
_NO_STORY = Nothing()
_ALBUM = 190.0


class ResultsSheet(Sheet):
    size = (1500.0, 940.0)
    closable = leads_back = False
    # The albums wait this long for the cheering.
    albums_after = 3.0
    # On a kiosk the visitors' own picture follows, after so many seconds, and has the ways on.
    souvenir: "Callable[[], ResultsSheet] | None" = None
    souvenir_after = 6.0

    def __init__(
        self,
        stage: Stage,
        host: AnyHost,
        *,
        title: str,
        spoken: str,
        mascot: str = "icons/crown",
        scores: Sequence[tuple[Person, str]] = (),
        story: Look = _NO_STORY,
        offers: Sequence[Control] = (),
    ) -> None:
        super().__init__(stage, title, "icons/crown" if host.match.winners else "icons/moon")
        self._host, self._spoken, self._mascot = host, spoken, mascot
        self._scores, self._story, self._offers = scores, story, offers
        self._after_lesson: Action | None = None
        self._arrivals, self._shown_for = Arrivals(stage, host, self.table, self.key_of), 0.0

    @property
    def busy(self) -> bool:
        return super().busy or self.souvenir is not None

    def key_of(self, seat: int, find: str) -> Key:
        """Of the piece that shows a photo or a toy which that seat has found."""
        return None

    def later_places(self) -> Iterator[Place]:
        return self._arrivals.later_places()

    def update(self, seconds: float) -> None:
        self._shown_for += seconds * self.table.kit.speed
        if self._arrivals.step(self._shown_for - self.albums_after):
            self.refresh()
        if self._shown_for > self.souvenir_after:
            self._show_the_souvenir()

    def end_a_lesson(self, play: Action) -> None:
        """The way on is then to a real game."""
        self._after_lesson, self._spoken = play, self.words("lesson.finished")

    @property
    def headline(self) -> str:
        """For results with room for only one line."""
        return self.words.paragraph(self.title, self._spoken) if self._after_lesson else self.title

    def reword(self) -> None:
        super().reword()
        self._spoken = self.words.again(self._spoken)

    def surfaced(self) -> None:
        self.stage.say(self._spoken)
        self._celebrate()

    def contents(self, room: Box) -> Iterator[Place]:
        podium = Box.at(room.left, room.top, room.width, 220)
        mascot, *cells = podium.grid(len(self._scores) + 1, 220, 220, 14)
        yield Place(
            "mascot", Picture(self._mascot), mascot, ON_SHEET, grip=Grip(self._celebrate, idle=True)
        )
        for seat, ((person, score), cell) in enumerate(zip(self._scores, cells, strict=True)):
            face = Box.square(cell.x, cell.top + cell.height * 0.44, cell.height * 0.56)
            yield Place(("face", seat), person.face, face, ON_SHEET, rise=3, delay=0.08 * seat)
            plate = Box.between(cell.left, face.bottom, cell.right, cell.bottom)
            yield Place(("name", seat), Label(person.name, 28), plate, ON_SHEET)
            if score:
                badge = Box(face.right, face.bottom - 22, 66, 52)
                yield Place(
                    ("score", seat), Label(score, 34, ground=person.colour), badge, ON_SHEET + 1
                )
            if seat in self._host.match.winners:
                crown = Box.square(face.x - 22, face.top - 6, face.width * 0.56)
                yield Place(
                    ("crown", seat), Picture("icons/crown"), crown, ON_SHEET + 1, -14, delay=0.5
                )
        row = Box.at(room.left, room.bottom - 170, room.width, 170)
        story = Box.between(room.left, podium.bottom + 8, room.right, row.top - 22)
        yield Place(
            "story",
            self._story,
            story.fit(room.width, min(story.height, 560)),
            ON_SHEET,
            fixed=True,
        )
        if self._after_lesson:
            words, row = row.fit(1000, 170).columns(2, 20)
            yield Place("learnt", Label(self._spoken, 44, lines=2), words, ON_SHEET)
        ways = self.ways_on()
        for way, cell in zip(ways, row.grid(len(ways), 250, 170, 20), strict=True):
            yield self.token(way.name, cell, way.icon, way.tap, main=way is ways[0])

    def ways_on(self) -> list[Control]:
        """The first is the suggested one."""
        go, match = self.stage.go, self._host.match
        if self.souvenir:
            return [Control("take-photo", "camera", self._show_the_souvenir)]
        if is_the_last_game(self.stage):
            return [Control("good-night", "bed", self._after_lesson or go.home)]
        if self._after_lesson:
            return [Control("play", "play", self._after_lesson), Control("home", "home", go.home)]
        offers = [Control("rematch", "again", lambda: go.start(match.rematch())), *self._offers]
        offers += [] if go.is_public else [Control("watch", "eye", lambda: go.replay(match))]
        return [*offers, Control("home", "home", go.home)]

    def lay_out_ways(self, room: Box, *extras: Control) -> Iterator[Place]:
        """For results that lie on the table: one large button, and round ones beside it."""
        first, *rest = self.ways_on()
        book = _ALBUM * self._arrivals.is_kept
        if room.height > room.width:
            others, main = room.inset(0, 24).cut_top(room.height - 48 - 200, 16)
            album, others = others.cut_top(book, 8)
        else:
            album, row = room.fit(640 + book, 170).cut_left(book)
            others, main = row.cut_left(420, 20)
        if book:
            yield from self._arrivals.lay_out(album, self.area)
        yield self.token(first.name, main, first.icon, first.tap, main=True)
        # A visitor's results move on by themselves.
        small = [*extras, *([] if self.souvenir else language_controls(self.stage)), *rest]
        for way, cell in zip(small, others.grid(len(small), 96, 96, 14), strict=True):
            yield button(way.name, cell, way.icon, way.tap, self.words(f"button.{way.name}"))

    def _show_the_souvenir(self) -> None:
        souvenir, self.souvenir = self.souvenir, None
        if souvenir:
            self.stage.stack.push(souvenir())

    def _celebrate(self) -> None:
        if self._host.match.winners:
            for index, picture in enumerate(_CONFETTI):
                at = self.area.width * (index + 1) / 5, self.area.y + 120
                self.table.burst(picture, at, 9, 1150, 52)
