"""A table of its own, laid over another scene until its arrow is pressed."""

from collections.abc import Iterable, Iterator

from game.shell.bar import Control, Prompt, lay_out_bar
from game.shell.stack import Scene
from game.shell.stage import Stage
from game.table.furnishing import lay_the_table
from game.table.geometry import Box
from game.table.input.inputs import Verb
from game.table.motion.place import Place


class SideTable(Scene):
    fills_the_screen = True
    # The key of its arrow.
    way_back = "close"

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage.kit)
        self._stage, self._words = stage, stage.words

    def prompt(self) -> Prompt:
        raise NotImplementedError

    def contents(self, area: Box) -> Iterable[Place]:
        raise NotImplementedError

    def controls(self) -> list[Control]:
        return []

    def lay_out(self, area: Box) -> Iterator[Place]:
        yield from lay_the_table(area)
        yield from self.contents(area)
        back = [Control(self.way_back, "back", self.put_away)]
        yield from lay_out_bar(self._stage, area, self.prompt(), self.speak, back, self.controls())

    def surfaced(self) -> None:
        self.speak()

    def speak(self) -> None:
        self._stage.say(self.prompt().text)

    def pushed(self, verb: Verb) -> None:
        if verb in (Verb.BACK, Verb.MENU):
            self.put_away()

    def put_away(self) -> None:
        self._stage.stack.remove(self)
