"""Reads one of gettext's PO files."""

import gettext
import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import polib

from game.core.errors import BadFile

_MOST_BYTES = 1 << 20
SLOT = re.compile(r"\{([\w-]+)\}")


class Message(NamedTuple):
    # One for each plural form of its language, or only one.
    forms: Sequence[str]
    form_for: Callable[[int], int]
    is_translated: bool
    # Whether it needs a count, even in a language that has only one form.
    is_counted: bool
    # The English that it translates.
    source: str
    file: Path
    # The folder of its recordings.
    voice: Path
    # The set of names that it belongs to, if any.
    names: str = ""


def read_po(file: Path, voice: Path, names: str = "") -> Iterator[tuple[str, Message]]:
    """The key is an entry's context. One that is not translated reads as its English source."""
    try:
        if file.stat().st_size > _MOST_BYTES:
            raise BadFile(file, "", "it is larger than the limit of 1 MB")
        catalogue = polib.pofile(file, encoding="utf-8")
    except UnicodeError:
        raise BadFile(file, "", "this is not UTF-8 text; save it as UTF-8") from None
    except OSError as error:
        raise BadFile(file, "", error.strerror or str(error).replace(f"{file} ", "")) from None
    rule = catalogue.metadata.get("Plural-Forms", "").partition("plural=")[2].rstrip("; ")
    try:
        form_for = gettext.c2py(rule)
        needed = 1 + max(map(form_for, range(120)))
    except (ValueError, ArithmeticError):
        raise BadFile(file, "Plural-Forms", "the header needs this, with a valid rule") from None
    for entry in catalogue:
        about = bool(entry.msgid_plural), entry.msgid, file, voice, names
        if entry.translated():
            forms = [form for _, form in sorted(entry.msgstr_plural.items())] or [entry.msgstr]
            if entry.msgid_plural and len(forms) < needed:
                raise BadFile(file, entry.msgctxt or "", f"Plural-Forms asks for {needed} forms")
            yield entry.msgctxt or "", Message(forms, form_for, True, *about)
        elif not entry.obsolete:
            forms = list(filter(None, (entry.msgid, entry.msgid_plural)))
            yield entry.msgctxt or "", Message(forms, _english_form, False, *about)


def _english_form(count: int) -> int:
    return int(count != 1)
