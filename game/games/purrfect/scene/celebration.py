"""The end of a match, on the table. The chart of how it went is one touch away."""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from game.games.purrfect.content.little import is_little
from game.games.purrfect.rules.setup import Setup
from game.games.purrfect.rules.view import Ending, View
from game.games.purrfect.scene import story
from game.games.purrfect.scene.awards import AWARDS, awards
from game.games.purrfect.scene.keys import AlbumCard
from game.games.purrfect.scene.layout import Spread
from game.games.purrfect.scene.mats import Score
from game.games.purrfect.scene.photo_line import peg_up
from game.games.purrfect.scene.souvenir import souvenir_of
from game.shell.bar import Control
from game.shell.people import Portrait
from game.shell.playing.confetti import fallen_confetti
from game.shell.playing.presenter import Playing
from game.shell.playing.results import ResultsSheet
from game.shell.seating import FIGURE, lay_rug
from game.table import theme
from game.table.drawing.canvas import Canvas, Look
from game.table.drawing.looks import Puppet
from game.table.drawing.materials import Dyed, Note
from game.table.furnishing import lay_the_table
from game.table.geometry import Box
from game.table.input.inputs import Verb
from game.table.motion.acting import Mood
from game.table.motion.place import Grip, Key, Place
from game.table.theme import Colour, Layer
from game.text.plain import length_of

_WINNER, _OTHER, _BELOW = 410.0, 264.0, 96.0
_CHEERS_FOR = 9.0


class Rosette(Look, frozen=True):
    picture: str
    colour: Colour

    def paint(self, canvas: Canvas) -> None:
        canvas.plan(100)
        Dyed("props/rosette", theme.wool(self.colour)).paint(canvas)
        canvas.rounded(Box.square(50, 50, 62), 31, theme.CREAM)
        canvas.picture(self.picture, Box.square(50, 50, 48))


