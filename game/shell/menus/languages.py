"""The cat, with a speech bubble for each language. Touch one, and she speaks it."""

from collections.abc import Iterator
from functools import partial

from game.shell.bar import Control, Prompt
from game.shell.bar_room import below_bar
from game.shell.seating import lay_rug
from game.shell.side_table import SideTable
from game.shell.stage import Stage
from game.table import theme
from game.table.drawing.canvas import Canvas, Look
from game.table.drawing.looks import Puppet
from game.table.drawing.materials import paper_with_a_tail
from game.table.furnishing import askew
from game.table.geometry import Box
from game.table.motion.place import Grip, Place
from game.table.theme import Colour, Layer
from game.table.widgets import button, tick_off

_BUBBLE, _FOOT, _TAIL = (400.0, 220.0), 380.0, 18.0
# However a child drums on the bubbles, the words change less than twice a second (WCAG 2.3.1).
_SETTLES_SECONDS = 0.55


class NamedBubble(Look, frozen=True):
    name: str
    colour: Colour
    ticked: bool = False

    def paint(self, canvas: Canvas) -> None:
        body = canvas.box.cut_top(canvas.box.height - _TAIL)[0]
        tail = Box.square(body.x, body.bottom - 7, 34)
        paper_with_a_tail(canvas, body, 0.3 * body.height, self.colour, tail)
        if self.name:
            picture, name = body.inset(20, 14).cut_top(0.4 * body.height)
            canvas.picture("icons/speak", picture)
            canvas.text(self.name, name, 60)
        if self.ticked:
            tick_off(canvas)

    @property
    def outline(self) -> Look:
        return NamedBubble("", theme.WHITE)


class LanguageTable(SideTable):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._cards = stage.tongues.cards
        # One that was touched too soon after the last change.
        self._wanted: str | None = None
        self._since_change = _SETTLES_SECONDS
        stage.tell_of_a_bad_language()

    def prompt(self) -> Prompt:
        return Prompt(self._words("language.hello"), "icons/language")

    def contents(self, area: Box) -> Iterator[Place]:
        growth = self._stage.kit.sprites.growth
        room = below_bar(area).inset(40, 36)
        above, foot = room.cut_top(room.height - _FOOT, 10)
        codes = [code for code in self._stage.tongues.offered if code in self._cards]
        cells = above.grid(len(codes), _BUBBLE[0] * growth, _BUBBLE[1] * growth, 40)
        for code, cell in zip(codes, cells, strict=True):
            yield self._bubble(code, cell)
        rug = Box.square(foot.x, foot.y + 10, _FOOT - 30)
        yield lay_rug("rug", theme.PINK, rug)
        cat, grip = rug.scaled(0.86).moved(0, -34), Grip(self.speak, idle=True)
        yield Place("cat", Puppet("cat/sit"), cat, Layer.PIECES + 1, rise=8, grip=grip, speaks=True)
        done, name = Box.square(rug.right + 160, rug.y + 30, 190), self._words("button.ok")
        yield button("ok", done, "done", self.put_away, name, colour=theme.BUTTER, glows=True)

    def update(self, seconds: float) -> None:
        self._since_change += seconds
        if self._since_change >= _SETTLES_SECONDS:
            self._change()

    def close(self) -> None:
        self._change()

    def _bubble(self, code: str, cell: Box) -> Place:
        """A language keeps its colour everywhere, so a child can find it again."""
        card, in_use = self._cards[code], code == self._words.language.code
        colour = theme.SEAT_COLOURS[list(self._cards).index(code) % len(theme.SEAT_COLOURS)]
        look = NamedBubble(card("language.name"), theme.mix(colour, theme.WHITE, 0.35), in_use)
        grip = Grip(partial(self._pick, code), speech=(card("language.hello"),))
        return Place(
            ("language", code), look, cell, Layer.PIECES, askew(code), rise=5,
            glow=theme.GLOW if in_use else None, grip=grip,
        )  # fmt: skip

    def _pick(self, code: str) -> None:
        self._wanted = code
        self._stage.say(self._cards[code]("language.hello"))
        self.update(0.0)

    def _change(self) -> None:
        wanted, self._wanted = self._wanted, None
        if wanted and wanted != self._words.language.code:
            self._stage.choose_language(wanted)
            self._since_change = 0.0


def language_controls(stage: Stage) -> list[Control]:
    """None where there is no choice."""
    control = Control("language", "language", lambda: stage.stack.push(LanguageTable(stage)))
    return [control] if stage.tongues.offered[1:] else []
