"""A hand on the screen. It plays through the same presses and releases as a person's."""

import math
from collections.abc import Callable, Iterator, Sequence

from game.table.geometry import Point
from game.table.input.inputs import Cancel, Move, Pointer, Press, Release
from game.table.theme import Colour

Script = Iterator[None]
_SPEED = 950.0
_SHORTEST_GLIDE = 0.3


class Ghost:
    """A ghost that only mimes shows a gesture, and touches nothing."""

    def __init__(
        self, number: int, send: Callable[[Press | Move | Release | Cancel], object]
    ) -> None:
        self.pointer = Pointer("ghost", number)
        self.point: Point = (0.0, 0.0)
        self.pressing = self.mimes = False
        self.colour: Colour | None = None
        self.speed = 1.0
        self._send = send
        self._script: Script | None = None
        self._seconds = 0.0

    @property
    def busy(self) -> bool:
        return self._script is not None

    def perform(self, script: Script, start: Point, *, mimes: bool = False) -> None:
        self.stop()
        self.point, self.mimes, self._script = start, mimes, script

    def stop(self) -> None:
        if self.pressing and not self.mimes:
            self._send(Cancel(self.pointer))
        self.pressing, self._script = False, None

    def step(self, seconds: float) -> None:
        self._seconds, script = seconds * self.speed, self._script
        if script and next(script, True) and self._script is script:
            self.stop()

    def wait(self, seconds: float) -> Script:
        while seconds > 0:
            yield
            seconds -= self._seconds

    def glide(self, end: Point, speed: float = _SPEED) -> Script:
        start, done = self.point, 0.0
        seconds = max(_SHORTEST_GLIDE, math.dist(start, end) / speed)
        while done < 1:
            yield
            done = min(1.0, done + self._seconds / seconds)
            eased = done * done * (3 - 2 * done)
            self.point = (
                start[0] + (end[0] - start[0]) * eased,
                start[1] + (end[1] - start[1]) * eased,
            )
            if self.pressing:
                self._tell(Move(self.pointer, self.point))

    def tap(self, at: Point) -> Script:
        yield from self.drag(at, ())

    def drag(self, start: Point, path: Sequence[Point], speed: float = _SPEED) -> Script:
        yield from self.glide(start)
        self.pressing = True
        self._tell(Press(self.pointer, self.point))
        yield from self.wait(0.18)
        for point in path:
            yield from self.glide(point, speed)
        yield from self.wait(0.12)
        self.pressing = False
        self._tell(Release(self.pointer, self.point))
        yield from self.wait(0.2)

    def _tell(self, event: Press | Move | Release) -> None:
        if not self.mimes:
            self._send(event)
