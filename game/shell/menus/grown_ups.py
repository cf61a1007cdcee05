"""What lies behind the gate: the settings, the players, and "last game"."""

from collections.abc import Iterator
from functools import partial

from game.shell.bar import Control
from game.shell.menus.players import PlayersSheet
from game.shell.menus.preferences import PreferencesSheet
from game.shell.sheet import ON_SHEET, Sheet
from game.shell.stage import Stage
from game.table.drawing.looks import Label
from game.table.geometry import Box
from game.table.motion.place import Action, Place

# The key of the sleeping cat, in the only scene that has one.
CAT_IN_BED = "cat-in-bed"


class GrownUpsSheet(Sheet):
    size = (1160.0, 620.0)

    def __init__(self, stage: Stage, players_changed: Action) -> None:
        super().__init__(stage, stage.words("button.grown-ups"), "icons/lock")
        self._players_changed = players_changed

    def contents(self, room: Box) -> Iterator[Place]:
        stage, words, push = self.stage, self.words, self.stage.stack.push
        players = partial(PlayersSheet, stage, self._players_changed)
        choices = [
            (
                Control("settings", "settings", lambda: push(PreferencesSheet(stage))),
                words("grown-ups.settings"),
            ),
            (Control("players", "family", lambda: push(players())), words("grown-ups.players")),
            self._bedtime(),
        ]
        for ((name, icon, tap, _), meaning), column in zip(
            choices, room.columns(3, 30), strict=True
        ):
            token, note = Box(*column.centre, column.width, 450).cut_top(250, 14)
            yield self.token(name, token, icon, tap)
            yield Place(("meaning", name), Label(meaning, 28, lines=5, bold=False), note, ON_SHEET)

    def _bedtime(self) -> tuple[Control, str]:
        last_game, words = self.stage.last_game, self.words
        call, call_off = (
            partial(self._decide, each) for each in (last_game.call, last_game.call_off)
        )
        if CAT_IN_BED in self.stage.stack.scenes[0].table.pieces.placed:
            return Control("wake", "sun", call_off), words("grown-ups.asleep")
        if last_game.is_called:
            return Control("call-off", "sun", call_off), words("grown-ups.called")
        return Control("last-game", "bed", call), words("grown-ups.last-game")

    def _decide(self, change: Action) -> None:
        """The gate shuts with it, since the screen now goes back to the child."""
        change()
        self.put_away()