class Celebration(ResultsSheet):
    fills_the_screen = True

    def __init__(self, scene: Playing[Setup, View], spread: Spread) -> None:
        view, words, match = spread.view, scene.stage.words, scene.host.match
        winners = words.listed(scene.people[seat].name for seat in view.winners)
        why = "" if view.ending is Ending.STARS else words(f"results.{view.ending}")
        history, seated = match.history(None), zip(scene.people, view.players, strict=True)
        stars = story.stars_by_round(history, match.setup)
        super().__init__(
            scene.stage,
            scene.host,
            title=words.paragraph(why, words("results.wins", len(view.winners), players=winners)),
            spoken=words("results.well-played"),
            mascot="cat/happy",
            scores=[(person, str(player.stars)) for person, player in seated],
            story=story.Race(tuple(p.face for p in scene.people), stars, words("results.round")),
        )
        self._scene, self._spread, self._awards = scene, spread, awards(history, match.setup)
        # The table is swept before anything comes onto it.
        self._has_begun = self._shows_the_chart = False
        self._cheering = _CHEERS_FOR
        if scene.stage.go.is_public and scene.host.people:
            self.souvenir = partial(souvenir_of, scene)

    def surfaced(self) -> None:
        self._has_begun = True
        self.refresh()
        super().surfaced()

    def reword(self) -> None:
        super().reword()
        self._scores = [
            (person, stars)
            for person, (_, stars) in zip(self._scene.people, self._scores, strict=True)
        ]
        self._story = replace(self._story, heading=self.words("results.round"))

    def first_places(self) -> Iterator[Place]:
        yield from lay_the_table(self.area)
        yield from self._on_the_table(self.area)

    def lay_out(self, area: Box) -> Iterator[Place]:
        yield from lay_the_table(area)
        if self._shows_the_chart:
            yield from super().lay_out(area)
        elif self._has_begun:
            yield from self._on_the_table(area)

    def key_of(self, seat: int, find: str) -> Key:
        return AlbumCard(seat, find, 0)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        before, self._cheering = self._cheering, self._cheering - seconds
        if before > 0 >= self._cheering:
            self.refresh()

    def put_away(self) -> None:
        self._show_the_chart(False)

    def pushed(self, verb: Verb) -> None:
        if verb in (Verb.BACK, Verb.MENU):
            self.put_away()

    def _show_the_chart(self, wanted: bool) -> None:
        self._shows_the_chart = self.closable = wanted
        self.refresh()

    def _on_the_table(self, area: Box) -> Iterator[Place]:
        spread, winners = self._spread, list(self._spread.view.winners)
        others = [seat for seat in range(len(spread.people)) if seat not in winners]
        if area.width > area.height:
            line, rest = area.inset(0, 14).cut_top(area.height * 0.33, area.height * 0.04)
            rest, ways = rest.inset(24, 12).cut_left(rest.width - 48 - 216, 16)
            guests, title = rest.cut_top(rest.height - 90, 6)
            half = len(others) // 2
            rows = [(guests, [*others[:half], *winners, *others[half:]])]
        else:
            line, rest = area.inset(0, 14).cut_top(area.height * 0.29)
            guests, rest = rest.inset(24, 16).cut_top(rest.height - 330, 10)
            title, ways = rest.cut_top(110, 10)
            rows = list(zip(guests.cut_top(guests.height * 0.6), (winners, others), strict=True))
        photos = [
            (
                replace(place, grip=place.grip and replace(place.grip, tap=None)),
                spread.people[key.seat],
            )
            for key, place in spread.places.items()
            if isinstance(key, AlbumCard)
        ]
        yield from fallen_confetti(guests, Layer.FURNITURE - 1)
        yield from peg_up(photos, line)
        banner = Box(
            rows[0][0].x, title.y, min(guests.width, 160 + 27 * length_of(self.title)), title.height
        )
        yield Place("title", Note(self.title, 54, theme.BUTTER, 2), banner, angle=-1, rise=4)
        for room, seats in rows:
            yield from self._row(room, seats)
        chart = Control("chart", "chart", partial(self._show_the_chart, True))
        yield from self.lay_out_ways(ways, *([] if self.souvenir else [chart]))

    def _row(self, room: Box, seats: Sequence[int]) -> Iterator[Place]:
        # Among the littlest, nobody is drawn smaller for losing.
        other = _WINNER if is_little(self._spread.faces.deck) else _OTHER
        widths = [_WINNER if seat in self._spread.view.winners else other for seat in seats]
        if not widths:
            return
        scale = min(
            1.0, room.width / (sum(widths) * 1.08), (room.height - _BELOW) / max(widths) / 1.16
        )
        gap = min(90, (room.width - sum(widths) * scale) / len(widths))
        left = room.x - (sum(widths) * scale + gap * (len(widths) - 1)) / 2
        foot = min(room.bottom, room.y + 330) - _BELOW
        for seat, width in zip(seats, widths, strict=True):
            side = width * scale
            yield from self._guest(seat, Box.at(left, foot - side, side, side))
            left += side + gap

    def _guest(self, seat: int, rug: Box) -> Iterator[Place]:
        spread, award = self._spread, self._awards[seat]
        person, won = self._scene.people[seat], seat in spread.view.winners
        yield lay_rug(("rug", seat), person.colour, rug)
        figure = (
            rug.scaled(1.0 if won or is_little(spread.faces.deck) else 0.84)
            .fit(*FIGURE)
            .moved(0, -0.16 * rug.height)
        )
        kind_words = self.words(f"award.{award}")
        grip = Grip(partial(self.stage.say, person.spoken, kind_words), idle=True)
        look = Puppet(person.figure, hat="props/crown" if won else person.hat)
        yield Place(
            Portrait(seat), look, figure, Layer.PIECES + 3, rise=14, grip=grip, hops=True,
            material="wood", start=spread.places[Portrait(seat)].box,
            mood=Mood.DELIGHTED if self._cheering > 0 else Mood.EAGER,
        )  # fmt: skip
        z, pale = Layer.PIECES + 4, theme.mix(person.colour, theme.WHITE, 0.7)
        name = Box(rug.x, rug.bottom - 30, min(rug.width, 90 + 18 * length_of(person.name)), 54)
        yield Place(("name", seat), Note(person.name, 34, pale, 2), name, z + 1, rise=2)
        praise = Box(rug.x, rug.bottom + 44, min(rug.width + 10, 300), 76)
        yield Place(("praise", seat), Note(kind_words, 27, lines=2), praise, z, rise=2, grip=grip)
        side = 0.34 * rug.width
        score = Box.square(
            rug.right - side * 0.35, min(rug.y + side * 0.45, name.top - side * 0.6), max(64, side)
        )
        stars = Score(spread.view.players[seat].stars)
        yield Place(("score", seat), stars, score, z, rise=4, delay=0.6, material="star")
        rosette = Box(rug.left + side * 0.35, score.y + 6, side, side * 1.3)
        badge = Rosette(AWARDS[award], person.colour)
        yield Place(("rosette", seat), badge, rosette, z, -6, rise=4, delay=0.9, grip=grip)
