"""The question that tells a reader from a small child, and the rests that defeat guessing."""

import math
from random import Random

# A guess is right once in 10,000. Ten minutes hold 21 rounds of three, so 63 guesses at most.
DIGITS, TRIES, REST_SECONDS = 4, 3, 30.0


class Gatekeeper:
    """It outlives the gate's sheet, so closing that forgives nothing."""

    def __init__(self) -> None:
        self.random = Random()
        self.question = ""
        self._misses = 0
        self._rests_until = -math.inf

    def ask_anew(self) -> None:
        last = self.question
        while self.question == last:
            self.question = "".join(self.random.choices("0123456789", k=DIGITS))

    def is_resting(self, now: float) -> bool:
        return now < self._rests_until

    def admits(self, answer: str, now: float) -> bool:
        """Right or wrong, the question is used up."""
        if self.is_resting(now):
            return False
        right = answer == self.question
        self._misses = 0 if right else self._misses + 1
        if self._misses == TRIES:
            self._misses, self._rests_until = 0, now + REST_SECONDS
        self.ask_anew()
        return right
