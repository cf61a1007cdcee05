"""The purpose for which a match is on the table."""

from collections.abc import Callable, Iterable

from game.shell.bar import Control
from game.shell.playing.prompter import Asking
from game.shell.playing.results import ResultsSheet
from game.table.geometry import Box
from game.table.motion.place import Place


class Policy:
    """As it stands, people simply play. A lesson and a replay each change a part."""

    # Nobody plays: the moves come from a record.
    watched = False
    # Whether `lay_out_bar` takes the top of the screen, in place of the usual buttons.
    has_a_bar = False
    # Whether the voice says everything.
    teaches = False

    def pace(self) -> float:
        """Of the moves that no person makes."""
        return 1.0

    def lay_out_bar(self, area: Box) -> Iterable[Place]:
        return ()

    def controls(self) -> list[Control]:
        """On the usual bar, in place of the last moves."""
        return []

    def lesson(self, asking: Asking) -> str | None:
        return None

    def ended(self, results: Callable[[], ResultsSheet]) -> ResultsSheet | None:
        """The results to show, if any."""
        return results()
