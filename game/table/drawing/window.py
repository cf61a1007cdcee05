"""The window, and the quickest way to present on the machine at hand."""

import os
import warnings
from collections.abc import Sequence

import pygame
from pygame import Rect, Surface

from game.table.drawing.surfaces import Size

# These count the window in true pixels, and can present a part of it without a GPU.
_PLAIN_DRIVERS = ("x11", "windows", "dummy")
# SDL falls back on these when it finds no display.
_BLIND_DRIVERS = ("offscreen", "dummy", "evdev")
_MOST_PARTS = 12
_SMALLEST_SIDE = 200


class Window:
    def __init__(self, window: pygame.Window) -> None:
        self.fullscreen = self._stretched = False
        self._window = window
        self._windowed = self._frame

    @property
    def surface(self) -> Surface:
        raise NotImplementedError

    def present(self, changed: Sequence[Rect]) -> None:
        raise NotImplementedError

    @property
    def pixels_per_point(self) -> float:
        """Above 1 on a scaled display that counts the mouse's steps in points."""
        return 1.0

    @property
    def placement(self) -> Rect | None:
        """Where it lies on the desktop when it does not fill a screen, if it ever has."""
        if self._stretched:
            return None
        if not self.fullscreen:
            return self._frame
        # A full screen can be sent to another monitor.
        stayed = self._frame.colliderect(self._windowed)
        return self._windowed if stayed else self._windowed.clamp(self._frame)

    def set_icon(self, icon: Surface) -> None:
        self._window.set_icon(icon)

    def resize(self, size: Size) -> None:
        self._window.size = size

    def move(self, position: tuple[int, int]) -> None:
        self._window.position = position

    def restore(self) -> None:
        self._window.restore()

    def set_fullscreen(self, fullscreen: bool) -> None:
        """It fills the monitor that it is on, in the mode which that monitor has."""
        if fullscreen and not self.fullscreen:
            self._windowed = self._frame
            self._window.set_fullscreen(desktop=True)
        elif self.fullscreen and not fullscreen:
            self._window.set_windowed()
            if self._stretched:
                self._frame, self._stretched = self._windowed, False
        self.fullscreen = fullscreen

    def stretch(self) -> None:
        """Fills its monitor even with no window manager, to which SDL on X11 leaves the sizing."""
        windowed = self._frame
        self._frame = _monitor_at(windowed.center) or windowed
        self.set_fullscreen(True)
        self._windowed, self._stretched = windowed, True

    def close(self) -> None:
        self._window.destroy()

    @property
    def _frame(self) -> Rect:
        return Rect(self._window.position, self._window.size)

    @_frame.setter
    def _frame(self, frame: Rect) -> None:
        self._window.position, self._window.size = frame.topleft, frame.size


def open_window(title: str, size: Size | None, fullscreen: bool, left_at: Rect | None) -> Window:
    """Without a `size` it opens where it was left, if a monitor is still there."""
    _start_video()
    screens = pygame.display.get_desktop_sizes()
    place = _on_a_monitor(left_at) if left_at and not size else None
    width = min(screens[0][0] * 0.9, screens[0][1] * 0.85 * 16 / 9)
    size = place.size if place else size or (round(width), round(width * 9 / 16))
    kind = PlainWindow if pygame.display.get_driver() in _PLAIN_DRIVERS else HighDpiWindow
    window = kind(title, size)
    if place:
        window.move(place.topleft)
    elif fullscreen and pygame.display.get_driver() == "x11":
        window.stretch()
    window.set_fullscreen(fullscreen)
    return window


def _start_video() -> None:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "paws-and-masks")
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")
    # SDL would hold the screensaver off from the start, and a bare X11 may never let it back.
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    pygame.display.init()
    driver = pygame.display.get_driver()
    if driver in _BLIND_DRIVERS and driver not in os.environ.get("SDL_VIDEODRIVER", "").lower():
        pygame.display.quit()
        raise pygame.error("there is no display; start the game in a graphical session")


def _on_a_monitor(place: Rect) -> Rect | None:
    monitor = _monitor_at(place.center)
    if monitor is None or min(place.size) < _SMALLEST_SIDE:
        return None
    size = min(place.width, monitor.width), min(place.height, monitor.height)
    return Rect(place.topleft, size).clamp(monitor)


def _monitor_at(point: tuple[int, int]) -> Rect | None:
    monitors = (_monitor(*each) for each in enumerate(pygame.display.get_desktop_sizes()))
    return next((each for each in monitors if each.collidepoint(point)), None)


def _monitor(index: int, size: Size) -> Rect:
    # pygame does not say where a monitor lies, but SDL can centre a window on it.
    centred = pygame.WINDOWPOS_CENTERED | index
    probe = pygame.Window(size=(2, 2), position=(centred, centred), hidden=True)
    x, y = probe.position
    probe.destroy()
    return Rect(x - (size[0] - 2) // 2, y - (size[1] - 2) // 2, *size)


class PlainWindow(Window):
    def __init__(self, title: str, size: Size) -> None:
        # Otherwise SDL presents through OpenGL, which without a GPU costs two frames.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        pygame.display.set_caption(title)
        pygame.display.set_mode(size, pygame.RESIZABLE)
        # Only the display module presents parts, and only a Window fills a screen without
        # resizing first. pyproject.toml holds pygame-ce to the versions that can join the two.
        with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
            super().__init__(pygame.Window.from_display_module())

    @property
    def surface(self) -> Surface:
        surface = pygame.display.get_surface()
        assert surface, "the window is closed"
        return surface

    def present(self, changed: Sequence[Rect]) -> None:
        if changed:
            pygame.display.update(
                changed if len(changed) <= _MOST_PARTS else [changed[0].unionall(changed)]
            )

    def close(self) -> None:
        super().close()
        pygame.display.quit()


class HighDpiWindow(Window):
    """For macOS and Wayland. It can only present the whole picture."""

    def __init__(self, title: str, size: Size) -> None:
        super().__init__(pygame.Window(title, size, resizable=True, allow_high_dpi=True))

    @property
    def surface(self) -> Surface:
        return self._window.get_surface()

    @property
    def pixels_per_point(self) -> float:
        return self.surface.width / self._window.size[0]

    def present(self, changed: Sequence[Rect]) -> None:
        if changed:
            self._window.flip()
