"""Hides the table while the screen is passed to the next person."""

from collections.abc import Iterator

from game.shell.people import Person
from game.shell.stack import Scene
from game.shell.stage import Stage
from game.table import theme
from game.table.drawing.canvas import Canvas, Look
from game.table.drawing.looks import Label
from game.table.geometry import Box
from game.table.input.inputs import Verb
from game.table.motion.place import Action, Grip, Place
from game.table.theme import Layer
from game.table.widgets import button


class Drapes(Look, frozen=True):
    def paint(self, canvas: Canvas) -> None:
        box = canvas.box
        for fold in box.columns(max(1, round(box.width / box.height * 3.4))):
            canvas.picture("materials/curtain", fold, "stretch")

    @property
    def opaque(self) -> bool:
        return True


class Curtain(Scene):
    def __init__(
        self, stage: Stage, seat: int, person: Person, lift: Action, pause: Action
    ) -> None:
        super().__init__(stage.kit)
        stage.notices.drop_caption()
        self._seat = seat
        self._stage, self._person, self._lift, self._pause = stage, person, lift, pause

    def lay_out(self, area: Box) -> Iterator[Place]:
        words, person = self._stage.words, self._person
        yield Place("drapes", Drapes(), area, Layer.VEIL, fixed=True, fade_in=0.3, fade_out=0.3)
        face, grip = Box.square(area.x, area.y - 190, 340), Grip(self._open, seat=self._seat)
        yield Place("face", person.face, face, Layer.TRAY, rise=8, grip=grip)
        sign = Label(words("curtain.pass", player=person.name), 46, ground=theme.CREAM)
        yield Place("sign", sign, Box(area.x, area.y + 60, 940, 100), Layer.TRAY, rise=4)
        box, name = Box(area.x, area.y + 220, 460, 140), words("button.its-me")
        yield button(
            "its-me",
            box,
            "eye",
            self._open,
            name,
            labelled=True,
            colour=person.colour,
            glows=True,
            seat=self._seat,
        )

    def surfaced(self) -> None:
        self.table.play("curtain")
        self._stage.say(self._person.spoken, self._stage.words("curtain.spoken"))

    def pushed(self, verb: Verb) -> None:
        if verb in (Verb.BACK, Verb.MENU):
            self._stage.stack.remove(self)
            self._pause()

    def _open(self) -> None:
        self.table.play("curtain")
        self._stage.stack.remove(self)
        self._lift()
