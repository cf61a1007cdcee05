"""Who sits at the table."""

import reprlib
from collections.abc import Collection

from msgspec import Struct

from game.core.errors import BadSetup
from game.core.wording import nearest

BOT_LEVELS = ("random", "easy", "medium", "hard")
PORTRAITS = ("fox", "bear", "mouse", "pig", "koala", "lion", "penguin", "puppy")
COLOURS = ("pink", "sky", "leaf", "butter", "lilac", "orange", "mint", "coral")
MAX_NAME_LENGTH = 200


class Seat(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """`bot` is a level, or None for a person. An empty name or portrait is chosen on screen.

    `member` is the key of one of the family's players.
    """

    name: str = ""
    portrait: str = ""
    bot: str | None = None
    member: str = ""


def storable(name: str) -> str:
    # Half of a surrogate pair can come from a keyboard, and fits in no file.
    return name[:MAX_NAME_LENGTH].encode(errors="replace").decode()


def seat_from(written: "str | Seat") -> Seat:
    """A name such as `Ann`, or a level such as `bot:hard`."""
    if isinstance(written, str):
        kind, colon, level = (part.strip().lower() for part in written.partition(":"))
        written = Seat(bot=level) if colon and kind == "bot" else Seat(written.strip())
    if not isinstance(written, Seat) or not all(
        isinstance(part, str)
        for part in (written.name, written.portrait, written.bot or "", written.member)
    ):
        raise BadSetup(f"a seat is a name or a bot such as 'bot:hard', not {reprlib.repr(written)}")
    if written.bot is not None and written.bot not in BOT_LEVELS:
        hint = nearest(str(written.bot), BOT_LEVELS)
        raise BadSetup(f"there is no bot {str(written.bot)[:40]!r}{hint}")
    name, portrait, member = map(storable, (written.name, written.portrait, written.member))
    return Seat(name, portrait, written.bot and str(written.bot), member)


def seats_from(
    given: "int | Collection[str | Seat]", game: str, allowed: range
) -> tuple[Seat, ...]:
    """From a count, or from a name or a bot for each seat."""
    if isinstance(given, bool | str | bytes) or not isinstance(given, int | Collection):
        example = "['Ann', 'bot:hard']"
        raise BadSetup(f"seats is a count or a list such as {example}, not {reprlib.repr(given)}")
    count = given if isinstance(given, int) else len(given)
    if count not in allowed:
        raise BadSetup(f"{game} has {allowed[0]} to {allowed[-1]} seats, not {count}")
    return (Seat(),) * count if isinstance(given, int) else tuple(map(seat_from, given))
