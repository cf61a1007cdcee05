"""The sheets of an open book, which turn about its spine by a touch or under a finger."""

from collections.abc import Iterator, Sequence

from game.shell.album.pages import Cover, Half
from game.table.drawing.canvas import Look
from game.table.drawing.looks import Nothing
from game.table.geometry import Box
from game.table.motion.pieces import Pieces
from game.table.motion.place import Action, Grip, Place
from game.table.theme import Layer

CLOSED = -1


class Sheets:
    """Sheet 0 is the cover. Sheet `n` has page `2n - 1` on its front and page `2n` on its back."""

    def __init__(self, pieces: Pieces, cover: Cover) -> None:
        self._pieces, self.cover = pieces, cover
        self.pages: Sequence[Look] = ()
        # The sheets up to this one lie on the left.
        self.spread = CLOSED
        # A hand is on this sheet.
        self.held: int | None = None
        self._last_turned = 0

    @property
    def last_spread(self) -> int:
        return (len(self.pages) - 1) // 2

    @property
    def in_the_air(self) -> list[int]:
        return [
            sheet
            for sheet in range(self.last_spread + 2)
            if (piece := self._pieces.placed.get(("sheet", sheet)))
            if piece.old_look is not None or piece.place.side != (sheet <= self.spread)
        ]

    def turn_to(self, spread: int) -> None:
        """The next spread, or the one before."""
        forward = spread > self.spread
        self._last_turned = self.spread + forward
        if piece := self._pieces.placed.get(("sheet", self._last_turned)):
            piece.turn_sign = -1 if forward else 1
        self.spread = spread

    def lay_out(self, book: Box, tap: Action) -> Iterator[Place]:
        aloft = {*self.in_the_air, *([] if self.held is None else [self.held])}
        shown = {self.spread, self.spread + 1}
        shown |= {near for sheet in aloft for near in (sheet - 1, sheet, sheet + 1)}
        for side in (0, 1) if self.spread > CLOSED and 0 not in aloft else (1,):
            board = Half(side, binding=self.cover.face.colour)
            yield Place(
                ("board", side),
                board,
                book,
                Layer.PIECES - 40,
                rise=7,
                fixed=True,
                fade_in=0,
                fade_out=0,
            )
        for sheet in sorted(shown & set(range(self.last_spread + 2))):
            turned = sheet <= self.spread
            is_top = sheet == (self._last_turned if self.held is None else self.held)
            z = Layer.PIECES - min(30, abs(sheet - self.spread - 0.5)) + 0.25 * is_top
            grip = Grip(tap, other_side=self.face(sheet, not turned), repeats=True)
            yield Place(
                ("sheet", sheet), self.face(sheet, turned), book, z, side=turned, thickness=0,
                grip=grip if sheet == self.held else None, fade_in=0, fade_out=0,
                start=book,
            )  # fmt: skip

    def neighbours(self, book: Box) -> Iterator[Place]:
        """What the next turn, either way, will show."""
        spread = self.spread
        for sheet, back in (
            (spread + 1, True),
            (spread + 2, False),
            (spread, False),
            (spread - 1, True),
        ):
            if 0 <= sheet <= self.last_spread + 1:
                yield Place(sheet, self.face(sheet, back), book)

    def face(self, sheet: int, back: bool) -> Look:
        number = 2 * sheet - (not back)
        if number < 0:
            return Half(1, self.cover)
        page = self.pages[number] if number < len(self.pages) else Nothing()
        return Half(int(not back), page, self.cover.face.colour if sheet == 0 else None)
