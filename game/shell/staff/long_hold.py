"""The gesture that calls up the PIN pad, which no visitor makes by chance."""

from game.table import theme
from game.table.geometry import Box
from game.table.input.inputs import Cancel, Input, Move, Pointer, Press, Push, Release, Verb

HOLD_SECONDS = 5.0
CORNER = 130.0


class LongHold:
    """The top right corner, Esc or Start, held for a long time with nothing else touched."""

    def __init__(self) -> None:
        self._by: Pointer | None = None
        self._held = 0.0

    def see(self, event: Input, screen: Box) -> None:
        side = CORNER * min(screen.size) / theme.DESIGN_SHORT  # as large in low reach
        corner = Box.at(screen.right - side, screen.top, side, side)
        match event:
            case Press(pointer, point):
                self._by, self._held = pointer if corner.contains(point) else None, 0.0
            case Push(pointer, verb, down):
                self._by, self._held = (
                    pointer if down and verb in (Verb.BACK, Verb.MENU) else None,
                    0.0,
                )
            case Move(pointer, point) if pointer == self._by and not corner.contains(point):
                self._by = None
            case Release() | Cancel():
                self._by = None

    def is_complete(self, seconds: float) -> bool:
        self._held += seconds
        if self._by and self._held >= HOLD_SECONDS:
            self._by = None
            return True
        return False
