"""One player's album, open on the table."""

import math
from collections.abc import Iterable, Iterator
from functools import partial

from msgspec.structs import replace

from game.shell.album import pages
from game.shell.album.close_up import CloseUp
from game.shell.album.contents import AlbumPage, Thing, pages_of
from game.shell.album.leafing import CLOSED, Sheets
from game.shell.album.pages import BOOK, Collection, Cover, TitlePage
from game.shell.album.printing import save_for_printing
from game.shell.album.prints import animal_of
from game.shell.bar import Control, Prompt
from game.shell.bar_room import below_bar
from game.shell.family.dressing import Dressing
from game.shell.menus.languages import language_controls
from game.shell.people import person_of
from game.shell.side_table import SideTable
from game.shell.stage import Stage
from game.storage.family import Member
from game.table import theme
from game.table.drawing.canvas import Look
from game.table.drawing.looks import Nothing
from game.table.geometry import Box, Point
from game.table.input.inputs import Cancel, Input, Press, Release
from game.table.motion.place import Action, Grip, Key, Place
from game.table.theme import Layer
from game.table.widgets import button

_OPENS_AFTER, _BETWEEN_ARRIVALS, _SWIPE = 0.45, 0.35, 40.0


class Book(SideTable):
    def __init__(self, stage: Stage, member: Member, new: Iterable[Thing] = ()) -> None:
        """It opens at the first of the `new` things, which then fly to their places, or else
        at the first that has been found."""
        super().__init__(stage)
        self._member = member
        self._coming, self._flying = set(new), list[Thing]()
        person = person_of(member, stage)
        self.sheets = Sheets(self.table.pieces, Cover(person.face, person.name))
        self._read()
        wanted = self._coming or {
            each for page in self._pages for each in page.things if each.found
        }
        first = next((n for n, page in enumerate(self._pages, 1) if wanted & set(page.things)), 0)
        # It leafs there by itself, unless a hand takes over.
        self._bound_for: int | None = first // 2
        self._wait, self._was_turning = _OPENS_AFTER, False
        self._pressed: Press | None = None
        self._released: Point = 0.0, 0.0

    def surfaced(self) -> None:
        self._read()
        self.refresh()
        if self.sheets.spread == CLOSED:
            self.speak()

    def first_places(self) -> list[Place]:
        return [*super().first_places(), *self.sheets.neighbours(self._book(self.area))]

    def prompt(self) -> Prompt:
        has_any = any(thing.found for page in self._pages for thing in page.things)
        return Prompt(self._words("album.prompt" if has_any else "album.empty"), "icons/album")

    def controls(self) -> list[Control]:
        return language_controls(self._stage)

    def reword(self) -> None:
        self._read()

    def contents(self, area: Box) -> Iterator[Place]:
        book, sheets = self._book(area), self.sheets
        yield from sheets.lay_out(book, self._sheet_tapped)
        for side in (0, 1) if sheets.spread > CLOSED else ():
            yield from self._on_page(2 * sheets.spread + side, book)
        yield from self._arrows(book, area)

    def handle(self, event: Input) -> bool:
        book = self._book(self.area)
        if isinstance(event, Press) and not self._pressed and book.contains(event.point):
            sheet = self.sheets.spread + (event.point[0] > book.x)
            if 0 < sheet <= self.sheets.last_spread and not self.sheets.in_the_air:
                self._pressed, self.sheets.held, self._bound_for = event, sheet, None
                self._land()
                self.refresh()
        if isinstance(event, Release):
            self._released = event.point
        super().handle(event)
        ends = isinstance(event, Release | Cancel) and self._pressed is not None
        if ends and self._pressed and self._pressed.pointer not in self.table.hands.holds:
            self._pressed = self.sheets.held = None
            self.refresh()
        return True

    def update(self, seconds: float) -> None:
        sheets, self._wait = self.sheets, self._wait - seconds * self.table.kit.speed
        was_turning, self._was_turning = self._was_turning, bool(sheets.in_the_air)
        if self._bound_for is not None and sheets.spread < self._bound_for:
            if self._wait <= 0:
                self._turn(1, self._bound_for)
        elif was_turning and not self._was_turning:
            self._flying = [each for each in self._things_in_sight() if each in self._coming]
            self.refresh()
            if self._flying:
                self.table.play("develop")
                self._stage.say(self._words("album.new"))
                self._paint_ahead()
        elif self._flying and not self.table.pieces.moving:
            for thing in self._flying:
                self.table.burst("icons/star", self.table.pieces.placed[thing].position, 4)
            self._land()
            self.refresh()

    @property
    def busy(self) -> bool:
        leafing = self._bound_for is not None and self.sheets.spread < self._bound_for
        return super().busy or leafing or self._was_turning or bool(self._flying)

    def _read(self) -> None:
        stage = self._stage
        self._member = stage.family.member(self._member.key) or self._member
        self._person, self._pages = person_of(self._member, stage), pages_of(stage, self._member)
        self.sheets.cover = Cover(self._person.face, self._person.name)
        self.sheets.pages = self._looks(self._coming)

    def _looks(self, held_back: set[Thing]) -> list[Look]:
        animal, looks = animal_of(self._person), list[Look]()
        for page in self._pages:
            things = (
                replace(each, found=each.found and each not in held_back) for each in page.things
            )
            looks.append(Collection(AlbumPage(tuple(things), page.hat), animal))
        things_of_all = [thing for page in self._pages for thing in page.things]
        counts = tuple(
            (picture, sum(each.found for each in things_of_all if each.is_a_toy == toys))
            for picture, toys in (("icons/camera", False), ("toys/teddy-bear", True))
        )
        title = TitlePage(animal, self._person.colour, self._person.name, counts)
        return [title, *looks]

    def _page(self, number: int) -> AlbumPage | None:
        return self._pages[number - 1] if 0 < number <= len(self._pages) else None

    def _things_in_sight(self) -> list[Thing]:
        both = (self._page(2 * self.sheets.spread + side) for side in (0, 1))
        return [thing for page in both if page for thing in page.things]

    def _book(self, area: Box) -> Box:
        room = below_bar(area)
        if area.width > area.height:
            return Box(room.x, room.y - 12, *BOOK)
        return room.inset(8, 0).fit(*BOOK).moved(0, -120)

    def _arrows(self, book: Box, area: Box) -> Iterator[Place]:
        spread, wide = self.sheets.spread, area.width > area.height
        ahead = [thing for page in self._pages[2 * spread + 1 :] for thing in page.things]
        for side, (name, icon) in enumerate((("previous", "back"), ("next", "next"))):
            step, number = 2 * side - 1, 2 * spread + side
            if wide:
                arrow = Box.square(book.x + step * (book.width / 2 + 78), book.y, 124)
                printer = Box.square(arrow.x, book.bottom - 60, 90)
            else:
                arrow = Box.square(book.x + step * 390, book.bottom + 150, 190)
                printer = Box.square(book.x + step * 150, book.bottom + 80, 100)
            if 0 <= spread + step <= self.sheets.last_spread:
                yield button(
                    name, arrow, icon, partial(self._turn, step), self._words(f"button.{name}"),
                    repeats=True, glows=bool(side and self._coming.intersection(ahead)),
                )  # fmt: skip
            if (page := self._page(number)) and any(thing.found for thing in page.things):
                tap, text = partial(self._print, number, page), self._words("button.print")
                yield button(("print", side), printer, "print", tap, text)

    def _on_page(self, number: int, book: Box) -> Iterator[Place]:
        """What is printed on a page is touched through pieces that cannot be seen."""
        at, page = pages.page_in(book, number % 2), self._page(number)

        def spot(key: Key, box: Box, tap: Action, name: str, idle: bool = False) -> Place:
            grip = Grip(tap, speech=(name,), idle=idle)
            box = at(*box.centre, *box.size)
            box = box.scaled(max(1, theme.SMALLEST_TARGET / box.height))
            return Place(key, Nothing(), box, Layer.PIECES - 35, grip=grip, fixed=True)

        if number == 0:
            yield spot("owner", pages.PORTRAIT, self._dress, self._person.name)
        if page is None:
            return
        for thing, cell in zip(page.things, pages.cells_of(page), strict=True):
            box = at(*cell.centre, *cell.size)
            tap = partial(self._look_at, thing, box)
            yield spot((thing.game, thing.id), cell, tap, thing.name, not thing.found)
            if thing in self._flying:
                yield Place(
                    thing, pages.look_of(thing, animal_of(self._person)), box, Layer.PIECES + 5,
                    pages.slant_of(thing), glow=theme.GLOW, material="card",
                    start=box.centred((book.x, -box.height)),
                    delay=_BETWEEN_ARRIVALS * self._flying.index(thing), fade_out=0,
                )  # fmt: skip
        if page.hat:
            name = self._words(f"name.hat-{page.hat}")
            yield spot(("hat", page.hat), pages.STICKER, partial(self._try_on, page), name)

    def _sheet_tapped(self) -> None:
        """A held sheet lies over what is printed on it, so it hands a mere touch on."""
        if self._pressed is None or self.sheets.held is None:
            return
        point, step = self._pressed.point, 1 if self.sheets.held > self.sheets.spread else -1
        printed = (
            piece.place.grip.tap
            for piece in self.table.pieces.touchable()
            if piece.place.grip and isinstance(piece.place.look, Nothing) and piece.covers(point)
        )
        tap = next(printed, None) if math.dist(point, self._released) < _SWIPE else None
        tap() if tap else self._turn(step)

    def _turn(self, step: int, bound_for: int | None = None) -> None:
        self._bound_for, self._wait, self._was_turning = bound_for, _OPENS_AFTER, True
        self._land()
        self.sheets.turn_to(self.sheets.spread + step)
        self.table.play("card-flip")
        self.refresh()
        self.table.paint_ahead("first", self.sheets.neighbours(self._book(self.area)))

    def _land(self) -> None:
        """What has flown in is part of its page from now on."""
        self._coming -= set(self._flying)
        self._flying = []
        self.sheets.pages = self._looks(self._coming)

    def _paint_ahead(self) -> None:
        """The open pages, as they will be when all has landed."""
        sheets, book = self.sheets, self._book(self.area)
        now, sheets.pages = sheets.pages, self._looks(self._coming - set(self._flying))
        faces = sheets.face(sheets.spread, True), sheets.face(sheets.spread + 1, False)
        sheets.pages = now
        self.table.paint_ahead("landed", (Place(face, face, book) for face in faces))

    def _look_at(self, thing: Thing, box: Box) -> None:
        if thing.found:
            self._stage.stack.push(CloseUp(self._stage, self._member, thing, box))
        else:
            self._stage.say_with_caption(thing.name, self._words("album.still-to-find"))

    def _try_on(self, page: AlbumPage) -> None:
        if page.is_full:
            self._stage.family.change(self._member, hat=page.hat)
            self._dress()
        else:
            self._stage.say_with_caption(self._words("album.fill-the-page"))

    def _dress(self) -> None:
        self._read()
        self._stage.stack.push(Dressing(self._stage, self._member, lambda _: None))

    def _print(self, number: int, page: AlbumPage) -> None:
        look = Collection(page, animal_of(self._person), self._person.name)
        save_for_printing(self._stage, self._member, number, look)
