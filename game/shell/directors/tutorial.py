"""Learning by playing a short real match. Any legal move is accepted, so nobody gets stuck."""

from collections import defaultdict
from collections.abc import Callable

from game.host.live_match import AnyMatch
from game.shell.bar import Control
from game.shell.good_night import is_the_last_game
from game.shell.playing.policy import Policy
from game.shell.playing.prompter import Asking
from game.shell.playing.results import ResultsSheet
from game.shell.stage import Stage
from game.table.motion.place import Action


class Coach(Policy):
    """Says more about each kind of decision the first few times that it comes up."""

    def __init__(self, stage: Stage, match: AnyMatch, finish: Action | None = None) -> None:
        self._stage, self._match, self._finish = stage, match, finish
        self._times = stage.games[match.game.name].scenes().times_taught
        self._taught: defaultdict[str, set[int]] = defaultdict(set)

    def lesson(self, asking: Asking) -> str | None:
        key, moves = f"lesson.{asking.key}", self._taught[asking.key]
        if len(moves) < self._times.get(asking.key, 2):
            moves.add(self._match.moves)
        if self._match.moves not in moves:
            return None
        words, time = self._stage.words, sorted(moves).index(self._match.moves) + 1
        return next((words(each) for each in (f"{key}-{time}", key) if words.has(each)), None)

    def controls(self) -> list[Control]:
        may_skip = self._finish and not is_the_last_game(self._stage)
        return [Control("skip", "hurry", self._finish)] if may_skip else []

    def ended(self, results: Callable[[], ResultsSheet]) -> ResultsSheet | None:
        sheet = results()
        if self._finish:
            sheet.end_a_lesson(self._finish)
        return sheet
