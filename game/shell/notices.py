"""A quiet line over the scene, which takes no input and goes away by itself."""

from collections.abc import Iterator

from game.shell.bar_room import PROMPT, below_bar
from game.shell.stack import Scene, SceneStack
from game.table import theme
from game.table.drawing.looks import Label
from game.table.geometry import Box
from game.table.input.inputs import Input
from game.table.motion.place import Place
from game.table.table import Kit
from game.text.plain import length_of


class Notices(Scene):
    def __init__(self, stack: SceneStack, kit: Kit) -> None:
        super().__init__(kit)
        self._stack = stack
        self.text = ""
        self._left, self._high = 0.0, False

    def show(self, text: str, seconds: float = 7.0, high: bool = False) -> None:
        self.text, self._left, self._high = text, seconds, high
        self.refresh()

    def caption(self, text: str) -> None:
        """Under the prompt: at the foot it would hide the pieces that it names."""
        self.show(text, 2.2, high=True)

    def drop_caption(self) -> None:
        if self._high:
            self.show("")

    def lay_out(self, area: Box) -> Iterator[Place]:
        if self.text:
            width = min(area.width - 60, 1500, 90 + 19 * length_of(self.text))
            height = 62 if 15 * length_of(self.text) < width else 104
            top = below_bar(area).top + 10 if self._high else area.bottom - 24 - height
            box = Box(area.x, top + height / 2, width, height)
            # The prompt is spoken too, so it is the one thing that can be covered for a while.
            below = self._stack.scenes
            if below and not self._high and (prompt := below[0].table.pieces.placed.get(PROMPT)):
                box = prompt.place.footprint.inset(-3)
            look = Label(self.text, 30, theme.CREAM, lines=7, ground=theme.DUSK)
            yield Place(self.text, look, box, theme.Layer.HANDS, fixed=True)

    def handle(self, event: Input) -> bool:
        return False

    def update(self, seconds: float) -> None:
        self._left -= seconds
        if self.text and self._left <= 0:
            self.show("")
        elif self.text and not self._high:
            self.refresh()  # the prompt may have moved, or gone
