"""Each player's place: a knitted mat with their portrait, stars, hand and Snapshots."""

import math
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from game.games.purrfect.content.maps import CARD, CAT, SNAPSHOT
from game.games.purrfect.rules.abilities import worth
from game.games.purrfect.rules.view import Player
from game.games.purrfect.scene.cards import count_badge, face_down, face_up, numbered
from game.games.purrfect.scene.faces import Faces, Slot
from game.games.purrfect.scene.keys import (
    AlbumCard,
    HandCard,
    HandCount,
    SeatMat,
)
from game.shell.people import Person, Portrait
from game.table import theme
from game.table.drawing.canvas import Canvas, Look
from game.table.drawing.looks import Label, Picture, Shape
from game.table.geometry import Box
from game.table.motion.place import Grip, Place, turned
from game.table.theme import Colour, Layer

_GAP, _HEADER, _PROMPT = 12.0, 92.0, 78.0
_LARGEST = (640.0, 660.0)
_MOST_PIPS = 24


class Knitting(Look, frozen=True):
    colour: Colour
    pips: tuple[Box, ...]

    def paint(self, canvas: Canvas) -> None:
        box = canvas.box
        canvas.rounded(box, 30, theme.mix(self.colour, theme.INK, 0.16), grain="materials/knit")
        canvas.rounded(box.inset(9), 22, self.colour, grain="materials/knit")
        for pip in self.pips:
            canvas.picture("icons/star-empty", pip)

    @property
    def outline(self) -> Look:
        return Shape(0.07)


class Score(Look, frozen=True):
    stars: int

    def paint(self, canvas: Canvas) -> None:
        canvas.plan(84)
        canvas.picture("icons/star")
        canvas.text(str(self.stars), Box(42, 47, 42, 42), 36)


class Mat(NamedTuple):
    """`angle` turns it toward the edge at which its player sits."""

    box: Box
    angle: float

    @property
    def upright(self) -> Box:
        return self.box.turned(self.box.centre, self.angle)

    def on_table(self, box: Box) -> Box:
        return box.turned(self.box.centre, self.angle)


def seat_mats(room: Box, stage: Box, seats: int, tabletop: bool) -> list[Mat]:
    """Clockwise, on the two sides of the board that have room."""
    first = math.ceil(seats / 2)
    if room.width > room.height:
        left = Box.between(room.left + _GAP, room.top, stage.left - _GAP, room.bottom - _GAP)
        right = Box.between(stage.right, room.top, room.right - _GAP, room.bottom - _GAP)
        sides = [(left.rows(first, _GAP)[::-1], 90), (right.rows(seats - first, _GAP), -90)]
    else:
        top = Box.between(room.left + _GAP, room.top, room.right - _GAP, stage.top - _GAP)
        foot = Box.between(top.left, stage.bottom + _GAP, top.right, room.bottom - 2 * _GAP)
        sides = [(top.columns(first, _GAP), 180), (foot.columns(seats - first, _GAP)[::-1], 0)]
    return [
        Mat(
            Box(*box.centre, min(box.width, _LARGEST[0]), min(box.height, _LARGEST[1])),
            angle * tabletop,
        )
        for boxes, angle in sides
        for box in boxes
    ]


