"""The way past a kiosk's visitors: a held gesture, a number pad, and the operator's page."""

from collections.abc import Callable, Iterator
from random import Random

from game.shell.bar import Control
from game.shell.menus.number_pad import NumberPad
from game.shell.menus.preferences import VOLUMES, PreferencesSheet, lay_out_dial
from game.shell.sheet import ON_SHEET, Sheet
from game.shell.stage import Stage
from game.storage.crashes import last_error
from game.storage.plays import read_plays
from game.table import theme
from game.table.drawing.looks import Label, Ring
from game.table.geometry import Box, Point
from game.table.input.inputs import Cancel, Input, Move, Pointer, Press, Push, Release, Verb
from game.table.motion.place import Action, Place
from game.table.theme import Layer

HOLD_SECONDS = 5.0
CORNER = 130.0
_SPELT_DIGITS = 4
_DAYS_SHOWN = 7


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


class PinPad(NumberPad):
    """Without a PIN it asks for digits written as words, which a small child cannot read.

    One wrong number closes it, so each guess costs another long hold.
    """

    size = (900.0, 800.0)

    def __init__(self, stage: Stage, pin: str | None, admit: Action, random: Random) -> None:
        words = stage.words
        self._pin = pin or "".join(random.choices("0123456789", k=_SPELT_DIGITS))
        first, second, third, fourth, *_ = (words(f"digit.{digit}") for digit in self._pin)
        spelt = words("kiosk.spelt-pin", first=first, second=second, third=third, fourth=fourth)
        super().__init__(stage, words("kiosk.pin") if pin else spelt, len(self._pin))
        self._admit = admit

    def contents(self, room: Box) -> Iterator[Place]:
        line, keys = Box(*room.centre, 460, room.height).cut_top(84, 16)
        yield Place(
            "entered", Label("•" * len(self.entered), 52, ground=theme.WHITE), line, ON_SHEET
        )
        yield from self.lay_out_keys(keys)

    def answered(self, digits: str) -> None:
        self.put_away()
        self._admit() if digits == self._pin else self.table.play("refuse")


class OperatorSheet(Sheet):
    size = (1500.0, 900.0)

    def __init__(
        self, stage: Stage, uptime: float, volume: float, set_volume: Callable[[float], object]
    ) -> None:
        super().__init__(stage, stage.words("kiosk.operator"), "icons/settings")
        self._volume, self._set_volume = volume, set_volume
        words, (hours, minutes) = stage.words, divmod(int(uptime) // 60, 60)
        error, plays = (
            last_error(stage.folders.logs),
            sorted(read_plays(stage.folders.plays).items()),
        )
        days = ";  ".join(f"{day}: {count}" for day, count in reversed(plays[-_DAYS_SHOWN:]))
        self.facts = (
            words("kiosk.uptime", days=hours // 24, hours=hours % 24, minutes=minutes),
            words("kiosk.last-error", error=error) if error else words("kiosk.no-error"),
            words("kiosk.plays", plays=days) if plays else words("kiosk.no-plays"),
        )

    def contents(self, room: Box) -> Iterator[Place]:
        stage, (top, foot) = self.stage, room.rows(2, 20)
        for index, (fact, row) in enumerate(zip(self.facts, top.rows(3, 8), strict=True)):
            yield Place(
                ("fact", index), Label(fact, 30, lines=3, ground=theme.CREAM), row, ON_SHEET
            )
        dial = Box(foot.x, foot.top + 50, 700, 100)
        yield from lay_out_dial(
            stage, dial, "volume", "speak", VOLUMES, self._volume, self._change_volume
        )
        choices = [
            Control("sound-test", "bell", self._test_sound),
            Control("touch-test", "hand-press", lambda: stage.stack.push(TouchTest(stage))),
            Control("settings", "settings", lambda: stage.stack.push(PreferencesSheet(stage))),
            Control("exit", "door", stage.quit),
        ]
        row = Box.between(foot.left, dial.bottom + 24, foot.right, foot.bottom)
        for (name, icon, tap, _), cell in zip(choices, row.grid(4, 280, 210, 20), strict=True):
            yield self.token(name, cell, icon, tap)

    def _change_volume(self, volume: float) -> None:
        self._volume = volume
        self._set_volume(volume)
        self.refresh()

    def _test_sound(self) -> None:
        self.table.play("win")
        self.stage.say(self.words("setting.voice-sample"))


class TouchTest(Sheet):
    size = (10_000.0, 10_000.0)

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage, stage.words("kiosk.touch-test"), "icons/hand-press")
        self.fingers: dict[Pointer, Point] = {}

    def contents(self, room: Box) -> Iterator[Place]:
        for pointer, point in self.fingers.items():
            yield Place(
                pointer, Ring(theme.LEAF, 80, 0.4), Box.square(*point, 160), Layer.ZOOM, fixed=True
            )

    def handle(self, event: Input) -> bool:
        if isinstance(event, Press) or (isinstance(event, Move) and event.pointer in self.fingers):
            self.fingers[event.pointer] = event.point
        elif isinstance(event, Release):
            self.fingers.pop(event.pointer, None)
        elif isinstance(event, Cancel):
            self.fingers.clear()
        self.refresh()
        return super().handle(event)
