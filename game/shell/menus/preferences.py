"""All the settings. Each takes effect, and is kept, as it is touched."""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial

from game.shell.sheet import ON_SHEET, Sheet
from game.shell.stage import Stage
from game.table import theme
from game.table.drawing.canvas import Canvas, Look
from game.table.geometry import Box
from game.table.motion.place import Place
from game.table.widgets import button

VOLUMES = (0.0, 0.15, 0.3, 0.5, 0.65, 0.8, 1.0)
_SPEEDS = (0.5, 0.75, 1.0, 1.5, 2.0, 3.0)
_DIALS = {
    "music": ("music", VOLUMES),
    "effects": ("bell", VOLUMES),
    "voice": ("voice", VOLUMES),
    "animation-speed": ("hare", _SPEEDS),
    "bot-speed": ("robot", _SPEEDS),
}
_SWITCHES = {
    "clear-foil": "clear-foil",
    "reduced-motion": "calm",
    "larger-text": "text-size",
    "captions": "captions",
    "speak-focus": "speak",
    "say-everything": "voice",
    "tabletop": "table",
    "fullscreen": "fullscreen",
}


class Dial(Look, frozen=True):
    icon: str
    name: str
    level: int
    levels: int

    def paint(self, canvas: Canvas) -> None:
        box = canvas.box
        canvas.picture(f"icons/{self.icon}", Box.square(38, box.y, 66))
        canvas.text(self.name, Box.between(80, 2, box.right, box.y), 28)
        row = Box.between(86, box.y + 6, box.right - 6, box.bottom - 12)
        for index, dot in enumerate(row.grid(self.levels, 28, 28, 5)):
            canvas.plate(dot, 14, theme.ORANGE if index < self.level else theme.CREAM)


def lay_out_dial(
    stage: Stage,
    box: Box,
    name: str,
    icon: str,
    steps: Sequence[float],
    value: float,
    change: Callable[[float], object],
) -> Iterator[Place]:
    """`name` is a key under `setting.`."""
    level = min(range(len(steps)), key=lambda index: abs(steps[index] - value))
    text, side = stage.words(f"setting.{name}"), min(box.height, 88)
    from_nothing = steps[0] == 0
    look = Dial(icon, text, level + (not from_nothing), len(steps) - from_nothing)
    yield Place(name, look, box.inset(side + 6, 0), ON_SHEET)
    for word, step, x in (("minus", -1, box.left + side / 2), ("plus", 1, box.right - side / 2)):
        tap = partial(change, steps[level + step]) if 0 <= level + step < len(steps) else None
        said = stage.words(f"more.{name}" if step > 0 else f"less.{name}")
        yield button((name, word), Box.square(x, box.y, side), word, tap, said, repeats=True)


def lay_out_settings_dials(stage: Stage, dials: Collection[str], room: Box) -> Iterator[Place]:
    for dial, box in zip(dials, room.grid(len(dials), 640, 100, 22), strict=True):
        (icon, steps), field = _DIALS[dial], dial.replace("-", "_")
        value, change = getattr(stage.settings, field), partial(_change, stage, field)
        yield from lay_out_dial(stage, box, dial, icon, steps, value, change)


class PreferencesSheet(Sheet):
    """Only for those who have passed the gate, or a kiosk's PIN."""

    size = (1640.0, 800.0)

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage, stage.words("button.settings"), "icons/settings")

    def contents(self, room: Box) -> Iterator[Place]:
        stage = self.stage
        dials, switches = room.columns(2, 50) if room.width > room.height else room.rows(2, 30)
        yield from lay_out_settings_dials(stage, _DIALS, dials)
        for (switch, icon), box in zip(
            _SWITCHES.items(), switches.grid(len(_SWITCHES), 370, 130, 18), strict=True
        ):
            field = switch.replace("-", "_")
            on = getattr(stage.store.current, field)
            yield self.token(switch, box, icon, partial(_change, stage, field, not on), ticked=on)


def _change(stage: Stage, field: str, value: float) -> None:
    stage.change(**{field: value})
    if field == "voice":
        stage.say(stage.words("setting.voice-sample"))
