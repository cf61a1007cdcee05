"""The picture files that a deck names."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from msgspec.structs import replace

from game.content.own_folder import OwnFolder
from game.core.errors import BadFile
from game.files import pictures
from game.games.purrfect.rules.cards import Deck, Essential, Snapshot

_CardT = TypeVar("_CardT", Essential, Snapshot)
# Decoding more than this would keep a table waiting: it is about two of a phone's photos.
_QUICKLY_DECODED_PIXELS = 25_000_000


def with_pictures_found(deck: Deck, path: Path, thorough: bool) -> Deck:
    """Each picture as the whole path of a usable file, or `BadFile`.

    All are glanced at before any is decoded, so the usual faults are named at once.
    """
    folder = OwnFolder(path, "deck")
    named: dict[Path, Essential | Snapshot] = {}
    pixels: dict[Path, int] = {}

    def found(card: _CardT) -> _CardT:
        if not card.picture:
            return card
        if min(card.picture) < " ":  # TOML has read the \t of "pets\tom.jpg" as a tab
            raise BadFile(path, _place(card), "write / and not \\ after a folder's name")
        with _blaming(path, card):
            file = folder.find_picture(card.picture, _place(card))
            pixels[file] = pictures.glance_at(file)
        named.setdefault(file, card)
        return replace(card, picture=str(file))

    deck = Deck(
        tuple(found(card) for card in deck.essentials),
        tuple(found(card) for card in deck.snapshots),
    )
    decoded = 0
    for file in sorted(pixels, key=pixels.__getitem__):
        decoded += pixels[file]
        if thorough or decoded <= _QUICKLY_DECODED_PIXELS:
            with _blaming(path, named[file]):
                pictures.picture_size(file)
    return deck


def pictures_of(deck: Deck) -> list[str]:
    named = [card.picture for card in deck.essentials] + [card.picture for card in deck.snapshots]
    return list(dict.fromkeys(filter(None, named)))


def with_pictures_of(deck: Deck, other: Deck) -> Deck:
    """`deck`, with the pictures that `other` gives to cards of the same ids."""

    def dressed(cards: tuple[_CardT, ...], like: dict[str, _CardT]) -> tuple[_CardT, ...]:
        return tuple(replace(card, picture=like.get(card.id, card).picture) for card in cards)

    return Deck(
        dressed(deck.essentials, other.essentials_by_id),
        dressed(deck.snapshots, other.snapshots_by_id),
    )


def _place(card: Essential | Snapshot) -> str:
    return f"{'essential' if isinstance(card, Essential) else 'snapshot'} {card.id!r}, picture"


@contextmanager
def _blaming(deck: Path, card: Essential | Snapshot) -> Iterator[None]:
    try:
        yield
    except BadFile as error:
        cause = error.cause if error.path == deck else f"{card.picture[:200]!r}: {error.cause}"
        raise BadFile(deck, _place(card), cause) from None
