"""Scripted play through the real loop, timed from input to present."""

import math
import statistics
import time
from collections.abc import Callable, Iterator
from random import Random
from typing import Protocol

import pygame

from game.host.host import Host
from game.host.live_match import AnyMatch
from game.host.opening import new_match
from game.shell.directors.demo import Demo
from game.shell.playing.match_scene import table_for
from game.shell.stage import Stage
from game.table.geometry import Point
from game.table.motion.place import Key

FRAME = 1 / 60
# Each step of a scenario is one frame, and says whether that frame is timed.
Script = Iterator[bool]


class Loop(Protocol):
    stage: Stage

    def frame(self, seconds: float) -> None: ...


class Bench:
    def __init__(self, loop: Loop, pixels_per_point: float) -> None:
        self._loop, self.stage, self._pixels_per_point = loop, loop.stage, pixels_per_point
        games = self.stage.games.values()
        self.scenarios = {name: run for game in games for name, run in game.scenes().bench.items()}
        self.scenarios["attract"] = _attract

    def run(self, name: str) -> list[float]:
        """Each timed frame's milliseconds. Frames come at their real pace."""
        times = []
        for timed in self.scenarios[name](self):
            began = time.perf_counter()
            self._loop.frame(FRAME)
            spent = time.perf_counter() - began
            times += [1000 * spent] * timed
            time.sleep(max(0.0, FRAME - spent))
        return times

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


def _attract(bench: Bench) -> Script:
    stage = bench.stage
    stage.direct(Demo(stage, list(stage.games), Random(1), stage.stack.show, tuple))
    yield from [True] * round(60 / FRAME)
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
