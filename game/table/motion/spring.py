"""A damped spring, solved exactly, so the frame rate never changes its path."""

import math
from functools import lru_cache

from game.table.theme import Tuning


@lru_cache(maxsize=32)
def _step_matrix(tuning: Tuning, seconds: float) -> tuple[float, float, float, float]:
    decay = tuning.frequency * tuning.damping
    swing = tuning.frequency * math.sqrt(1 - tuning.damping**2)
    envelope = math.exp(-decay * seconds)
    sine = envelope * math.sin(swing * seconds) / swing
    cosine = envelope * math.cos(swing * seconds)
    return cosine + decay * sine, sine, -(tuning.frequency**2) * sine, cosine - decay * sine


class Spring:
    __slots__ = ("close_enough", "speed", "target", "tuning", "value")

    def __init__(self, value: float, tuning: Tuning, close_enough: float) -> None:
        self.value = self.target = value
        self.speed = 0.0
        self.tuning = tuning
        self.close_enough = close_enough

    def copy(self) -> "Spring":
        twin = Spring(self.value, self.tuning, self.close_enough)
        twin.target, twin.speed = self.target, self.speed
        return twin

    def jump(self, value: float) -> None:
        self.value = self.target = value
        self.speed = 0.0

    def step(self, seconds: float) -> bool:
        """Moves on, and says whether it is still moving."""
        offset = self.value - self.target
        if not offset and not self.speed:
            return False
        keep, carry, pull, drag = _step_matrix(self.tuning, seconds)
        offset, self.speed = keep * offset + carry * self.speed, pull * offset + drag * self.speed
        if abs(offset) + abs(self.speed) / self.tuning.frequency < self.close_enough:
            self.jump(self.target)
            return False
        self.value = self.target + offset
        return True
