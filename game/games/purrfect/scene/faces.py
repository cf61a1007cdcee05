"""How the cards and the board look."""

from collections import Counter
from itertools import groupby
from operator import attrgetter

from game.core.board import Board, Print, Spot
from game.games.purrfect.content.maps import CARD, SNAPSHOT
from game.games.purrfect.rules.cards import GENERAL_NEEDS, Deck, Effect, Kind
from game.games.purrfect.rules.payment import Need
from game.table import theme
from game.table.drawing.art import Art
from game.table.drawing.canvas import Canvas, Look
from game.table.drawing.looks import Shape
from game.table.geometry import Box, turn
from game.text.words import Words

_CARD_SHAPE, _SNAPSHOT_SHAPE = Shape(0.09), Shape(0.04)
_FOLDERS = {Kind.FRIEND: "friends", Kind.ITEM: "items", Kind.ACTION: "actions"}


class Back(Look, frozen=True):
    of: str

    def paint(self, canvas: Canvas) -> None:
        canvas.picture(f"cards/back-{self.of}", fit="stretch")

    @property
    def outline(self) -> Look:
        return _CARD_SHAPE if self.of == "essential" else _SNAPSHOT_SHAPE


class CardFace(Look, frozen=True):
    kind: Kind
    picture: str
    name: str
    # A small picture of what it does, or of what it stands for.
    badge: str = ""

    def paint(self, canvas: Canvas) -> None:
        canvas.plan(CARD[0])
        canvas.picture(f"cards/frame-{self.kind}", fit="stretch")
        canvas.picture(self.picture, Box.square(62, 66, 96))
        canvas.text(self.name, Box.between(12, 121, 112, 147), 19)
        if self.badge:
            canvas.plate(Box.square(100, 24, 40), 20, theme.CREAM, 2)
            canvas.picture(self.badge, Box.square(100, 24, 30))

    @property
    def outline(self) -> Look:
        return _CARD_SHAPE

    @property
    def shrinks(self) -> bool:
        return True


class SnapshotFace(Look, frozen=True):
    """With no `needs` it is one that somebody owns, and shows its stars large."""

    photo: str
    name: str
    stars: int
    needs: tuple[str, ...] = ()
    met: tuple[Need, ...] = ()
    effect: str = ""
    effect_text: str = ""

    def paint(self, canvas: Canvas) -> None:
        canvas.plan(SNAPSHOT[0])
        canvas.picture("cards/frame-snapshot", fit="stretch")
        window = Box.at(10, 10, 176, 132)
        if self.photo:
            canvas.picture(self.photo, window, "stretch")
        else:
            canvas.rounded(window, 2, theme.DUSK)
        canvas.text(self.name, Box.between(10, 143, 186, 171), 22)
        self._paint_cost(canvas) if self.needs else self._paint_worth(canvas)

    def _paint_cost(self, canvas: Canvas) -> None:
        shown = self.stars if self.stars <= 5 else 1
        if shown:
            canvas.plate(Box.at(4, 4, 10 + 32 * shown, 40), 20, theme.INDIGO, 2)
        for index in range(shown):
            canvas.picture("icons/star", Box.square(25 + 32 * index, 23, 32))
        if shown < self.stars:
            canvas.plate(Box.at(46, 4, 48, 40), 20, theme.CREAM, 2)
            canvas.text(str(self.stars), Box.at(50, 6, 40, 36), 26)
        row = Box.between(7, 171, 189, 227 if self.effect else 268)
        in_a_line = Box(*row.centre, row.width, min(row.height, 76))
        cells = in_a_line.grid(len(self.needs), 76, 76, 1)
        for index, (need, cell) in enumerate(zip(self.needs, cells, strict=True)):
            met = self.met[index] if self.met else Need.LACKING
            canvas.rounded(
                cell, cell.width * 0.28, theme.LEAF if met is Need.HELD else theme.PARCHMENT
            )
            canvas.picture(need, cell.scaled(0.9), opacity=0.35 if met is Need.EXCUSED else 1.0)
            if met is not Need.LACKING:
                tick = Box.square(cell.right - 11, cell.bottom - 11, 24)
                canvas.plate(tick, 12, theme.WHITE, 2)
                canvas.picture("icons/done" if met is Need.HELD else "icons/minus", tick.inset(4))
        if self.effect:
            canvas.picture(self.effect, Box.square(29, 248, 40))
            words = Box.between(52, 228, 190, 269)
            canvas.text(self.effect_text, words, 13, align="left", lines=3)

    def _paint_worth(self, canvas: Canvas) -> None:
        row = Box.between(10, 174, 186, 266)
        star, other = row.columns(2) if self.effect else (row, row)
        canvas.picture("icons/star", star.fit(1, 1))
        canvas.text(str(self.stars), star.fit(1, 1).scaled(0.56).moved(0, 5), 44)
        if self.effect:
            canvas.picture(self.effect, other.scaled(0.9))

    @property
    def outline(self) -> Look:
        return _SNAPSHOT_SHAPE

    @property
    def shrinks(self) -> bool:
        return True


