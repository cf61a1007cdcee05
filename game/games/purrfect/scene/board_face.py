"""How the board looks: thick card with a fold, and a print that is quieter than the cards."""

from itertools import groupby
from operator import attrgetter

from game.core.board import Board, Print, Spot
from game.games.purrfect.scene.faces import Paw
from game.table import theme
from game.table.drawing.canvas import Canvas, Look
from game.table.drawing.looks import Shape
from game.table.drawing.materials import card_stock
from game.table.geometry import Box, turn

_CORNER, _THICKNESS, _FADED = 20.0, 8.0, 0.14


class BoardFace(Look, frozen=True):
    board: Board

    def paint(self, canvas: Canvas) -> None:
        edge = self.board.one("board")
        box = canvas.plan(edge.width)
        canvas.rounded(box, 0, theme.CARDBOARD)

        def on_the_board(spot: Spot | Print) -> Box:
            x, y = turn((spot.x, spot.y), (edge.x, edge.y), -edge.angle)
            return Box(x + box.x - edge.x, y + box.y - edge.y, spot.width, spot.height)

        if not self.board.prints:
            canvas.picture(self.board.picture, box, "stretch")
        # A family's own picture keeps its colours.
        is_ours = not self.board.prints and canvas.art.has(self.board.picture)
        if is_ours:
            canvas.rounded(box, 0, theme.CREAM, _FADED)
        for file, prints in groupby(self.board.prints, attrgetter("picture")):
            source = canvas.art.own(file)
            for each in prints:
                angle = each.angle - edge.angle
                canvas.photo(source, on_the_board(each), angle, each.opacity, each.blurred)
        for spot in self.board.all("paw"):
            canvas.look(Paw(), on_the_board(spot).scaled(0.74), spot.angle - edge.angle)
        for across, width, colour, opacity in (
            (-4, 8, theme.SHADOW, 0.06),
            (-0.6, 1.4, theme.SHADOW, 0.35),
            (1, 1.4, theme.WHITE, 0.5),
        ):
            canvas.rounded(Box(box.x + across, box.y, width, box.height), 0, colour, opacity)
        card_stock(canvas, _CORNER, _THICKNESS, linen=is_ours)

    @property
    def outline(self) -> Look:
        return Shape(0.03)
