"""Learning by playing a short real match. Any legal move is accepted, so nobody gets stuck."""

from collections import defaultdict
from collections.abc import Callable

from game.core.seats import Seat
from game.games.listed import PURRFECT
from game.host.live_match import Match
from game.shell.bar import Control
from game.shell.playing.match_scene import Asking
from game.shell.playing.results import ResultsSheet
from game.shell.stage import Stage
from game.table.geometry import Box
from game.table.motion.place import Action

# A deal with an Action within reach, and a Snapshot that two cards on the board pay for.
_PURRFECT_SEED = 1
_TIMES_TAUGHT = {"take": 3, "turn-tiles": 3, "which-store": 3, "hunt": 6}


def first_match(game: str, learner: Seat) -> Match:
    if game == PURRFECT:
        seats = [learner, Seat(bot="easy")]
        return Match.new(game, seats, _PURRFECT_SEED, target=5, kind=True, hands="open")
    return Match.new(game, [learner], short=True)


class Coach:
    """Says more about each kind of decision the first few times that it comes up."""

    def __init__(self, stage: Stage, match: Match, finish: Action | None = None) -> None:
        self._stage, self._match, self._finish = stage, match, finish
        self._taught: defaultdict[str, set[int]] = defaultdict(set)

    def lay_out_bar(self, area: Box) -> None:
        return None

    def lesson(self, asking: Asking) -> str | None:
        key, moves = f"lesson.{asking.key}", self._taught[asking.key]
        if len(moves) < _TIMES_TAUGHT.get(asking.key, 2):
            moves.add(self._match.moves)
        if self._match.moves not in moves:
            return None
        words, time = self._stage.words, sorted(moves).index(self._match.moves) + 1
        return next((words(each) for each in (f"{key}-{time}", key) if words.has(each)), None)

    def controls(self) -> list[Control]:
        return [Control("skip", "hurry", self._finish)] if self._finish else []

    def ended(self, results: Callable[[], ResultsSheet]) -> ResultsSheet | None:
        sheet = results()
        if self._finish:
            sheet.end_a_lesson(self._finish)
        return sheet
