"""What a visitor sees first: the boxes on their shelf, the cat, and the comforts on the table."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from game.shell.bar import Prompt, speech_bubble
from game.shell.menus.comfort_tokens import lay_out_comforts
from game.shell.menus.languages import language_controls
from game.shell.menus.shelf import GameBox, lay_out_room
from game.shell.stack import Scene
from game.shell.stage import Stage
from game.table.drawing.looks import Puppet
from game.table.furnishing import askew, leave_lying
from game.table.geometry import Box, Point
from game.table.motion.enlarging import enlarged
from game.table.motion.place import Action, Grip, Place
from game.table.theme import Layer

_CAT_LINGERS = 1.6
_CAT, _BUBBLE = 260.0, (250.0, 190.0)
_TABLE, _TOKENS = 270.0, 170.0


class Welcome(Scene):
    music = "shelf"
    picture = "icons/hand-point"

    def __init__(self, stage: Stage, games: Sequence[str], pick: Callable[[str], object]) -> None:
        super().__init__(stage.kit)
        self._stage, self._games, self._pick = stage, games, pick
        self.title = stage.words("shelf.prompt")
        # The cat comes up under the waking finger, so that more tapping only strokes it.
        self.finger: Point | None = None
        self._since_stroke = 0.0

    def lay_out(self, area: Box) -> Iterator[Place]:
        stage, sprites = self._stage, self._stage.kit.sprites
        picks: dict[str, Action] = {game: partial(self._pick, game) for game in self._games}
        table = area.cut_top(area.height - _TABLE * sprites.growth)[1]
        room = list(lay_out_room(stage, area, picks, table.top))
        yield from room
        yield from self._on_the_table(table)
        if sprites.screen == area:  # in low reach the cat sits overhead
            boxes = [place.box for place in room if isinstance(place.look, GameBox)]
            yield from self._cat_beside(boxes[0], area)
            yield from _ornaments(boxes, area)

    def surfaced(self) -> None:
        if self.finger:
            self._stroke()
        self._speak()

    def reword(self) -> None:
        self.title = self._stage.words.again(self.title)

    def update(self, seconds: float) -> None:
        self._since_stroke += seconds
        if self.finger and self._since_stroke > _CAT_LINGERS:
            self.finger = None
            self.refresh()

    def _on_the_table(self, table: Box) -> Iterator[Place]:
        stage, growth = self._stage, self._stage.kit.sprites.growth
        row = Box(table.x, table.y - 6, table.width / growth - 60, _TOKENS)
        tokens = list(
            enlarged(
                lay_out_comforts(stage, self._games, row, language_controls(stage)),
                row.centre,
                growth,
            )
        )
        for token in tokens:
            yield replace(token, angle=askew(token.key))
        taken = Box.around(token.box for token in tokens)
        width = (table.width - taken.width) / 2 - 30
        spare = [
            Box(table.x + side * (table.width - width) / 2, row.y, width, width / 2.5)
            for side in (1, -1)
        ]
        yield from leave_lying(spare, from_afar=True)

    def _cat_beside(self, first: Box, area: Box) -> Iterator[Place]:
        seat = Box.square(first.right + 130, first.bottom - 118, _CAT).kept_inside(area)
        box = seat.centred(self.finger).kept_inside(area) if self.finger else seat
        grip = Grip(self._stroke, idle=True, repeats=True)
        yield Place(
            "cat", Puppet("cat/sit"), box, Layer.CONTROLS + 1,
            rise=6, grip=grip, hops=True, material="wood", speaks=True,
        )  # fmt: skip
        if not self.finger:
            bubble = Box(seat.x, seat.top - 4 - _BUBBLE[1] / 2, *_BUBBLE).kept_inside(area.inset(8))
            yield speech_bubble(Prompt(self.title, self.picture), bubble, seat, self._speak)

    def _speak(self) -> None:
        self._stage.say(self.title)

    def _stroke(self) -> None:
        self._since_stroke = 0.0
        if cat := self.table.pieces.placed.get("cat"):
            self.table.play("purr", cat.position)
            self.table.burst("icons/heart", cat.position, 6, 560, 48)


def _ornaments(boxes: Sequence[Box], area: Box) -> Iterator[Place]:
    first, last = boxes[0], boxes[-1]
    beyond = last.right + 100 + _CAT * (first is last)
    for name, x, y, side in (
        ("plant", first.left - 100, first.bottom - 56, 128),
        ("goldfish", beyond, last.bottom - 56, 128),
        ("clock", first.right + 130, first.top + 40, 124),
        (
            "butterfly",
            last.left - 70 if area.height > area.width else beyond + 30,
            last.top + 130,
            90,
        ),
    ):
        box = Box.square(x, y, side)
        if box.kept_inside(area) == box:
            yield Place(
                name, Puppet(f"scenery/{name}"), box, Layer.PIECES - 1, rise=3, grip=Grip(idle=True)
            )
