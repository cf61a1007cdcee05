"""Places drawn larger than they were laid out, with their text and their lines."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from game.table.drawing.canvas import Canvas, Look
from game.table.drawing.looks import Nothing, Picture, Puppet, Shape
from game.table.geometry import Box, Point
from game.table.motion.place import Place


class Enlarged(Look, frozen=True):
    look: Look
    factor: float

    def paint(self, canvas: Canvas) -> None:
        canvas.plan(canvas.box.width / self.factor)
        self.look.paint(canvas)

    @property
    def outline(self) -> Look:
        outline = self.look.outline
        return self if outline is self.look else _enlarged(outline, self.factor)


def plain(look: Look) -> Look:
    """The look as it was laid out."""
    return look.look if isinstance(look, Enlarged) else look


def enlarged(places: Iterable[Place], about: Point, factor: float) -> Iterator[Place]:
    """For things that are tapped: the targets of a drag would stay where they were."""

    def grown(box: Box) -> Box:
        across, down = (box.x - about[0]) * factor, (box.y - about[1]) * factor
        return box.scaled(factor).centred(about).moved(across, down)

    if factor == 1:
        yield from places
        return
    for place in places:
        look, start = _enlarged(place.look, factor), place.start and grown(place.start)
        yield replace(place, look=look, box=grown(place.box), start=start)


def _enlarged(look: Look, factor: float) -> Look:
    only_fills_its_box = isinstance(look, Nothing | Picture | Puppet | Shape)
    return look if only_fills_its_box else Enlarged(look, factor)
