"""The thread that paints, so that no frame has to."""

import heapq
import math
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from enum import IntEnum
from itertools import count
from typing import Any, TypeVar

from game.table.drawing.memory import return_free_pages

T = TypeVar("T")
_TIDY_SECONDS = 1.0


class Unpainted(Exception):
    """A frame has asked for a picture that only the painter may make."""


class OutOfTime(Exception):
    """A frame has asked for a new pose after its time for posing ran out."""


class Need(IntEnum):
    # A piece on the table lacks it.
    NOW = 0
    # A piece will show it when it has turned over or come in, or a scene waits to appear.
    SOON = 1
    # It may be wanted some time.
    AHEAD = 2


class _Limits(threading.local):
    may_paint = may_pose = True
    has_posed = False


class Painter:
    """Unless it works `in_background`, it does nothing, and frames paint all that they need."""

    def __init__(self, in_background: bool) -> None:
        self._thread = ThreadPoolExecutor(1, "painter") if in_background else None
        self._waiting: list[tuple[Need, int, Callable[[], Any], Future[Any]]] = []
        self._unfinished: dict[Future[Any], Need] = {}
        self._lock, self._numbers, self._limits = threading.Lock(), count(), _Limits()
        self._posing_left, self._tidied = math.inf, time.monotonic()
        # In seconds, the longest that a piece has gone without its true picture.
        self.longest_wait = 0.0

    @property
    def in_background(self) -> bool:
        return self._thread is not None

    @property
    def busy(self) -> bool:
        return bool(self._unfinished)

    @property
    def is_awaited(self) -> bool:
        with self._lock:
            return any(need < Need.AHEAD for need in self._unfinished.values())

    def order(self, job: Callable[[], T], need: Need) -> Future[T]:
        future: Future[T] = Future()
        if self._thread is None:
            future.set_result(job())
            return future
        with self._lock:
            self._unfinished[future] = need
            heapq.heappush(self._waiting, (need, next(self._numbers), job, future))
        self._thread.submit(self._do_the_most_needed)
        return future

    def cancel(self) -> None:
        """All that it has not begun."""
        with self._lock:
            for future in self._unfinished:
                future.cancel()

    def close(self) -> None:
        if self._thread:
            self._thread.shutdown(cancel_futures=True)

    def begin_frame(self, seconds_for_posing: float) -> None:
        self._posing_left = seconds_for_posing

    @contextmanager
    def left_to_paint(self, must_pose: bool) -> Iterator[None]:
        """Within this, a frame gets `Unpainted` or `OutOfTime` in place of a wait."""
        limits, began = self._limits, time.perf_counter()
        limits.may_paint = not self._thread
        limits.may_pose = not self._thread or must_pose or self._posing_left > 0
        limits.has_posed = False
        try:
            yield
        finally:
            limits.may_paint = limits.may_pose = True
            self._posing_left -= (time.perf_counter() - began) * limits.has_posed

    def before_painting(self) -> None:
        if not self._limits.may_paint:
            raise Unpainted

    def before_posing(self) -> None:
        if not self._limits.may_pose:
            raise OutOfTime
        self._limits.has_posed = True

    def _do_the_most_needed(self) -> None:
        with self._lock:
            _, _, job, future = heapq.heappop(self._waiting)
        try:
            if future.set_running_or_notify_cancel():
                self._tidy()
                future.set_result(job())
        except Exception as error:
            future.set_exception(error)
        finally:
            with self._lock:
                del self._unfinished[future]

    def _tidy(self) -> None:
        if time.monotonic() > self._tidied + _TIDY_SECONDS:
            self._tidied = time.monotonic()
            return_free_pages()
