"""What the cog opens: the volumes, which anyone may change, and the door for grown-ups."""

from collections.abc import Iterator
from functools import partial

from game.shell.menus.gate import behind_the_gate
from game.shell.menus.grown_ups import GrownUpsSheet
from game.shell.menus.preferences import lay_out_settings_dials
from game.shell.sheet import ON_SHEET, Sheet
from game.shell.stage import Stage
from game.table.drawing.looks import Label
from game.table.geometry import Box
from game.table.motion.place import Action, Place

_VOLUMES = ("music", "effects", "voice")


class SettingsSheet(Sheet):
    size = (860.0, 780.0)

    def __init__(self, stage: Stage, players_changed: Action = tuple) -> None:
        """`players_changed` is for a table under the sheets, which must then look them up again."""
        super().__init__(stage, stage.words("button.settings"), "icons/settings")
        self._players_changed = players_changed

    def contents(self, room: Box) -> Iterator[Place]:
        dials, foot = room.cut_top(room.height - 220, 30)
        foot, note = foot.cut_top(130)
        look = Label(self.words("grown-ups.behind"), 28, bold=False)
        yield Place("behind", look, note, ON_SHEET)
        yield from lay_out_settings_dials(self.stage, _VOLUMES, dials)
        knock = partial(knock_for_grown_ups, self.stage, self._players_changed, self.put_away)
        yield self.token("grown-ups", Box(*foot.centre, 420, 116), "lock", knock)


def knock_for_grown_ups(stage: Stage, players_changed: Action, admitted: Action = tuple) -> None:
    def admit() -> None:
        admitted()
        stage.stack.push(GrownUpsSheet(stage, players_changed))

    behind_the_gate(stage, admit)
