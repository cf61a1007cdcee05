"""The recordings that wait their turn to be spoken."""

from collections import deque
from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

import pygame
from pygame.mixer import Sound


class Speech:
    """A long sentence takes more than a frame to decode, so that may be done `in_background`."""

    def __init__(self, in_background: bool) -> None:
        self._in_background = in_background
        self._decoder = ThreadPoolExecutor(1, "speech")
        self._waiting: deque[Future[Sound | None]] = deque(maxlen=6)

    def __bool__(self) -> bool:
        return bool(self._waiting)

    def add(self, files: Iterable[Path]) -> None:
        self._waiting.extend(self._decoder.submit(_decoded, file) for file in files)

    def next(self) -> Sound | None:
        """None while it is not ready."""
        if self._waiting and (self._waiting[0].done() or not self._in_background):
            return self._waiting.popleft().result()
        return None

    def clear(self) -> None:
        while self._waiting:
            self._waiting.pop().cancel()

    def stop(self) -> None:
        """The mixer must not be closed under the decoder."""
        self.clear()
        self._decoder.submit(tuple).result()


def _decoded(file: Path) -> Sound | None:
    try:
        return Sound(file)
    except (pygame.error, OSError):  # someone's own recording may be damaged
        return None
