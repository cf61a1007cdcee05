"""In low reach, the half of the screen that is out of reach: the cat, who says what is asked."""

from collections.abc import Iterator

from game.shell.bar import Bubble, Prompt
from game.shell.bar_room import PROMPT
from game.shell.stack import Scene, SceneStack
from game.table.drawing.looks import Backdrop, Picture, Puppet
from game.table.geometry import Box
from game.table.input.inputs import Input, Move, Press
from game.table.motion.enlarging import Enlarged, plain
from game.table.motion.place import Place
from game.table.table import Kit
from game.table.theme import Layer

_CAT, _PLANK, _ORNAMENT = 720.0, 130.0, 220.0
_BUBBLE, _LOUDER = (1500.0, 540.0), 3.2


class Overhead(Scene):
    """Its wall hides whatever flies off the table."""

    def __init__(self, stack: SceneStack, kit: Kit) -> None:
        super().__init__(kit)
        self._stack = stack
        self._said = Prompt("")

    def lay_out(self, area: Box) -> Iterator[Place]:
        screen = self.table.kit.sprites.screen
        if screen == area:
            return
        wall = Box.between(screen.left, screen.top, screen.right, area.top)
        clear_of_the_window = Box.between(wall.left - 110, wall.top, wall.right, wall.bottom)
        yield Place("wall", Backdrop("room/wall"), clear_of_the_window, Layer.BACKDROP, fixed=True)
        plank = Box(wall.x, wall.bottom - _PLANK / 2, wall.width - 20, _PLANK)
        yield Place("plank", Picture("room/plank", "stretch"), plank, Layer.FURNITURE, fixed=True)
        foot, side = plank.top + 16, min(_CAT, 0.43 * wall.height)
        cat = Box.square(wall.x, foot - side / 2, side)
        yield Place("cat", Puppet("cat/sit"), cat, rise=3, speaks=True)
        for name, across in (("plant", -0.33), ("goldfish", 0.33)):
            box = Box.square(wall.x + across * wall.width, foot - _ORNAMENT / 2, _ORNAMENT)
            yield Place(name, Puppet(f"scenery/{name}"), box, rise=3)
        self.table.life.centre_of_attention = area.centre
        if said := self._said.text and self._said:
            height = min(_BUBBLE[1], cat.top - wall.top - 40)
            box = Box(wall.x, cat.top - 10 - height / 2, _BUBBLE[0], height)
            look = Enlarged(Bubble(said.text, said.picture, said.colour, 0.5), _LOUDER)
            yield Place("words", look, box, rise=5, fixed=True)

    def handle(self, event: Input) -> bool:
        """The cat watches the finger. Nothing here can be touched."""
        if isinstance(event, Press | Move):
            self.table.handle(event)
        return False

    def update(self, seconds: float) -> None:
        if self.table.pieces.placed and (asked := self._asked()) != self._said:
            self._said = asked
            self.refresh()

    def _asked(self) -> Prompt:
        top = self._stack.top
        piece = top.table.pieces.placed.get(PROMPT)
        look = plain(piece.place.look) if piece else None
        if isinstance(look, Prompt | Bubble):
            return Prompt(look.text, look.picture, colour=look.colour)
        return Prompt(top.title, top.picture)
