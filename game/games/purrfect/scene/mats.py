"""Each player's things: a knitted mat with their animal and stars, their hand and Snapshots."""

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace

from game.games.purrfect.rules.abilities import worth
from game.games.purrfect.rules.view import Player
from game.games.purrfect.scene.cards import count_badge, face_down, face_up, numbered
from game.games.purrfect.scene.faces import KEEPSAKE, Faces
from game.games.purrfect.scene.fans import drawn_toward, fan, heap
from game.games.purrfect.scene.keys import AlbumCard, HandCard, HandCount, SeatMat, StarToken
from game.shell.people import Person, Portrait
from game.shell.seating import SeatRoom, lay_rug, stand_figure, star_spots
from game.table import theme
from game.table.drawing.canvas import Canvas, Look
from game.table.drawing.looks import Picture
from game.table.drawing.materials import Note
from game.table.furnishing import askew
from game.table.geometry import Box
from game.table.motion.place import Grip, Place
from game.table.theme import Colour, Layer
from game.text.plain import length_of

STAR = Picture("props/star")
_MOST_STARS, _EASILY_COUNTED = 24, 10
_OPEN, _SHUT = 0.8, 0.3
_COPY_TURN = 7
_SCORE, _NARROWEST_KEEPSAKE = 64.0, 80.0


class Score(Look, frozen=True):
    stars: int

    def paint(self, canvas: Canvas) -> None:
        canvas.plan(84)
        STAR.paint(canvas)
        canvas.text(str(self.stars), Box(41, 45, 46, 42), 36)

    @property
    def outline(self) -> Look:
        return STAR


class StarMat(Look, frozen=True):
    """A rug with a star sewn on it for each that is needed to win."""

    rug: Look
    stars: int

    def paint(self, canvas: Canvas) -> None:
        self.rug.paint(canvas)
        for spot in star_spots(canvas.box, self.stars):
            canvas.picture("props/star-socket", spot)

    @property
    def outline(self) -> Look:
        return self.rug.outline


def name_tag(
    seat: int, name: str, colour: Colour, room: SeatRoom, score: int | None
) -> Iterator[Place]:
    rug, lowest = room.rug, room.on_table(room.box).bottom - 20
    y = min(lowest, rug.bottom - 0.1 * (rug.height - 130))
    width = min(max(124, room.name.width), 50 + 15 * length_of(name))
    x = min(rug.x, max(room.name.x, room.name.right - width / 2))
    tag = Box(x, y, width, 42)
    look, z = Note(name, 27, theme.mix(colour, theme.WHITE, 0.8), 2), Layer.PIECES - 3
    yield Place(("name", seat), look, tag, z, rise=2)
    if score is not None:
        box = Box.square(rug.left + 0.42 * _SCORE, tag.top - 0.36 * _SCORE, _SCORE)
        yield Place(("score", seat), Score(score), box, z + 1, rise=3)


def lay_out_mat(
    seat: int, room: SeatRoom, person: Person, player: Player, target: int
) -> Iterator[Place]:
    rug, sockets = lay_rug(SeatMat(seat), person.colour, room.rug), min(_MOST_STARS, target)
    yield replace(rug, look=StarMat(rug.look, sockets), z=Layer.FURNITURE - 1)
    figure = stand_figure(Portrait(seat), person, room.rug)
    yield replace(figure, grip=Grip(idle=True, speech=(person.spoken,)))
    score = player.stars if player.stars > min(sockets, _EASILY_COUNTED) else None
    yield from name_tag(seat, person.name, person.colour, room, score)
    newest = next(reversed(list(numbered(player.snapshots))), None)
    origin = AlbumCard(seat, *newest) if newest else None
    for index, spot in enumerate(list(star_spots(room.rug, sockets))[: player.stars]):
        yield Place(
            StarToken(seat, index), STAR, spot.scaled(1.12), Layer.PIECES - 8, rise=5,
            origin=origin, delay=0.15 * (index % 4), hops=True, material="star",
        )  # fmt: skip


def lay_out_hand(seat: int, room: SeatRoom, player: Player, faces: Faces) -> Iterator[Place]:
    if player.hand is None:
        backs = _fanned(room, player.hand_count, _SHUT)
        for index, (box, angle) in enumerate(backs):
            back = face_down(HandCard(seat, None, index), box, "essential", _height(index, 0))
            yield replace(back, angle=angle)
        if backs:
            yield count_badge(HandCount(seat, None), backs[-1][0], len(backs), Layer.PIECES + 20)
        return
    counts = Counter(player.hand)
    kinds = [card for card in faces.cards if card in counts]
    cells = _fanned(room, len(kinds))
    for index, (card, (cell, angle)) in enumerate(zip(kinds, cells, strict=True)):
        for copy in range(counts[card]):
            depth = counts[card] - 1 - copy
            # Copies stick out askew, so that a child can count them without reading the number.
            out, key, z = min(depth, 2), HandCard(seat, card, copy), _height(index, copy)
            box, turn = cell.moved(-3 * out, -5 * out), angle - _COPY_TURN * out
            yield face_up(key, box, card, faces.cards[card], faces, z, turn, depth < 3)
        if counts[card] > 1:
            yield count_badge(HandCount(seat, card), cell, counts[card], _height(index, 99))


def lay_out_album(seat: int, room: SeatRoom, player: Player, faces: Faces) -> Iterator[Place]:
    owned = player.snapshots
    space = _closed_up(room, player)
    two_abreast = Box(0, 0, space.width / 2 - 4, KEEPSAKE[1]).fit(*KEEPSAKE)
    size = two_abreast.size if two_abreast.width >= _NARROWEST_KEEPSAKE else KEEPSAKE
    cells = _beside(room.rug, space, heap(space, len(owned), size, _NARROWEST_KEEPSAKE))
    for index, ((card, copy), box) in enumerate(zip(numbered(owned), cells, strict=True)):
        face = faces.keepsake(card, worth(faces.deck, card, owned))
        key, z = AlbumCard(seat, card, copy), Layer.PIECES + index / 100
        yield face_up(key, box, card, face, faces, z, 2 * askew(card, copy))


def _closed_up(room: SeatRoom, player: Player) -> Box:
    """Photos that lie beyond the hand come up to it, or they would seem to be nobody's."""
    space, kinds = room.keepsakes.inset(4), len(set(player.hand or ()))
    fanned = _fanned(room, max(1, kinds or player.hand_count), _OPEN if kinds else _SHUT)
    hand = Box.around([box for box, _ in fanned])
    if space.top > room.hand.bottom and room.hand.top >= room.rug.bottom:
        return Box.between(space.left, hand.bottom + 14, space.right, space.bottom)
    if space.left > room.hand.right:
        return Box.between(hand.right + 14, space.top, space.right, space.bottom)
    return space


def _fanned(room: SeatRoom, count: int, openness: float = _OPEN) -> list[tuple[Box, float]]:
    cards = fan(room.hand, count, openness) if count else []
    boxes = _beside(room.rug, room.hand, [box for box, _ in cards])
    return [(box, angle) for box, (_, angle) in zip(boxes, cards, strict=True)]


def _beside(rug: Box, room: Box, cells: list[Box]) -> list[Box]:
    shift = drawn_toward(cells, room, rug) if cells else (0, 0)
    return [cell.moved(*shift) for cell in cells]


def _height(kind: int, copy: int) -> float:
    return Layer.PIECES + kind / 20 + min(copy, 99) / 2000
