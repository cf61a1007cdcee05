"""Setting up Purrfect Pick: who fed a cat, which side is up, and the house rules."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from game.content.collection import own_tomls
from game.content.map_room import with_room
from game.core.options import Given, chosen_among
from game.games.purrfect.content.decks import DECK_FILE
from game.games.purrfect.content.maps import MAPS
from game.games.purrfect.content.options import SIDES, usual_hands
from game.games.purrfect.rules.setup import STARS_TO_WIN, Hands, Options
from game.games.purrfect.scene.arrangement import Arrangement, arrange, usual_board
from game.games.purrfect.scene.board_face import BoardFace
from game.games.purrfect.scene.mats import Score
from game.shell.bar import Control
from game.shell.playing.reminders import Reminders
from game.shell.set_up import Rooms, SetUpScene, boards_for, next_in
from game.shell.sheet import Sheet
from game.shell.stage import Stage
from game.shell.unboxing import BOARD
from game.table import theme
from game.table.geometry import Box
from game.table.input.ghost import Ghost, Script
from game.table.input.inputs import Input, is_deliberate
from game.table.motion.place import Action, Grip, Place
from game.table.theme import Layer
from game.table.widgets import button

# With this many stars the easy bot holds its own against the medium one: docs/bots.md.
HEAD_START = 4
_TARGETS = (3, 5, 7, STARS_TO_WIN)


class PurrfectSetUp(SetUpScene):
    def __init__(self, stage: Stage, game: str, given: Given) -> None:
        super().__init__(stage, game, given)
        chosen, deck = chosen_among(given, Options), given.get("deck")
        sides = sorted(SIDES, key=lambda side: side != given.get("side"))
        self.boards = boards_for(stage, game, sides, given.get("board"))
        self.board = self.boards[0]
        self.deck = deck if isinstance(deck, Path) else None
        own = own_tomls(stage.folders.own(DECK_FILE.kind))
        self.decks = list(dict.fromkeys([None, self.deck, *own]))
        self.first: int | None = 0
        self.hands = chosen.hands if "hands" in given else None
        self.target, self.kind = chosen.target, chosen.kind
        self._reminders = Reminders(self.table)

    def options(self) -> Given:
        return {
            "board": self.board,
            "deck": self.deck,
            "hands": self.hands,
            "first": "random" if self.first is None else self._first_seat,
            "target": self.target,
            "kind": self.kind,
            "head_start": [self._head_start(seat) for seat in range(len(self.players))],
        }

    def controls(self) -> list[Control]:
        return [self.house_rules(partial(_HouseRules, self))]

    def rooms(self, area: Box) -> Rooms:
        """The choices lie where the Snapshots will."""
        arranged = self._arranged(area)
        if area.width > area.height:
            choices, rest = arranged.beside.cut_top(arranged.beside.height * 0.5, 20)
            bubble, rest = rest.cut_top(170)
            cat, play = rest.cut_left(rest.width * 0.4)
            cat = cat.cut_top(cat.width)[0]
        else:
            choices, rest = arranged.beside.cut_left(430, 16)
            speech, play = rest.cut_left(rest.width - 220, 16)
            bubble, cat = speech.cut_top(140)
        seats, add = [room.box for room in arranged.seats], self._cells(choices)[-1]
        return Rooms(seats, add, play.fit(1, 1).scaled(0.96), choices, (bubble, cat.fit(1, 1)))

    def handle(self, event: Input) -> bool:
        if is_deliberate(event):
            self._reminders.interrupt()
        return super().handle(event)

    def update(self, seconds: float) -> None:
        if self.board is self.boards[0] and self.hint == "players":
            self._reminders.step(seconds, self._show_how_it_turns, False)

    def later_places(self) -> Iterator[Place]:
        box = self.table.pieces.placed[BOARD].place.box
        return (
            Place(board, BoardFace(with_room(board, MAPS.room)), box) for board in self.boards[:4]
        )

    def seat_choices(self, seat: int, token: Box, badge: Box) -> Iterator[Place]:
        fed, young = seat == self._first_seat, bool(self.players[seat].head_start)
        name, tap = self.words("button.fed-a-cat"), partial(self._choose_first, seat)
        yield button(
            ("first", seat),
            token,
            "cat-food",
            tap,
            name,
            ticked=fed,
            colour=theme.BUTTER if fed else theme.CREAM,
        )
        stars, hint = (0, "no-head-start") if young else (HEAD_START, "head-start")
        tap = partial(self.change_player, seat, hint, head_start=stars)
        icon, name = "star" if young else "star-empty", self.words("button.head-start")
        if young:
            look, grip = Score(self._head_start(seat)), Grip(tap, speech=(name,))
            yield Place(("young", seat), look, badge.scaled(1.15), Layer.CONTROLS, grip=grip)
        else:
            yield button(("young", seat), badge, icon, tap, name)

    def choices(self, room: Box) -> Iterator[Place]:
        words, edge = self.words, self.board.one("board")
        box = self._arranged(self.area).spots["board"][0].fit(edge.width, edge.height)
        face, other = (
            BoardFace(with_room(board, MAPS.room))
            for board in (self.board, next_in(self.boards, self.board))
        )
        grip = Grip(self._turn_board, other_side=other, speech=(words("button.turn-over"),))
        z = Layer.PIECES + 1
        yield Place(
            BOARD,
            face,
            box,
            z,
            rise=5,
            grip=grip,
            side=self.board,
            thickness=12,
            material="board",
        )
        hands = self.hands or usual_hands(self.seats)
        deck = self.deck.stem if self.deck else words("button.our-deck")
        tokens: list[tuple[str, str, Action, str]] = [
            ("turn-over", "turn-over", self._turn_board, words("button.turn-over")),
            (
                "random-first",
                "dice",
                partial(self._choose_first, None),
                words("button.random-first"),
            ),
            (
                "hands",
                "eye" if hands is Hands.OPEN else "eye-closed",
                partial(self._swap_hands, hands),
                words(f"button.{hands}-hands"),
            ),
        ]
        tokens += [("deck", "cards", self._next_deck, deck)] if len(self.decks) > 1 else []
        for (key, icon, tap, name), cell in zip(tokens, self._cells(room)[:-1], strict=True):
            ticked = key == "random-first" and self.first is None
            yield button(key, cell, icon, tap, name, labelled=True, ticked=ticked, z=Layer.PIECES)

    def _show_how_it_turns(self, ghost: Ghost) -> Script:
        board = self.table.pieces.placed[BOARD].place.box
        return ghost.drag((board.right - 30, board.y), [(board.left + board.width / 4, board.y)])

    def _arranged(self, area: Box) -> Arrangement:
        return arrange(usual_board(), area, len(self.players), False, False)

    def _cells(self, room: Box) -> list[Box]:
        """The last is for the button that adds a player."""
        size = (190, 180) if room.height > room.width else (210, 124)
        return room.grid(4 + (len(self.decks) > 1), *size, 16)

    @property
    def _first_seat(self) -> int | None:
        return None if self.first is None else min(self.first, len(self.players) - 1)

    def _head_start(self, seat: int) -> int:
        share = self.target / STARS_TO_WIN
        return min(self.target - 1, int(self.players[seat].head_start * share))

    def _choose_first(self, seat: int | None) -> None:
        self.first = seat
        self.changed("random-first" if seat is None else "fed-a-cat")

    def _turn_board(self) -> None:
        self.board = next_in(self.boards, self.board)
        self.changed("side")

    def _next_deck(self) -> None:
        self.deck = next_in(self.decks, self.deck)
        self.changed("deck")

    def _swap_hands(self, hands: Hands) -> None:
        self.hands = next_in(list(Hands), hands)
        self.changed(f"{self.hands}-hands")


class _HouseRules(Sheet):
    size = (1200.0, 640.0)

    def __init__(self, set_up: PurrfectSetUp) -> None:
        super().__init__(set_up.stage, set_up.words("set-up.house-rules"), "icons/home")
        self._set_up = set_up

    def contents(self, room: Box) -> Iterator[Place]:
        set_up, (top, foot) = self._set_up, room.rows(2, 24)
        for target, cell in zip(_TARGETS, top.grid(len(_TARGETS), 250, 220, 20), strict=True):
            name = self.words(
                "button.printed-stars" if target == STARS_TO_WIN else "button.stars", count=target
            )
            tap, ticked = partial(self._choose, target, set_up.kind), set_up.target == target
            yield button(("target", target), cell, "star", tap, name, labelled=True, ticked=ticked)
        tap = partial(self._choose, set_up.target, not set_up.kind)
        yield self.token(
            "kind-game", Box(foot.x, foot.y, 760, 150), "heart", tap, ticked=set_up.kind
        )

    def _choose(self, target: int, kind: bool) -> None:
        self._set_up.target, self._set_up.kind = target, kind
        self.refresh()
