"""From one whole picture to the next: the old one stays until the new has no gaps, then fades."""

from pygame import Surface

from game.table.drawing.compositor import Item
from game.table.drawing.surfaces import drop_scratch

_FADE_SECONDS = 0.2


class Changeover:
    def __init__(self) -> None:
        self.is_holding = False
        self._shown: list[Item] = []
        self._old_screen: Surface | None = None
        self._fade_left = 0.0

    @property
    def busy(self) -> bool:
        return self.is_holding or self._fade_left > 0

    def begin(self, holds: bool, fades: bool) -> None:
        self.is_holding, self._fade_left, self._old_screen = holds, _FADE_SECONDS * fades, None

    def step(self, seconds: float) -> None:
        self._fade_left = max(0.0, self._fade_left - seconds)

    def old_picture(self, screen: Surface) -> list[Item]:
        if self._fade_left > 0 and not self._old_screen:
            # This one picture stands for the old scene's, whose memory the new scene needs.
            self._old_screen, whole = screen.copy(), (0, 0, *screen.get_size())
            self._shown = [Item(self._old_screen, whole, solid=whole)]
            drop_scratch()
        return self._shown

    def toward(self, items: list[Item], has_gaps: bool, screen: Surface) -> list[Item]:
        old = self.old_picture(screen)
        if self.is_holding and has_gaps:
            return old
        self._shown, self.is_holding = items, False
        if self._fade_left > 0 and self._old_screen:
            alpha = min(254, round(255 * self._fade_left / _FADE_SECONDS))
            items.append(Item(self._old_screen, (0, 0, *screen.get_size()), alpha))
        else:
            self._old_screen = None
        return items
