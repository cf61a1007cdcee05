"""Where every piece rests, given a view and the size of the window."""

from collections.abc import Iterable, Iterator, Sequence
from zlib import crc32

from msgspec.structs import replace

from game.core.board import Board
from game.games.purrfect.content.maps import CARD, CAT, SNAPSHOT
from game.games.purrfect.rules import events as ev
from game.games.purrfect.rules.payment import Need, needs_met
from game.games.purrfect.rules.view import Phase, View
from game.games.purrfect.scene.cards import count_badge, face_down, face_up, numbered
from game.games.purrfect.scene.faces import BoardFace, Faces, Slot
from game.games.purrfect.scene.keys import (
    CAT_FIGURE,
    AlbumCard,
    ChainCard,
    DeckCard,
    DiscardCard,
    RowCard,
    SpaceCard,
)
from game.games.purrfect.scene.mats import MatLayout, seat_mats
from game.shell.bar_room import below_bar
from game.shell.people import Person
from game.shell.playing.moments import Moment
from game.shell.playing.scenery import lay_out_scenery, spots_of
from game.table.drawing.looks import Backdrop, Picture
from game.table.geometry import Box, Frame
from game.table.motion.place import Grip, Key, Place
from game.table.theme import Layer

_CARD_THICKNESS = 0.15
_TALLEST_DECK = 12.0
_SEEN_IN_DISCARD = 5
# The most of the window that the board may take from the players' mats.
_STAGE_WIDTH, _STAGE_HEIGHT = 0.545, 0.56


