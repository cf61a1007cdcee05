"""A card as a piece on the table."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache

from msgspec.structs import replace

from game.games.purrfect.content.maps import CARD
from game.games.purrfect.scene.faces import (
    CARD_WINDOW,
    Back,
    CardFace,
    Faces,
    Keepsake,
    SnapshotFace,
)
from game.table.drawing.materials import Note
from game.table.geometry import Box
from game.table.motion.place import Grip, Key, Place, Rider
from game.table.theme import Layer

_ZOOM_SIZE = (360.0, 540.0)


def numbered(cards: Iterable[str]) -> Iterator[tuple[str, int]]:
    """Each card with the count of like cards before it, which makes a key that lasts."""
    seen = Counter[str]()
    for card in cards:
        yield card, seen[card]
        seen[card] += 1


def face_down(key: Key, box: Box, of: str, z: float, shown: bool = True, rise: float = 2) -> Place:
    return Place(
        key, Back(of), box, z, rise=rise, opacity=shown, kin=of, side="down", material="card"
    )


def face_up(
    key: Key, box: Box, card: str, face: CardFace | SnapshotFace | Keepsake, faces: Faces,
    z: float = Layer.PIECES, angle: float = 0.0, shown: bool = True,
) -> Place:  # fmt: skip
    plain = face if isinstance(face, CardFace) else None
    zoom = faces.zoom(card, CardFace if plain else SnapshotFace)
    spoken = zoom.face.effect_text if isinstance(zoom.face, SnapshotFace) else zoom.meaning
    grip = Grip(zoom=zoom, zoom_size=_ZOOM_SIZE, speech=(face.name, spoken), idle=True)
    return Place(
        key, face, box, z, angle, rise=3, opacity=shown, grip=grip, side="up", material="card",
        kin="essential" if plain else "snapshot", rider=_rider_of(plain) if plain else None,
    )  # fmt: skip


@lru_cache(maxsize=64)
def _rider_of(face: CardFace) -> Rider | None:
    if not face.picture.startswith("friends/"):
        return None
    x, y = CARD_WINDOW.x - CARD[0] / 2, CARD_WINDOW.y - CARD[1] / 2 - 4
    box = Box.square(x / CARD[0], y / CARD[0], 1.16 * CARD_WINDOW.width / CARD[0])
    return Rider(face.picture, box, replace(face, picture=""))


def count_badge(key: Key, on: Box, count: int, z: float) -> Place:
    """At the lower left, which shows in a fan, and clear of the card beside it."""
    side = min(38, max(30, on.width * 0.36))
    above_the_name = on.top + on.height * 0.76 - side / 2
    width = side * (1.3 if count > 9 else 1)
    box = Box(on.left + 5 + width / 2, above_the_name, width, side)
    return Place(key, Note(str(count), side * 0.8), box, z, rise=2)
