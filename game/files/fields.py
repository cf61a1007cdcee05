"""One value of a file, checked by msgspec against a type, with its complaints in plain words."""

import unicodedata
from collections.abc import Callable, Collection
from functools import cache
from typing import TypeVar

import msgspec
from msgspec import inspect

from game.core.wording import nearest

T = TypeVar("T")
_type_info: Callable[[object], inspect.Type] = cache(inspect.type_info)


def plain_word(text: str) -> str:
    """One spelling for a key or an id: ` Ice Cream` and `ice_cream` are both `ice-cream`."""
    return "-".join(unicodedata.normalize("NFC", text.lower()).replace("_", " ").split())


def not_a_choice(word: str, choices: Collection[str]) -> str:
    return f"{word[:100]!r} is not a choice{nearest(word, choices)}"


def field_value(written: object, kind: type[T]) -> T:
    """Raises `ValueError` with advice."""
    wanted = _type_info(kind)
    if isinstance(wanted, inspect.UnionType):
        wanted = wanted.types[0]  # the other is None, which TOML cannot write
    meant = _as_meant(written, wanted)
    try:
        return msgspec.convert(meant, kind)
    except msgspec.ValidationError:
        raise ValueError(_advice(meant, wanted)) from None


def _as_meant(written: object, wanted: inspect.Type) -> object:
    match written, wanted:
        case str() as word, inspect.EnumType() | inspect.LiteralType():
            return plain_word(word)
        case str(), inspect.VarTupleType():
            return [written]
        case float() as number, inspect.IntType() if number.is_integer():
            return int(number)
    return written


def _advice(value: object, wanted: inspect.Type) -> str:
    match wanted:
        case inspect.BoolType():
            return "this must be true or false, without quotes"
        case inspect.IntType() | inspect.FloatType():
            what = "a whole number" if isinstance(wanted, inspect.IntType) else "a number"
            quotes = "" if type(value) in (int, float) else ", without quotes"
            return f"this must be {what} from {wanted.ge} to {wanted.le}{quotes}"
        case inspect.VarTupleType():
            return 'this must be a list of words in quotes, like ["a", "b"]'
        case inspect.EnumType() if isinstance(value, str):
            return not_a_choice(value, [each.value for each in wanted.cls])
        case inspect.LiteralType() if isinstance(value, str):
            return not_a_choice(value, list(map(str, wanted.values)))
    return "this must be text in quotes"
