"""Setting up Night Sight: heroes, the ladder, and shelf tiles turned colour side up."""

from collections.abc import Iterator
from functools import partial

from game.core.options import Given, chosen_among
from game.games.night.content.maps import MAPS
from game.games.night.rules.setup import Options, Setup
from game.games.night.rules.toys import HEROES, SHELF_TILES, SHELVES, STORES, Position
from game.games.night.scene.ladder import LADDER, Rung
from game.games.night.scene.looks import HERO_COLOURS
from game.games.night.scene.shelf_tile import ShelfTile
from game.shell.bar import Control
from game.shell.set_up import SetUpScene, boards_for, next_in
from game.shell.sheet import Sheet
from game.shell.stage import Stage
from game.table import theme
from game.table.drawing.canvas import Canvas, Look
from game.table.drawing.looks import Panel, Picture, Shape
from game.table.geometry import Box, Frame
from game.table.motion.place import Grip, Place
from game.table.theme import Layer
from game.table.widgets import Token, button

_LOOK_SECONDS = (0, 15, 30, 60)


class RungToken(Look, frozen=True):
    """Nine little shelves, as many of them white as lie face up."""

    rung: Rung
    name: str
    chosen: bool

    def paint(self, canvas: Canvas) -> None:
        Token("", colour=theme.BUTTER if self.chosen else theme.CREAM, ticked=self.chosen).paint(
            canvas
        )
        box = canvas.plan(220)
        for index, cell in enumerate(Box(104, 68, 150, 84).grid(9, 48, 24, 4)):
            canvas.plate(cell, 6, theme.WHITE if index < self.rung.face_up else theme.RED, 2)
            if index < self.rung.face_up:
                canvas.picture(f"toys/{SHELF_TILES[index][0]}", cell.inset(2))
        if self.rung.exact_shelf:
            canvas.picture("icons/hand-point", Box.square(122, 92, 58))
        canvas.text(self.name, Box.between(12, 122, 208, box.bottom - 14), 28, lines=2)

    @property
    def outline(self) -> Look:
        return Shape(0.24)


