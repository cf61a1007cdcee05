"""Setting up a match: the seats, which every game has, above each game's own choices."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from game.core.errors import BadFile, BadSetup
from game.core.options import Given
from game.core.seats import Seat, storable
from game.files.toml import RecordT, Table
from game.host.live_match import AnyMatch
from game.host.opening import new_match
from game.shell.bar import Control, Prompt, lay_out_bar, lay_out_controls, speech_bubble
from game.shell.bar_room import BUTTON, CONTROLS_HEIGHT, GAP, below_bar
from game.shell.dressing import Dressing
from game.shell.menus.about import MessageSheet
from game.shell.menus.keyboard import KeyboardSheet
from game.shell.menus.pause import LEVELS
from game.shell.party import Party, needs_a_lesson, note_the_lesson
from game.shell.people import Person, people_of
from game.shell.seating import NameTag, lay_rug, stand_figure
from game.shell.sheet import Question
from game.shell.stack import Scene
from game.shell.stage import Stage
from game.shell.waiting_row import Figure, WaitingRow, Ways
from game.storage.family import Member
from game.storage.settings import Player
from game.table import theme
from game.table.drawing.looks import Puppet
from game.table.furnishing import lay_the_table
from game.table.geometry import Box
from game.table.input.inputs import Verb
from game.table.motion.acting import Mood
from game.table.motion.place import Action, Grip, Place
from game.table.widgets import button

T = TypeVar("T")

_SEAT = (300.0, 400.0)
_KINDS = (None, *LEVELS)


class Rooms(NamedTuple):
    """`bubble` is for the prompt and the cat that says it. Without it the prompt is in a bar."""

    seats: Sequence[Box]
    add: Box
    play: Box
    choices: Box
    bubble: tuple[Box, Box] | None = None


def next_in(choices: Sequence[T], now: T) -> T:
    return choices[(choices.index(now) + 1) % len(choices)] if now in choices else choices[0]


class SetUpScene(Scene):
    """As it stands it offers only the seats. A game with choices of its own adds them."""

    music = "shelf"

    def __init__(self, stage: Stage, game: str, given: Given) -> None:
        """`given` holds the options that a flag or a dropped file has already chosen."""
        super().__init__(stage.kit)
        self.stage, self.words, self.game = stage, stage.words, game
        self._given = dict(given)
        seed = self._given.pop("seed", None)
        self._seed = seed if isinstance(seed, int) else None
        self.party, self._row = Party(stage, game), WaitingRow(stage)
        has_a_warm_seat = not all(player.member or player.bot for player in self.players)
        self.hint = "family" if self.party.waiting and has_a_warm_seat else "players"
        # The table is laid before anyone comes to it.
        self._have_arrived = False

    @property
    def players(self) -> list[Player]:
        return self.party.players

    def rooms(self, area: Box) -> Rooms:
        room = below_bar(area).cut_top(CONTROLS_HEIGHT)[1].inset(24, 22)
        if area.width > area.height:
            seats, lower = room.fit(1872, 940).rows(2, 24)
            play = Box(lower.right - 200, lower.y, 300, 300)
            choices = Box.between(lower.left, lower.top, play.left - 70, lower.bottom)
        else:
            seats = Box.at(room.left, room.top, room.width, room.height * 0.53)
            choices = Box.at(room.left, seats.bottom + 30, room.width, room.height * 0.24)
            play = Box(room.x, choices.bottom + 170, 260, 260)
        count = len(self.players)
        cells = seats.grid(count + self.party.has_room, *_SEAT, 26)
        return Rooms(cells[:count], cells[-1].fit(1, 1).scaled(0.7), play, choices)

    def choices(self, room: Box) -> Iterable[Place]:
        """The game's own choices."""
        return ()

    def seat_choices(self, seat: int, token: Box, badge: Box) -> Iterable[Place]:
        return ()

    def controls(self) -> list[Control]:
        return []

    def options(self) -> Given:
        return self._given

    def choices_to_keep(self) -> Struct | None:
        """What "the same players again" repeats. The next set-up finds it in `last_choices`."""
        return None

    def last_choices(self, record: type[RecordT]) -> RecordT:
        values = self.stage.settings.last_choices.get(self.game, {})
        place = f"last-choices, {self.game}"
        try:
            return Table(Path(self.stage.folders.settings.name), place, values).read(record)
        except BadFile as error:
            self.stage.notices.show(str(error))
            return record()

    def party_changed(self) -> None:
        """Somebody has sat down or left."""

    @property
    def seats(self) -> list[Seat]:
        return self.party.seats

    def surfaced(self) -> None:
        if not self._have_arrived:
            self._have_arrived = True
            self.refresh()
        self.stage.say(self.words(f"set-up.{self.hint}"))

    def changed(self, hint: str) -> None:
        """The prompt says what the last choice means."""
        self.hint = hint
        self.refresh()
        self.surfaced()

    def lay_out(self, area: Box) -> Iterator[Place]:
        stage, rooms = self.stage, self.rooms(area)
        yield from lay_the_table(area)
        seats = [_seat_parts(room) for room in rooms.seats]
        for seat, person in enumerate(people_of(self.seats, stage)):
            yield from self._seat(seat, person, *seats[seat])
        if self.party.has_room:
            name = self.words("button.add-player")
            yield button("add", rooms.add, "guest", self._add, name, labelled=True)
        yield from self.choices(rooms.choices)
        name = self.words("button.play")
        yield button("play", rooms.play, "play", self._play, name, colour=theme.BUTTER, glows=True)
        again = partial(stage.go.set_up, self.game)
        left = [Control("home", "home", stage.go.home)]
        right = [Control("learn", "learn", partial(self._learn, again)), *self.controls()]
        ways = Ways(self._sit, [rug for rug, _, _ in seats], self._sit_at, self._make, self.refresh)
        row = _row_in(area, len(right), under_the_bar=not rooms.bubble)
        yield from self._row.lay_out(row, self.party.waiting, ways)
        prompt = Prompt(self.words(f"set-up.{self.hint}"), stage.games[self.game].box)
        if rooms.bubble:
            yield from lay_out_controls(stage, area, left, right)
            bubble, cat = rooms.bubble
            yield speech_bubble(prompt, bubble, cat, self.surfaced)
            look, grip = Puppet("cat/sit"), Grip(self.surfaced, idle=True)
            yield Place("cat", look, cat, rise=5, grip=grip, speaks=True, dozes=True)
        else:
            yield from lay_out_bar(stage, area, prompt, self.surfaced, left, right)

    def pushed(self, verb: Verb) -> None:
        if verb is Verb.BACK:
            self.stage.go.home()

    def begin(self) -> None:
        self._unless_refused(self.stage.go.start)

    def _unless_refused(self, go: Callable[[AnyMatch], object]) -> None:
        try:
            match = new_match(self.stage.games, self.game, self.seats, self._seed, self.options())
        except (BadFile, BadSetup) as error:
            self.stage.stack.push(
                MessageSheet(self.stage, self.words("notice.bad-file"), str(error))
            )
        else:
            go(match)

    def change_player(self, seat: int, hint: str, **changes: object) -> None:
        self.party.change(seat, **changes)
        self.changed(hint)

    def _remember(self) -> None:
        self.party.remember()
        if kept := self.choices_to_keep():
            last = self.stage.settings.last_choices
            self.stage.change(last_choices={**last, self.game: msgspec.to_builtins(kept)})

    def _learn(self, then: Action) -> None:
        self._remember()
        learn = partial(self.stage.go.learn, self.game, self.seats, self.options(), then)
        self._unless_refused(lambda _: learn())

    def _play(self) -> None:
        stage = self.stage
        self._remember()
        if not needs_a_lesson(stage, self.game, self.seats):
            self.begin()
            return

        def skip() -> None:
            note_the_lesson(stage, self.game, self.seats)
            self.begin()

        answers = [
            Control("learn", "learn", partial(self._learn, self.begin)),
            Control("just-play", "play", skip),
        ]
        stage.stack.push(Question(stage, self.words("question.first-time"), "icons/learn", answers))

    def _seat(self, seat: int, person: Person, rug: Box, tag: Box, row: Box) -> Iterator[Place]:
        words, level, member = self.words, self.players[seat].bot, self.party.member_at(seat)
        yield lay_rug(("rug", seat), person.colour, rug)
        change = self._next_kind if level else self._dress if member else self._next_portrait
        said = (person.spoken or person.name,)
        grip = Grip(partial(change, seat), speech=said, repeats=not member)
        figure = stand_figure(Figure(member.key) if member else ("face", seat), person, rug)
        if self._have_arrived:
            edge = -200 if rug.x < self.area.x else self.area.right + 200
            yield replace(
                figure, box=figure.box.scaled(1.15).moved(0, -0.05 * rug.height), grip=grip,
                start=figure.box.centred((edge, rug.y)), delay=0.15 * seat, mood=Mood.EAGER,
                material="wood",
            )  # fmt: skip
        name = self._name_the_robot if level else self._dress
        look = NameTag(person.name, pencil=not (member and member.name))
        grip = Grip(partial(name, seat), speech=(person.name,))
        yield Place(("name", seat), look, tag, rise=2, grip=grip)
        kind, token, door = row.grid(3, 86, 86, 6)
        text = words(f"button.bot-{level}" if level in LEVELS else "button.person")
        tap = partial(self._next_kind, seat)
        yield button(("kind", seat), kind, "robot", tap, text, repeats=True, ticked=bool(level))
        leave = partial(self._leave, seat) if self.party.can_leave(seat) else None
        yield button(("remove", seat), door, "door", leave, words("button.remove-player"))
        yield from self.seat_choices(seat, token, Box.square(rug.right - 36, rug.top + 38, 74))

    def _reseated(self, hint: str) -> None:
        self.party_changed()
        self.changed(hint)

    def _add(self) -> None:
        self.party.add_a_guest()
        self._reseated("guest")

    def _leave(self, seat: int) -> None:
        is_family = self.party.member_at(seat)
        self.party.leave(seat)
        self._reseated("waits" if is_family else "players")

    def _sit(self, member: Member) -> None:
        seat = self.party.seat_for_a_newcomer()
        if member.key in (player.member for player in self.players):
            self.refresh()
        elif seat is None:
            self.changed("table-full")
        else:
            self._sit_at(member, seat)

    def _sit_at(self, member: Member, seat: int) -> None:
        self.party.sit(member, seat)
        self._reseated("players")

    def _make(self) -> None:
        self.stage.stack.push(Dressing(self.stage, Seat(), self._sit))

    def _dress(self, seat: int) -> None:
        """A guest who is dressed becomes one of the family's players."""
        player = self.players[seat]
        who = self.party.member_at(seat) or player.seat
        sit = partial(self._sit_at, seat=seat)
        self.stage.stack.push(Dressing(self.stage, who, sit, head_start=player.head_start))

    def _next_portrait(self, seat: int) -> None:
        portrait = self.party.spare_portrait(self.players[seat].portrait)
        self.party.change(seat, portrait=portrait)
        self.stage.say(self.words.name(portrait))
        self.refresh()

    def _next_kind(self, seat: int) -> None:
        level = next_in(_KINDS, self.players[seat].bot)
        self.party.change(seat, bot=level)
        self._reseated(f"bot-{level}" if level else "person")

    def _name_the_robot(self, seat: int) -> None:
        def named(name: str) -> None:
            self.party.change(seat, name=storable(name))

        face = people_of(self.seats, self.stage)[seat].face
        self.stage.stack.push(
            KeyboardSheet(self.stage, face.picture, self.players[seat].name, named)
        )


def _row_in(area: Box, controls: int, under_the_bar: bool) -> Box:
    if under_the_bar:
        return below_bar(area).inset(24, 0).cut_top(CONTROLS_HEIGHT)[0]
    step = BUTTON + GAP
    return Box.between(30 + step, 8, area.right - 20 - controls * step, CONTROLS_HEIGHT + 4)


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
