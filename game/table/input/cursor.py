"""Whether the mouse's pointer is shown: not after a touch, and again once a real mouse moves."""

import math

import pygame
from pygame.event import Event

from game.table.input.devices import ECHO_SECONDS

_FINGERS = (pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP)
_BUTTONS = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
# In the window's points. A mouse on a table that is bumped moves less.
_REAL_MOVE = 6.0


class Cursor:
    def __init__(self) -> None:
        self.shown = True
        self._touched_at = -math.inf
        # One report of where the mouse is proves nothing: a window that opens under it gets one,
        # and so does each tap on a touch screen that passes itself off as a mouse.
        self._first_seen: tuple[float, float] | None = None

    def hide(self) -> None:
        self.shown, self._first_seen = False, None

    def see(self, event: Event, now: float) -> None:
        if event.type in _FINGERS or getattr(event, "touch", False):
            self._touched_at = now
            self.hide()
        elif event.type in _BUTTONS:
            self._first_seen = None
        elif event.type == pygame.MOUSEMOTION and self._may_be_real(event, now):
            self._first_seen = self._first_seen or event.pos
            self.shown |= math.dist(self._first_seen, event.pos) >= _REAL_MOVE

    def _may_be_real(self, motion: Event, now: float) -> bool:
        """Not every event that a system makes up from a touch is marked as one."""
        return now - self._touched_at >= ECHO_SECONDS and not any(getattr(motion, "buttons", ()))