class MatLayout:
    def __init__(self, seat: int, mat: Mat, faces: Faces, tabletop: bool, has_figure: bool) -> None:
        self._seat, self._mat, self._faces = seat, mat, faces
        box = mat.upright
        self._header = Box.at(box.left + 8, box.top + 6, box.width - 16, _HEADER - 6)
        foot = box.bottom - 14 - _PROMPT * tabletop
        strip = min(170.0, max(76.0, (foot - self._header.bottom) * 0.36))
        self._album = Box.between(
            box.left + 16, foot - strip, box.right - 16 - CAT.side * has_figure, foot
        )
        self._hand = Box.between(
            box.left + 16, self._header.bottom + 4, box.right - 20, self._album.top - 10
        )
        self.figure = mat.on_table(
            Box.square(box.right - 12 - CAT.side / 2, foot - CAT.side / 2 + 8, CAT.side)
        )
        self.prompt = Box.at(box.left + 12, foot + 6, box.width - 24, _PROMPT - 4)

    def places(self, person: Person, player: Player, target: int, active: bool) -> Iterator[Place]:
        parts = (
            *self._header_of(person, player, target, active),
            *self._empty_marks(player),
            *self._hand_of(player),
            *self._album_of(player),
        )
        return (
            turned(parts, self._mat.box.centre, self._mat.angle) if self._mat.angle else iter(parts)
        )

    def _header_of(
        self, person: Person, player: Player, target: int, active: bool
    ) -> Iterator[Place]:
        seat, box, header = self._seat, self._mat.upright, self._header
        face = Box.square(header.left + 43, header.y, 82)
        score = Box.square(header.right - 44, header.y, 84)
        name, track = Box.between(
            face.right + 6, header.top + 4, score.left - 2, header.bottom - 2
        ).rows(2)
        pips = track.grid(min(_MOST_PIPS, max(target, player.stars)), 34, 34, 0)
        colour = person.colour if active else theme.mix(person.colour, theme.PARCHMENT, 0.45)
        wool = Knitting(colour, tuple(pip.moved(-box.left, -box.top) for pip in pips))
        glow = theme.WHITE if active else None
        yield Place(SeatMat(seat), wool, box, Layer.FURNITURE, rise=2, glow=glow, material="board")
        grip = Grip(idle=True, speech=(person.spoken,))
        yield Place(Portrait(seat), person.face, face, Layer.FURNITURE + 2, rise=2, grip=grip)
        yield Place(("name", seat), Label(person.name, 32, lines=2), name, Layer.FURNITURE + 1)
        yield Place(("score", seat), Score(player.stars), score, Layer.FURNITURE + 1)
        newest = next(reversed(list(numbered(player.snapshots))), None)
        origin = AlbumCard(seat, *newest) if newest else None
        for index, pip in enumerate(pips[: player.stars]):
            delay = 0.12 * (player.stars - index - 1) % 0.6
            star, z = Picture("icons/star"), Layer.FURNITURE + 1
            yield Place(
                ("star", seat, index), star, pip, z, origin=origin, delay=delay, material="star"
            )

    def _empty_marks(self, player: Player) -> Iterator[Place]:
        """Faint outlines say what will lie here."""
        card, photo = (
            Box(*self._hand.centre, CARD[0], min(CARD[1], self._hand.height)),
            self._album.fit(*SNAPSHOT),
        )
        if not player.hand_count:
            yield Place(
                ("no-cards", self._seat), Slot("icons/cards"), card.fit(*CARD), Layer.FURNITURE + 1
            )
        if not player.snapshots:
            box = photo.moved(self._album.left - photo.left, 0)
            yield Place(
                ("no-snapshots", self._seat), Slot("icons/camera"), box, Layer.FURNITURE + 1
            )

    def _hand_of(self, player: Player) -> Iterator[Place]:
        seat, room = self._seat, self._hand
        if player.hand is None:
            size = Box(*room.centre, min(room.width, 112), room.height).fit(*CARD)
            step = min(size.width * 0.4, (room.width - size.width) / max(1, player.hand_count - 1))
            for index in range(player.hand_count):
                box = size.moved(step * (index - (player.hand_count - 1) / 2), 0)
                yield face_down(
                    HandCard(seat, None, index), box, "essential", Layer.PIECES + index / 100
                )
            if player.hand_count:
                yield count_badge(HandCount(seat, None), box, player.hand_count, Layer.PIECES + 20)
            return
        counts = Counter(player.hand)
        kinds = [card for card in self._faces.cards if card in counts]
        for card, cell in zip(kinds, room.grid(len(kinds), *CARD, 8), strict=True):
            for copy in range(counts[card]):
                depth = counts[card] - 1 - copy
                box, z = cell.moved(3 * min(depth, 2), 3 * min(depth, 2)), Layer.PIECES + copy / 100
                key = HandCard(seat, card, copy)
                yield face_up(
                    key, box, card, self._faces.cards[card], self._faces, z, shown=depth < 3
                )
            if counts[card] > 1:
                yield count_badge(HandCount(seat, card), cell, counts[card], Layer.PIECES + 20)

    def _album_of(self, player: Player) -> Iterator[Place]:
        room, owned = self._album, player.snapshots
        size = room.fit(*SNAPSHOT)
        step = min(size.width + 6, (room.width - size.width) / max(1, len(owned) - 1))
        for index, (card, copy) in enumerate(numbered(owned)):
            box = size.centred((room.left + size.width / 2 + index * step, room.y))
            face = self._faces.owned(card, worth(self._faces.deck, card, owned))
            key, z = AlbumCard(self._seat, card, copy), Layer.PIECES + index / 100
            yield face_up(key, box, card, face, self._faces, z)
