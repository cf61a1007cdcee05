"""A match as JSON Lines. docs/files.md describes the format."""

import operator
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, Generic, SupportsIndex, TypeVar

import msgspec
from msgspec import Struct

from game.core.board import Board
from game.core.errors import BadFile, NotACommand
from game.core.events import Command, Event, tag_of
from game.core.rules import AnyRules, Setup, SetupT_co
from game.core.seats import Seat
from game.core.wording import did_you_mean, unknown_game
from game.files.disk import KB, decode_text, in_units, read_bytes

FORMAT = 1
SUFFIX = ".jsonl"
MAX_BYTES = 64 * KB * KB
MAX_LINES = 100_000
MAX_LINE_LENGTH = 8 * KB * KB
# A match is weighed only after this many events, so it is full while its file still has room for
# as many more, and for the largest move of all.
EVENTS_BETWEEN_WEIGHINGS = 4000
_SPARE_BYTES, _SPARE_LINES = 16 * KB * KB, EVENTS_BETWEEN_WEIGHINGS + 10
_TAIL = 2 * KB
_ENDING = re.compile(r'"\s*type\s*"\s*:\s*"\s*game-ended\s*"', re.IGNORECASE)
_OWN_WORDS = re.compile(r'"(?:name|picture)":"(?:[^"\\]++|\\.)*+"')

T = TypeVar("T")
CommandT = TypeVar("CommandT")
EventT = TypeVar("EventT")


class Header(Struct, Generic[SetupT_co], frozen=True, forbid_unknown_fields=True):
    format: int
    game: str
    seed: int
    seats: tuple[Seat, ...]
    setup: SetupT_co
    board: Board


class _Line(Struct, frozen=True, tag=tag_of, forbid_unknown_fields=True, gc=False):
    pass


class Deal(_Line, Generic[EventT], frozen=True):
    events: tuple[EventT, ...]


class Move(_Line, Generic[CommandT, EventT], frozen=True):
    seat: int
    command: CommandT
    events: tuple[EventT, ...]


class Reshuffle(_Line, Generic[EventT], frozen=True):
    """Where a match leaves the one it was copied from. Later chance follows the new seed."""

    seed: int
    events: tuple[EventT, ...]


class Undo(_Line, frozen=True):
    pass


class Reseat(_Line, frozen=True):
    seat: int
    player: Seat


class Looked(_Line, frozen=True):
    """How much of a timed look is spent."""

    seconds: float


Step = Deal[Event] | Move[Command, Event] | Reshuffle[Event]
Line = Step | Undo | Reseat | Looked
# By the names of their games.
Rulebooks = Mapping[str, AnyRules]


class _Opening(Struct):
    """The part of a header that every format version shares."""

    format: int
    game: str


def encode(lines: Iterable[Header[Setup] | Line]) -> bytes:
    return b"".join(msgspec.json.encode(line) + b"\n" for line in lines)


def fits(data: bytes) -> bool:
    return len(data) <= MAX_BYTES and data.count(b"\n") <= MAX_LINES


def is_full(header: Header[Setup], steps: Sequence[Step]) -> bool:
    too_many = len(steps) > MAX_LINES - _SPARE_LINES
    return too_many or len(encode([header, *steps])) > MAX_BYTES - _SPARE_BYTES


def as_recorded(command: Command) -> Command:
    """A command as it will be read back from a journal. Raises `NotACommand`."""
    if not isinstance(command, Command):
        raise NotACommand(f"play() takes a command, such as one from legal(), not {command!r}")
    try:
        recorded: Command = _decoder(type(command)).decode(_COMMAND_ENCODER.encode(command))
    except (TypeError, ValueError, RecursionError, msgspec.MsgspecError) as error:
        raise NotACommand(f"{type(command).__name__} holds a wrong value: {error}") from None
    return recorded


def _plain_value(value: str | SupportsIndex) -> str | int:
    """For NumPy's strings and whole numbers, and their like."""
    return str(value) if isinstance(value, str) else operator.index(value)


_COMMAND_ENCODER = msgspec.json.Encoder(enc_hook=_plain_value)


