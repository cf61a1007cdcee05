"""A rule shown in motion: a few layouts in turn, between which the table's springs move."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from game.shell.sheet import ON_SHEET
from game.table.geometry import Box, Frame
from game.table.motion.place import Key, Place

LOOPS = 3
_STEP_SECONDS = 1.0
# However slowly the pieces fly, each step is seen at rest, and the outcome for longest.
_REST_SECONDS, _LAST_REST_SECONDS = 0.25, 2.0

Step = tuple[Place, ...]


class Tab(NamedTuple):
    """One of a page's symbols. With no `speech`, the page's own sentence is read for it."""

    picture: str
    name: str
    caption: str
    speech: tuple[str, ...] = ()


class Example(NamedTuple):
    """The places lie on `plan`, and their heights count from the paper."""

    plan: Box
    steps: tuple[Step, ...]
    tab: Tab | None = None


class Shown(NamedTuple):
    """The key of an example's piece. Each run has new pieces, so that no move plays backwards."""

    run: int
    thing: Key


class Playback:
    """Goes through an example a few times, and stops on its last step."""

    def __init__(self, example: Example, loops: int, first_run: int) -> None:
        self.example = example
        self.step = 0
        self.run = first_run
        self._last_run = first_run + loops - 1
        self._shown_for = self._rested_for = 0.0

    @property
    def finished(self) -> bool:
        return self.run == self._last_run and self._at_the_end

    @property
    def _at_the_end(self) -> bool:
        return self.step == len(self.example.steps) - 1

    def advance(self, seconds: float, moving: bool) -> bool:
        """Whether it has gone on to another step."""
        self._shown_for += seconds
        self._rested_for = 0.0 if moving else self._rested_for + seconds
        rest = _LAST_REST_SECONDS if self._at_the_end else _REST_SECONDS
        if self.finished or self._shown_for < _STEP_SECONDS or self._rested_for < rest:
            return False
        if self._at_the_end:
            self.run, self.step = self.run + 1, 0
        else:
            self.step += 1
        self._shown_for = self._rested_for = 0.0
        return True

    def places(self, room: Box) -> Iterator[Place]:
        plan = self.example.plan
        frame = Frame.fitting(plan.width, plan.height, room)
        for place in self.example.steps[self.step]:
            box = place.box
            yield replace(
                place,
                key=Shown(self.run, place.key),
                box=frame(box.x - plan.left, box.y - plan.top, box.width, box.height),
                z=ON_SHEET + place.z,
                origin=Shown(self.run, place.origin) if self.step else None,
                delay=place.delay if self.step else 0.0,
            )
