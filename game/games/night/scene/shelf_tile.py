"""A shelf tile, on its colour side or its hidden one."""

from game.table import theme
from game.table.drawing import camouflage, foil, wrapping_paper
from game.table.drawing.canvas import Canvas, Look
from game.table.drawing.looks import Shape
from game.table.drawing.materials import card_stock
from game.table.drawing.surfaces import blank

TOY_SHARE = 0.84
# As shares of the height, so that at any size the edges stay clear of the toys.
_CORNER, _THICKNESS = 0.07, 0.04


class ShelfTile(Look, frozen=True):
    """Three toys: in colour, or hidden in a paper that only `pattern` decides.

    A `real_depth` hides them that deep in a loud paper, for masks of real foil.
    """

    toys: tuple[str, ...]
    pattern: str | None
    real_depth: int = 0

    def paint(self, canvas: Canvas) -> None:
        box, size = canvas.box, canvas.surface.get_size()
        if self.pattern is None:
            canvas.rounded(box, 0, theme.WHITE, grain="materials/paper")
            self._draw_toys(canvas, "toys")
            canvas.texture("materials/linen")
        else:
            paper = wrapping_paper.loud if self.real_depth else wrapping_paper.pastel
            canvas.surface.blit(paper(size, self.pattern), (0, 0))
            canvas.texture("materials/linen")  # before encoding, which wipes it from the red
            lines = Canvas(blank(size), canvas.scale, canvas.art, canvas.lettering)
            self._draw_toys(lines, "toy-lines")
            camouflage.encode(canvas.surface, lines.surface, self.real_depth or foil.DEPTH)
        card_stock(canvas, _CORNER * box.height, _THICKNESS * box.height, linen=False)

    def _draw_toys(self, canvas: Canvas, group: str) -> None:
        for toy, cell in zip(self.toys, canvas.box.columns(3), strict=False):
            canvas.picture(f"{group}/{toy}", cell.scaled(TOY_SHARE))

    @property
    def outline(self) -> Look:
        return Shape(_CORNER)
