"""The catalogue: every sentence and name that a player reads or hears, from gettext's PO files."""

from collections.abc import Iterable, Mapping
from functools import lru_cache, reduce
from itertools import count as counting
from itertools import takewhile
from pathlib import Path
from typing import Literal, get_args

from game.core.errors import BadFile
from game.text.languages import CALLING_CARD, Language, shipped
from game.text.plain import isolated
from game.text.po import SLOT, Message, read_po
from game.text.proofing import original_key, proof, slots_of

NameSet = Literal["rulebook", "plain"]
NAME_SETS: tuple[NameSet, ...] = get_args(NameSet)


class Phrase(str):
    """Words from the catalogue, which know how they were asked for.

    `recording` names their file in `voice`, or is "" if they hold a player's own words.
    """

    __slots__ = ("key", "number", "recording", "values", "voice")
    key: str
    number: int | None
    values: Mapping[str, object]
    recording: str
    voice: Path

    @property
    def sound_file(self) -> Path | None:
        return self.voice / f"{self.recording}.opus" if self.recording else None


class Words:
    """Messages by dotted key. A slot with no value takes a name: `{cat}` is `name.cat`."""

    def __init__(self, language: Language, messages: Mapping[str, Message]) -> None:
        self.language, self.messages = language, messages

    def __call__(self, key: str, /, count: int | None = None, **values: object) -> Phrase:
        """`count` fills its slot, and picks the plural form."""
        message = self.messages[key]
        if count is None and message.is_counted:
            raise KeyError(f"{key} needs a count")
        form = message.forms[message.form_for(count or 0) if message.is_counted else 0]
        filled = values if count is None else {**values, "count": count}
        slots = set(SLOT.findall(form))
        named = {slot: self.messages[f"name.{slot}"] for slot in slots - filled.keys()}

        def filling(slot: str) -> str:
            value = named[slot].forms[0] if slot in named else filled[slot]
            return value if isinstance(value, Phrase) else isolated(str(value))

        # One pass, so braces in a player's name stay text.
        phrase = Phrase(SLOT.sub(lambda slot: filling(slot[1]), form))
        phrase.key, phrase.number, phrase.values = key, count, values
        phrase.recording, phrase.voice = "", message.voice
        if slots.isdisjoint(values):
            names = max(each.names for each in (message, *named.values()))
            counted = str(count) if message.is_counted or "count" in slots else ""
            phrase.recording = ".".join(filter(None, (key, names, counted)))
        return phrase

    def become(self, other: "Words") -> None:
        """In place, since every scene holds this one."""
        self.language, self.messages = other.language, other.messages

    def again(self, text: str) -> str:
        """Words that were asked for earlier, in today's language. Other text stays as it is."""
        if not isinstance(text, Phrase) or not self.has(text.key):
            return text
        values = {
            slot: self.again(value) if isinstance(value, str) else value
            for slot, value in text.values.items()
        }
        return self(text.key, text.number, **values)

    def wordings(self, phrase: Phrase) -> list[Phrase]:
        """It and its other wordings, whose keys end in ~2, ~3 and so on."""
        others = takewhile(self.has, (f"{phrase.key}~{number}" for number in counting(2)))
        return [phrase, *(self(other, phrase.number, **phrase.values) for other in others)]

    def has(self, key: str) -> bool:
        return key in self.messages

    def name(self, thing: str, given: str = "") -> str:
        """What to call a card: the name its deck gives, else ours, else its id made readable."""
        message = self.messages.get(f"name.{thing}")
        if message and given in ("", message.source, *message.forms):
            return self(f"name.{thing}")
        return given or thing.replace("-", " ").title()

    def listed(self, items: Iterable[str]) -> str:
        *others, last = items
        if not others:
            return last
        return self("join.last-item", first=self._joined("join.items", others), next=last)

    def paragraph(self, *sentences: str) -> str:
        return self._joined("join.sentences", filter(None, sentences))

    def _joined(self, key: str, parts: Iterable[str]) -> str:
        return reduce(lambda first, following: self(key, first=first, next=following), parts)


def load_words(
    names: NameSet = "rulebook", folders: tuple[Path, ...] = (), language: Language | None = None
) -> Words:
    """The language's catalogue, and any in `folders`, which have a folder for each language."""
    language = language or shipped()
    return Words(language, _catalogue(names, folders, language))


def calling_card(language: Language) -> Words:
    """Only what it takes to offer the language."""
    file = language.folder / CALLING_CARD
    messages = dict(read_po(file, language.voice))
    for key in ("language.name", "language.hello"):
        if key not in messages or messages[key].is_counted or slots_of(messages[key]):
            raise BadFile(file, key, "this message is needed, with no slot and no plural")
    return Words(language, messages)


@lru_cache(maxsize=4)
def _catalogue(names: NameSet, folders: tuple[Path, ...], language: Language) -> dict[str, Message]:
    english = shipped().code
    others = (
        each / (language.code if (each / language.code).is_dir() else english) for each in folders
    )
    messages: dict[str, Message] = {}
    for folder in (language.folder, *others):
        files = dict.fromkeys(sorted(folder.glob("[!.]*.po")), "")
        files |= dict.fromkeys(folder.glob(f"names/{names}.po"), names)
        for file, name_set in files.items():
            for key, message in read_po(file, folder / "voice", name_set):
                if messages.setdefault(key, message) is not message:
                    raise BadFile(file, key, "another message has this key")
    if language.is_shipped:
        return messages  # tests keep these whole
    # Someone else's may be unfinished, or older than the game.
    originals = _catalogue(names, folders, shipped())
    calling_card(language)
    proof(messages, originals)
    # An English wording must not be heard in turn with a translated one.
    kept = (key for key in originals if original_key(key) not in messages)
    return {key: originals[key] for key in kept} | messages
