"""Holds a translation against the English, so that no message can fail in the middle of a game."""

from collections.abc import Mapping

from game.core.errors import BadFile
from game.core.wording import either
from game.text.po import SLOT, Message

MOST_KEYS_ON_A_PAGE = 44


def proof(translated: Mapping[str, Message], english: Mapping[str, Message]) -> None:
    """Raises `BadFile`."""
    names = {key.removeprefix("name.") for key in english if key.startswith("name.")}
    for key, message in translated.items():
        original = english.get(original_key(key))
        if original and (cause := _fault(key, message, original, names)):
            raise BadFile(message.file, key, cause)


def original_key(key: str) -> str:
    """Of the message that this one says aloud, or in other words."""
    return key.removeprefix("aloud.").partition("~")[0]


def slots_of(message: Message) -> set[str]:
    return {slot for form in message.forms for slot in SLOT.findall(form)}


def _fault(key: str, message: Message, original: Message, names: set[str]) -> str:
    slots = slots_of(original)
    has_a_count = original.is_counted or "count" in slots
    if strange := sorted(slots_of(message) - slots - names - ({"count"} if has_a_count else set())):
        usual = either(f"{{{slot}}}" for slot in sorted(slots)) if slots else "none"
        return f"there is no slot {{{strange[0][:40]}}}; the English has {usual}"
    if message.is_counted and not has_a_count:
        return "this message has no count, so it can have no plural forms"
    if key == "keyboard.letters":
        pages = message.forms[0].split()
        if not pages or max(map(len, pages)) > MOST_KEYS_ON_A_PAGE:
            return f"a page holds 1 to {MOST_KEYS_ON_A_PAGE} keys, and a space begins another"
    return ""
