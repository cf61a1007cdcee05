"""The timer that can end a look."""

import math
from collections.abc import Iterator

from game.games.night.rules import commands as do
from game.games.night.rules.setup import Setup
from game.games.night.rules.view import Phase, View
from game.games.night.scene.looks import Countdown
from game.shell.playing.presenter import Playing
from game.table.geometry import Box
from game.table.motion.place import Place
from game.table.theme import Layer

_DOTS = 6
# How often, at most, the journal notes the time that one look has taken.
_MOST_NOTED = 300


class LookTimer:
    def __init__(self, scene: Playing[Setup, View]) -> None:
        self._scene, self._allowed = scene, scene.host.match.setup.look_seconds
        self.spent = scene.host.match.look_spent

    def lay_out(self, rail: Box) -> Iterator[Place]:
        if self._is_running:
            above = Box(rail.x, rail.top - 22, 190, 42)
            yield Place("countdown", Countdown(self._dots, _DOTS), above, Layer.CONTROLS)

    def update(self, seconds: float) -> None:
        if not self._is_running:
            return
        scene, dots, step = self._scene, self._dots, math.ceil(self._allowed / _MOST_NOTED)
        before, self.spent = self.spent, self.spent + seconds
        if self.spent >= self._allowed:
            scene.play(do.MasksOff())
            return
        if math.ceil(self.spent / step) != math.ceil(before / step):
            # Rounded up, so that quitting and resuming never wins time.
            scene.host.spend_look(math.ceil(self.spent / step) * step)
        if self._dots != dots:
            scene.table.play("tick")
            scene.refresh()

    @property
    def _is_running(self) -> bool:
        view = self._scene.moments.now.view
        looking = view.phase is Phase.LOOK and view.masks_work
        return bool(self._allowed and looking and not self._scene.policy.watched)

    @property
    def _dots(self) -> int:
        return math.ceil(_DOTS * (1 - self.spent / self._allowed))
