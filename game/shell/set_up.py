"""Setting up a match: the seats, which every game has, above each game's own choices."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from game.content.collection import own_boards
from game.content.maps import builtin_board, read_map
from game.core.board import Board
from game.core.errors import BadFile
from game.core.options import Given
from game.core.seats import PORTRAITS, Seat, storable
from game.host.opening import new_match
from game.host.playable import plans_of
from game.shell.bar import Control, Prompt, lay_out_bar, lay_out_controls, speech_bubble
from game.shell.bar_room import below_bar
from game.shell.menus.about import MessageSheet
from game.shell.menus.keyboard import KeyboardSheet
from game.shell.menus.pause import LEVELS
from game.shell.people import Person, people_of
from game.shell.seating import lay_rug, stand_figure
from game.shell.sheet import Question, Sheet
from game.shell.stack import Scene
from game.shell.stage import Stage
from game.storage.settings import Player
from game.table import theme
from game.table.drawing.canvas import Canvas, Look
from game.table.drawing.looks import Puppet, Shape
from game.table.drawing.materials import paper
from game.table.furnishing import lay_the_table
from game.table.geometry import Box
from game.table.input.inputs import Verb
from game.table.motion.acting import Mood
from game.table.motion.place import Grip, Place
from game.table.widgets import button

T = TypeVar("T")

_SEAT = (300.0, 400.0)
_KINDS = (None, *LEVELS)


class NameTag(Look, frozen=True):
    name: str

    def paint(self, canvas: Canvas) -> None:
        paper(canvas, canvas.box, 14)
        pencil, words = canvas.box.inset(8).cut_left(38)
        canvas.picture("icons/pencil", pencil)
        canvas.text(self.name, words, 32, lines=2)

    @property
    def outline(self) -> Look:
        return Shape(0.2)


class Rooms(NamedTuple):
    """`bubble` is for the prompt and the cat that says it. Without it the prompt is in a bar."""

    seats: Sequence[Box]
    add: Box
    play: Box
    choices: Box
    bubble: tuple[Box, Box] | None = None


def next_in(choices: Sequence[T], now: T) -> T:
    return choices[(choices.index(now) + 1) % len(choices)] if now in choices else choices[0]


def boards_for(stage: Stage, game: str, ours: Sequence[str], given: object) -> list[Board]:
    """The given map, ours and the family's own. One that cannot be played is named in a notice."""
    plans = plans_of(stage.games)
    boards = [read_map(given, plans).board] if isinstance(given, Path) else []
    boards += [builtin_board(plans[game], name) for name in ours]
    for path in own_boards(stage.folders.boards):
        try:
            boards.append(read_map(path, plans).board)
        except BadFile as error:
            stage.notices.show(str(BadFile(path.name, error.place, error.cause)))
    return [board for board in dict.fromkeys(boards) if board.game == game]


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
        self._counts = stage.games[game].rules.seats
        self.players = list(stage.settings.last_players.get(game, ()))
        if len(self.players) not in self._counts:
            count = stage.games[game].rules.usual_seats
            self.players = [Player(portrait=portrait) for portrait in PORTRAITS[:count]]
        self.hint = "players"
        # The table is laid before anyone comes to it.
        self._have_arrived = False

    def rooms(self, area: Box) -> Rooms:
        room = below_bar(area).inset(24, 22)
        if area.width > area.height:
            seats, lower = room.fit(1872, 940).rows(2, 24)
            play = Box(lower.right - 200, lower.y, 300, 300)
            choices = Box.between(lower.left, lower.top, play.left - 70, lower.bottom)
        else:
            seats = Box.at(room.left, room.top, room.width, room.height * 0.53)
            choices = Box.at(room.left, seats.bottom + 30, room.width, room.height * 0.24)
            play = Box(room.x, choices.bottom + 170, 260, 260)
        count = len(self.players)
        cells = seats.grid(count + (count + 1 in self._counts), *_SEAT, 26)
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

    def house_rules(self, sheet: Callable[[], Sheet]) -> Control:
        return Control("house-rules", "settings", lambda: self.stage.stack.push(sheet()))

    @property
    def seats(self) -> list[Seat]:
        return [Seat(player.name, player.portrait, player.bot) for player in self.players]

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
        for seat, person in enumerate(people_of(self.seats, stage)):
            yield from self._seat(seat, person, rooms.seats[seat])
        if len(self.players) + 1 in self._counts:
            name = self.words("button.add-player")
            yield button("add", rooms.add, "add-player", self._add, name, labelled=True)
        yield from self.choices(rooms.choices)
        name = self.words("button.play")
        yield button("play", rooms.play, "play", self._play, name, colour=theme.BUTTER, glows=True)
        again = partial(stage.go.set_up, self.game)
        left = [Control("home", "home", stage.go.home)]
        right = [Control("learn", "learn", partial(stage.go.learn, self.game, again))]
        prompt = Prompt(self.words(f"set-up.{self.hint}"), stage.games[self.game].box)
        if rooms.bubble:
            yield from lay_out_controls(stage, area, left, [*right, *self.controls()])
            bubble, cat = rooms.bubble
            yield speech_bubble(prompt, bubble, cat, self.surfaced)
            look, grip = Puppet("cat/sit"), Grip(self.surfaced, idle=True)
            yield Place("cat", look, cat, rise=5, grip=grip, speaks=True, dozes=True)
        else:
            yield from lay_out_bar(
                stage, area, prompt, self.surfaced, left, [*right, *self.controls()]
            )

    def pushed(self, verb: Verb) -> None:
        if verb is Verb.BACK:
            self.stage.go.home()

    def begin(self) -> None:
        try:
            match = new_match(self.stage.games, self.game, self.seats, self._seed, self.options())
        except BadFile as error:
            self.stage.stack.push(
                MessageSheet(self.stage, self.words("notice.bad-file"), str(error))
            )
        else:
            self.stage.go.start(match)

    def change_player(self, seat: int, hint: str, **changes: object) -> None:
        self.players[seat] = replace(self.players[seat], **changes)
        self.changed(hint)

    def _play(self) -> None:
        stage = self.stage
        stage.change(last_players={**stage.settings.last_players, self.game: tuple(self.players)})
        if self.game in stage.settings.tutorials_done:
            self.begin()
            return

        def skip() -> None:
            stage.change(tutorials_done=(*stage.settings.tutorials_done, self.game))
            self.begin()

        answers = [
            Control("learn", "learn", partial(stage.go.learn, self.game, self.begin)),
            Control("just-play", "play", skip),
        ]
        stage.stack.push(Question(stage, self.words("question.first-time"), "icons/learn", answers))

    def _seat(self, seat: int, person: Person, room: Box) -> Iterator[Place]:
        words, level = self.words, self.players[seat].bot
        if room.width > 1.4 * room.height:
            side = min(room.height, 270, room.width - 260)
            rug, rest = Box(*room.centre, min(room.width, side + 290), side).cut_left(side, 10)
            tag, row = rest.fit(280, 176).cut_top(80, 10)
            tag = Box(*tag.centre, tag.width, theme.SMALLEST_TARGET)
        else:
            side = min(room.width, room.height - 140, 290)
            rug, rest = Box(*room.centre, room.width, side + 140).cut_top(side)
            tag = Box(rug.x, rug.bottom + 8, min(250, room.width), theme.SMALLEST_TARGET)
            row = rest.cut_top(52)[1]
        rug = rug.fit(1, 1)
        yield lay_rug(("rug", seat), person.colour, rug)
        change = self._next_kind if level else self._next_portrait
        grip = Grip(partial(change, seat), speech=(person.spoken or person.name,), repeats=True)
        figure = stand_figure(("face", seat), person, rug)
        if self._have_arrived:
            edge = -200 if rug.x < self.area.x else self.area.right + 200
            yield replace(
                figure, box=figure.box.scaled(1.15).moved(0, -0.05 * rug.height), grip=grip,
                start=figure.box.centred((edge, rug.y)), delay=0.15 * seat, mood=Mood.EAGER,
                material="wood",
            )  # fmt: skip
        grip = Grip(partial(self._rename, seat, person), speech=(person.name,))
        yield Place(("name", seat), NameTag(person.name), tag, rise=2, grip=grip)
        kind, token, bin_ = row.grid(3, 86, 86, 6)
        name = words(f"button.bot-{level}" if level in LEVELS else "button.person")
        tap = partial(self._next_kind, seat)
        yield button(("kind", seat), kind, "robot", tap, name, repeats=True, ticked=bool(level))
        remove = partial(self._remove, seat) if len(self.players) - 1 in self._counts else None
        yield button(("remove", seat), bin_, "door", remove, words("button.remove-player"))
        yield from self.seat_choices(seat, token, Box.square(rug.right - 36, rug.top + 38, 74))

    def _spare_portrait(self, after: str) -> str:
        start = PORTRAITS.index(after) + 1 if after in PORTRAITS else 0
        taken = {player.portrait for player in self.players}
        return next(each for each in PORTRAITS[start:] + PORTRAITS[:start] if each not in taken)

    def _add(self) -> None:
        self.players.append(Player(portrait=self._spare_portrait("")))
        self.changed("players")

    def _remove(self, seat: int) -> None:
        del self.players[seat]
        self.changed("players")

    def _next_portrait(self, seat: int) -> None:
        self.players[seat] = replace(
            self.players[seat], portrait=self._spare_portrait(self.players[seat].portrait)
        )
        self.stage.say(self.words.name(self.players[seat].portrait))
        self.refresh()

    def _next_kind(self, seat: int) -> None:
        level = next_in(_KINDS, self.players[seat].bot)
        self.change_player(seat, f"bot-{level}" if level else "person", bot=level)

    def _rename(self, seat: int, person: Person) -> None:
        def named(name: str) -> None:
            self.players[seat] = replace(self.players[seat], name=storable(name))

        self.stage.stack.push(
            KeyboardSheet(self.stage, person.face.picture, self.players[seat].name, named)
        )
