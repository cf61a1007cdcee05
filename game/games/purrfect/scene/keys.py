"""The keys of the pieces that more than one module handles. Like cards are told apart by `copy`."""

from msgspec import Struct

CAT_FIGURE = "figure"


class SpaceCard(Struct, frozen=True):
    space: int
    card: str | None


class RowCard(Struct, frozen=True):
    slot: int
    card: str | None


class DeckCard(Struct, frozen=True):
    """Counted from the bottom."""

    index: int
    of: str = "essential"


class DiscardCard(Struct, frozen=True):
    card: str
    copy: int


class ChainCard(Struct, frozen=True):
    index: int
    card: str


class HandCard(Struct, frozen=True):
    """`card` is None in a secret hand."""

    seat: int
    card: str | None
    copy: int


class HandCount(Struct, frozen=True):
    seat: int
    card: str | None


class AlbumCard(Struct, frozen=True):
    seat: int
    card: str
    copy: int


class SeatMat(Struct, frozen=True):
    seat: int


class StarToken(Struct, frozen=True):
    seat: int
    index: int