class Explained(Look, frozen=True):
    """A card shown large, with what it means."""

    face: CardFace | SnapshotFace
    meaning: str

    def paint(self, canvas: Canvas) -> None:
        box = canvas.plan(440)
        canvas.plate(box, 26, theme.PARCHMENT, grain="materials/paper")
        size = CARD if isinstance(self.face, CardFace) else SNAPSHOT
        canvas.look(self.face, Box.at(20, 20, 400, box.height - 170).fit(*size))
        canvas.text(self.meaning, Box.at(20, box.bottom - 142, 400, 128), 28, lines=4)

    @property
    def outline(self) -> Look:
        return Shape(0.06)


class BoardFace(Look, frozen=True):
    """The picture, with the map's spaces and paw prints marked on it."""

    board: Board

    def paint(self, canvas: Canvas) -> None:
        edge = self.board.one("board")
        box = canvas.plan(edge.width)
        canvas.rounded(box, 0, theme.CARDBOARD)

        def on_the_board(spot: Spot | Print) -> Box:
            x, y = turn((spot.x, spot.y), (edge.x, edge.y), -edge.angle)
            return Box(x + box.x - edge.x, y + box.y - edge.y, spot.width, spot.height)

        if not self.board.prints:
            canvas.picture(self.board.picture, box.inset(5), "stretch")
        for file, prints in groupby(self.board.prints, attrgetter("picture")):
            source = canvas.art.own(file)
            for each in prints:
                angle = each.angle - edge.angle
                canvas.photo(source, on_the_board(each), angle, each.opacity, each.blurred)
        for spot in self.board.all("space"):
            canvas.look(Slot(), on_the_board(spot), spot.angle - edge.angle)
        for spot in self.board.all("paw"):
            canvas.look(Paw(), on_the_board(spot), spot.angle - edge.angle)
        canvas.ring(box.inset(2), 20, theme.CARDBOARD, 7)
        canvas.ring(box, 22, theme.INK, 3)
        canvas.trim(22)

    @property
    def outline(self) -> Look:
        return Shape(0.03)


class Slot(Look, frozen=True):
    """Where a card belongs."""

    picture: str = ""

    def paint(self, canvas: Canvas) -> None:
        canvas.rounded(canvas.box, 12, theme.CREAM, 0.28)
        canvas.ring(canvas.box, 12, theme.CREAM, 3, 0.85)
        if self.picture:
            canvas.picture(self.picture, canvas.box.scaled(0.55), opacity=0.4)

    @property
    def outline(self) -> Look:
        return _CARD_SHAPE


class Paw(Look, frozen=True):
    def paint(self, canvas: Canvas) -> None:
        box = canvas.plan(76)
        canvas.plate(box, 38, theme.CREAM)
        canvas.picture("icons/paw", box.inset(13))

    @property
    def outline(self) -> Look:
        return Shape(0.5)


class Faces:
    """The looks and words of one deck. A card that has no picture gets a plain one."""

    def __init__(self, deck: Deck, words: Words, art: Art) -> None:
        self.deck, self._words, self._art = deck, words, art
        self.cards = {card.id: self._card(card.id) for card in deck.essentials}
        self.snapshots = {card.id: self._snapshot(card.id) for card in deck.snapshots}
        every: list[tuple[str, CardFace | SnapshotFace]] = [
            *self.cards.items(),
            *self.snapshots.items(),
        ]
        self._zooms = {
            (card, type(face)): Explained(face, self._meaning(card, face)) for card, face in every
        }

    def zoom(self, card: str, of: type[CardFace | SnapshotFace]) -> Explained:
        return self._zooms[card, of]

    def owned(self, card: str, stars: int) -> SnapshotFace:
        face = self.snapshots[card]
        return SnapshotFace(face.photo, face.name, stars, effect=face.effect)

    def _card(self, card: str) -> CardFace:
        printed = self.deck.essential(card)
        badge = f"effects/{printed.effect.kind}" if printed.effect else ""
        picture = self._art.first(f"{_FOLDERS[printed.kind]}/{card}", badge or "items/unknown")
        badge = "effects/any-item" if printed.wild else badge
        return CardFace(printed.kind, picture, self._words.name(card, printed.name), badge)

    def _snapshot(self, card: str) -> SnapshotFace:
        printed, effect = self.deck.snapshot(card), self.deck.snapshot(card).effect
        needs = tuple(
            f"effects/{need}" if need in GENERAL_NEEDS else self.cards[need].picture
            for need in printed.needs
        )
        return SnapshotFace(
            photo=self._art.first(f"photos/{card}", "photos/unknown"),
            name=self._words.name(card, printed.name),
            stars=printed.stars,
            needs=needs,
            effect=f"effects/{effect.kind}" if effect else "",
            effect_text=self._effect(effect),
        )

    def _effect(self, effect: Effect | None) -> str:
        return self._words(f"effect.{effect.kind}", effect.amount) if effect else ""

    def _meaning(self, card: str, face: CardFace | SnapshotFace) -> str:
        words = self._words
        if isinstance(face, CardFace):
            printed = self.deck.essential(card)
            return self._effect(printed.effect) or words(
                f"card.{'wild' if printed.wild else printed.kind}"
            )
        wanted = Counter(
            words(f"need.{need}") if need in GENERAL_NEEDS else self.cards[need].name
            for need in self.deck.snapshot(card).needs
        )
        needs = (
            need if count == 1 else words("need.several", count, need=need)
            for need, count in wanted.items()
        )
        return words.paragraph(words("card.needs", needs=words.listed(needs)), face.effect_text)
