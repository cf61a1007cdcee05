"""How the cards and the board look."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from game.games.purrfect.content.likenesses import card_keys, drawable_photo, photo_key
from game.games.purrfect.content.maps import CARD, SNAPSHOT
from game.games.purrfect.rules.cards import GENERAL_NEEDS, Deck, Effect, Kind
from game.games.purrfect.rules.payment import Need
from game.table import theme
from game.table.drawing.canvas import Canvas, Look
from game.table.drawing.looks import Shape
from game.table.drawing.materials import card_stock, paper
from game.table.geometry import Box, Frame
from game.text.words import Words

_CARD_SHAPE, _SNAPSHOT_SHAPE = Shape(0.09), Shape(0.04)
KEEPSAKE = (132.0, 128.0)
PHOTO_WINDOW, CARD_WINDOW = Box.at(10, 10, 176, 132), Box.square(62, 66, 96)


class Back(Look, frozen=True):
    of: str

    def paint(self, canvas: Canvas) -> None:
        canvas.plan(CARD[0])
        canvas.picture(f"cards/back-{self.of}", fit="stretch")
        card_stock(canvas, 10 if self.of == "essential" else 4)

    @property
    def outline(self) -> Look:
        return _CARD_SHAPE if self.of == "essential" else _SNAPSHOT_SHAPE


class CardFace(Look, frozen=True):
    kind: Kind
    picture: str
    name: str
    # A small picture of what it does, or of what it stands for.
    badge: str = ""
    # A touch would throw it away.
    binned: bool = False

    def paint(self, canvas: Canvas) -> None:
        canvas.plan(CARD[0])
        canvas.picture(f"cards/frame-{self.kind}", fit="stretch")
        if self.picture:
            canvas.picture(self.picture, CARD_WINDOW)
        canvas.text(self.name, Box.between(12, 121, 112, 147), 19)
        if self.badge:
            canvas.plate(Box.square(100, 24, 40), 20, theme.CREAM, 2)
            canvas.picture(self.badge, Box.square(100, 24, 30))
        if self.binned:
            canvas.plate(Box.square(94, 96, 52), 26, theme.RED, 2)
            canvas.picture("icons/bin", Box.square(94, 96, 40))
        card_stock(canvas, 10)

    @property
    def outline(self) -> Look:
        return _CARD_SHAPE

    @property
    def shrinks(self) -> bool:
        return True


class SnapshotFace(Look, frozen=True):
    photo: str
    name: str
    stars: int
    needs: tuple[str, ...] = ()
    met: tuple[Need, ...] = ()
    effect: str = ""
    effect_text: str = ""
    # Until the shutter clicks, the picture is only a haze of its colours.
    in_focus: bool = True

    def paint(self, canvas: Canvas) -> None:
        canvas.plan(SNAPSHOT[0])
        canvas.picture("cards/frame-snapshot", fit="stretch")
        if self.in_focus:
            canvas.picture(self.photo, PHOTO_WINDOW, "stretch")
        else:
            canvas.photo(
                canvas.art.scaled(self.photo, (8, 6), "stretch").copy(), PHOTO_WINDOW, 0, 0.65, True
            )
        canvas.text(self.name, Box.between(10, 143, 186, 171), 22)
        self._paint_cost(canvas)
        card_stock(canvas, 6, 2)

    def need_on(self, card: Box, index: int) -> Box:
        cell = self._need_cells()[index]
        return Frame.fitting(*SNAPSHOT, card)(*cell.centre, *cell.size)

    def _need_cells(self) -> list[Box]:
        row = Box.between(7, 171, 189, 227 if self.effect else 268)
        return Box(*row.centre, row.width, min(row.height, 76)).grid(len(self.needs), 76, 76, 1)

    def _paint_cost(self, canvas: Canvas) -> None:
        shown = self.stars if self.stars <= 5 else 1
        if shown:
            canvas.plate(Box.at(4, 4, 10 + 32 * shown, 40), 20, theme.INDIGO, 2)
        for index in range(shown):
            canvas.picture("icons/star", Box.square(25 + 32 * index, 23, 32))
        if shown < self.stars:
            canvas.plate(Box.at(46, 4, 48, 40), 20, theme.CREAM, 2)
            canvas.text(str(self.stars), Box.at(50, 6, 40, 36), 26)
        for index, (need, cell) in enumerate(zip(self.needs, self._need_cells(), strict=True)):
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
            canvas.picture(self.effect, Box.square(27, 248, 38))
            words = Box.between(48, 228, 186, 269)
            canvas.text(self.effect_text, words, 13, align="left", lines=3)

    @property
    def outline(self) -> Look:
        return _SNAPSHOT_SHAPE

    @property
    def shrinks(self) -> bool:
        return True


class Keepsake(Look, frozen=True):
    """A Snapshot that somebody owns: its needs no longer matter, so the picture has the room."""

    photo: str
    name: str
    stars: int
    effect: str

    def paint(self, canvas: Canvas) -> None:
        box = canvas.plan(KEEPSAKE[0])
        canvas.rounded(box, 0, theme.CREAM)
        window, foot = box.inset(6).cut_top(90, 1)
        canvas.picture(self.photo, window, "stretch")
        if self.effect:
            canvas.picture(self.effect, Box.square(foot.right - 14, foot.y + 1, 28))
        few = self.stars <= (3 if self.effect else 4)
        for index in range(self.stars if few else 1):
            canvas.picture("icons/star", Box.square(foot.left + 14 + 28 * index, foot.y + 1, 28))
        if not few:
            canvas.text(str(self.stars), Box(foot.left + 50, foot.y + 2, 40, 28), 26)
        card_stock(canvas, 4)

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
        paper(canvas, box, 26, theme.PARCHMENT)
        size = CARD if isinstance(self.face, CardFace) else SNAPSHOT
        canvas.look(self.face, Box.at(20, 20, 400, box.height - 170).fit(*size))
        words = Box.at(20, box.bottom - 142, 400, 128)
        if symbol := self.face.badge if isinstance(self.face, CardFace) else self.face.effect:
            picture, words = words.cut_left(120, 8)
            canvas.picture(symbol, picture)
        canvas.text(self.meaning, words, 28, lines=6)

    @property
    def outline(self) -> Look:
        return Shape(0.06)


class Paw(Look, frozen=True):
    def paint(self, canvas: Canvas) -> None:
        box = canvas.plan(76)
        canvas.rounded(box, 38, theme.CREAM)
        canvas.picture("icons/paw", box.inset(13))

    @property
    def outline(self) -> Look:
        return Shape(0.5)


class Faces:
    """The looks and words of one deck. Its own pictures are read only from `folders`."""

    def __init__(self, deck: Deck, words: Words, folders: Sequence[Path] = ()) -> None:
        self.deck, self._words, self._folders = deck, words, folders
        self._pictures = card_keys(deck, folders)
        self.reword()

    def reword(self) -> None:
        """In the language that is now in use."""
        deck = self.deck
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

    def keepsake(self, card: str, stars: int) -> Keepsake:
        face = self.snapshots[card]
        return Keepsake(face.photo, face.name, stars, face.effect)

    def _card(self, card: str) -> CardFace:
        printed = self.deck.essential(card)
        badge = f"effects/{printed.effect.kind}" if printed.effect else ""
        badge = "effects/any-item" if printed.wild else badge
        name = self._words.name(card, printed.name)
        return CardFace(printed.kind, self._pictures[card], name, badge)

    def _snapshot(self, card: str) -> SnapshotFace:
        printed, effect = self.deck.snapshot(card), self.deck.snapshot(card).effect
        needs = tuple(
            f"effects/{need}" if need in GENERAL_NEEDS else self.cards[need].picture
            for need in printed.needs
        )
        return SnapshotFace(
            photo=drawable_photo(photo_key(self.deck, card), self._folders),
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
