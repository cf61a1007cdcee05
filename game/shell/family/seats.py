"""The seats of a set-up, and what a touch on each part of one does."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import Protocol

from msgspec.structs import replace

from game.core.seats import Seat, storable
from game.shell.family.dressing import Dressing
from game.shell.family.party import Party
from game.shell.family.waiting_row import Figure, WaitingRow, Ways
from game.shell.menus.keyboard import KeyboardSheet
from game.shell.menus.pause import LEVELS
from game.shell.menus.turns import next_in
from game.shell.people import Person, people_of
from game.shell.seating import NameTag, lay_rug, stand_figure
from game.shell.stage import Stage
from game.storage.family import Member
from game.table import theme
from game.table.geometry import Box
from game.table.motion.acting import Mood
from game.table.motion.place import Grip, Place
from game.table.widgets import button

_KINDS = (None, *LEVELS)


class SettingUp(Protocol):
    @property
    def area(self) -> Box: ...

    def seat_choices(self, seat: int, token: Box, badge: Box) -> Iterable[Place]: ...

    def party_changed(self) -> None: ...

    def changed(self, hint: str) -> None: ...

    def refresh(self) -> None: ...


class Seats:
    def __init__(self, stage: Stage, party: Party, scene: SettingUp) -> None:
        self._stage, self.party, self._scene = stage, party, scene
        self._row = WaitingRow(stage)
        # The table is laid before anyone comes to it.
        self.have_arrived = False

    def lay_out(self, rooms: Sequence[Box], add: Box, waiting: Box) -> Iterator[Place]:
        parts = [_seat_parts(room) for room in rooms]
        for seat, person in enumerate(people_of(self.party.seats, self._stage)):
            yield from self._seat(seat, person, *parts[seat])
        if self.party.has_room:
            name = self._stage.words("button.add-player")
            yield button("add", add, "guest", self._add, name, labelled=True)
        rugs = [rug for rug, _, _ in parts]
        ways = Ways(
            self._sit,
            rugs,
            self._sit_at,
            self._make,
            self._scene.refresh,
            bool(self.party.warm_seats),
        )
        yield from self._row.lay_out(waiting, self.party.waiting, ways)

    def _seat(self, seat: int, person: Person, rug: Box, tag: Box, row: Box) -> Iterator[Place]:
        words, level, member = (
            self._stage.words,
            self.party.players[seat].bot,
            self.party.member_at(seat),
        )
        yield lay_rug(("rug", seat), person.colour, rug)
        change = self._next_kind if level else self._dress if member else self._next_portrait
        said = (person.spoken or person.name,)
        grip = Grip(partial(change, seat), speech=said, repeats=not member)
        figure = stand_figure(Figure(member.key) if member else ("face", seat), person, rug)
        if self.have_arrived:
            edge = -200 if rug.x < self._scene.area.x else self._scene.area.right + 200
            yield replace(
                figure, box=figure.box.scaled(1.15).moved(0, -0.05 * rug.height), grip=grip,
                start=figure.box.centred((edge, rug.y)), delay=0.15 * seat, mood=Mood.EAGER,
                material="wood",
            )  # fmt: skip
        name = self._name_the_robot if level else self._dress
        look = NameTag(person.name)
        grip = Grip(partial(name, seat), speech=(person.name,))
        yield Place(("name", seat), look, tag, rise=2, grip=grip)
        kind, token, door = row.grid(3, 86, 86, 6)
        text = words(f"button.bot-{level}" if level in LEVELS else "button.person")
        tap = partial(self._next_kind, seat)
        yield button(("kind", seat), kind, "robot", tap, text, repeats=True, ticked=bool(level))
        leave = partial(self._leave, seat) if self.party.can_leave(seat) else None
        yield button(("remove", seat), door, "door", leave, words("button.remove-player"))
        yield from self._scene.seat_choices(
            seat, token, Box.square(rug.right - 36, rug.top + 38, 74)
        )

    def _reseated(self, hint: str) -> None:
        self._scene.party_changed()
        self._scene.changed(hint)

    def _add(self) -> None:
        self.party.add_a_guest()
        self._reseated("guest")

    def _leave(self, seat: int) -> None:
        is_family = self.party.member_at(seat)
        self.party.leave(seat)
        self._reseated("waits" if is_family else "players")

    def _sit(self, member: Member) -> None:
        seat = self.party.seat_for_a_newcomer()
        if member.key in (player.member for player in self.party.players):
            self._scene.refresh()
        elif seat is None:
            self._scene.changed("table-full")
        else:
            self._sit_at(member, seat)

    def _sit_at(self, member: Member, seat: int) -> None:
        self.party.sit(member, seat)
        self._reseated("players")

    def _make(self) -> None:
        self._stage.stack.push(Dressing(self._stage, Seat(), self._sit))

    def _dress(self, seat: int) -> None:
        """A guest who is dressed becomes one of the family's players."""
        player = self.party.players[seat]
        who = self.party.member_at(seat) or player.seat
        sit = partial(self._sit_at, seat=seat)
        self._stage.stack.push(Dressing(self._stage, who, sit, seat, head_start=player.head_start))

    def _next_portrait(self, seat: int) -> None:
        portrait = self.party.spare_portrait(self.party.players[seat].portrait)
        self.party.change(seat, portrait=portrait)
        self._stage.say(self._stage.words.name(portrait))
        self._scene.refresh()

    def _next_kind(self, seat: int) -> None:
        level = next_in(_KINDS, self.party.players[seat].bot)
        self.party.change(seat, bot=level)
        self._reseated(f"bot-{level}" if level else "person")

    def _name_the_robot(self, seat: int) -> None:
        def named(name: str) -> None:
            self.party.change(seat, name=storable(name))

        face = people_of(self.party.seats, self._stage)[seat].face
        self._stage.stack.push(
            KeyboardSheet(self._stage, face.picture, self.party.players[seat].name, named)
        )


def _seat_parts(room: Box) -> tuple[Box, Box, Box]:
    """The rug, the name, and the row of buttons."""
    if room.width > 1.4 * room.height:
        side = min(room.height, 270, room.width - 260)
        rug, rest = Box(*room.centre, min(room.width, side + 290), side).cut_left(side, 10)
        tag, row = rest.fit(280, 176).cut_top(80, 10)
        return rug.fit(1, 1), Box(*tag.centre, tag.width, theme.SMALLEST_TARGET), row
    side = min(room.width, room.height - 140, 290)
    rug, rest = Box(*room.centre, room.width, side + 140).cut_top(side)
    tag = Box(rug.x, rug.bottom + 8, min(250, room.width), theme.SMALLEST_TARGET)
    return rug.fit(1, 1), tag, rest.cut_top(52)[1]
