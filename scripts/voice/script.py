"""What the voice must say in a language, and what its recordings hold."""

import json
import re
import tomllib
from collections.abc import Iterator
from contextlib import suppress

import msgspec
from msgspec.structs import astuple

from game.text.languages import Language
from game.text.plain import undirected
from game.text.words import NAME_SETS, Words, load_words

# By the share of letters that agree between a sentence and what was heard.
GOOD_ENOUGH = 0.85
# The share of a language's recordings that must agree, and those of which every one must.
MOST, VITAL = 0.95, ("prompt.", "lesson.", "language.")
_SPOKEN = (
    *VITAL, "turn.", "refusal.", "hint.", "book.", "demo.", "set-up.", "question.", "name.",
    "effect.", "card.", "thing.", "button.", "ladder.", "curtain.spoken", "results.well-played",
    "shelf.", "notice.oops", "notice.bad-file", "setting.voice-sample", "hint-aloud.",
    "less.", "more.", "award.", "album.",
)  # fmt: skip
# The counts that the game's own deck and menus use.
_COUNTS = {
    "effect.": (1, 2, 3),
    "button.stars": (3, 5, 7),
    "button.printed-stars": (10,),
    "button.timed-looks": (15, 30, 60),
    "button.party": (1, 2, 3, 4, 5),
}


class Recipe(msgspec.Struct, frozen=True, forbid_unknown_fields=True, rename="kebab"):
    """A language's `voice.toml`."""

    # A Kokoro voice, or the path of one of Piper's.
    speaker: str
    # Whisper's sizes, asked in turn until one agrees.
    listeners: tuple[str, ...] = ("base", "small")
    # Whether they hear a dozen recordings in a row, which suits the largest and is far quicker.
    together: bool = False
    # eSpeak's name for the language, where that is not its code.
    phonemes: str = ""
    # Spellings that the speaker would misread, and how to write them for it.
    pronounce: dict[str, str] = {}
    # Sounds that a Kokoro speaker lacks, in IPA, and the nearest that it has.
    sounds: dict[str, str] = {}
    # Whether the first take ends in a full stop, at which some voices add a stray sound.
    full_stop: bool = True

    def respelt(self, sentence: str) -> str:
        for written, said in self.pronounce.items():
            sentence = re.sub(written, said, sentence)
        return sentence


class Recording(msgspec.Struct, frozen=True):
    says: str
    heard: str
    listener: str
    likeness: float

    @property
    def agrees(self) -> bool:
        return self.likeness >= GOOD_ENOUGH


def recipe_of(language: Language) -> Recipe:
    return msgspec.toml.decode((language.folder / "voice.toml").read_bytes(), type=Recipe)


def sentences(language: Language) -> dict[str, str]:
    """By the names of their recordings, those that matter most first."""
    catalogues = [load_words(names, (), language) for names in NAME_SETS]
    return dict(each for start in _SPOKEN for words in catalogues for each in _said(words, start))


def _said(words: Words, start: str) -> Iterator[tuple[str, str]]:
    for key, message in words.messages.items():
        if (
            key.startswith(start)
            and key != "language.name"
            and message.voice == words.language.voice
        ):
            counts = next((some for kind, some in _COUNTS.items() if key.startswith(kind)), [None])
            aloud = f"aloud.{key}" if words.has(f"aloud.{key}") else key
            with suppress(KeyError):  # it holds a player's name or a card's
                for count in counts:
                    yield words(key, count).recording, undirected(words(aloud, count))


def recorded(language: Language) -> dict[str, Recording]:
    file = language.voice / "recorded.toml"
    listed = tomllib.loads(file.read_text(encoding="utf-8")) if file.exists() else {}
    return {name: Recording(*row) for name, row in listed.items()}


def note(language: Language, recordings: dict[str, Recording]) -> None:
    heading = "# name = [what it says, what was heard, by which Whisper, how far the two agree]\n"
    rows = (
        f"{json.dumps(name)} = {json.dumps(astuple(each), ensure_ascii=False)}\n"
        for name, each in sorted(recordings.items())
    )
    (language.voice / "recorded.toml").write_text(heading + "".join(rows), encoding="utf-8")
