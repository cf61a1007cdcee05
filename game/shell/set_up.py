"""Setting up a match: the seats, which every game has, above each game's own choices."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec import Struct

from game.core.errors import BadFile, BadSetup
from game.core.options import Given
from game.core.seats import Seat
from game.files.toml import RecordT, Table
from game.host.live_match import AnyMatch
from game.host.opening import new_match
from game.shell.bar import Control, Prompt, lay_out_bar, lay_out_controls, speech_bubble
from game.shell.bar_room import BUTTON, CONTROLS_HEIGHT, GAP, below_bar
from game.shell.family.party import Party, needs_a_lesson, note_the_lesson
from game.shell.family.seats import Seats
from game.shell.menus.about import MessageSheet
from game.shell.menus.languages import language_controls
from game.shell.sheet import Question
from game.shell.stack import Scene
from game.shell.stage import Stage
from game.storage.settings import Player
from game.table import theme
from game.table.drawing.looks import Puppet
from game.table.furnishing import lay_the_table
from game.table.geometry import Box
from game.table.input.inputs import Verb
from game.table.motion.place import Action, Grip, Place
from game.table.widgets import button

_SEAT = (300.0, 400.0)


class Rooms(NamedTuple):
    """`bubble` is for the prompt and the cat that says it. Without it the prompt is in a bar."""

    seats: Sequence[Box]
    add: Box
    play: Box
    choices: Box
    bubble: tuple[Box, Box] | None = None


class SetUpScene(Scene):
    """As it stands it offers only the seats. A game with choices of its own adds them."""

    music = "shelf"

    def __init__(self, stage: Stage, game: str, given: Given) -> None:
        """`given` holds the options that a flag or a dropped file has already chosen."""
        super().__init__(stage.kit)
        self.stage, self.words, self.game = stage, stage.words, game
        self._given = dict(given)
        seed = self._given.pop("seed", None)
        self.seed = seed if isinstance(seed, int) else None
        self.party = Party(stage, game)
        self._seats = Seats(stage, self.party, self)
        self.hint = "family" if self.party.waiting and self.party.warm_seats else "players"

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
        if not self._seats.have_arrived:
            self._seats.have_arrived = True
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
        yield from self.choices(rooms.choices)
        name = self.words("button.play")
        yield button("play", rooms.play, "play", self._play, name, colour=theme.BUTTER, glows=True)
        again = partial(stage.go.set_up, self.game)
        left = [Control("home", "home", stage.go.home)]
        learn = Control("learn", "learn", partial(self._learn, again))
        right = [*language_controls(stage), learn, *self.controls()]
        row = _row_in(area, len(right), under_the_bar=not rooms.bubble)
        yield from self._seats.lay_out(rooms.seats, rooms.add, row)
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
            match = new_match(self.stage.games, self.game, self.seats, self.seed, self.options())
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
        settings, kept = self.stage.settings, self.choices_to_keep()
        choices = {self.game: msgspec.to_builtins(kept)} if kept else {}
        self.stage.change(
            last_players={**settings.last_players, self.game: tuple(self.players)},
            last_choices={**settings.last_choices, **choices},
        )

    def _learn(self, then: Action) -> None:
        self._remember()
        learn = partial(self.stage.go.learn, self.game, self.seats, self.options(), then)
        self._unless_refused(lambda _: learn())

    def _begin_after_the_lesson(self) -> None:
        """A guest may have become one of the family's players at its end."""
        self.party = Party(self.stage, self.game)
        self.begin()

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
            Control("learn", "learn", partial(self._learn, self._begin_after_the_lesson)),
            Control("just-play", "play", skip),
        ]
        stage.stack.push(Question(stage, self.words("question.first-time"), "icons/learn", answers))


def _row_in(area: Box, controls: int, under_the_bar: bool) -> Box:
    if under_the_bar:
        return below_bar(area).inset(24, 0).cut_top(CONTROLS_HEIGHT)[0]
    step = BUTTON + GAP
    return Box.between(30 + step, 8, area.right - 20 - controls * step, CONTROLS_HEIGHT + 4)
