"""What each card shows: a player's picture, or else our art, or else a face made for it."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Annotated
from zlib import crc32

import msgspec
from msgspec import Meta, Struct

from game.content.map_pictures import art_keys
from game.content.own_folder import may_be_read
from game.core.collage import OwnPicture, Pasted, key_of
from game.games.purrfect.content import made_faces
from game.games.purrfect.rules.cards import MAX_NEEDS, Deck, Essential, Kind, Snapshot

UNKNOWN_PHOTO = "photos/unknown"
_OUR_ART = {
    Kind.FRIEND: ("friends", "toys"),
    Kind.ITEM: ("items", "toys"),
    Kind.ACTION: ("actions",),
}
_MAKERS = {
    Kind.FRIEND: made_faces.creature,
    Kind.ITEM: made_faces.thing,
    Kind.ACTION: made_faces.cat_with_a_thing,
}


class _Likeness(Struct, frozen=True, omit_defaults=True):
    kind: Kind
    # The id by which we may have art for it.
    id: str
    number: int
    file: str = ""


class _Photo(Struct, frozen=True, omit_defaults=True):
    """Albums store it as JSON, so its fields must keep their names and meanings."""

    id: str
    number: int
    file: str = ""
    sitters: Annotated[tuple[_Likeness, ...], Meta(max_length=MAX_NEEDS)] = ()


def card_keys(deck: Deck, folders: Sequence[Path]) -> dict[str, str]:
    """The key of each Essential's square picture. Files are read only from `folders`."""
    return {card: key_of(_card(each, folders)) for card, each in _likenesses(deck).items()}


def photo_key(deck: Deck, snapshot: str) -> str:
    """One line that stands for a Snapshot's photo, even once the deck has gone.

    It may be stored, and is drawn by way of `drawable_photo`.
    """
    card, likenesses = deck.snapshot(snapshot), _likenesses(deck)
    ours = _ours(card.id, ["photos"])
    if ours and not card.picture:
        return ours
    sitters = tuple(likenesses[need] for need in card.needs if need in likenesses)
    photo = _Photo(card.id, _photo_numbers(deck)[card.id], card.picture, sitters)
    return msgspec.json.encode(photo).decode()


def drawable_photo(stored: str, folders: Sequence[Path]) -> str:
    """The key of a 4:3 picture, whatever `stored` holds. Files are read only from `folders`."""
    if stored in art_keys("photos"):
        return stored
    try:
        photo = msgspec.json.decode(stored, type=_Photo)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return UNKNOWN_PHOTO
    sitters = [_card(each, folders) for each in photo.sitters]
    drawn = _ours(photo.id, ["photos"]) or made_faces.scene(photo.number, sitters)
    if not may_be_read(photo.file, folders):
        return key_of(drawn)
    backdrop = made_faces.backdrop(photo.number)
    return key_of(OwnPicture(photo.file, drawn, backdrop, made_faces.PHOTO_SHAPE))


def _card(likeness: _Likeness, folders: Sequence[Path]) -> Pasted:
    drawn = _ours(likeness.id, _OUR_ART[likeness.kind]) or _MAKERS[likeness.kind](likeness.number)
    return OwnPicture(likeness.file, drawn) if may_be_read(likeness.file, folders) else drawn


def _ours(card: str, groups: Iterable[str]) -> str:
    return next((f"{group}/{card}" for group in groups if f"{group}/{card}" in art_keys(group)), "")


@lru_cache(maxsize=4)
def _likenesses(deck: Deck) -> dict[str, _Likeness]:
    def has_art(card: Essential) -> bool:
        return bool(card.picture or _ours(card.id, _OUR_ART[card.kind]))

    cards = sorted(deck.essentials, key=has_art)
    # Items and Actions are counted together, since both show things.
    numbers = _numbered([card for card in cards if card.kind is Kind.FRIEND])
    numbers |= _numbered([card for card in cards if card.kind is not Kind.FRIEND])
    return {
        card.id: _Likeness(card.kind, card.id, numbers[card.id], card.picture) for card in cards
    }


@lru_cache(maxsize=4)
def _photo_numbers(deck: Deck) -> dict[str, int]:
    def has_art(card: Snapshot) -> bool:
        return bool(card.picture or _ours(card.id, ["photos"]))

    return _numbered(sorted(deck.snapshots, key=has_art))


def _numbered(cards: Sequence[Essential | Snapshot]) -> dict[str, int]:
    """In a run, since neighbours differ most. Each deck starts it somewhere else."""
    start = crc32(cards[0].id.encode()) % 10_000 if cards else 0
    return {card.id: number for number, card in enumerate(cards, start)}
