"""Setting up a match: the seats, which every game has, above each game's own choices."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import TypeVar

from msgspec.structs import replace

from game.content.collection import own_boards
from game.content.maps import builtin_board, read_map
from game.core.board import Board
from game.core.errors import BadFile
from game.core.options import Given
from game.core.seats import Seat, storable
from game.host.opening import new_match
from game.host.playable import plans_of
from game.shell.bar import Control, Prompt, lay_out_bar
from game.shell.bar_room import below_bar
from game.shell.menus.about import MessageSheet
from game.shell.menus.keyboard import KeyboardSheet
from game.shell.menus.pause import LEVELS
from game.shell.people import PORTRAITS, Person, people_of
from game.shell.sheet import Question, Sheet
from game.shell.stack import Scene
from game.shell.stage import Stage
from game.storage.settings import Player
from game.table import theme
from game.table.drawing.looks import Backdrop, Panel
from game.table.geometry import Box, Frame
from game.table.input.inputs import Verb
from game.table.motion.place import Grip, Place
from game.table.theme import Layer
from game.table.widgets import button

T = TypeVar("T")

_CARD = (300.0, 420.0)
CHOICES_SIZE = (1400.0, 440.0)
_KINDS = (None, *LEVELS)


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

    def choices(self, at: Frame) -> Iterable[Place]:
        """The game's own choices, on a plan of `CHOICES_SIZE`."""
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
        self.stage.say(self.words(f"set-up.{self.hint}"))

    def changed(self, hint: str) -> None:
        """The prompt says what the last choice means."""
        self.hint = hint
        self.refresh()
        self.surfaced()

    def lay_out(self, area: Box) -> Iterator[Place]:
        stage, room = self.stage, below_bar(area).inset(24, 22)
        yield Place("table", Backdrop("materials/wood"), area, Layer.BACKDROP, fixed=True)
        if area.width > area.height:
            seats, lower = room.fit(1872, 940).rows(2, 24)
            play = Box(lower.right - 200, lower.y, 340, 300)
            choices = Box.between(lower.left, lower.top, play.left - 50, lower.bottom)
        else:
            seats = Box.at(room.left, room.top, room.width, room.height * 0.53)
            choices = Box.at(room.left, seats.bottom + 30, room.width, room.height * 0.24)
            play = Box(room.x, choices.bottom + 170, 520, 220)
        yield from self._seats(seats)
        yield from self.choices(Frame.fitting(*CHOICES_SIZE, choices))
        name = self.words("button.play")
        yield button(
            "play", play, "play", self._play, name, labelled=True, colour=theme.BUTTER, glows=True
        )
        again = partial(stage.go.set_up, self.game)
        right = [
            Control("learn", "learn", partial(stage.go.learn, self.game, again)),
            *self.controls(),
        ]
        prompt = Prompt(self.words(f"set-up.{self.hint}"), stage.games[self.game].box)
        yield from lay_out_bar(
            stage, area, prompt, self.surfaced, [Control("home", "home", stage.go.home)], right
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

    def _seats(self, room: Box) -> Iterator[Place]:
        people = people_of(self.seats, self.stage)
        has_room = len(people) + 1 in self._counts
        cells = room.grid(len(people) + has_room, *_CARD, 26)
        for seat, person in enumerate(people):
            yield from self._seat(seat, person, Frame.fitting(*_CARD, cells[seat]))
        if has_room:
            name = self.words("button.add-player")
            yield button(
                "add", cells[-1].fit(1, 1).scaled(0.7), "plus", self._add, name, labelled=True
            )

    def _seat(self, seat: int, person: Person, at: Frame) -> Iterator[Place]:
        words, level = self.words, self.players[seat].bot
        colour = theme.mix(person.colour, theme.WHITE, 0.3)
        yield Place(
            ("card", seat), Panel(colour, 30, "materials/felt"), at.box, Layer.FURNITURE, rise=3
        )
        change = self._next_kind if level else self._next_portrait
        grip = Grip(partial(change, seat), speech=(person.spoken or person.name,), repeats=True)
        face = at(150, 112, 184, 184)
        yield Place(
            ("face", seat), person.face, face, rise=3, grip=grip, side=person.face, material="tile"
        )
        rename = partial(self._rename, seat, person)
        yield button(
            ("name", seat), at(150, 256, 272, 80), "pencil", rename, person.name, labelled=True
        )
        kind = words(f"button.bot-{level}" if level in LEVELS else "button.person")
        box, tap = at(56, 356, 86, 90), partial(self._next_kind, seat)
        yield button(("kind", seat), box, "robot", tap, kind, repeats=True, ticked=bool(level))
        remove = partial(self._remove, seat) if len(self.players) - 1 in self._counts else None
        yield button(
            ("remove", seat), at(244, 356, 86, 90), "bin", remove, words("button.remove-player")
        )
        yield from self.seat_choices(seat, at(150, 356, 86, 90), at(250, 52, 78, 78))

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