def has_ended(path: Path) -> bool:
    """Whether a match is over, told without playing it through. Raises `OSError`."""
    with path.open("rb") as file:
        file.seek(max(0, path.stat().st_size - _TAIL))
        last = file.read().rstrip().rpartition(b"\n")[2]
    if last.endswith(b"}]}"):  # a whole move, as it nearly always is
        return bool(_ENDING.search(last.decode(errors="replace")))
    try:
        lines = _whole_lines(read_bytes(path, MAX_BYTES), path)
        return any(_ENDING.search(text) for _, text in lines)
    except BadFile:
        return False


def read_journal(
    path: Path, rulebooks: Rulebooks
) -> tuple[Header[Setup], Iterator[tuple[int, Line]]]:
    """The header, and each later line with its number. A torn last line is left out."""
    texts = _whole_lines(read_bytes(path, MAX_BYTES), path)
    if not texts:
        raise BadFile(path, "", "it holds no match")
    opening = _decode(_Opening, *texts[0], path)
    first = f"line {texts[0][0]}"
    if opening.format != FORMAT:
        cause = f"its format is {opening.format}, and this version of the game reads {FORMAT}"
        raise BadFile(path, first, cause)
    game = opening.game.strip().lower()
    if game not in rulebooks:
        raise BadFile(path, first, unknown_game(game, rulebooks))
    header_type, line_type = _types(rulebooks[game])
    header = msgspec.structs.replace(_decode(header_type, *texts[0], path), game=game)
    return header, ((number, _decode(line_type, number, text, path)) for number, text in texts[1:])


@cache
def _types(rules: AnyRules) -> tuple[type[Header[Setup]], type[Line]]:
    # Subscripted at run time, which a type checker cannot follow.
    generics: tuple[Any, ...] = Header, Deal, Move, Reshuffle
    header, deal, move, reshuffle = generics
    steps = deal[rules.events] | move[rules.commands, rules.events] | reshuffle[rules.events]
    return header[rules.setup], steps | Undo | Reseat | Looked


def _whole_lines(data: bytes, path: Path) -> list[tuple[int, str]]:
    text = decode_text(data, path, may_be_cut=True)
    if text.count("\n") > 4 * MAX_LINES:
        raise BadFile(path, "", f"it has more than {MAX_LINES} lines")
    *texts, tail = text.split("\n")
    texts += [tail] * _is_json(tail)
    lines = [(number, text.strip()) for number, text in enumerate(texts, 1) if text.strip()]
    if len(lines) > MAX_LINES:
        raise BadFile(path, "", f"it has more than {MAX_LINES} lines")
    return lines


def _is_json(text: str) -> bool:
    try:
        return isinstance(msgspec.json.decode(text.strip()), dict)
    except (msgspec.DecodeError, RecursionError):
        return False


def _decode(kind: type[T], number: int, text: str, path: Path) -> T:
    place = f"line {number}"
    if len(text) > MAX_LINE_LENGTH:
        raise BadFile(path, place, f"it is longer than {in_units(MAX_LINE_LENGTH)}")
    try:
        # Our own lines need no tidying, which is slow.
        ours = _OWN_WORDS.sub("", text)
        if ours.islower() and " " not in ours:
            line: T = _decoder(kind).decode(text)  # type: ignore[arg-type]
            return line
        return msgspec.convert(_tidied(msgspec.json.decode(text)), kind)
    except msgspec.ValidationError as error:
        raise BadFile(path, place, f"it is damaged ({_explained(error, kind)})") from None
    except (msgspec.DecodeError, RecursionError):
        raise BadFile(
            path, place, "it is damaged, or is no journal: the line is not JSON"
        ) from None


@cache
def _decoder(kind: Any) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(kind)


def _tidied(value: object) -> object:
    """In lower case, apart from people's own words."""
    if isinstance(value, dict):
        pairs = ((key.strip().lower(), part) for key, part in value.items())
        return {key: part if key in ("name", "picture") else _tidied(part) for key, part in pairs}
    if isinstance(value, list):
        return [_tidied(part) for part in value]
    return value.strip().lower() if isinstance(value, str) else value


def _explained(error: msgspec.ValidationError, kind: type) -> str:
    message = str(error)[:300]
    _, found, rest = message.partition("unknown field `")
    if not found:
        return message
    schemas = msgspec.json.schema_components([kind])[1].values()
    keys = {key for schema in schemas for key in schema.get("properties", ())}
    return message + did_you_mean(rest.partition("`")[0], sorted(keys))
