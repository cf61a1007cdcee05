"""Plays a finished match back on the real table."""

from collections.abc import Iterator

from game.host.host import Host
from game.host.live_match import AnyMatch
from game.shell.bar import Control, lay_out_controls
from game.shell.bar_room import between_controls
from game.shell.playing.match_scene import table_for
from game.shell.playing.policy import Policy
from game.shell.stack import Scene
from game.shell.stage import Stage
from game.table import theme
from game.table.drawing.canvas import Canvas, Look
from game.table.drawing.looks import Shape
from game.table.drawing.materials import Note, wooden_tile
from game.table.geometry import Box
from game.table.input.inputs import Input
from game.table.motion.place import Grip, Place
from game.table.theme import Layer

_SPEEDS = ((1.0, "next"), (2.0, "hare"), (0.5, "tortoise"))
_BETWEEN_MOVES = 0.9


class Track(Look, frozen=True):
    def paint(self, canvas: Canvas) -> None:
        box = canvas.box
        top = wooden_tile(canvas, box, box.height / 2, theme.BEECH)
        canvas.rounded(Box(*top.centre, box.width - 80, 14), 7, theme.END_GRAIN)

    @property
    def outline(self) -> Look:
        return Shape(0.5)


class Replay(Scene, Policy):
    """The policy of the match's scene, and a director that keeps its time."""

    watched = has_a_bar = True

    def __init__(self, stage: Stage, match: AnyMatch) -> None:
        super().__init__(stage.kit)
        self._stage, self._match = stage, match
        self.move, self.playing = 0, True
        self._speed = 0
        self._rested = 0.0
        self.scene = table_for(stage, Host(match.unveiled()), policy=self)

    def pace(self) -> float:
        return _SPEEDS[self._speed][0]

    def lay_out_bar(self, area: Box) -> Iterator[Place]:
        last = self._match.moves
        left = [
            Control("home", "home", self._stage.go.home),
            Control("step-back", "step-back", (lambda: self._step(-1)) if self.move else None),
            Control(
                "stop" if self.playing else "go", "pause" if self.playing else "play", self._toggle
            ),
            Control("step", "step-forward", (lambda: self._step(1)) if self.move < last else None),
        ]
        right = [
            Control("speed", _SPEEDS[self._speed][1], self._change_speed),
            Control("play-on", "branch", self._play_on if self.move < last else None),
        ]
        yield from lay_out_controls(self._stage, area, left, right)
        track = between_controls(area, len(left), len(right))
        grip = Grip(slide=lambda share: self.seek(round(share * last)), repeats=True)
        yield Place("track", Track(), track, Layer.CONTROLS, rise=3, grip=grip)
        x = track.left + 56 + (track.width - 112) * self.move / max(1, last)
        knob = Note(str(self.move), 32, theme.BUTTER)
        yield Place("knob", knob, Box(x, track.y, 92, 60), Layer.CONTROLS + 1, rise=3)

    def seek(self, move: int) -> None:
        self.playing = False
        if move != self.move:
            self.move = move
            self.scene.moments.jump(self.scene.match.at(move).view(None))
        self.scene.refresh()

    def handle(self, event: Input) -> bool:
        return False

    def update(self, seconds: float) -> None:
        if self.playing and self._stage.stack.ready and self.scene.moments.caught_up:
            self._rested += seconds * self.pace()
            if self._rested > _BETWEEN_MOVES:
                self._advance()

    def _advance(self) -> None:
        self._rested = 0.0
        if self.move < self._match.moves:
            self.move += 1
            self.scene.show_move(self.move)
        else:
            self.seek(self.move)

    def _step(self, direction: int) -> None:
        self.playing = False
        self._advance() if direction > 0 else self.seek(self.move - 1)

    def _toggle(self) -> None:
        wanted = not self.playing
        if wanted and self.move == self._match.moves:
            self.seek(0)
        self.playing = wanted
        self.scene.refresh()

    def _change_speed(self) -> None:
        self._speed = (self._speed + 1) % len(_SPEEDS)
        self.scene.refresh()

    def _play_on(self) -> None:
        self._stage.go.start(self._match.branch(self.move), dealt=False)
