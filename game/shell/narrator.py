"""The voice's manners: it varies its words, and knows when it has had its share of the talk."""

from collections import Counter

from game.table.sound.player import Sound
from game.text.words import Phrase, Words

# It earns this share of the time to talk in, and can save up or owe only so many seconds.
_SHARE, _MOST_SAVED, _MOST_OWED = 0.17, 2.0, 5.0


class Narrator:
    def __init__(self, sound: Sound, words: Words) -> None:
        self._sound, self._words = sound, words
        self.says_everything = False
        self._times = Counter[str]()
        self._earned = _MOST_SAVED

    @property
    def may_chat(self) -> bool:
        """Whether there is room for what nobody needs to hear."""
        return self.says_everything or (self._earned > 0 and not self._sound.talking)

    def say(self, *sentences: str) -> None:
        self._sound.say(*map(self._next_wording, sentences))

    def step(self, seconds: float) -> None:
        earned = self._earned + seconds * (_SHARE - self._sound.talking)
        self._earned = min(_MOST_SAVED, max(-_MOST_OWED, earned))

    def _next_wording(self, sentence: str) -> str:
        if not isinstance(sentence, Phrase):
            return sentence
        wordings, times = self._words.wordings(sentence), self._times[sentence.key]
        self._times[sentence.key] += 1
        return wordings[times % len(wordings)]
