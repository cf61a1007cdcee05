"""The button that ends a look, a day or a night, and the timer that can end a look."""

import math
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from game.core.events import Command
from game.games.night.rules import commands as do
from game.games.night.rules.setup import Setup
from game.games.night.rules.view import Phase, View
from game.games.night.scene.keys import BIG_BUTTON
from game.games.night.scene.looks import Countdown
from game.shell.playing.presenter import Playing
from game.table import theme
from game.table.geometry import Box
from game.table.motion.place import Place
from game.table.theme import Colour, Layer
from game.table.widgets import button

# "Masks on" and "masks off" cannot be undone, so each waits this long to be called back.
CALL_BACK_SECONDS = 2.0
_DOTS = 6
# How often, at most, the journal notes the time that one look has taken.
_MOST_NOTED = 300


class Purpose(NamedTuple):
    command: Command
    name: str
    icon: str
    colour: Colour = theme.BUTTER


_MASKS_ON = Purpose(do.MasksOn(), "masks-on", "mask-on")
_PURPOSES = {
    Phase.LOOK: Purpose(do.MasksOff(), "masks-off", "sun"),
    Phase.DRAW: _MASKS_ON,
    Phase.PLACE: _MASKS_ON,
    Phase.NIGHT: Purpose(do.SettleRest(), "settle", "hurry", theme.CREAM),
}


class BigButton:
    def __init__(self, scene: Playing[Setup, View]) -> None:
        self._scene = scene
        self.pending: Purpose | None = None
        self.pending_for = 0.0
        self._looked = scene.host.match.look_spent

    def lay_out(self, box: Box, has_looked: bool) -> Iterator[Place]:
        scene = self._scene
        view = scene.moments.now.view
        if view.phase not in _PURPOSES or scene.policy.watched:
            return
        purpose = shown = _PURPOSES[view.phase]
        placed = view.phase is Phase.PLACE and all(tile.store is not None for tile in view.drawn)
        due = placed or (view.phase is Phase.LOOK and view.masks_work and has_looked)
        if self.pending:
            shown, due = purpose._replace(name="wait", icon="close", colour=theme.PINK), False
        yield button(
            BIG_BUTTON,
            box,
            shown.icon,
            partial(self._press, purpose) if placed or view.masks_work else None,
            scene.stage.words(f"button.{shown.name}"),
            labelled=True,
            colour=shown.colour,
            glows=due and scene.a_person_decides,
            seat=view.actor,
            meaning=purpose.command,
        )
        if (dots := self._dots()) is not None:
            above = Box(box.x, box.top - 26, box.width + 50, 42)
            yield Place("countdown", Countdown(dots, _DOTS), above, Layer.CONTROLS)

    def update(self, seconds: float) -> None:
        scene, dots = self._scene, self._dots()
        self.pending_for += seconds * scene.policy.pace()
        if self._is_timing:
            self._spend(seconds)
        if self.pending and self.pending_for >= CALL_BACK_SECONDS:
            scene.play(self.pending.command)
        elif self._dots() != dots:
            scene.table.play("tick")
            scene.refresh()

    def moved(self, command: Command) -> None:
        self.pending = None
        if isinstance(command, do.MasksOff):
            self._looked = 0.0

    @property
    def _is_timing(self) -> bool:
        scene, view = self._scene, self._scene.moments.now.view
        looking = view.phase is Phase.LOOK and view.masks_work
        return bool(scene.host.match.setup.look_seconds and looking and not scene.policy.watched)

    def _press(self, purpose: Purpose) -> None:
        self.pending, self.pending_for = None if self.pending else purpose, 0.0
        self._scene.refresh()

    def _dots(self) -> int | None:
        if self.pending:
            return math.ceil(_DOTS * (1 - self.pending_for / CALL_BACK_SECONDS))
        allowed = self._scene.host.match.setup.look_seconds
        return math.ceil(_DOTS * (1 - self._looked / allowed)) if self._is_timing else None

    def _spend(self, seconds: float) -> None:
        before, self._looked = self._looked, self._looked + seconds
        allowed = self._scene.host.match.setup.look_seconds
        step = math.ceil(allowed / _MOST_NOTED)
        if self._looked >= allowed:
            self._scene.play(do.MasksOff())
        elif math.ceil(self._looked / step) != math.ceil(before / step):
            # Rounded up, so that quitting and resuming never wins time.
            self._scene.host.spend_look(math.ceil(self._looked / step) * step)
