"""The ambient layer: puppets move by themselves, and never make the table busy."""

import math
from collections.abc import Iterable

from game.table.drawing.rig import Pose
from game.table.geometry import Point
from game.table.motion.acting import ASLEEP, Mood, blinking, pose_of
from game.table.motion.piece import Piece

DOZE_SECONDS, SLEEP_SECONDS = 25.0, 120.0
_SLOW_BEAT, _QUICK_BEAT = 1 / 10, 1 / 30
_FRESH_SECONDS = 1.4
# From this far away, a thing turns a puppet's eyes as far as they go.
_FULL_GAZE = 260.0


class Life:
    def __init__(self) -> None:
        self.clock = self.untouched = 0.0
        # What everyone looks at while nothing is carried.
        self.centre_of_attention: Point | None = None

    def step(
        self,
        seconds: float,
        puppets: Iterable[Piece],
        watched: Point | None,
        *,
        calm: bool,
        voice: bool,
    ) -> None:
        self.clock += seconds
        self.untouched += seconds
        for piece in puppets:
            mood = self._mood_of(piece)
            if mood is not piece.mood:
                piece.mood, piece.mood_began = mood, self.clock
            age = self.clock - piece.mood_began
            # Each has a time of its own, so that they neither blink nor are drawn together.
            clock = self.clock + piece.serial * 1.618
            beat = _QUICK_BEAT if mood is Mood.DELIGHTED or age < _FRESH_SECONDS else _SLOW_BEAT
            if (clock - seconds) // beat == clock // beat and piece.pose:
                continue
            if self.untouched > SLEEP_SECONDS:
                pose = ASLEEP
            elif calm:
                pose = blinking(clock)
            else:
                toward = _toward(piece.position, watched or self.centre_of_attention)
                pose = pose_of(mood, clock, age, toward, voice and piece.place.speaks)
            _hold(piece, pose)

    def _mood_of(self, piece: Piece) -> Mood:
        if piece.is_fondled or self.clock < piece.tickled_until:
            return Mood.DELIGHTED
        if piece.place.dozes and self.untouched > DOZE_SECONDS:
            return Mood.DOZING
        return piece.place.mood


def _hold(piece: Piece, pose: Pose) -> None:
    if pose != piece.pose:
        piece.pose, piece.items = pose, None


def _toward(here: Point, there: Point | None) -> Point:
    if there is None:
        return 0.0, 0.0
    far = max(_FULL_GAZE, math.dist(here, there))
    return (there[0] - here[0]) / far, (there[1] - here[1]) / far
