"""A sheet of card laid over the scene below, with a title and a way to put it away."""

from collections.abc import Iterable, Iterator, Sequence

from game.shell.bar import Control
from game.shell.stack import Scene
from game.shell.stage import Stage
from game.table import theme
from game.table.drawing.canvas import Canvas, Look
from game.table.drawing.looks import Shape
from game.table.geometry import Box
from game.table.input.inputs import Verb
from game.table.motion.enlarging import enlarged
from game.table.motion.place import Action, Key, Place
from game.table.theme import Colour, Layer
from game.table.widgets import button, veil

_TITLE_HEIGHT = 104.0
ON_SHEET = Layer.TRAY + 10


class Paper(Look, frozen=True):
    title: str
    picture: str
    colour: Colour = theme.PEACH

    def paint(self, canvas: Canvas) -> None:
        box = canvas.box
        canvas.plate(box, 34, theme.PARCHMENT, 4, "materials/paper")
        band = Box.at(14, 14, box.width - 28, _TITLE_HEIGHT - 20)
        canvas.rounded(band, 24, self.colour, grain="materials/paper")
        canvas.picture(self.picture, Box.square(band.left + 52, band.y, 68))
        canvas.text(self.title, band.inset(104, 4), 44, lines=2)

    @property
    def outline(self) -> Look:
        return Shape(0.04)


class Sheet(Scene):
    # Its size on a wide screen. On a narrow one it grows taller instead.
    size = (1300.0, 760.0)
    closable = True

    def __init__(self, stage: Stage, title: str, picture: str) -> None:
        super().__init__(stage.kit)
        self.stage, self.words = stage, stage.words
        self.title, self.picture = title, picture

    def contents(self, room: Box) -> Iterable[Place]:
        raise NotImplementedError

    def lay_out(self, area: Box) -> Iterator[Place]:
        width = min(self.size[0], area.width - 40)
        height = min(self.size[1] * self.size[0] / width, area.height - 60)
        box = Box(area.x, area.y, width, height)
        yield veil("veil", area)
        most = min((area.width - 40) / width, (area.height - 60) / height)
        growth = max(1, min(self.table.kit.sprites.growth, most))
        yield from enlarged(self._on_paper(box), area.centre, growth)

    def _on_paper(self, box: Box) -> Iterator[Place]:
        look = Paper(self.title, self.picture)
        yield Place("paper", look, box, Layer.TRAY, fixed=True, material="board")
        if self.closable:
            corner = Box.square(box.right - 58, box.top + 56, 76)
            yield button("close", corner, "close", self.put_away, self.words("button.close"))
        room = Box.between(box.left, box.top + _TITLE_HEIGHT, box.right, box.bottom)
        yield from self.contents(room.inset(36, 24).moved(0, -8))

    def token(
        self,
        name: str,
        box: Box,
        icon: str,
        tap: Action | None,
        *,
        main: bool = False,
        ticked: bool = False,
        key: Key = None,
    ) -> Place:
        """A labelled button. `name` is a key under `button.`."""
        colour = theme.BUTTER if main else theme.MINT if ticked else theme.CREAM
        text = self.words(f"button.{name}")
        return button(
            key or name,
            box,
            icon,
            tap,
            text,
            labelled=True,
            colour=colour,
            glows=main,
            ticked=ticked,
        )

    def reword(self) -> None:
        self.title = self.words.again(self.title)

    def put_away(self) -> None:
        self.stage.stack.remove(self)

    def pushed(self, verb: Verb) -> None:
        if verb in (Verb.BACK, Verb.MENU) and self.closable:
            self.put_away()


class Question(Sheet):
    """A few pictured answers. The first is the suggested one."""

    size = (1000.0, 470.0)

    def __init__(
        self, stage: Stage, question: str, picture: str, answers: Sequence[Control]
    ) -> None:
        super().__init__(stage, question, picture)
        self._answers = answers

    def surfaced(self) -> None:
        self.stage.say(self.title)

    def contents(self, room: Box) -> Iterator[Place]:
        cells = room.grid(len(self._answers), 280, 260, 30)
        for index, ((name, icon, action, _), cell) in enumerate(
            zip(self._answers, cells, strict=True)
        ):

            def answer(action: Action | None = action) -> None:
                self.put_away()
                if action:
                    action()

            yield self.token(name, cell, icon, answer, main=index == 0)
