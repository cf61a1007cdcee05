"""A card as a piece on the table."""

from collections import Counter
from collections.abc import Iterable, Iterator

from game.games.purrfect.scene.faces import Back, CardFace, Faces, SnapshotFace
from game.table import theme
from game.table.drawing.looks import Label
from game.table.geometry import Box
from game.table.motion.place import Grip, Key, Place
from game.table.theme import Layer

_ZOOM_SIZE = (440.0, 660.0)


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
    key: Key, box: Box, card: str, face: CardFace | SnapshotFace, faces: Faces,
    z: float = Layer.PIECES, angle: float = 0.0, shown: bool = True,
) -> Place:  # fmt: skip
    kin = "essential" if isinstance(face, CardFace) else "snapshot"
    zoom = faces.zoom(card, type(face))
    spoken = zoom.face.effect_text if isinstance(zoom.face, SnapshotFace) else zoom.meaning
    grip = Grip(zoom=zoom, zoom_size=_ZOOM_SIZE, speech=(face.name, spoken), idle=True)
    return Place(
        key,
        face,
        box,
        z,
        angle,
        rise=2,
        opacity=shown,
        grip=grip,
        kin=kin,
        side="up",
        material="card",
    )


def count_badge(key: Key, on: Box, count: int, z: float) -> Place:
    side = min(38, max(28, on.width * 0.4))
    above_the_name = on.top + on.height * 0.76 - side / 2
    box = Box(on.right - side * 0.25, above_the_name, side * (1.3 if count > 9 else 1), side)
    return Place(key, Label(str(count), side * 0.72, ground=theme.CREAM), box, z)
