"""When the next frame is due: at full speed, in naps, or hardly at all on a sleeping table."""

import time
from typing import Protocol

import pygame

from game.table.drawing.painter import Painter
from game.table.drawing.surfaces import drop_scratch
from game.table.motion.life import SLEEP_SECONDS

FRAME_SECONDS = 1 / 60
# pygame's own wait wakes every millisecond, so at rest the loop sleeps and polls.
_POLL_SECONDS, _NAP_SECONDS, _DEEP_NAP_SECONDS = 0.02, 0.05, 0.5
NAP_AFTER, _LONGEST_STEP = 3.0, 0.1


class Clock(Protocol):
    def monotonic(self) -> float: ...

    def sleep(self, seconds: float, /) -> None: ...


class Pace:
    def __init__(self, painter: Painter) -> None:
        self._painter = painter
        self._untouched = self._still = 0.0
        self._may_nap = False

    @property
    def is_asleep(self) -> bool:
        return self._still > SLEEP_SECONDS

    def step_for(self, seconds: float, has_events: bool) -> float:
        """After a stall the pieces go on from where they were, and do not jump."""
        return min(seconds, _LONGEST_STEP + _DEEP_NAP_SECONDS * (self.is_asleep and not has_events))

    def touched(self) -> None:
        self._untouched = self._still = 0.0

    def passed(self, seconds: float, busy: bool, minimised: bool) -> None:
        self._untouched += seconds
        self._still = 0.0 if busy and not minimised else self._still + seconds
        self._may_nap = minimised or (self._untouched > NAP_AFTER and not busy)

    def wait(self, began: float, clock: Clock = time) -> None:
        """Until the frame after the one that `began` then. Any event ends a nap."""
        if not self._may_nap:
            self.wait_at_full_speed(began, clock)
            return
        drop_scratch()
        end = began + (_DEEP_NAP_SECONDS if self.is_asleep else _NAP_SECONDS)
        while (left := end - clock.monotonic()) > 0:
            clock.sleep(min(left, _POLL_SECONDS))
            if pygame.event.peek():
                break

    def wait_at_full_speed(self, began: float, clock: Clock = time) -> None:
        spent = clock.monotonic() - began
        # The painter works between frames, so even slow ones must leave it a turn.
        clock.sleep(max(spent / 2 * self._painter.is_awaited, FRAME_SECONDS - spent))
