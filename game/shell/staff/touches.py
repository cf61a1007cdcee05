"""A sheet that shows where the screen thinks that each finger is."""

from collections.abc import Iterator

from game.shell.sheet import Sheet
from game.shell.stage import Stage
from game.table import theme
from game.table.drawing.looks import Ring
from game.table.geometry import Box, Point
from game.table.input.inputs import Cancel, Input, Move, Pointer, Press, Release
from game.table.motion.place import Place
from game.table.theme import Layer


class TouchTest(Sheet):
    size = (10_000.0, 10_000.0)

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage, stage.words("kiosk.touch-test"), "icons/hand-press")
        self.fingers: dict[Pointer, Point] = {}

    def contents(self, room: Box) -> Iterator[Place]:
        for pointer, point in self.fingers.items():
            yield Place(
                pointer, Ring(theme.LEAF, 80, 0.4), Box.square(*point, 160), Layer.ZOOM, fixed=True
            )

    def handle(self, event: Input) -> bool:
        if isinstance(event, Press) or (isinstance(event, Move) and event.pointer in self.fingers):
            self.fingers[event.pointer] = event.point
        elif isinstance(event, Release):
            self.fingers.pop(event.pointer, None)
        elif isinstance(event, Cancel):
            self.fingers.clear()
        self.refresh()
        return super().handle(event)
