"""The game among other programs: being minimised or closed, the screensaver, pointer and sound."""

import pygame

from game.shell.stage import Stage
from game.table.drawing.window import Window
from game.table.input.inputs import Input, Push

_AWAKE_AFTER_A_PAD = 600.0
_OUT_OF_SIGHT = (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN)
IN_SIGHT = (
    pygame.WINDOWRESTORED,
    pygame.WINDOWMAXIMIZED,
    pygame.WINDOWSHOWN,
    pygame.WINDOWFOCUSGAINED,
)


class Desktop:
    def __init__(self, window: Window, stage: Stage) -> None:
        self._window, self._stage = window, stage
        self.minimised = self._asked_to_close = False
        self._awake_until = 0.0

    @property
    def text_field(self) -> pygame.Rect:
        """Where an input method's list belongs, in the window's points. Empty if nobody types."""
        box, sprites = self._stage.stack.top.text_field, self._stage.kit.sprites
        sides = (box.left, box.top - sprites.screen.top, *box.size) if box else (0, 0, 0, 0)
        scale = sprites.unit / self._window.pixels_per_point
        return pygame.Rect([side * scale for side in sides])

    def see(self, event: pygame.Event) -> None:
        sound = self._stage.kit.sound
        self._stage.cursor.see(event, self._stage.kit.manners.now)
        if event.type in _OUT_OF_SIGHT + IN_SIGHT:
            self.minimised = event.type in _OUT_OF_SIGHT
            sound.pause(self.minimised)
        elif event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self._asked_to_close = True  # one request can come as both
        elif event.type == pygame.AUDIODEVICEADDED:
            sound.start()
        elif event.type == pygame.AUDIODEVICEREMOVED and not event.iscapture:
            sound.lose_device()

    def admits(self, event: Input) -> bool:
        """The system takes no notice of a pad: it neither wakes the screen nor needs the focus."""
        if not (isinstance(event, Push) and event.down and event.pointer.kind == "pad"):
            return True
        if not self.minimised:
            self._awake_until = self._stage.kit.manners.now + _AWAKE_AFTER_A_PAD
        return not self.minimised

    def step(self) -> None:
        stage = self._stage
        if self._asked_to_close:
            self._asked_to_close = False
            stage.go.close_window()
            if self.minimised and not stage.wants_to_quit:
                self._window.restore()  # it has a question to ask
        may_sleep = not stage.go.is_public and stage.kit.manners.now >= self._awake_until
        if may_sleep != pygame.display.get_allow_screensaver():
            pygame.display.set_allow_screensaver(may_sleep)
        if stage.cursor.shown != pygame.mouse.get_visible():
            pygame.mouse.set_visible(stage.cursor.shown)