class NightSetUp(SetUpScene):
    def __init__(self, stage: Stage, game: str, given: Given) -> None:
        super().__init__(stage, game, given)
        chosen = chosen_among(given, Options)
        self.boards = boards_for(stage, game, MAPS.ours, given.get("board"))
        self.board = self.boards[0]
        self.stores = list(STORES)
        self.short, self.look_seconds = chosen.short, round(chosen.look_seconds)
        rung = LADDER[min(stage.settings.night_level, len(LADDER) - 1)]
        if not given.keys() & {"face_up", "exact_shelf"}:
            chosen = Options(face_up=rung.face_up, exact_shelf=rung.exact_shelf)
        self.face_up, self.exact_shelf = _positions(chosen.face_up), chosen.exact_shelf

    def options(self) -> Given:
        return {
            "board": self.board,
            "heroes": self.stores[: len(self.players)],
            "face_up": sorted(self.face_up),
            "exact_shelf": self.exact_shelf,
            "short": self.short,
            "look_seconds": self.look_seconds,
        }

    def controls(self) -> list[Control]:
        return [self.house_rules(partial(_HouseRules, self))]

    def seat_choices(self, seat: int, token: Box, badge: Box) -> Iterator[Place]:
        hero, tap = HEROES[self.stores[seat]], partial(self._next_hero, seat)
        name = self.words(f"name.hero-{hero}")
        yield button(("hero", seat), token, f"heroes/emblem-{hero}", tap, name, repeats=True)
        figure, grip = (
            badge.moved(0, badge.height * 0.9).scaled(1.7),
            Grip(tap, speech=(name,), idle=True),
        )
        yield Place(
            ("figure", seat), Picture(f"heroes/{hero}"), figure, Layer.PIECES + 2, grip=grip
        )

    def choices(self, room: Box) -> Iterator[Place]:
        at = Frame.fitting(1400, 440, room)
        for level, (rung, cell) in enumerate(
            zip(LADDER, at(235, 220, 470, 440).grid(4, 225, 210, 14), strict=True)
        ):
            chosen = (len(self.face_up), self.exact_shelf) == (rung.face_up, rung.exact_shelf)
            name = self.words(f"ladder.{rung.name}")
            grip = Grip(partial(self._climb, level), speech=(name,))
            yield Place(("rung", level), RungToken(rung, name, chosen), cell, rise=3, grip=grip)
        for store in STORES:
            x, hero = 648 + 301 * store, HEROES[store]
            yield Place(
                ("store", store),
                Panel(HERO_COLOURS[hero]),
                at(x, 228, 292, 412),
                Layer.FURNITURE,
                rise=3,
            )
            yield Place(
                ("emblem", store),
                Picture(f"heroes/emblem-{hero}"),
                at(x, 58, 96, 96),
                Layer.FURNITURE + 1,
            )
            for shelf in (1,) if self.short else SHELVES:
                up = (store, shelf) in self.face_up
                # Only for show: the real tiles are mixed when the match begins.
                look = (
                    ShelfTile(SHELF_TILES[store * 3 + shelf], None)
                    if up
                    else ShelfTile((), "set-up")
                )
                grip = Grip(
                    partial(self._turn, (store, shelf)), speech=(self.words("button.turn-over"),)
                )
                box = at(x, 160 + 106 * shelf, 274, 100)
                yield Place(
                    ("shelf", store, shelf),
                    look,
                    box,
                    rise=2,
                    grip=grip,
                    side=up,
                    thickness=9,
                    material="tile",
                )

    def _next_hero(self, seat: int) -> None:
        wanted = next_in(STORES, self.stores[seat])
        self.stores[self.stores.index(wanted)], self.stores[seat] = self.stores[seat], wanted
        self.stage.say(self.words(f"name.hero-{HEROES[wanted]}"))
        self.refresh()

    def _climb(self, level: int) -> None:
        rung = LADDER[level]
        self.face_up, self.exact_shelf = _positions(rung.face_up), rung.exact_shelf
        self.stage.change(night_level=level)
        self.changed(rung.name)

    def _turn(self, position: Position) -> None:
        self.face_up ^= {position}
        self.changed("face-up")


def _positions(face_up: int | tuple[Position, ...]) -> set[Position]:
    return set(Setup(seats=1, face_up=face_up).face_up_positions())


class _HouseRules(Sheet):
    size = (1240.0, 480.0)

    def __init__(self, set_up: NightSetUp) -> None:
        super().__init__(set_up.stage, set_up.words("set-up.house-rules"), "icons/home")
        self._set_up = set_up

    def contents(self, room: Box) -> Iterator[Place]:
        set_up, own_streets = self._set_up, len(self._set_up.boards) > 1
        short, exact, timer, *rest = room.grid(3 + own_streets, 280, 270, 20)
        yield self.token(
            "short-night",
            short,
            "moon",
            partial(self._set, short=not set_up.short),
            ticked=set_up.short,
        )
        tap = partial(self._set, exact_shelf=not set_up.exact_shelf)
        yield self.token("exact-shelf", exact, "hand-point", tap, ticked=set_up.exact_shelf)
        seconds = set_up.look_seconds
        name = self.words(
            "button.timed-looks" if seconds else "button.untimed-looks", count=seconds
        )
        tap = partial(self._set, look_seconds=next_in(_LOOK_SECONDS, seconds))
        yield button(
            "timer", timer, "hourglass", tap, name, labelled=True, ticked=seconds > 0, repeats=True
        )
        for cell in rest:
            tap = partial(self._set, board=next_in(set_up.boards, set_up.board))
            yield button("street", cell, "board", tap, set_up.board.name, labelled=True)

    def _set(self, **choices: object) -> None:
        vars(self._set_up).update(choices)
        self.refresh()
