"""A shelf tile, on its colour side or its hidden one."""

from game.table import theme
from game.table.drawing import camouflage
from game.table.drawing.art import blank
from game.table.drawing.canvas import Canvas, Look
from game.table.drawing.looks import Shape

TOY_SHARE = 0.84


class ShelfTile(Look, frozen=True):
    """Three toys: in colour, or hidden under a scribble that only `pattern` decides."""

    toys: tuple[str, ...]
    pattern: str | None
    real_depth: int = 0

    def paint(self, canvas: Canvas) -> None:
        box = canvas.box
        if self.pattern is None:
            canvas.rounded(box, 0, theme.WHITE, grain="materials/paper")
            for toy, cell in zip(self.toys, box.columns(3), strict=False):
                canvas.picture(f"toys/{toy}", cell.scaled(TOY_SHARE))
        else:
            size = canvas.surface.get_size()
            lines = Canvas(blank(size), canvas.scale, canvas.art, canvas.lettering)
            for toy, cell in zip(self.toys, box.columns(3), strict=False):
                lines.picture(f"toy-lines/{toy}", cell.scaled(TOY_SHARE))
            scribble = camouflage.scribble(size, self.pattern)
            camouflage.encode(scribble, lines.surface)
            canvas.surface.blit(scribble, (0, 0))
        canvas.ring(box, 10, theme.CARDBOARD, 5.5)
        canvas.ring(box, 10, theme.INK, 2.5)
        canvas.trim(10)

    @property
    def outline(self) -> Look:
        return Shape(0.07)
