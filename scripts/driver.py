"""Runs the whole game on a made-up clock, and plays it through pygame's own events.

The tests, the screenshots and the soak run all use this.
"""

from collections import Counter
from collections.abc import Callable, Hashable
from pathlib import Path
from typing import Any

import pygame

from game.app import App, Options
from game.core.events import Command
from game.games import GAMES
from game.games.night.rules.commands import MasksOff, MasksOn
from game.games.night.scene.slider import NOTCHES
from game.games.purrfect.rules.commands import TakeSnapshot
from game.games.purrfect.scene.choosing import Give
from game.shell.directors.home import Home
from game.shell.playing.curtain import Curtain
from game.shell.stage import Routes, Stage
from game.shell.unboxing import Unboxing
from game.table.geometry import Point
from game.table.input.inputs import KEYS, Pointer
from game.table.motion.piece import Piece
from game.table.motion.place import Key
from scripts.matches import Live

FRAME = 1 / 30
# Springs take the same path at any frame rate, so frames that nobody watches may be this long.
_UNWATCHED_FRAME = 0.1


def post(kind: int, **fields: object) -> None:
    pygame.event.post(pygame.Event(kind, fields))


class Driver:
    def __init__(
        self,
        data_dir: Path,
        size: tuple[int, int] = (960, 540),
        routes: Callable[[Stage], Routes] = Home,
        **options: Any,
    ) -> None:
        options = {"mute": True, "language": "en", "paints_in_background": False, **options}
        self.app = App(GAMES, Options(size=size, data_dir=data_dir, **options), routes)
        self.stage, self.stack = self.app.stage, self.app.stage.stack
        pygame.event.clear()
        self.mouse, self.finger = Mouse(self), Finger(self)
        self.keys, self.pad = Keys(self), Pad(self)
        # Called after every frame.
        self.watch: Callable[[], object] = tuple
        self.stage.go.begin()
        self.frame(0)
        self.frame()

    def close(self) -> None:
        self.app.close()

    @property
    def top(self) -> Any:
        return self.stack.top

    @property
    def scene(self) -> Any:
        return self.stack.scenes[0]

    def piece(self, key: Key) -> Piece:
        return self.stack.top.table.pieces.placed[key]

    def has(self, key: Key) -> bool:
        return key in self.stack.top.table.pieces.placed

    def spot(self, key: Key) -> Point:
        return self.stack.top.table.pieces.spot_on(self.piece(key))

    def shares(self, point: Point) -> Point:
        """How far across the window it is, and how far down."""
        screen = self.app.kit.sprites.screen
        return point[0] / screen.width, (point[1] - screen.top) / screen.height

    def frame(self, seconds: float = FRAME) -> None:
        self.app.step(seconds)
        self.watch()

    def wait(self, seconds: float) -> None:
        for _ in range(max(1, round(seconds / FRAME))):
            self.frame()

    def until(self, done: Callable[[], object], seconds: float = 120, frame: float = FRAME) -> None:
        for _ in range(round(seconds / frame)):
            if done():
                return
            self.frame(frame)
        raise TimeoutError(f"still waiting after {seconds} s, at {type(self.top).__name__}")

    def rest(self) -> None:
        """Waits until nothing moves, and long enough for the next tap to be a new one."""
        frame = _UNWATCHED_FRAME if self.watch is tuple else FRAME
        for _ in range(round(1 / frame)):
            self.frame(frame)
        self.until(lambda: not self.stack.busy, frame=frame)

    def visit(self, *keys: Key) -> None:
        """Clicks each in turn, and takes the pointer out of the picture."""
        for key in keys:
            self.rest()
            self.mouse.tap(key)
        self.mouse.move((1, 1))

    def picture(self) -> pygame.Surface:
        self.app.draw()
        return self.app.window.surface.copy()

    def start(self, match: Live, dealt: bool = False) -> Any:
        self.stage.go.start(match, dealt=dealt)
        self.frame()
        self.until(lambda: not isinstance(self.top, Unboxing))
        return self.scene

    def play_to_the_results(self, device: "Device", choose: Callable[[Live], Command]) -> None:
        scene = self.scene
        while not scene.match.over:
            self.rest()
            if isinstance(self.top, Curtain):
                device.tap("its-me")
            elif scene.a_person_decides and not scene.presenter.is_waiting():
                device.play(choose(scene.match))
        self.until(lambda: self.top is not scene)
        self.rest()


class Device:
    def __init__(self, driver: Driver) -> None:
        self.driver = driver

    def tap(self, key: Key) -> None:
        raise NotImplementedError

    def gesture(self, meaning: Hashable) -> None:
        raise NotImplementedError

    def play(self, command: Command) -> None:
        driver, match = self.driver, self.driver.scene.match
        before = match.moves
        self.gesture(command)
        # The sun and the moon go a notch at each tap, and the sun may ask once more.
        for _ in range(2 * NOTCHES if isinstance(command, MasksOn | MasksOff) else 0):
            if match.moves == before:
                driver.wait(0.5)
                self.gesture(command)
        while isinstance(command, TakeSnapshot) and (payment := driver.scene.presenter.payment):
            driver.rest()
            self.gesture(Give(next(iter(Counter(command.payment) - payment.laid))))
        driver.until(lambda: match.moves > before, 3)


