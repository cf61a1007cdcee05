"""The family's players who have no seat yet. They wait along the far edge of the table."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from game.shell.people import person_of
from game.shell.seating import FIGURE, lay_rug, stand_figure
from game.shell.stage import Stage
from game.storage.family import Member
from game.table import theme
from game.table.drawing.looks import Picture
from game.table.drawing.materials import Note
from game.table.geometry import Box
from game.table.motion.acting import Mood
from game.table.motion.place import Action, Grip, Place, Target
from game.table.theme import Layer
from game.table.widgets import button
from game.text.plain import length_of

_RUG, _GAP, _ARROW, _WIDEST_NAME = 90.0, 14.0, 78.0, 176.0
_NARROW = 1000.0


class Figure(Struct, frozen=True):
    """The key of a player's animal, wherever it stands."""

    member: str


class Ways(NamedTuple):
    sit: Callable[[Member], object]
    # A player may also be carried to one of these.
    rugs: Sequence[Box]
    sit_at: Callable[[Member, int], object]
    make: Action
    refresh: Action
    # A seat is being kept warm, so those who wait are the next thing to touch.
    are_called: bool


class WaitingRow:
    def __init__(self, stage: Stage) -> None:
        self._stage, self._page = stage, 0

    def lay_out(self, room: Box, members: Sequence[Member], ways: Ways) -> Iterator[Place]:
        words = self._stage.words
        name = words("button.new-player")
        has_a_slip = room.width > _NARROW
        spot, room = room.cut_left(_width_for(name) - 50 if has_a_slip else _RUG, _GAP)
        figure = Box(spot.left + _RUG / 2, spot.y, *FIGURE).scaled(_RUG / FIGURE[1])
        glow = None if self._stage.family.members else theme.GLOW
        grip = Grip(ways.make, speech=(name,))
        yield Place("new-player", Picture("figures/blank"), figure, rise=6, glow=glow, grip=grip)
        if has_a_slip:
            yield _slip("new-player", name, spot, theme.CREAM, ways.make)
        pages = self._pages(members, room.width)
        if len(pages) > 1:
            pages = self._pages(members, room.width - _ARROW)
            box, tap = (
                Box.square(room.right - _ARROW / 2, room.y, _ARROW),
                partial(self._turn, ways),
            )
            yield button(
                "more-players", box, "next", tap, words("button.more-players"), repeats=True
            )
        for member in pages[self._page % len(pages)]:
            spot, room = room.cut_left(self._width(member), _GAP)
            yield from self._waiter(member, spot, ways)

    def _waiter(self, member: Member, spot: Box, ways: Ways) -> Iterator[Place]:
        person, rug = person_of(member, self._stage), spot.cut_left(_RUG)[0].fit(1, 1)
        sit = partial(ways.sit, member)
        targets = tuple(
            Target(box, partial(ways.sit_at, member, seat)) for seat, box in enumerate(ways.rugs)
        )
        mat = lay_rug(("mat", member.key), person.colour, rug)
        yield replace(mat, glow=theme.GLOW if ways.are_called else None)
        yield replace(
            stand_figure(Figure(member.key), person, rug),
            box=rug.fit(*FIGURE).scaled(0.96), rise=6, mood=Mood.EAGER, material="wood",
            grip=Grip(sit, targets, speech=(person.spoken or person.name,)),
        )  # fmt: skip
        yield _slip(member.key, person.name, spot, theme.mix(person.colour, theme.WHITE, 0.7), sit)

    def _width(self, member: Member) -> float:
        return _width_for(person_of(member, self._stage).name)

    def _pages(self, members: Sequence[Member], width: float) -> list[list[Member]]:
        pages, used = list[list[Member]]([[]]), 0.0
        for member in members:
            needed = self._width(member) + _GAP
            if pages[-1] and used + needed > width:
                pages, used = [*pages, []], 0.0
            pages[-1].append(member)
            used += needed
        return pages

    def _turn(self, ways: Ways) -> None:
        self._page += 1
        ways.refresh()


def _width_for(name: str) -> float:
    return _RUG + min(_WIDEST_NAME, 34 + 16 * length_of(name))


def _slip(key: str, name: str, spot: Box, colour: theme.Colour, tap: Action) -> Place:
    box = Box.between(spot.left + _RUG - 4, spot.y - 31, spot.right, spot.y + 31)
    look, grip = Note(name, 26, colour, 2), Grip(tap, idle=True)
    return Place(("slip", key), look, box, Layer.FURNITURE - 1, -2, rise=2, grip=grip)
