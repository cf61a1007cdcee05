"""Lets staff in to their page, and sees that no visitor is left with it."""

from random import Random

from game.shell.stack import Scene
from game.shell.staff.desk import Desk
from game.shell.staff.long_hold import LongHold
from game.shell.staff.page import StaffPage
from game.shell.staff.pin_pad import PinPad
from game.shell.stage import Stage
from game.table.input.inputs import Input, Move, is_deliberate
from game.table.motion.place import Action

# Untouched, the page locks but can still be read. Later it is put away.
LOCK_SECONDS, LEAVE_SECONDS = 60.0, 240.0
PAD_SECONDS = 30.0


class Entrance:
    def __init__(self, stage: Stage, desk: Desk, random: Random, make_way: Action) -> None:
        """`make_way` is called before the PIN pad is laid down, to stop a demo."""
        self._stage, self._desk, self._random, self._make_way = stage, desk, random, make_way
        self._hold = LongHold()
        self._pad: PinPad | None = None
        self._page: StaffPage | None = None
        self._was_open = False
        self._touched = 0.0

    @property
    def in_use(self) -> bool:
        """While it is, the kiosk must leave the screen alone."""
        return self._shows(self._pad) or self._shows(self._page)

    def handle(self, event: Input) -> bool:
        """Whether the input was used up."""
        self._hold.see(event, self._stage.kit.sprites.screen)
        if is_deliberate(event) or (isinstance(event, Move) and event.pointer.kind == "touch"):
            self._touched = self._stage.kit.manners.now
            page = self._page
            if page and page.locked and self._stage.stack.top is page:
                self._ask_for_the_pin()
                return True
        return False

    def update(self, seconds: float) -> None:
        page, stack = self._page, self._stage.stack
        untouched = self._stage.kit.manners.now - self._touched
        if self._pad and (untouched > PAD_SECONDS or not self._shows(self._pad)):
            stack.remove(self._pad)
            self._pad = None
            if page and page.locked:
                stack.remove(page)  # whoever touched it did not know the PIN
        if page and not self._shows(page):
            self._see_out()
        elif page and untouched > LEAVE_SECONDS:
            self._page = None
            self._desk.begin()
        elif page and untouched > LOCK_SECONDS and not page.locked:
            while stack.top is not page:
                stack.remove(stack.top)
            page.set_locked(True)
        if self._hold.is_complete(seconds) and not self.in_use:
            self._make_way()
            self._ask_for_the_pin()

    def _shows(self, scene: Scene | None) -> bool:
        return scene in self._stage.stack.scenes

    def _ask_for_the_pin(self) -> None:
        self._touched = self._stage.kit.manners.now
        self._pad = PinPad(self._stage, self._desk.config.pin, self._admit, self._random)
        self._stage.stack.push(self._pad)

    def _admit(self) -> None:
        if self._page:
            self._page.set_locked(False)
        else:
            self._page, self._was_open = (
                StaffPage(self._stage, self._desk),
                self._desk.doors.is_open,
            )
            self._stage.stack.push(self._page)

    def _see_out(self) -> None:
        """A game under the page goes on, unless the kiosk has closed meanwhile."""
        desk, self._page = self._desk, None
        if not desk.has_a_game_on or (self._was_open and not desk.doors.is_open):
            desk.begin()
