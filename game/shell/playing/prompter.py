"""What the table asks for, written and spoken."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.shell.bar import Prompt
from game.shell.people import Person
from game.shell.stage import Stage
from game.table import theme

_REMARK_SECONDS = 4.5
# Someone who hesitates is not told again what they have only just heard.
_FRESH_SECONDS = 8.0


class Asking(NamedTuple):
    """`key` is under `prompt.`, and under `lesson.` for a learner."""

    key: str
    picture: str
    seat: int | None = None
    # It is spoken every time, since it is about something off the screen.
    always: bool = False


class Prompter:
    def __init__(self, stage: Stage, lesson: Callable[[Asking], str | None], teaches: bool) -> None:
        """One that `teaches` says everything."""
        self._stage, self._lesson, self._teaches = stage, lesson, teaches
        self._remark, self._remark_left = "", 0.0
        self._asked: Asking | None = None
        self._explained = Counter[str]()
        self._since_explaining, self._has_reminded = math.inf, False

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
        self._since_explaining += seconds
        ended = bool(self._remark) and self._remark_left <= 0
        if ended:
            self.remark("")
        return ended

    def speak(self, asking: Asking, people: Sequence[Person], to_a_bot: bool) -> None:
        """Once for each thing that is asked: in full while it is new, later only whose turn."""
        if asking == self._asked:
            return
        same_seat = self._asked is not None and self._asked.seat == asking.seat
        self._asked, self._since_explaining, self._has_reminded = asking, math.inf, False
        if to_a_bot and not self._lesson(asking):
            return
        call = "" if same_seat else self._call(asking, people)
        if self._needs_explaining(asking):
            self._explain(call, asking)
        elif call:
            self.chat(call)

    def repeat(self, asking: Asking, people: Sequence[Person]) -> None:
        """In full, for someone who has asked."""
        self._asked = asking
        self._explain(self._call(asking, people), asking)

    def remind(self, asking: Asking, people: Sequence[Person]) -> None:
        """Once, for someone who hesitates."""
        is_fresh = self._since_explaining < _FRESH_SECONDS or self._stage.kit.sound.talking
        if not (self._has_reminded or is_fresh):
            self._has_reminded = True
            self.repeat(asking, people)

    def chat(self, sentence: str) -> None:
        """Nobody needs to hear it, so it is left out if the voice has had its share."""
        if self._teaches or self._stage.narrator.may_chat:
            self._stage.say(sentence)

    def speak_again(self) -> None:
        self._asked = None

    def start_afresh(self) -> None:
        """For a listener who has understood nothing so far."""
        self._explained.clear()
        self.remark("")
        self.speak_again()

    def _needs_explaining(self, asking: Asking) -> bool:
        narrator, times = self._stage.narrator, self._explained[asking.key]
        if self._teaches or narrator.says_everything or asking.always or self._lesson(asking):
            return True
        return times == 0 or (times == 1 and narrator.may_chat)

    def _explain(self, call: str, asking: Asking) -> None:
        self._explained[asking.key] += 1
        self._since_explaining = 0.0
        self._stage.say(call, self._sentence(asking))

    def _call(self, asking: Asking, people: Sequence[Person]) -> str:
        """The voice cannot say a player's own name, so it calls their animal."""
        if asking.seat is None:
            return ""
        person = people[asking.seat]
        if person.is_bot:
            return person.spoken
        is_alone = sum(each.portrait == person.portrait for each in people) == 1
        return self._stage.words(f"turn.{person.portrait if is_alone else 'anyone'}")

    def _sentence(self, asking: Asking) -> str:
        return self._lesson(asking) or self._stage.words(f"prompt.{asking.key}")
