"""Scripted play through the real loop, timed from input to present."""

import math
import statistics
import time
from collections.abc import Callable, Hashable, Iterator
from random import Random
from threading import Timer
from typing import Protocol

import pygame
from msgspec.structs import replace

from game.core.events import Command
from game.host.host import Host
from game.host.live_match import AnyMatch
from game.host.opening import new_match
from game.shell.album.book import Book
from game.shell.directors.demo import Demo
from game.shell.pace import Pace
from game.shell.playing.match_scene import MatchScene, table_for
from game.shell.set_up import SetUpScene
from game.shell.stage import Stage
from game.storage.settings import Player
from game.table.geometry import Point
from game.table.motion.piece import Piece
from game.table.motion.place import Key

FRAME = 1 / 60
_WAKE, _WAKINGS = "wake", 10
_DRAG_FRAMES, _BETWEEN_TAPS, _WATCHING_THE_END = 24, 0.6, 15.0
# Each step of a scenario is one frame, and says whether that frame is timed.
Script = Iterator[bool]


class Loop(Protocol):
    stage: Stage
    pace: Pace

    def step(self, seconds: float) -> None: ...

    def frame(self, seconds: float) -> None: ...


class Bench:
    def __init__(self, loop: Loop, pixels_per_point: float) -> None:
        self._loop, self.stage, self._pixels_per_point = loop, loop.stage, pixels_per_point
        games = self.stage.games.values()
        self.scenarios = {name: run for game in games for name, run in game.scenes().bench.items()}
        self.scenarios["attract"] = _attract
        self.names = [*self.scenarios, _WAKE]
        # In seconds, the longest that a piece went without its true picture in the timed frames.
        self.longest_wait = 0.0

    def run(self, name: str) -> list[float]:
        """Each timed frame's milliseconds. Frames come at their real pace."""
        painter, self.longest_wait = self.stage.kit.sprites.painter, 0.0
        if name == _WAKE:
            return list(self._wakings())
        times = []
        for timed in self.scenarios[name](self):
            painter.longest_wait = 0.0
            times += [self._frame()] * timed
            self.longest_wait = max(self.longest_wait, painter.longest_wait * timed)
        return times

    def _frame(self) -> float:
        due, began = time.monotonic(), time.perf_counter()
        self._loop.frame(FRAME)
        spent = time.perf_counter() - began
        self._loop.pace.wait_at_full_speed(due)
        return 1000 * spent

    def _wakings(self) -> Iterator[float]:
        """From a press on a sleeping table until the screen shows that piece lifted."""
        loop, random = self._loop, Random(1)
        for name, game in self.stage.games.items():
            for _ in self.show(self.match(name, game.rules.seats[-1], 1)):
                self._frame()
            pieces = self.stage.stack.top.table.pieces
            for _ in range(_WAKINGS):
                while not loop.pace.is_asleep:
                    loop.step(0.1)
                for _ in range(20):
                    self._frame()
                piece = next(each for each in pieces.touchable() if _lifts(each))
                asleep, delay = piece.items, random.uniform(0.05, 0.25)
                pressed = time.perf_counter() + delay
                Timer(delay, self._mouse, (pygame.MOUSEBUTTONDOWN, pieces.spot_on(piece))).start()
                while piece.items == asleep:
                    loop.pace.wait(due := time.monotonic())
                    loop.frame(time.monotonic() - due)
                yield 1000 * (time.perf_counter() - pressed)
                pygame.event.post(pygame.Event(pygame.WINDOWFOCUSLOST))
                loop.step(FRAME)

    def match(self, game: str, seats: int, seed: int) -> AnyMatch:
        return new_match(self.stage.games, game, seats, seed, {})

    def show(self, match: AnyMatch, dealt: bool = False) -> Script:
        self.stage.stack.show(table_for(self.stage, Host(match), dealt))
        if not dealt:
            yield from self.until_still(False)
        while not self.stage.stack.ready:
            yield False

    def until_still(self, timed: bool) -> Script:
        yield timed
        while self.stage.stack.busy:
            yield timed

    def _mouse(self, kind: int, at: Point) -> None:
        scale = self.stage.kit.sprites.unit / self._pixels_per_point
        pygame.event.post(pygame.Event(kind, pos=(at[0] * scale, at[1] * scale), button=1))

    def _spot(self, key: Key) -> Point:
        pieces = self.stage.stack.top.table.pieces
        return pieces.spot_on(pieces.placed[key])

    def click(self, key: Key) -> None:
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self._mouse(kind, self._spot(key))

    def choice(self, level: str) -> Command:
        """What a bot of that level would play in the match on the table."""
        scene = self.stage.stack.top
        assert isinstance(scene, MatchScene)
        levels = (level,) * len(scene.match.seats)
        return scene.host.match.game.bots.choose(replace(scene.host.situation(), levels=levels))

    def wait(self, seconds: float) -> Script:
        yield from [True] * round(seconds / FRAME)

    def tap(self, key: Key) -> Script:
        """As soon as it is there, and until all that follows has come to rest."""
        while not (self.stage.stack.ready and key in self.stage.stack.top.table.pieces.placed):
            yield True
        yield from self._gesture(self._spot(key), None)

    def do(self, meaning: Hashable) -> Script:
        found = self.stage.stack.top.table.gesture_for(meaning)
        assert found, f"nothing on the table means {meaning}"
        yield from self._gesture(*found)

    def _gesture(self, start: Point, end: Point | None) -> Script:
        self._mouse(pygame.MOUSEMOTION, start)
        yield from self.wait(0.1)
        self._mouse(pygame.MOUSEBUTTONDOWN, start)
        yield True
        for frame in range(1, _DRAG_FRAMES + 1) if end else ():
            share = min(1.0, 1.5 * frame / _DRAG_FRAMES)  # it stops before it lets go
            x, y = (a + (b - a) * share for a, b in zip(start, end or start, strict=True))
            self._mouse(pygame.MOUSEMOTION, (x, y))
            yield True
        self._mouse(pygame.MOUSEBUTTONUP, end or start)
        yield from self.wait(_BETWEEN_TAPS)
        yield from self.until_still(True)

    def whole_match(self, game: str, seed: int, move: Callable[[], Script]) -> Script:
        """Two of the family play with the mouse, from the shelf to a page turned in an album."""
        stage = self.stage
        members = [
            stage.family.make(name, *stage.family.spare_looks(), lessons=(game,))
            for name in ("Ann", "Bo")
        ]
        stage.go.home()
        stage.change(last_players={game: tuple(Player(member=each.key) for each in members)})
        yield from self.until_still(True)
        yield from self.tap(("box", game))
        assert isinstance(stage.stack.top, SetUpScene)
        stage.stack.top.seed = seed
        yield from self.tap("play")
        scene = stage.stack.top
        assert isinstance(scene, MatchScene)
        while not scene.match.over:
            yield from move()
        while stage.stack.top is scene:
            yield True
        yield from self.wait(_WATCHING_THE_END)
        for key in ("album", ("album", 0)):
            yield from self.tap(key)
        book = stage.stack.top
        assert isinstance(book, Book)
        yield from self.tap("next" if "next" in book.table.pieces.placed else "previous")

    def carry(self, key: Key, down: float, reach: float) -> Script:
        """Figures of eight across the whole table."""
        area, start = self.stage.stack.top.area, self._spot(key)
        self._mouse(pygame.MOUSEBUTTONDOWN, start)
        for frame in range(300):
            x = area.x + area.width * 0.4 * math.sin(frame / 24)
            y = area.height * (down + reach * math.sin(frame / 12))
            share = min(1.0, frame / 20)
            self._mouse(
                pygame.MOUSEMOTION,
                (start[0] + (x - start[0]) * share, start[1] + (y - start[1]) * share),
            )
            yield True
        pygame.event.post(pygame.Event(pygame.WINDOWFOCUSLOST))
        yield False


Scenario = Callable[[Bench], Script]


def _lifts(piece: Piece) -> bool:
    return bool(piece.place.grip and (piece.place.grip.targets or piece.place.grip.roams))


def _attract(bench: Bench) -> Script:
    stage = bench.stage
    stage.direct(Demo(stage, list(stage.games), Random(1), stage.stack.show, tuple))
    yield from bench.wait(60)
    stage.direct()


def copy_ms(screen: pygame.Surface, pause: float = FRAME) -> float:
    """The yardstick: one full-screen surface copy, made once a frame as the frames are."""
    source, target, times = screen.copy(), screen.copy(), []
    for _ in range(60):
        time.sleep(pause)
        began = time.perf_counter()
        target.blit(source, (0, 0))
        times.append(1000 * (time.perf_counter() - began))
    return statistics.median(times)
