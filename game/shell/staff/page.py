"""The page behind a kiosk's PIN. It is read from the kiosk afresh every second."""

from collections.abc import Iterator
from datetime import datetime
from functools import partial

from game.shell.bar import Control
from game.shell.menus.preferences import VOLUMES, PreferencesSheet, lay_out_dial
from game.shell.sheet import ON_SHEET, Question, Sheet
from game.shell.staff import telling
from game.shell.staff.desk import Desk
from game.shell.staff.looks import LINE_HEIGHT, Card, Clock, FactLines
from game.shell.staff.plot import lay_out_plot
from game.shell.staff.touches import TouchTest
from game.shell.stage import Stage
from game.storage.crashes import last_error
from game.table import theme
from game.table.geometry import Box
from game.table.motion.place import Place
from game.text.dates import whole_date
from game.text.plain import length_of

_GAP = 14.0
_HEAD, _TOOLS, _LOWEST_PLOT = 130.0, 92.0, 96.0
_FAULT_LETTER_WIDTH = 14.0


class StaffPage(Sheet):
    size = (1880.0, 1020.0)

    def __init__(self, stage: Stage, desk: Desk) -> None:
        super().__init__(stage, stage.words("kiosk.operator"), "icons/settings")
        self._desk, self._error = desk, last_error(stage.folders.logs)
        self._shown_at: datetime | None = None
        # It can be read, but a touch asks for the PIN.
        self.locked = False

    def set_locked(self, locked: bool) -> None:
        self.locked = locked
        self.picture = "icons/lock" if locked else "icons/settings"
        self.title = self.words("staff.locked" if locked else "kiosk.operator")
        self.refresh()

    def update(self, seconds: float) -> None:
        if self._now != self._shown_at:
            self.refresh()

    def contents(self, room: Box) -> Iterator[Place]:
        now = self._shown_at = self._now
        wide = room.width > room.height
        head, room = room.cut_top(_HEAD if wide else 2 * _HEAD + _GAP, _GAP)
        yield from self._lay_out_head(head, now, wide)
        if fault := self._desk.file.fault:
            text = telling.fault_in(fault)
            lines = min(5, 1 + int(length_of(text) * _FAULT_LETTER_WIDTH / (room.width - 130)))
            box, room = room.cut_top(70 + lines * LINE_HEIGHT, _GAP)
            card = Card("info", self.words("staff.bad-file"), text, theme.CORAL)
            yield Place("fault", card, box, ON_SHEET, fixed=True)
        room, tools = room.cut_top(room.height - (_TOOLS + _GAP) * (1 if wide else 3), _GAP)
        yield from self._lay_out_tools(tools, wide)
        facts = telling.facts(self.words, self._desk, self.table.kit.manners.now, self._error)
        looks = [FactLines.of(fact, room.width) for fact in facts]
        needed = sum(look.height + 2 for look in looks)
        if room.height - needed - _GAP >= _LOWEST_PLOT:
            plot, room = room.cut_top(room.height - needed - _GAP, _GAP)
            yield from lay_out_plot(self.stage, self._desk, now.date(), plot)
        squeeze = min(1.0, room.height / needed)
        for look in looks:
            box, room = room.cut_top(look.height * squeeze, 2 * squeeze)
            yield Place(("fact", look.name), look, box, ON_SHEET, fixed=True)

    @property
    def _now(self) -> datetime:
        return self._desk.doors.now().replace(microsecond=0)

    def _lay_out_head(self, room: Box, now: datetime, wide: bool) -> Iterator[Place]:
        words, state = self.words, self._desk.doors.state
        if wide:
            clock, rest = room.cut_left(460, _GAP)
            doors, switch = rest.cut_left(rest.width - 320 - _GAP, _GAP)
        else:
            top, doors = room.rows(2, _GAP)
            clock, switch = top.cut_left(top.width - 360 - _GAP, _GAP)
        look = Clock(f"{now:%H:%M:%S}", whole_date(words, now.date()))
        yield Place("clock", look, clock, ON_SHEET, fixed=True)
        card = Card(
            "sun" if state.is_open else "moon",
            telling.how_long(words, state, now),
            telling.why(words, state, self._desk.config, now.date()),
            theme.MINT if state.is_open else theme.GREY,
        )
        yield Place("doors", card, doors, ON_SHEET, fixed=True)
        tap = None if self.locked else partial(self._choose, not state.is_open)
        icon = "moon" if state.is_open else "sun"
        yield self.token(
            "close-now" if state.is_open else "open-now", switch, icon, tap, key="switch"
        )

    def _lay_out_tools(self, room: Box, wide: bool) -> Iterator[Place]:
        stage = self.stage
        if wide:
            dial, rest = room.cut_left(540, 30)
            cells = rest.columns(4, _GAP)
        else:
            dial, *rows = room.rows(3, _GAP)
            dial = Box(*dial.centre, 640, dial.height)
            cells = [cell for row in rows for cell in row.columns(2, _GAP)]
        yield from lay_out_dial(
            stage, dial, "volume", "speak", VOLUMES, self._desk.volume, self._change_volume
        )
        tools = [
            Control("sound-test", "bell", self._test_sound),
            Control("touch-test", "hand-press", lambda: stage.stack.push(TouchTest(stage))),
            Control("settings", "settings", lambda: stage.stack.push(PreferencesSheet(stage))),
            Control("exit", "door", self._ask_to_exit),
        ]
        for (name, icon, tap, _), cell in zip(tools, cells, strict=True):
            yield self.token(name, cell, icon, None if self.locked else tap)

    def _choose(self, is_open: bool) -> None:
        self._desk.doors.choose(is_open)
        self.refresh()

    def _change_volume(self, volume: float) -> None:
        self._desk.set_volume(volume)
        self.refresh()

    def _test_sound(self) -> None:
        self.table.play("win")
        self.stage.say(self.words("setting.voice-sample"))

    def _ask_to_exit(self) -> None:
        answers = [Control("cancel", "back", None), Control("exit", "door", self._exit)]
        question = self.words("question.exit-kiosk")
        self.stage.stack.push(Question(self.stage, question, "icons/door", answers))

    def _exit(self) -> None:
        self._desk.counter.plays.catch_up()
        self.stage.quit()
