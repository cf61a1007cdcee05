"""At the end of a match the album lies by the buttons, and what is new flies into it."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.host.host import AnyHost
from game.shell.album.contents import Thing
from game.shell.album.covers import Covers
from game.shell.album.news import news_of
from game.shell.album.prints import PRINT, Print, animal_of
from game.shell.people import person_of
from game.shell.stage import Stage
from game.table import theme
from game.table.drawing.canvas import Look
from game.table.drawing.looks import Picture, Puppet
from game.table.drawing.materials import Note
from game.table.geometry import Box
from game.table.motion.acting import Mood
from game.table.motion.place import Grip, Key, Place
from game.table.table import Table
from game.table.theme import Layer

_SHOWN_FOR, _ALL_WITHIN, _QUICKEST = 1.3, 10.0, 0.45
_SHOWN = Box(0, 0, *PRINT).scaled(1.2)


class _Arrival(NamedTuple):
    look: Look
    seat: int
    thing: Thing | None


class Arrivals:
    def __init__(
        self, stage: Stage, host: AnyHost, table: Table, key_of: Callable[[int, str], Key]
    ) -> None:
        """`key_of` names the piece on the table from which a seat's find flies."""
        self._stage, self._host, self._table, self._key_of = stage, host, table, key_of
        self.is_kept = host.match.lineage().key in stage.family.played
        finders, hats = defaultdict[object, list[_Arrival]](list), []
        for seat, news in news_of(stage, host.match).items():
            animal = animal_of(person_of(news.member, stage))
            for thing in news.things:
                key = thing if thing.is_a_toy else (thing, seat)
                finders[key].append(_Arrival(Print(thing, animal), seat, thing))
            hats += [_Arrival(Puppet(animal.key, f"hats/{hat}"), seat, None) for hat in news.hats]
        # A toy that the whole team saved flies once, and they take turns to hold it.
        things = [each[turn % len(each)] for turn, each in enumerate(finders.values())]
        self._arrivals = [*things, *hats]
        # Only a family that has no album yet is told that it could have one.
        self._invites = self.is_kept and bool(host.people) and not stage.family.members
        self._each = max(_QUICKEST, min(_SHOWN_FOR, _ALL_WITHIN / max(1, len(self._arrivals))))
        self._turn = -1

    def step(self, clock: float) -> bool:
        """Whether the table must be laid again. They begin when the clock passes 0."""
        turn = min(len(self._arrivals) + 1, int(clock // self._each))
        if turn <= self._turn or not (self._arrivals or self._invites):
            return False
        self._turn, words = turn, self._stage.words
        if turn < len(self._arrivals):
            self._table.play("develop" if self._arrivals[turn].thing else "star")
            if self._arrivals[turn].thing is None:
                self._stage.say_with_caption(words("album.new-hat"))
            elif turn == 0:
                self._stage.say(words("album.arriving"))
        elif self._invites and turn == 0:
            self._stage.say(words("album.invite"))
        if turn > 0:
            self._table.nudge("album")
        return True

    def lay_out(self, room: Box, area: Box) -> Iterator[Place]:
        book, name = room.fit(240, 280), self._stage.words("button.album")
        glow = theme.GLOW if self._turn >= 0 and (self._arrivals or self._invites) else None
        grip = Grip(self._open, speech=(name,))
        yield Place("album", Picture("album/family"), book, Layer.AIR + 95, 3, 6, glow, grip=grip)
        if glow and self._invites:
            slip = Box(book.left - 170, book.y, 330, 130).kept_inside(area.inset(8))
            slip = (
                slip if area.width > area.height else slip.centred((book.right + 40, book.top - 76))
            )
            look = Note(self._stage.words("album.invite"), 30, lines=3)
            yield Place(
                "invitation", look, slip, Layer.AIR + 95, -2, 5, grip=Grip(self._open, idle=True)
            )
        beside = (
            (book.left - 190, book.top - 30)
            if area.width > area.height
            else (book.x, book.top - 200)
        )
        shown = _SHOWN.centred(beside).kept_inside(area.inset(16))
        for turn, (picture, seat, thing) in enumerate(self._arrivals):
            if turn in (self._turn, self._turn - 1):
                source = thing and self._table.pieces.placed.get(self._key_of(seat, thing.id))
                lay = source.place.box if source else Box.square(*area.centre, 100)
                box = shown if turn == self._turn else shown.centred(book.centre).scaled(0.25)
                yield Place(
                    ("arrival", turn), picture, box, Layer.AIR + 90 + (turn == self._turn), rise=12,
                    start=shown.centred(lay.centre).scaled(lay.width / shown.width),
                    mood=Mood.DELIGHTED,
                )  # fmt: skip

    def later_places(self) -> Iterator[Place]:
        return (Place(turn, each.look, _SHOWN, rise=12) for turn, each in enumerate(self._arrivals))

    def _open(self) -> None:
        self._arrivals, self._invites = [], False
        self._stage.stack.push(Covers(self._stage, self._host))
