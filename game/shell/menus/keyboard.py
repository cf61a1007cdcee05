"""Entering a name, with a keyboard or without one."""

from collections.abc import Callable, Iterator
from functools import partial

from game.shell.sheet import ON_SHEET, Sheet
from game.shell.stage import Stage
from game.table import theme
from game.table.drawing.canvas import Canvas, Look
from game.table.geometry import Box
from game.table.input.inputs import KEYS, Cancel, Input, Push, Typed, Verb
from game.table.motion.place import Action, Place
from game.table.widgets import button

LONGEST_NAME = 24
# Persian and Indian names, and some emoji, are spelt with these.
_JOINERS = "\u200c\u200d"
_FIRST_REPEAT, _REPEAT = 0.45, 0.08


class NameField(Look, frozen=True):
    """What an input method is still composing follows the name, on a coloured ground."""

    name: str
    composing: str

    def paint(self, canvas: Canvas) -> None:
        canvas.plate(canvas.box, 24, theme.WHITE)
        room = canvas.box.inset(16, 3)
        if not self.composing:
            canvas.text(f"{self.name}|", room, 52)
            return
        name, draft = room.columns(2, 12) if self.name else (room, room)
        canvas.text(self.name, name, 52, align="right")
        canvas.rounded(draft.inset(0, 9), 14, theme.BUTTER)
        canvas.text(self.composing, draft.inset(10, 0), 52, align="left" if self.name else "centre")


class KeyboardSheet(Sheet):
    size = (1360.0, 880.0)

    def __init__(
        self, stage: Stage, picture: str, name: str, done: Callable[[str], object]
    ) -> None:
        super().__init__(stage, stage.words("keyboard.title"), picture)
        self.name, self._done = name, done
        self._shifted, self._page = False, 0
        self._last_was_typed = False
        self._composing = ""
        self._erase_key_down, self._erase_due = False, _FIRST_REPEAT

    def contents(self, room: Box) -> Iterator[Place]:
        self.text_field = line = Box(room.x, room.top + 48, min(900, room.width), 92)
        yield Place("name", NameField(self.name, self._composing), line, ON_SHEET)
        foot = Box.at(room.left, room.bottom - 104, room.width, 104)
        pages = self.words("keyboard.letters").split()
        letters = pages[self._page % len(pages)]
        keys = Box.between(room.left, line.bottom + 16, room.right, foot.top - 16)
        capitals = self._shifted != (self.name[-1:] in ("", " ", "-"))
        for letter, cell in zip(letters, keys.grid(len(letters), 104, 100, 10), strict=True):
            # The capital of ß is two letters.
            shown = letter.upper() if capitals and len(letter.upper()) == 1 else letter
            yield button(
                letter, cell, "", partial(self._add, shown), shown, labelled=True, repeats=True
            )
        others: dict[str, Action] = {
            "shift": self._turn_the_page if pages[1:] else self._shift,
            "space": partial(self._add, " "),
            "backspace": self._erase,
        }
        *cells, last = foot.grid(4, 230, 104, 16)
        for (name, tap), cell in zip(others.items(), cells, strict=True):
            icon = "next" if name == "shift" and pages[1:] else name
            yield button(name, cell, icon, tap, self.words(f"button.{name}"), repeats=True)
        yield self.token("ok", last, "done", self.put_away, main=True)

    def handle(self, event: Input) -> bool:
        if isinstance(event, Cancel) or (isinstance(event, Push) and event.verb is Verb.ERASE):
            self._erase_key_down = isinstance(event, Push) and event.down and not self._composing
        if isinstance(event, Typed):
            text = "".join(char for char in event.text if char.isprintable() or char in _JOINERS)
            self._composing = text if event.composing else ""
            self.refresh() if event.composing else self._add(text)
            self._last_was_typed |= bool(text)
        elif isinstance(event, Push) and event.pointer == KEYS and self._composing:
            pass  # the keys belong to the input method
        elif isinstance(event, Push) and event.verb is Verb.ACCEPT and self._last_was_typed:
            if event.down:  # the Enter that ended a composition may still come up
                self.put_away()
        else:
            if isinstance(event, Push) and event.verb not in (Verb.OTHER, Verb.ERASE):
                self._last_was_typed = False
            super().handle(event)
        return True

    def update(self, seconds: float) -> None:
        pressed = (hold.piece.place.key for hold in self.table.hands.holds.values())
        held = self._erase_key_down or "backspace" in pressed
        self._erase_due = self._erase_due - seconds if held else _FIRST_REPEAT
        if self._erase_due <= 0:
            self._erase_due = _REPEAT
            self._erase()

    def pushed(self, verb: Verb) -> None:
        self._erase() if verb is Verb.ERASE else super().pushed(verb)

    def put_away(self) -> None:
        self._done(self.name.strip())
        super().put_away()

    def _add(self, text: str) -> None:
        self.name, self._shifted = (self.name + text)[:LONGEST_NAME], False
        self.refresh()

    def _erase(self) -> None:
        self.name = self.name[:-1]
        self.refresh()

    def _shift(self) -> None:
        self._shifted = not self._shifted
        self.refresh()

    def _turn_the_page(self) -> None:
        self._page += 1
        self.refresh()
