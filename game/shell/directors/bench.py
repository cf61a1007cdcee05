"""Scripted play through the real loop, timed from input to present."""

import math
import statistics
import time
from collections.abc import Callable, Iterator
from random import Random
from typing import Any, Protocol

import pygame

from game.games.listed import GAMES, NIGHT, PURRFECT
from game.games.night.scene.big_button import CALL_BACK_SECONDS
from game.host.host import Host
from game.host.live_match import Match
from game.shell.directors.demo import Demo
from game.shell.directors.games import SCENES, table_for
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
        self._loop, self._stage, self._pixels_per_point = loop, loop.stage, pixels_per_point
        self.scenarios: dict[str, Callable[[], Script]] = {
            "deal": self._deal,
            "drag": self._drag,
            "flip": self._flip,
            "peek": self._peek,
            "masks_on": self._masks_on,
            "board_flip": self._board_flip,
            "attract": self._attract,
        }

    def run(self, name: str) -> list[float]:
        """Each timed frame's milliseconds. Frames come at their real pace."""
        times = []
        for timed in self.scenarios[name]():
            began = time.perf_counter()
            self._loop.frame(FRAME)
            spent = time.perf_counter() - began
            times += [1000 * spent] * timed
            time.sleep(max(0.0, FRAME - spent))
        return times

    @property
    def _scene(self) -> Any:
        return self._stage.stack.top

    def _show(self, match: Match, dealt: bool = False) -> Script:
        self._stage.stack.show(table_for(self._stage, Host(match), dealt))
        if not dealt:
            yield from self._until_still(False)
        while not self._stage.stack.ready:
            yield False

    def _until_still(self, timed: bool) -> Script:
        yield timed
        while self._stage.stack.busy:
            yield timed

    def _mouse(self, kind: int, at: Point) -> None:
        scale = self._stage.kit.sprites.unit / self._pixels_per_point
        pygame.event.post(pygame.Event(kind, pos=(at[0] * scale, at[1] * scale), button=1))

    def _spot(self, key: Key) -> Point:
        pieces = self._stage.stack.top.table.pieces
        return pieces.spot_on(pieces.placed[key])

    def _click(self, key: Key) -> None:
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self._mouse(kind, self._spot(key))

    def _carry(self, key: Key, down: float, reach: float) -> Script:
        """Figures of eight across the whole table."""
        area, start = self._scene.area, self._spot(key)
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

    def _deal(self) -> Script:
        yield from self._show(Match.new(PURRFECT, 5, 1), dealt=True)
        yield from self._until_still(True)

    def _drag(self) -> Script:
        match, random = Match.new(PURRFECT, 5, 2), Random(2)
        while (view := match.view(None)).round < 11 or view.phase != "take":
            match.play(random.choice(match.legal()))
        yield from self._show(match)
        space = next(index for index, card in enumerate(view.spaces) if card)
        yield from self._carry(("space", space, view.spaces[space]), 0.55, 0.3)

    def _flip(self) -> Script:
        for seed in range(3):
            match = Match.new(NIGHT, 3, seed)
            match.play(match.legal()[0])
            yield from self._show(match)
            for handle in (18, 22, 26):
                self._click(("tile", handle))
            yield from self._until_still(True)
            assert len(match.view(None).drawn) == 3

    def _peek(self) -> Script:
        yield from self._show(Match.new(NIGHT, 3, 4))
        yield from self._carry(("mask", 1), 0.45, 0.15)

    def _masks_on(self) -> Script:
        """Night falls and the masks come down; then a tile is carried about under the foil."""
        match = Match.new(NIGHT, 3, 5)
        while len(legal := match.legal()) > 1 or not match.moves:
            match.play(legal[0])
        yield from self._show(match)
        self._click("big-button")
        yield False
        # The wait to be called back is skipped: its idle frames would flatter the median.
        self._scene.big_button.pending_for = CALL_BACK_SECONDS
        yield from self._until_still(True)
        yield from self._carry(("tile", match.view(None).drawn[0].handle), 0.45, 0.2)

    def _board_flip(self) -> Script:
        self._stage.stack.show(SCENES[PURRFECT].set_up(self._stage, {}))
        yield from self._until_still(False)
        for _ in range(4):
            yield from [False] * 30
            self._click("board")
            yield from self._until_still(True)

    def _attract(self) -> Script:
        demo = Demo(self._stage, list(GAMES), lambda point: None, Random(1))
        self._stage.stack.above.insert(0, demo)
        yield from [True] * round(60 / FRAME)
        self._stage.stack.above.remove(demo)


def copy_ms(screen: pygame.Surface, pause: float = FRAME) -> float:
    """The yardstick: one full-screen surface copy, made once a frame as the frames are."""
    source, target, times = screen.copy(), screen.copy(), []
    for _ in range(60):
        time.sleep(pause)
        began = time.perf_counter()
        target.blit(source, (0, 0))
        times.append(1000 * (time.perf_counter() - began))
    return statistics.median(times)
