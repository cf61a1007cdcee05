"""What the table asks for, written and spoken."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.shell.bar import Prompt
from game.shell.people import Person
from game.shell.stage import Stage
from game.table import theme

_REMARK_SECONDS = 4.5


class Asking(NamedTuple):
    """`key` is under `prompt.`, and under `lesson.` for a learner."""

    key: str
    picture: str
    seat: int | None = None


class Prompter:
    def __init__(self, stage: Stage, lesson: Callable[[Asking], str | None]) -> None:
        self._stage, self._lesson = stage, lesson
        self._remark, self._remark_left = "", 0.0
        self._said: Asking | None = None

    def prompt(self, asking: Asking, people: Sequence[Person], addressed: bool = True) -> Prompt:
        """One that lies beside its player need not be `addressed` by name."""
        person = None if asking.seat is None else people[asking.seat]
        if self._remark or not person:
            return Prompt(
                self._remark or self._sentence(asking),
                asking.picture,
                person.face if person else None,
            )
        sentence = self._sentence(asking)
        if addressed:
            sentence = self._stage.words("prompt.addressed", player=person.name, sentence=sentence)
        colour = theme.mix(person.colour, theme.WHITE, 0.6)
        return Prompt(sentence, asking.picture, person.face, colour)

    def remark(self, text: str) -> None:
        """Takes the prompt's place for a while. An empty one gives it back."""
        self._remark, self._remark_left = text, _REMARK_SECONDS

    def step(self, seconds: float) -> bool:
        """Whether a remark has just ended."""
        self._remark_left -= seconds
        ended = bool(self._remark) and self._remark_left <= 0
        if ended:
            self.remark("")
        return ended

    def speak(self, asking: Asking, people: Sequence[Person], to_a_bot: bool) -> None:
        """Once for each thing that is asked, with the name of a seat that was not asked last."""
        if asking != self._said:
            same_seat = self._said is not None and self._said.seat == asking.seat
            self._said = asking
            name = "" if asking.seat is None or same_seat else people[asking.seat].spoken
            if not to_a_bot or self._lesson(asking):
                self._stage.say(name, self._sentence(asking))

    def speak_again(self) -> None:
        self._said = None

    def _sentence(self, asking: Asking) -> str:
        return self._lesson(asking) or self._stage.words(f"prompt.{asking.key}")
