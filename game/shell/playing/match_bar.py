"""The usual buttons over a match."""

from game.core.rules import SetupT, ViewT
from game.shell.bar import Control
from game.shell.menus.history import HistorySheet
from game.shell.menus.rulebook import RulebookSheet
from game.shell.playing.presenter import Presenter
from game.table.motion.place import Action


def controls_of(
    presenter: Presenter[SetupT, ViewT], undo: Action
) -> tuple[list[Control], list[Control]]:
    """Those on the left of the prompt, and those on its right."""
    scene, stage = presenter.scene, presenter.stage

    def open_rules() -> None:
        stage.stack.push(RulebookSheet(stage, presenter.match.game.name, presenter.pages()))

    def open_history() -> None:
        stage.stack.push(HistorySheet(stage, presenter.told()))

    left = [Control("pause", "pause", scene.pause), Control("rules", "book", open_rules)]
    back = Control("undo", "undo", undo if scene.host.can_undo else None)
    last = scene.policy.controls() or [Control("history", "history", open_history)]
    return left, [*presenter.controls(), back, *last]
