"""Learning by playing a short real match. Any legal move is accepted, so nobody gets stuck."""

from collections import Counter
from collections.abc import Callable

from game.host.live_match import AnyMatch
from game.shell.bar import Control
from game.shell.good_night import is_the_last_game
from game.shell.playing.policy import Policy
from game.shell.playing.prompter import Asking
from game.shell.playing.results import ResultsSheet
from game.shell.stage import Stage
from game.table.motion.place import Action

# A person's seat. The whole table is None, and so is whoever watches a bot.
_Pupil = int | None


class Coach(Policy):
    """Says more about each kind of decision the first few times that each person meets it."""

    def __init__(self, stage: Stage, match: AnyMatch, finish: Action | None = None) -> None:
        self._stage, self._match, self._finish = stage, match, finish
        self.teaches = finish is not None
        self._scenes = stage.games[match.game.name].scenes()
        # By move, prompt and pupil, so that asking again or undoing counts for nothing.
        self._said: dict[tuple[int, str, _Pupil], str | None] = {}
        self._times = Counter[tuple[str, _Pupil]]()
        self._asides: set[tuple[str, _Pupil]] = set()

    def lesson(self, asking: Asking) -> str | None:
        seat = asking.seat
        pupil = None if seat is None or self._match.seats[seat].bot else seat
        occasion = self._match.moves, asking.key, pupil
        if occasion not in self._said:
            self._said[occasion] = self._aside(asking, pupil) or self._explain(asking.key, pupil)
        said = self._said[occasion]
        return said and self._stage.words.again(said)

    def controls(self) -> list[Control]:
        may_skip = self._finish and not is_the_last_game(self._stage)
        return [Control("skip", "hurry", self._finish)] if may_skip else []

    def ended(self, results: Callable[[], ResultsSheet]) -> ResultsSheet | None:
        sheet = results()
        if self._finish:
            sheet.end_a_lesson(self._finish)
        return sheet

    def _aside(self, asking: Asking, pupil: _Pupil) -> str | None:
        """Once for each pupil, and never in place of a prompt's first explanation."""
        if not (self._scenes.aside and self._times[asking.key, pupil]):
            return None
        aside = self._scenes.aside(self._stage, self._match.setup, self._match.view(None), asking)
        if not aside or (aside, pupil) in self._asides:
            return None
        self._asides.add((aside, pupil))
        return aside

    def _explain(self, prompt: str, pupil: _Pupil) -> str | None:
        time = self._times[prompt, pupil] + 1
        if time > self._scenes.times_taught.get(prompt, 2):
            return None
        self._times[prompt, pupil] = time
        if self._match.game.rules.team:
            # A team listens together, so its explanations go on from whoever heard the last.
            time = sum(count for (each, _), count in self._times.items() if each == prompt)
        words, key = self._stage.words, f"lesson.{prompt}"
        return next((words(each) for each in (f"{key}-{time}", key) if words.has(each)), None)