class Pointing(Device):
    drags = True

    def press(self, at: Point) -> None:
        raise NotImplementedError

    def move(self, to: Point) -> None:
        raise NotImplementedError

    def release(self, at: Point) -> None:
        raise NotImplementedError

    def click(self, at: Point) -> None:
        self.press(at)
        self.release(at)

    def tap(self, key: Key) -> None:
        self.click(self.driver.spot(key))

    def pull(self, start: Point, end: Point, steps: int = 5) -> None:
        self.press(start)
        for step in range(1, steps + 1):
            x, y = (a + (b - a) * step / steps for a, b in zip(start, end, strict=True))
            self.move((x, y))

    def drag(self, start: Point, end: Point) -> None:
        self.pull(start, end)
        self.driver.wait(0.15)
        self.release(end)

    def gesture(self, meaning: Hashable) -> None:
        start, end = self.driver.top.table.gesture_for(meaning)
        if end and self.drags:
            self.drag(start, end)
            return
        self.click(start)
        if end and self.driver.top.table.hands.chosen:
            self.driver.wait(0.5)
            self.click(end)


class Mouse(Pointing):
    button = pygame.BUTTON_LEFT

    def press(self, at: Point) -> None:
        self._send(pygame.MOUSEBUTTONDOWN, at)

    def move(self, to: Point) -> None:
        self._send(pygame.MOUSEMOTION, to)

    def release(self, at: Point) -> None:
        self._send(pygame.MOUSEBUTTONUP, at)

    def _send(self, kind: int, at: Point) -> None:
        app = self.driver.app
        x, y = (round(each / app.window.pixels_per_point) for each in app.kit.sprites.pixel(at))
        post(kind, pos=(x, y), button=self.button)
        self.driver.frame()


class Finger(Pointing):
    def __init__(self, driver: Driver, number: int = 0) -> None:
        super().__init__(driver)
        self.number = number

    def press(self, at: Point) -> None:
        self._send(pygame.FINGERDOWN, at)

    def move(self, to: Point) -> None:
        self._send(pygame.FINGERMOTION, to)

    def release(self, at: Point) -> None:
        self._send(pygame.FINGERUP, at)

    def _send(self, kind: int, at: Point) -> None:
        x, y = self.driver.shares(at)
        post(kind, touch_id=1, finger_id=self.number, x=x, y=y)
        self.driver.frame()


class Steering(Device):
    """Steps the focus along until it rests on what is wanted."""

    pointer: Pointer
    next_button: int
    accept_button: int

    def send(self, button: int, down: bool) -> None:
        raise NotImplementedError

    def push(self, button: int, seconds: float = 0.0) -> None:
        self.send(button, True)
        self.driver.wait(seconds)
        self.send(button, False)
        self.driver.frame()

    def tap(self, key: Key) -> None:
        foci = self.driver.top.table.foci
        for _ in range(80):
            if self.pointer in foci and foci[self.pointer].stop.key == key:
                self.push(self.accept_button)
                return
            self.push(self.next_button)
        raise LookupError(f"the focus never reaches {key}")

    def gesture(self, meaning: Hashable) -> None:
        table = self.driver.top.table
        for piece in table.pieces.touchable():
            meanings = [target.meaning for target in piece.place.grip.targets]
            if meaning in (*meanings, piece.place.grip.meaning):
                self.tap(piece.place.key)
                if self.pointer in table.hands.chosen:
                    self.driver.wait(0.5)
                    self.tap(("target", meanings.index(meaning)))
                return
        raise LookupError(f"nothing on the table means {meaning}")


class Keys(Steering):
    pointer, next_button, accept_button = KEYS, pygame.K_TAB, pygame.K_RETURN

    def send(self, button: int, down: bool) -> None:
        post(pygame.KEYDOWN if down else pygame.KEYUP, key=button, mod=0)


class Pad(Steering):
    next_button, accept_button = pygame.CONTROLLER_BUTTON_RIGHTSHOULDER, pygame.CONTROLLER_BUTTON_A

    def __init__(self, driver: Driver, number: int = 70) -> None:
        super().__init__(driver)
        self.pointer = Pointer("pad", number)

    def send(self, button: int, down: bool) -> None:
        kind = pygame.CONTROLLERBUTTONDOWN if down else pygame.CONTROLLERBUTTONUP
        post(kind, instance_id=self.pointer.number, button=button)

    def unplug(self) -> None:
        post(pygame.JOYDEVICEREMOVED, instance_id=self.pointer.number)
        self.driver.frame()
