"""Turns pygame's mouse, finger and key events into inputs."""

import math

import pygame
from pygame.event import Event

from game.table.geometry import Box, Point
from game.table.input.inputs import (
    KEYS,
    MOUSE,
    Cancel,
    Input,
    Move,
    Pointer,
    Press,
    Push,
    Release,
    Typed,
    Verb,
)
from game.table.input.pads import Pads

# One tap can arrive twice, as a finger and as a mouse, this close in time and place.
ECHO_SECONDS, _ECHO_DISTANCE = 0.5, 60.0
_BUTTONS = (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT)
_VERBS = {
    pygame.K_UP: Verb.UP,
    pygame.K_DOWN: Verb.DOWN,
    pygame.K_LEFT: Verb.LEFT,
    pygame.K_RIGHT: Verb.RIGHT,
    pygame.K_TAB: Verb.NEXT,
    pygame.K_RETURN: Verb.ACCEPT,
    pygame.K_KP_ENTER: Verb.ACCEPT,
    pygame.K_SPACE: Verb.ACCEPT,
    pygame.K_ESCAPE: Verb.BACK,
    pygame.K_BACKSPACE: Verb.ERASE,
    pygame.K_F11: Verb.FULLSCREEN,
}


class Devices:
    def __init__(self) -> None:
        self.pads = Pads()
        self._typing: bool | None = None
        self._button: int | None = None
        self._fingers: dict[int, Point] = {}
        self._last: dict[str, tuple[float, Point]] = {}

    def set_typing(self, field: pygame.Rect) -> None:
        """While a name is typed, the space bar is a letter. With an empty `field` no input method
        runs, since it would take the keys that play."""
        if bool(field) != self._typing:
            self._typing = bool(field)
            pygame.key.start_text_input() if field else pygame.key.stop_text_input()
            pygame.key.set_text_input_rect(field)

    def translate(self, event: Event, screen: Box, per_point: float, now: float) -> list[Input]:
        """`per_point` is the units in one step of the mouse, which display scaling changes."""
        match event.type:
            case pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP | pygame.MOUSEMOTION:
                point = event.pos[0] * per_point, screen.top + event.pos[1] * per_point
                return self._mouse(event, point, now)
            case pygame.FINGERDOWN | pygame.FINGERUP | pygame.FINGERMOTION:
                point = event.x * screen.width, screen.top + event.y * screen.height
                return self._finger(event, point, now)
            case pygame.KEYDOWN | pygame.KEYUP:
                return [Push(KEYS, self._verb(event), event.type == pygame.KEYDOWN)]
            case pygame.TEXTINPUT:
                return [Typed(event.text)]
            case pygame.TEXTEDITING:
                return [Typed(event.text, composing=True)]
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED:
                self._button = None
                self._fingers.clear()
                return [Cancel()]
            case pygame.WINDOWLEAVE if self._button is None:
                return [Cancel(MOUSE)]
        return self.pads.translate(event)

    def _mouse(self, event: Event, point: Point, now: float) -> list[Input]:
        if getattr(event, "touch", False):
            return []
        if self._button is None and self._is_echo("touch", point, now):
            return []
        if event.type == pygame.MOUSEMOTION:
            return [Move(MOUSE, point)]
        if event.type == pygame.MOUSEBUTTONUP:
            if event.button != self._button:
                return []
            self._button = None
            return [Release(MOUSE, point)]
        if event.button not in _BUTTONS:
            return [Push(MOUSE, Verb.OTHER)]
        if self._button not in (None, event.button):
            return []
        self._button, self._last["mouse"] = event.button, (now, point)
        return [Press(MOUSE, point)]

    def _finger(self, event: Event, point: Point, now: float) -> list[Input]:
        number = hash((getattr(event, "touch_id", 0), event.finger_id))
        if event.type == pygame.FINGERDOWN:
            if self._is_echo("mouse", point, now):
                return []
        elif number not in self._fingers:
            return []
        self._fingers[number], self._last["touch"] = point, (now, point)
        if event.type == pygame.FINGERUP:
            del self._fingers[number]
            return [Release(Pointer("touch", number), point)]
        kind = Press if event.type == pygame.FINGERDOWN else Move
        return [kind(Pointer("touch", number), point)]

    def _is_echo(self, of: str, point: Point, now: float) -> bool:
        when, where = self._last.get(of, (-math.inf, point))
        near = [where] if now - when < ECHO_SECONDS else []
        near += self._fingers.values() if of == "touch" else ()
        return any(math.dist(point, other) < _ECHO_DISTANCE for other in near)

    def _verb(self, event: Event) -> Verb:
        held = getattr(event, "mod", 0)
        # A layout with no Latin letters has Z where the American one does.
        latin = 0 < event.key < 128
        is_z = event.key == pygame.K_z if latin else getattr(event, "scancode", 0) == pygame.KSCAN_Z
        if is_z and held & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
            return Verb.UNDO
        if event.key == pygame.K_TAB and held & pygame.KMOD_SHIFT:
            return Verb.PREVIOUS
        if event.key == pygame.K_SPACE and self._typing:
            return Verb.OTHER
        return _VERBS.get(event.key, Verb.OTHER)
