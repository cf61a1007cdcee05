"""Setting up Purrfect Pick: who fed a cat, which side is up, and the house rules."""

import os
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from game.content.collection import own_tomls
from game.content.map_room import with_room
from game.core.options import Given, chosen_among
from game.games.purrfect.content.decks import DECK_FILE
from game.games.purrfect.content.little import LITTLE_TARGET
from game.games.purrfect.content.maps import MAPS
from game.games.purrfect.content.options import SIDES, usual_hands
from game.games.purrfect.rules.setup import MAX_TARGET, STARS_TO_WIN, Hands, Options
from game.games.purrfect.scene.arrangement import Arrangement, arrange, usual_board
from game.games.purrfect.scene.board_face import BoardFace
from game.games.purrfect.scene.lengths import LENGTH_TOKEN, LengthToken
from game.games.purrfect.scene.mats import Score
from game.shell.boards import board_labelled, boards_for, label_of
from game.shell.menus.turns import next_in
from game.shell.playing.reminders import Reminders
from game.shell.set_up import Rooms, SetUpScene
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


class _Chosen(Struct, frozen=True, omit_defaults=True, rename="kebab"):
    board: str = ""
    deck: str = ""
    hands: Hands | None = None
    target: Annotated[int, Meta(ge=1, le=MAX_TARGET)] = STARS_TO_WIN
    little: bool = False
    kind: bool = False
    random_first: bool = False


class PurrfectSetUp(SetUpScene):
    def __init__(self, stage: Stage, game: str, given: Given) -> None:
        super().__init__(stage, game, given)
        chosen, last = chosen_among(given, Options), self.last_choices(_Chosen)
        sides = sorted(SIDES, key=lambda side: side != given.get("side"))
        self.boards = boards_for(stage, game, sides, given.get("board"))
        label = "" if given.keys() & {"side", "board"} else last.board
        self.board = board_labelled(label, self.boards, stage)
        deck = given.get("deck", Path(last.deck) if os.path.isfile(last.deck) else None)
        self.deck = deck.absolute() if isinstance(deck, Path) else None
        own = own_tomls(stage.folders.own(DECK_FILE.kind))
        self.decks = list(dict.fromkeys([None, self.deck, *own]))
        self.first: int | None = None if last.random_first else 0
        self.hands = chosen.hands if "hands" in given else last.hands
        self.kind = chosen.kind or last.kind
        self.little, self.target = last.little, last.target
        if given.keys() & {"little", "target"}:
            self.little = bool(given.get("little"))
            self.target = chosen.target if "target" in given else LITTLE_TARGET
        self._reminders = Reminders(self.table)

    def options(self) -> Given:
        return {
            "board": self.board,
            "deck": self.deck,
            "hands": self.hands,
            "first": "random" if self.first is None else self._first_seat,
            "target": self.target,
            "little": self.little,
            "kind": self.kind,
            "head_start": [self._head_start(seat) for seat in range(len(self.players))],
        }

    def choices_to_keep(self) -> Struct:
        deck = str(self.deck or "").encode(errors="replace").decode()  # a path need not be text
        return _Chosen(
            label_of(self.board, self.stage), deck, self.hands, self.target, self.little,
            self.kind, self.first is None,
        )  # fmt: skip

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
        middle = self._arranged(self.area).spots["board"][0]
        above, lengths = middle.cut_top(middle.height - LENGTH_TOKEN[1] - 22, 22)
        box = above.fit(edge.width, edge.height)
        yield from self._lengths(lengths.inset(6, 0))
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
        hands = self.hands or (Hands.OPEN if self.little else usual_hands(self.seats))
        deck = self.deck.stem if self.deck else words("button.our-deck")
        tokens: list[tuple[str, str, Action, str]] = [
            ("turn-over", "turn-board", self._turn_board, words("button.turn-over")),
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
        tokens += [("kind-game", "heart", self._swap_kindness, words("button.kind-game"))]
        tokens += [("deck", "cards", self._next_deck, deck)] if len(self.decks) > 1 else []
        # The tokens for hands and decks show the present choice, and not what a touch would bring.
        chosen = {"random-first": self.first is None, "kind-game": self.kind}
        chosen |= {"hands": True, "deck": True}
        for (key, icon, tap, name), cell in zip(tokens, self._cells(room)[:-1], strict=True):
            ticked = chosen.get(key, False)
            yield button(key, cell, icon, tap, name, labelled=True, ticked=ticked, z=Layer.PIECES)

    def _lengths(self, room: Box) -> Iterator[Place]:
        first, *cells = room.grid(len(_TARGETS) + 1, *LENGTH_TOKEN, 12)
        name = self.words("button.little")
        grip = Grip(partial(self._choose_length, LITTLE_TARGET, True), speech=(name,))
        look = LengthToken(name, self.little, picture="icons/little")
        yield Place("little", look, first, rise=3, grip=grip)
        for target, cell in zip(_TARGETS, cells, strict=True):
            name = self.words(
                "button.printed-stars" if target == STARS_TO_WIN else "button.stars", count=target
            )
            grip = Grip(partial(self._choose_length, target, False), speech=(name,))
            look = LengthToken(name, (self.target, self.little) == (target, False), target)
            yield Place(("target", target), look, cell, rise=3, grip=grip)

    def _show_how_it_turns(self, ghost: Ghost) -> Script:
        board = self.table.pieces.placed[BOARD].place.box
        return ghost.drag((board.right - 30, board.y), [(board.left + board.width / 4, board.y)])

    def _arranged(self, area: Box) -> Arrangement:
        return arrange(usual_board(), area, len(self.players), False, area.width > area.height)

    def _cells(self, room: Box) -> list[Box]:
        """The last is for the button that adds a player."""
        size = (190, 180) if room.height > room.width else (140, 140)
        return room.grid(5 + (len(self.decks) > 1), *size, 16)

    @property
    def _first_seat(self) -> int | None:
        return None if self.first is None else min(self.first, len(self.players) - 1)

    def _head_start(self, seat: int) -> int:
        share = self.target / STARS_TO_WIN
        return min(self.target - 1, int(self.players[seat].head_start * share))

    def _choose_first(self, seat: int | None) -> None:
        self.first = seat
        self.changed("random-first" if seat is None else "fed-a-cat")

    def _choose_length(self, target: int, little: bool) -> None:
        self.target, self.little = target, little
        self.changed("little" if little else "all-stars" if target == STARS_TO_WIN else "shorter")

    def _swap_kindness(self) -> None:
        self.kind = not self.kind
        self.changed("kind" if self.kind else "not-kind")

    def _turn_board(self) -> None:
        self.board = next_in(self.boards, self.board)
        self.changed("side")

    def _next_deck(self) -> None:
        self.deck = next_in(self.decks, self.deck)
        self.changed("deck")

    def _swap_hands(self, hands: Hands) -> None:
        self.hands = next_in(list(Hands), hands)
        self.changed(f"{self.hands}-hands")
