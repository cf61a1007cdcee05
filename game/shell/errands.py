"""Work that is too long for a frame, and that must be finished whichever scene comes next."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor

# What a frame does when the work is done.
Afterwards = Callable[[], object]


class Errands:
    def __init__(self, in_background: bool) -> None:
        self._thread = ThreadPoolExecutor(1, "errands") if in_background else None
        self._running: deque[tuple[object, Future[Afterwards]]] = deque()

    def run(self, key: object, errand: Callable[[], Afterwards]) -> None:
        """Unless one with that key is still under way."""
        if self._thread is None:
            errand()()
        elif all(key != other for other, _ in self._running):
            self._running.append((key, self._thread.submit(errand)))

    def step(self) -> None:
        while self._running and self._running[0][1].done():
            self._running.popleft()[1].result()()

    def close(self) -> None:
        if self._thread:
            self._thread.shutdown()
