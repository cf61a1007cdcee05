"""Setting up Night Sight: heroes, the night's length, the ladder, the shelves and the masks."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated

from msgspec import Meta, Struct

from game.core.options import Given, chosen_among
from game.games.night.content.maps import MAPS
from game.games.night.rules.setup import MAX_LOOK_SECONDS, Options, Setup
from game.games.night.rules.toys import HEROES, SHELF_TILES, STORES, Position
from game.games.night.scene.cast import call_of
from game.games.night.scene.ladder import LADDER, Rung, rung_of
from game.games.night.scene.mask_card import MaskCard
from game.games.night.scene.real_masks import choose_masks, real_depth
from game.games.night.scene.set_up_looks import NightToken, RungToken, StoreCard, shelf_on
from game.games.night.scene.set_up_plan import plan_for
from game.games.night.scene.shelf_tile import ShelfTile
from game.games.night.scene.steps import step_of, take_step
from game.shell.bar import Control
from game.shell.boards import board_labelled, boards_for, label_of
from game.shell.menus.turns import next_in
from game.shell.set_up import Rooms, SetUpScene
from game.shell.sheet import Sheet
from game.shell.stage import Stage
from game.table import theme
from game.table.drawing.looks import Picture
from game.table.furnishing import askew
from game.table.geometry import Box
from game.table.motion.place import Grip, Place, turned
from game.table.theme import Layer
from game.table.widgets import button

_LOOK_SECONDS = (0, 15, 30, 60)
# Each of the ladder's tokens lies this much higher than the last, like a stair.
_STEP = 14.0


class _Chosen(Struct, frozen=True, rename="kebab"):
    """The shelves count only while the team is on the same step, for a night of the same length."""

    board: str = ""
    heroes: tuple[int, ...] = ()
    look_seconds: Annotated[int, Meta(ge=0, le=MAX_LOOK_SECONDS)] = 0
    step: int = -1
    short: bool = True
    face_up: tuple[Position, ...] = ()
    exact_shelf: bool = False


class NightSetUp(SetUpScene):
    def __init__(self, stage: Stage, game: str, given: Given) -> None:
        super().__init__(stage, game, given)
        chosen = chosen_among(given, Options)
        self.boards = boards_for(stage, game, MAPS.ours, given.get("board"))
        last = self.last_choices(_Chosen)
        self.board = board_labelled("" if "board" in given else last.board, self.boards, stage)
        self.stores = list(last.heroes if sorted(last.heroes) == list(STORES) else STORES)
        self.look_seconds = (
            round(chosen.look_seconds) if "look_seconds" in given else last.look_seconds
        )
        # `--face-up` counts out of nine shelves unless `--short` comes with it.
        is_told = given.keys() & {"short", "face_up"}
        self.short = chosen.short if is_told else stage.settings.short_night
        self._step = step_of(stage, self.seats)
        if given.keys() & {"face_up", "exact_shelf"}:
            self.face_up, self.exact_shelf = self._positions(chosen.face_up), chosen.exact_shelf
        elif (last.step, last.short) == (self._step, self.short):
            self.face_up = self._positions(last.face_up) & set(self._shelves)
            self.exact_shelf = last.exact_shelf
        else:
            self._stand_on(self._step)

    def choices_to_keep(self) -> Struct:
        return _Chosen(
            label_of(self.board, self.stage), tuple(self.stores), self.look_seconds, self._step,
            self.short, tuple(sorted(self.face_up)), self.exact_shelf,
        )  # fmt: skip

    def party_changed(self) -> None:
        if (step := step_of(self.stage, self.seats)) != self._step:
            self._stand_on(step)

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
        return [
            Control("house-rules", "settings", lambda: self.stage.stack.push(_HouseRules(self)))
        ]

    def rooms(self, area: Box) -> Rooms:
        plan, count = plan_for(area), len(self.players)
        cells = plan.seats.columns(max(count, len(STORES)), 16)
        add = cells[min(count, len(cells) - 1)].fit(1, 1).scaled(0.66).moved(0, -50)
        return Rooms(cells[:count], add, plan.play, area, (plan.bubble, plan.cat))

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
        plan = plan_for(room)
        for store, cell in zip(STORES, plan.stores.columns(len(STORES)), strict=True):
            yield from turned(self._store(store, cell), cell.centre, 0.6 * askew("store", store))
        yield from self._nights(plan.nights)
        yield from self._ladder(plan.ladder)
        yield from self._masks(plan.masks, plan.test_card)

    def _store(self, store: int, cell: Box) -> Iterator[Place]:
        card = cell.fit(*StoreCard.SIZE)
        yield Place(("store", store), StoreCard(HEROES[store]), card, Layer.FURNITURE, rise=5)
        for shelf in (shelf for each, shelf in self._shelves if each == store):
            up = (store, shelf) in self.face_up
            # Only for show: the real tiles are mixed when the match begins.
            toys = SHELF_TILES[store * 3 + shelf]
            look = ShelfTile(toys, None) if up else ShelfTile((), "set-up", real_depth(self.stage))
            tap = partial(self._turn, (store, shelf))
            grip = Grip(tap, speech=(self.words("button.turn-over"),))
            yield Place(
                ("shelf", store, shelf), look, shelf_on(card, shelf), rise=2, grip=grip,
                side=up, thickness=9, material="tile",
            )  # fmt: skip

    def _nights(self, room: Box) -> Iterator[Place]:
        for short, cell in zip((True, False), room.columns(2, 16), strict=True):
            name = self.words("button.short-night" if short else "button.long-night")
            look = NightToken(short, name, short == self.short)
            grip = Grip(partial(self._choose_night, short), speech=(name,))
            yield Place("short-night" if short else "long-night", look, cell, rise=3, grip=grip)

    def _ladder(self, room: Box) -> Iterator[Place]:
        shelves, climb = len(self._shelves), _STEP * (len(LADDER) - 1)
        cells = room.cut_top(climb)[1].columns(len(LADDER), 10)
        for level, (rung, cell) in enumerate(zip(LADDER, cells, strict=True)):
            up = rung.face_up_among(shelves)
            chosen = (len(self.face_up), self.exact_shelf) == (up, rung.exact_shelf)
            name = self.words(f"ladder.{rung.name}")
            look = RungToken(shelves, up, rung.exact_shelf, name, chosen)
            grip = Grip(partial(self._climb, level), speech=(name,))
            yield Place(("rung", level), look, cell.moved(0, -_STEP * level), rise=3, grip=grip)

    def _masks(self, room: Box, test_card: Box) -> Iterator[Place]:
        are_real = real_depth(self.stage) > 0
        for real, cell in zip((False, True), room.columns(2, 16), strict=True):
            key, chosen = "real-masks" if real else "screen-masks", real == are_real
            yield button(
                key, cell, key, partial(self._choose_masks, real),
                self.words("button.real-masks" if real else "button.screen-masks"),
                labelled=True, ticked=chosen, colour=theme.BUTTER if chosen else theme.CREAM,
                z=Layer.PIECES,
            )  # fmt: skip
        if are_real:
            name, tap = self.words("button.test-card"), self._test_a_mask
            yield button(
                "test-card", test_card, "test-card", tap, name, labelled=True, z=Layer.PIECES
            )

    @property
    def _shelves(self) -> tuple[Position, ...]:
        return Setup(seats=1, short=self.short).positions()

    def _positions(self, face_up: int | tuple[Position, ...]) -> set[Position]:
        return set(Setup(seats=1, short=self.short, face_up=face_up).face_up_positions())

    def _shown_on(self, rung: Rung) -> set[Position]:
        return self._positions(rung.face_up_among(len(self._shelves)))

    def _choose_night(self, short: bool) -> None:
        if short != self.short:
            # Tiles that were turned by hand become the nearest step of the other night.
            rung = LADDER[rung_of(Setup(seats=1, short=self.short, face_up=tuple(self.face_up)))]
            self.short = short
            self.face_up = self._shown_on(rung)
        self.stage.change(short_night=short)
        self.changed("short-night" if short else "long-night")

    def _choose_masks(self, real: bool) -> None:
        choose_masks(self.stage, real)
        self.changed("real-masks" if real else "screen-masks")

    def _test_a_mask(self) -> None:
        self.stage.stack.push(MaskCard(self.stage))

    def _next_hero(self, seat: int) -> None:
        wanted = next_in(STORES, self.stores[seat])
        self.stores[self.stores.index(wanted)], self.stores[seat] = self.stores[seat], wanted
        self.table.play(call_of(wanted))
        self.stage.say(self.words(f"name.hero-{HEROES[wanted]}"))
        self.refresh()

    def _stand_on(self, step: int) -> None:
        self._step = step
        self.face_up, self.exact_shelf = self._shown_on(LADDER[step]), LADDER[step].exact_shelf

    def _climb(self, level: int) -> None:
        rung = LADDER[level]
        self._stand_on(level)
        take_step(self.stage, self.seats, level)
        # The easy steps' own words count the long night's shelves.
        self.changed("face-up" if self.short and self.face_up else rung.name)

    def _turn(self, position: Position) -> None:
        self.face_up ^= {position}
        self.changed("face-up")


class _HouseRules(Sheet):
    size = (1100.0, 480.0)

    def __init__(self, set_up: NightSetUp) -> None:
        super().__init__(set_up.stage, set_up.words("set-up.house-rules"), "icons/home")
        self._set_up = set_up

    def contents(self, room: Box) -> Iterator[Place]:
        set_up, own_streets = self._set_up, len(self._set_up.boards) > 1
        exact, timer, *rest = room.grid(2 + own_streets, 280, 270, 20)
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
