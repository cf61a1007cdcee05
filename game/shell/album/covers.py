"""The family's albums, closed, for a child to pick their own."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from game.core.seats import Seat
from game.host.host import AnyHost
from game.shell.album.book import Book
from game.shell.album.news import news_of
from game.shell.album.pages import COVER, Cover
from game.shell.bar import Control, Prompt
from game.shell.bar_room import below_bar
from game.shell.family.dressing import Dressing
from game.shell.family.party import seat_for_good
from game.shell.menus.languages import language_controls
from game.shell.people import people_of, person_of
from game.shell.side_table import SideTable
from game.shell.stage import Stage
from game.storage.family import Member
from game.table import theme
from game.table.drawing.looks import Picture
from game.table.drawing.materials import Note
from game.table.furnishing import askew
from game.table.geometry import Box
from game.table.motion.place import Action, Grip, Key, Place
from game.table.theme import Layer
from game.table.widgets import button

_ON_A_TABLE = 8


class Covers(SideTable):
    def __init__(self, stage: Stage, host: AnyHost | None = None) -> None:
        """After a match it has the albums of those who played, and offers one to each guest."""
        super().__init__(stage)
        self._host = host
        self._opened, self._page = set[str](), 0

    def controls(self) -> list[Control]:
        return language_controls(self._stage)

    def contents(self, area: Box) -> Iterator[Place]:
        room = below_bar(area).inset(50, 50)
        yield from self._after(self._host, room) if self._host else self._everyone(room)

    def prompt(self) -> Prompt:
        host, family = self._host, self._stage.family
        has_one = news_of(self._stage, host.match) if host else family.members
        return Prompt(self._words("album.whose" if has_one else "album.make-one"), "icons/album")

    def _everyone(self, room: Box) -> Iterator[Place]:
        members = self._stage.family.members
        tables = -(-len(members) // _ON_A_TABLE)
        if tables > 1:
            room, edge = room.cut_left(room.width - 130)
            name, box = self._words("button.more-players"), Box.square(edge.x + 20, edge.y, 120)
            yield button("more-players", box, "next", self._show_more, name, repeats=True)
        shown = members[self._page % max(1, tables) * _ON_A_TABLE :][:_ON_A_TABLE]
        cells = room.grid(len(shown) + (tables <= 1), *COVER, 40)
        for member, cell in zip(shown, cells, strict=False):
            person = person_of(member, self._stage)
            yield _closed(
                member.key, Cover(person.face, person.name), cell, partial(self._open, member)
            )
        if tables <= 1:
            figure, slip = cells[-1].scaled(0.72).cut_top(cells[-1].height * 0.56, 4)
            name, glow = self._words("button.new-player"), None if members else theme.GLOW
            grip = Grip(self._make_a_player, speech=(name,))
            yield Place(
                "new-player", Picture("figures/blank"), figure, rise=8, glow=glow, grip=grip
            )
            yield Place("slip", Note(name, 34), slip, rise=2, grip=replace(grip, idle=True))

    def _after(self, host: AnyHost, room: Box) -> Iterator[Place]:
        news, people = news_of(self._stage, host.match), people_of(host.match.seats, self._stage)
        seats = sorted((*news, *self._guests(host)))
        for seat, cell in zip(seats, room.grid(len(seats), *COVER, 50), strict=True):
            badge = Box.square(
                cell.right - 0.1 * cell.width, cell.top + 0.1 * cell.width, 0.3 * cell.width
            )
            if seat in news:
                member, things, _ = news[seat]
                person, tap = person_of(member, self._stage), partial(self._open, member)
                has_news = bool(things) and member.key not in self._opened
                yield _closed(seat, Cover(person.face, person.name), cell, tap, has_news)
                picture = "icons/sparkle" if has_news else ""
            else:
                cover = Cover(people[seat].face, self._words("button.keep-mine"))
                yield _closed(seat, cover, cell, partial(self._adopt, host, seat))
                picture = "icons/plus"
            if picture:
                yield Place(("badge", seat), Picture(picture), badge, Layer.PIECES + 1, rise=4)

    def _guests(self, host: AnyHost) -> list[int]:
        seated = self._stage.family.seated
        return [seat for seat in host.people if not seated(host.match.seats[seat])]

    def _open(self, member: Member) -> None:
        every = news_of(self._stage, self._host.match).values() if self._host else ()
        theirs = [thing for news in every if news.member.key == member.key for thing in news.things]
        self._stage.stack.push(
            Book(self._stage, member, () if member.key in self._opened else theirs)
        )
        self._opened.add(member.key)

    def _adopt(self, host: AnyHost, seat: int) -> None:
        """The guest becomes a player, and keeps what they found in this match."""

        def made(member: Member) -> None:
            seat_for_good(self._stage, host, seat, member)
            self._open(member)

        animal = people_of(host.match.seats, self._stage)[seat].portrait
        lessons = (host.match.game.name,)
        self._stage.stack.push(Dressing(self._stage, Seat(portrait=animal), made, lessons=lessons))

    def _make_a_player(self) -> None:
        self._stage.stack.push(Dressing(self._stage, Seat(), self._open))

    def _show_more(self) -> None:
        self._page += 1
        self.refresh()


def _closed(key: Key, cover: Cover, box: Box, tap: Action, glows: bool = True) -> Place:
    grip, glow = Grip(tap, speech=(cover.name,)), theme.GLOW if glows else None
    return Place(("album", key), cover, box, angle=askew(key), rise=7, glow=glow, grip=grip)
