"""Where every piece rests, given a view and an arrangement of the table."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from game.core.board import Board
from game.games.purrfect.content.maps import CARD, CAT, SNAPSHOT
from game.games.purrfect.rules.payment import Need, needs_met
from game.games.purrfect.rules.view import View
from game.games.purrfect.scene.arrangement import Arrangement
from game.games.purrfect.scene.board_face import BoardFace
from game.games.purrfect.scene.cards import count_badge, face_down, face_up, numbered
from game.games.purrfect.scene.faces import Faces
from game.games.purrfect.scene.keys import (
    CAT_FIGURE,
    ChainCard,
    DeckCard,
    DiscardCard,
    RowCard,
    SpaceCard,
)
from game.games.purrfect.scene.mats import lay_out_album, lay_out_hand, lay_out_mat
from game.shell.people import Person
from game.shell.playing.moments import Moment
from game.shell.playing.scenery import lay_out_scenery
from game.shell.seating import FIGURE
from game.shell.unboxing import BOARD
from game.table.drawing.looks import Picture, Puppet
from game.table.furnishing import askew, by_hand, lay_the_table, leave_lying
from game.table.geometry import Box
from game.table.motion.place import Grip, Key, Place
from game.table.theme import Layer

_CARD_THICKNESS = 0.4
_TALLEST_DECK = 22.0
_SEEN_IN_DISCARD = 5


class Spread:
    """The whole table for one moment. Gestures and set pieces then change single places."""

    def __init__(
        self, area: Box, board: Board, arranged: Arrangement, faces: Faces,
        people: Sequence[Person], moment: Moment[View],
    ) -> None:  # fmt: skip
        self.area, self.faces, self.people = area, faces, people
        self.view = view = moment.view
        self.spots, self.mats = arranged.spots, list(arranged.seats)
        if view.figure is None:
            room, box = self.mats[view.holder].with_a_guest()
            self.mats[view.holder] = room
            cat = self._cat(box.centred(room.on_table(box).centre), room.angle)
        else:
            cat = self._cat(_on_a_paw(self.spots["paw"][view.figure], arranged.frame.scale))
        self.places: dict[Key, Place] = {}
        self.add(lay_the_table(area))
        self.add(leave_lying(arranged.spare))
        self.add(self._board(board))
        self.add([cat])
        self.add(lay_out_scenery(board, arranged.frame, Layer.FURNITURE + 5))
        self.add(self._deck("deck", "essential", view.deck_count, moment.flourish))
        self.add(self._deck("snapshot-deck", "snapshot", view.snapshot_deck_count, moment.flourish))
        self.add(self._piles())
        self.add(self._row(board))
        for seat, (room, player) in enumerate(zip(self.mats, view.players, strict=True)):
            self.add(room.facing(lay_out_mat(seat, room, people[seat], player, view.target)))
            self.add(room.facing(lay_out_hand(seat, room, player, faces)))
            self.add(room.facing(lay_out_album(seat, room, player, faces)))

    @property
    def shopper(self) -> int:
        """Whose needs the Snapshots show. It follows the turn, but for one person among bots."""
        people = [seat for seat, person in enumerate(self.people) if not person.is_bot]
        usual = people[0] if len(people) == 1 else self.view.turn
        return usual if self.view.seat is None else self.view.seat

    def add(self, places: Iterable[Place]) -> None:
        for place in places:
            self.places[place.key] = place

    def change(self, key: Key, **changes: object) -> None:
        self.places[key] = replace(self.places[key], **changes)

    def spot(self, kind: str) -> Box:
        return self.spots[kind][0]

    def _board(self, board: Board) -> Iterator[Place]:
        view, faces, turned = self.view, self.faces, board.one("board").angle
        face, box = BoardFace(board), self.spot("board")
        yield Place(BOARD, face, box, Layer.FURNITURE, turned, rise=7, material="board")
        spaces = zip(view.spaces, self.spots["space"], board.all("space"), strict=True)
        for index, (card, box, spot) in enumerate(spaces):
            if card:
                key, angle = SpaceCard(index, card), spot.angle + askew(index, card)
                box = by_hand(box.fit(*CARD), index, card)
                yield face_up(key, box, card, faces.cards[card], faces, angle=angle)

    def _cat(self, box: Box, angle: float = 0) -> Place:
        box = box.kept_inside(self.area.inset(10))
        return Place(
            CAT_FIGURE, Puppet("cat/figure"), box, Layer.PIECES + 40, angle,
            rise=6, grip=Grip(idle=True), hops=True, material="wood", dozes=True,
        )  # fmt: skip

    def _deck(self, kind: str, of: str, count: int, flourish: str) -> Iterator[Place]:
        base = self.spot(kind).fit(*(CARD if of == "essential" else SNAPSHOT))
        step = min(_CARD_THICKNESS, _TALLEST_DECK / max(1, count)) * min(1, base.width / CARD[0])
        every = max(1, round(2.4 / step))
        for index in range(count):
            box, z = base.moved(-index * step * 0.5, -index * step), Layer.PIECES + index / 100
            shown = index % every == 0 or index >= count - 2
            place = face_down(DeckCard(index, of), box, of, z, shown, 5 * (index == 0))
            angle = askew(of)
            if flourish == f"riffle-{of}":
                side = 1 if (index // every + (index == count - 1)) % 2 else -1
                box, angle = box.moved(side * base.width * 0.3, 0), side * 12
            yield replace(place, box=box, angle=angle)

    def _piles(self) -> Iterator[Place]:
        view, faces = self.view, self.faces
        discard, action = self.spot("discard").fit(*CARD), self.spot("action").fit(*CARD)
        for index, (card, copy) in enumerate(numbered(view.discard)):
            shown, z = index >= len(view.discard) - _SEEN_IN_DISCARD, Layer.PIECES + index / 100
            key, angle = DiscardCard(card, copy), 3 * askew(card, copy)
            yield face_up(key, discard, card, faces.cards[card], faces, z, angle, shown)
        for index, card in enumerate(view.chain):
            box, z = action.moved(0, 8 * min(index, 3)), Layer.PIECES + 10 + index / 100
            face, angle = faces.cards[card], askew(index, card)
            yield face_up(ChainCard(index, card), box, card, face, faces, z, angle)
        if view.effect and not view.chain:
            symbol = Picture(f"effects/{view.effect.kind}")
            yield Place("effect", symbol, action.fit(1, 1), Layer.PIECES + 10, rise=4)
        if view.effect and view.effect.left > 1:
            yield count_badge("picks-left", action, view.effect.left, Layer.PIECES + 30)

    def _row(self, board: Board) -> Iterator[Place]:
        view, faces = self.view, self.faces
        player = view.players[self.shopper]
        slots = zip(view.row, self.spots["snapshot"], board.all("snapshot"), strict=True)
        for slot, (card, box, spot) in enumerate(slots):
            if card:
                met = needs_met(faces.deck, card, player.hand or (), player.snapshots)
                face = replace(faces.snapshots[card], met=met if set(met) != {Need.LACKING} else ())
                key, angle = RowCard(slot, card), spot.angle + askew(slot, card) * 0.7
                yield face_up(key, box.fit(*SNAPSHOT), card, face, faces, angle=angle)


def _on_a_paw(paw: Box, scale: float) -> Box:
    # No larger than a map's check allows for, or it could hide a piece.
    box = Box.square(0, 0, CAT.side * scale).fit(*FIGURE)
    return box.centred((paw.x, paw.y - box.height * CAT.rise))
