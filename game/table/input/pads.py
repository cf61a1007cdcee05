"""Gamepads, as they come and go. One that SDL has no layout for works as a plain joystick."""

from contextlib import suppress

import pygame
from pygame._sdl2 import controller
from pygame.event import Event

from game.table.input.inputs import Cancel, Input, Pointer, Push, Verb

_PUSHED, _LET_GO = 0.55, 0.35
_KNOWN_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: Verb.ACCEPT,
    pygame.CONTROLLER_BUTTON_B: Verb.BACK,
    pygame.CONTROLLER_BUTTON_X: Verb.UNDO,
    pygame.CONTROLLER_BUTTON_START: Verb.MENU,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Verb.PREVIOUS,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Verb.NEXT,
    pygame.CONTROLLER_BUTTON_DPAD_UP: Verb.UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Verb.DOWN,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Verb.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Verb.RIGHT,
}
_PLAIN_BUTTONS = {
    0: Verb.ACCEPT,
    1: Verb.BACK,
    2: Verb.UNDO,
    4: Verb.PREVIOUS,
    5: Verb.NEXT,
    7: Verb.MENU,
    9: Verb.MENU,
}
_AXES = {0: (Verb.LEFT, Verb.RIGHT), 1: (Verb.UP, Verb.DOWN)}


class Pads:
    def __init__(self) -> None:
        # Every pad that is plugged in or has been heard from, with its open handle.
        self.present: dict[int, object] = {}
        self._leaning: dict[tuple[int, str, int], Verb] = {}

    def start(self) -> None:
        with suppress(pygame.error):
            pygame.joystick.init()
            controller.init()

    def translate(self, event: Event) -> list[Input]:
        if event.type == pygame.JOYDEVICEADDED:
            self._open(event.device_index)
            return []
        pad = getattr(event, "instance_id", None)
        if pad is None:
            return []
        if event.type == pygame.JOYDEVICEREMOVED:
            self.present.pop(pad, None)
            self._leaning = {key: verb for key, verb in self._leaning.items() if key[0] != pad}
            return [Cancel(Pointer("pad", pad))]
        match event.type:
            case pygame.CONTROLLERBUTTONDOWN | pygame.CONTROLLERBUTTONUP:
                verb = _KNOWN_BUTTONS.get(event.button, Verb.OTHER)
                return self._push(pad, verb, event.type == pygame.CONTROLLERBUTTONDOWN)
            case pygame.CONTROLLERAXISMOTION:
                return self._lean(pad, "stick", event.axis, event.value / 32767)
        # SDL reports a pad that it knows both ways.
        known = isinstance(self.present.get(pad), controller.Controller)
        return [] if known else self._plain(pad, event)

    def _plain(self, pad: int, event: Event) -> list[Input]:
        match event.type:
            case pygame.JOYBUTTONDOWN | pygame.JOYBUTTONUP:
                verb = _PLAIN_BUTTONS.get(event.button, Verb.OTHER)
                return self._push(pad, verb, event.type == pygame.JOYBUTTONDOWN)
            case pygame.JOYAXISMOTION:
                return self._lean(pad, "stick", event.axis, event.value)
            case pygame.JOYHATMOTION:
                across, up = event.value
                return self._lean(pad, "hat", 0, across) + self._lean(pad, "hat", 1, -up)
        return []

    def _open(self, index: int) -> None:
        with suppress(pygame.error):
            joystick = pygame.Joystick(index)
            known = controller.get_init() and controller.is_controller(index)
            handle = controller.Controller(index) if known else joystick
            self.present[joystick.get_instance_id()] = handle

    def _push(self, pad: int, verb: Verb, down: bool) -> list[Input]:
        self.present.setdefault(pad, None)
        return [Push(Pointer("pad", pad), verb, down)]

    def _lean(self, pad: int, part: str, axis: int, value: float) -> list[Input]:
        key = pad, part, axis
        before = self._leaning.get(key)
        leaning = abs(value) > (_LET_GO if before else _PUSHED)
        now = _AXES[axis][value > 0] if leaning and axis in _AXES else None
        if now == before:
            return []
        pushes = self._push(pad, self._leaning.pop(key), False) if before else []
        if now:
            self._leaning[key] = now
            pushes += self._push(pad, now, True)
        return pushes