class Spread:
    """The whole table for one moment. Gestures and trays then change single places."""

    def __init__(
        self, area: Box, board: Board, faces: Faces, people: Sequence[Person], moment: Moment[View],
        tabletop: bool,
    ) -> None:  # fmt: skip
        self.area, self.faces, self.people = area, faces, people
        self.view = moment.view
        room = below_bar(area)
        wide = area.width > area.height
        most = (
            (area.width * _STAGE_WIDTH, room.height - 4)
            if wide
            else (room.width - 24, room.height * _STAGE_HEIGHT)
        )
        frame = Frame.fitting(board.width, board.height, Box(*room.centre, *most))
        self.stage, self._scale = frame.box, frame.scale
        self.spots = spots_of(board, frame)
        self.mats = seat_mats(room, frame.box, len(people), tabletop)
        self.layouts = [
            MatLayout(
                seat, mat, faces, tabletop, self.view.figure is None and seat == self.view.holder
            )
            for seat, mat in enumerate(self.mats)
        ]
        self.places: dict[Key, Place] = {}
        self.add([Place("table", Backdrop("materials/wood"), area, Layer.BACKDROP, fixed=True)])
        self.add(self._board(board))
        self.add(lay_out_scenery(board, frame, Layer.FURNITURE + 5))
        self.add(self._deck("deck", "essential", self.view.deck_count, moment.flourish))
        self.add(
            self._deck("snapshot-deck", "snapshot", self.view.snapshot_deck_count, moment.flourish)
        )
        self.add(self._piles())
        self.add(self._row(board))
        for seat, layout in enumerate(self.layouts):
            active = seat == self.view.actor and self.view.phase not in (Phase.DEAL, Phase.OVER)
            self.add(layout.places(people[seat], self.view.players[seat], self.view.target, active))
        if isinstance(moment.event, ev.SnapshotTaken) and moment.flourish:
            self._stage_photo(moment.event, moment.flourish == "developing")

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
        yield Place("board", face, box, Layer.FURNITURE, turned, rise=5, material="board")
        spaces = zip(view.spaces, self.spots["space"], board.all("space"), strict=True)
        for index, (card, box, spot) in enumerate(spaces):
            if card:
                yield face_up(
                    SpaceCard(index, card),
                    box.fit(*CARD),
                    card,
                    faces.cards[card],
                    faces,
                    angle=spot.angle,
                )
        if view.figure is None:
            box, angle = self.layouts[view.holder].figure, self.mats[view.holder].angle
        else:
            box, angle = (
                Box.square(*self.spots["paw"][view.figure].centre, CAT.side * self._scale),
                0,
            )
            box = box.moved(0, -box.height * CAT.rise)
        look, z = Picture("cat/figure"), Layer.PIECES + 40
        yield Place(
            CAT_FIGURE,
            look,
            box,
            z,
            angle,
            rise=4,
            grip=Grip(idle=True),
            hops=True,
            material="wood",
        )

    def _deck(self, kind: str, of: str, count: int, flourish: str) -> Iterator[Place]:
        base = self.spot(kind).fit(*(CARD if of == "essential" else SNAPSHOT))
        yield Place(DeckCard(-1, of), Slot(), base, Layer.FURNITURE)
        step = min(_CARD_THICKNESS, _TALLEST_DECK / max(1, count))
        every = max(1, round(1.6 / step))
        for index in range(count):
            box, shown = (
                base.moved(-index * step * 0.6, -index * step),
                index % every == 0 or index >= count - 2,
            )
            place = face_down(
                DeckCard(index, of),
                box,
                of,
                Layer.PIECES + index / 100,
                shown,
                3 * (index in (0, count - 1)),
            )
            if flourish == f"riffle-{of}":
                side = 1 if (index // every + (index == count - 1)) % 2 else -1
                place = replace(place, box=box.moved(side * base.width * 0.3, 0), angle=side * 12)
            yield place

    def _piles(self) -> Iterator[Place]:
        view, faces = self.view, self.faces
        discard, action = self.spot("discard").fit(*CARD), self.spot("action").fit(*CARD)
        yield Place(("discard", "slot"), Slot("icons/cards"), discard, Layer.FURNITURE)
        yield Place(("action", "slot"), Slot("icons/sparkle"), action, Layer.FURNITURE)
        for index, (card, copy) in enumerate(numbered(view.discard)):
            angle = crc32(f"{card}{copy}".encode(errors="replace")) % 15 - 7
            shown, z = index >= len(view.discard) - _SEEN_IN_DISCARD, Layer.PIECES + index / 100
            yield face_up(
                DiscardCard(card, copy), discard, card, faces.cards[card], faces, z, angle, shown
            )
        for index, card in enumerate(view.chain):
            box = action.moved(8 * min(index, 3), 0)
            yield face_up(
                ChainCard(index, card),
                box,
                card,
                faces.cards[card],
                faces,
                Layer.PIECES + index / 100,
            )
        if view.effect and view.effect.left > 1:
            yield count_badge("picks-left", action, view.effect.left, Layer.PIECES + 20)

    def _row(self, board: Board) -> Iterator[Place]:
        view = self.view
        # The ticks follow the turn, but one person among bots keeps their own.
        people = [seat for seat, person in enumerate(self.people) if not person.is_bot]
        usual = people[0] if len(people) == 1 else view.turn
        player = view.players[usual if view.seat is None else view.seat]
        slots = zip(view.row, self.spots["snapshot"], board.all("snapshot"), strict=True)
        for slot, (card, box, spot) in enumerate(slots):
            yield Place(
                ("row", slot), Slot("icons/camera"), box.fit(*SNAPSHOT), Layer.FURNITURE, spot.angle
            )
            if card:
                met = needs_met(self.faces.deck, card, player.hand or (), player.snapshots)
                face = replace(
                    self.faces.snapshots[card], met=met if set(met) != {Need.LACKING} else ()
                )
                yield face_up(
                    RowCard(slot, card),
                    box.fit(*SNAPSHOT),
                    card,
                    face,
                    self.faces,
                    angle=spot.angle,
                )

    def _stage_photo(self, taken: ev.SnapshotTaken, developing: bool) -> None:
        copy = self.view.players[taken.seat].snapshots.count(taken.card) - 1
        key, box = AlbumCard(taken.seat, taken.card, copy), staged_box(self.spot("board"))
        face = self.faces.snapshots[taken.card]
        self.change(
            key, box=box, z=Layer.AIR, angle=0, rise=12, look=replace(face, photo=""), grip=None
        )
        camera = Box.square(box.left - 40, box.bottom - 60, 190)
        self.add([Place("camera", Picture("icons/camera"), camera, Layer.AIR + 50, -8, rise=8)])
        if developing:
            self.add(
                [Place("print", face, box, Layer.AIR + 45, fixed=True, fade_in=0.7, fade_out=0)]
            )


def staged_box(board: Box) -> Box:
    return Box(*board.centre, *SNAPSHOT).scaled(1.9)
