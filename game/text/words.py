"""The catalogue: every sentence and name that a player reads or hears, from gettext's PO files."""

import gettext
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, reduce
from pathlib import Path
from typing import Literal, NamedTuple, get_args

import polib

from game import paths
from game.core.errors import BadFile
from game.text.plain import isolated

NameSet = Literal["rulebook", "plain"]
NAME_SETS: tuple[NameSet, ...] = get_args(NameSet)
LANGUAGE = "en"
_SLOT = re.compile(r"\{(\w+)\}")


class Phrase(str):
    """Words from the catalogue. `recording` is their file's name under the voice's folder,
    without its suffix, or "" if they hold a player's own words."""

    recording = ""


class Message(NamedTuple):
    # One for each plural form of its language, or only one.
    forms: Sequence[str]
    form_for: Callable[[int], int]
    # The set of names that it belongs to, if any.
    names: str = ""


class Words:
    """Messages by dotted key. A slot with no value takes a name: `{cat}` is `name.cat`."""

    def __init__(self, language: str, messages: dict[str, Message]) -> None:
        self.language, self.messages = language, messages

    def __call__(self, key: str, /, count: int | None = None, **values: object) -> Phrase:
        """`count` fills its slot, and picks the plural form."""
        message = self.messages[key]
        if count is None and message.forms[1:]:
            raise KeyError(f"{key} needs a count")
        form = message.forms[message.form_for(count or 0) if message.forms[1:] else 0]
        filled = values if count is None else {**values, "count": count}
        slots = set(_SLOT.findall(form))
        named = {slot: self.messages[f"name.{slot}"] for slot in slots - filled.keys()}

        def fill(slot: re.Match[str]) -> str:
            value = named[slot[1]].forms[0] if slot[1] in named else filled[slot[1]]
            return value if isinstance(value, Phrase) else isolated(str(value))

        # One pass, so braces in a player's name stay text.
        phrase = Phrase(_SLOT.sub(fill, form))
        if slots.isdisjoint(values):
            names = max(each.names for each in (message, *named.values()))
            counted = str(count) if message.forms[1:] or "count" in slots else ""
            phrase.recording = ".".join(filter(None, (f"{self.language}/{key}", names, counted)))
        return phrase

    def has(self, key: str) -> bool:
        return key in self.messages

    def name(self, thing: str, given: str = "") -> str:
        """What to call a card: the name its deck gives, else ours, else its id made readable."""
        ours = self(f"name.{thing}") if self.has(f"name.{thing}") else ""
        return ours if ours and given in ("", ours) else given or thing.replace("-", " ").title()

    def listed(self, items: Iterable[str]) -> str:
        *others, last = items
        if not others:
            return last
        return self("join.last-item", first=self._joined("join.items", others), next=last)

    def paragraph(self, *sentences: str) -> str:
        return self._joined("join.sentences", filter(None, sentences))

    def _joined(self, key: str, parts: Iterable[str]) -> str:
        return reduce(lambda first, following: self(key, first=first, next=following), parts)


@cache
def load_words(
    names: NameSet = "rulebook", folders: tuple[Path, ...] = (), language: str = LANGUAGE
) -> Words:
    """Our own catalogue, and any in `folders`. Each has a folder of PO files for each language."""
    messages: dict[str, Message] = {}
    for folder in (paths.assets() / "text", *folders):
        files = dict.fromkeys(sorted(folder.glob(f"{language}/*.po")), "")
        files |= dict.fromkeys(folder.glob(f"{language}/names/{names}.po"), names)
        for file, name_set in files.items():
            for key, message in _read(file, name_set):
                if messages.setdefault(key, message) is not message:
                    raise BadFile(file, key, "another message has this key")
    return Words(language, messages)


def _read(file: Path, names: str) -> Iterator[tuple[str, Message]]:
    """The key is an entry's context. One that is not translated reads as its English source."""
    try:
        catalogue = polib.pofile(file, encoding="utf-8")
    except UnicodeError:
        raise BadFile(file, "", "this is not UTF-8 text; save it as UTF-8") from None
    except OSError as error:
        raise BadFile(file, "", str(error).replace(f"{file} ", "")) from None
    rule = catalogue.metadata.get("Plural-Forms", "").partition("plural=")[2].rstrip("; ")
    try:
        form_for = gettext.c2py(rule)
    except ValueError:
        raise BadFile(file, "Plural-Forms", "the header needs this, with a valid rule") from None
    for entry in catalogue:
        if entry.translated():
            forms = [form for _, form in sorted(entry.msgstr_plural.items())] or [entry.msgstr]
            yield entry.msgctxt or "", Message(forms, form_for, names)
        elif not entry.obsolete:
            forms = list(filter(None, (entry.msgid, entry.msgid_plural)))
            yield entry.msgctxt or "", Message(forms, _english_form, names)


def _english_form(count: int) -> int:
    return int(count != 1)
