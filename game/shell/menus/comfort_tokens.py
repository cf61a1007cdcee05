"""The tokens with which a visitor turns each comfort on and off."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from game.shell.bar import Control
from game.shell.comforts import Comfort
from game.shell.stage import Stage
from game.table import theme
from game.table.geometry import Box
from game.table.motion.place import Place
from game.table.widgets import button

_ICONS = {
    Comfort.CLEAR_FOIL: "clear-foil",
    Comfort.CALM_MOTION: "calm",
    Comfort.LARGER_TEXT: "text-size",
    Comfort.LOW_REACH: "low-reach",
}
_TOKEN, _GAP = (236.0, 170.0), 20.0


def lay_out_comforts(
    stage: Stage, games: Iterable[str], row: Box, others: Sequence[Control] = ()
) -> Iterator[Place]:
    """Only those that make a difference to these games on this screen, after any `others`."""
    screen = stage.kit.sprites.screen
    of_use = {
        Comfort.CLEAR_FOIL: any(stage.games[game].has_masks for game in games),
        Comfort.LOW_REACH: screen.height > screen.width,
    }
    offered = [comfort for comfort in Comfort if of_use.get(comfort, True)]
    cells = row.grid(len(others) + len(offered), *_TOKEN, _GAP)
    for control, cell in zip(others, cells, strict=False):
        name = stage.words(f"button.{control.name}")
        yield button(control.name, cell, control.icon, control.tap, name, labelled=True)
    for comfort, cell in zip(offered, cells[len(others) :], strict=True):
        name, on = stage.words(f"button.{comfort}"), stage.has_comfort(comfort)
        yield button(
            comfort, cell, _ICONS[comfort], partial(_switch, stage, comfort, name), name,
            labelled=True, colour=theme.MINT if on else theme.CREAM, ticked=on,
        )  # fmt: skip


def _switch(stage: Stage, comfort: Comfort, name: str) -> None:
    if stage.switch_comfort(comfort):
        stage.say(name)
