"""The acts that belong to no game: the title, the cat at the glass, and a box that opens."""

from collections.abc import Iterator, Mapping

from game.shell.menus.shelf import GameBox, TableEdge
from game.shell.show.act import Act, Slot
from game.shell.show.invitation import PAW
from game.shell.show.part import Show
from game.table.drawing.canvas import Canvas, Look
from game.table.drawing.looks import Backdrop, Picture, Puppet
from game.table.geometry import Box
from game.table.motion.acting import Mood
from game.table.motion.place import Place
from game.table.theme import Layer

_BOX = (560.0, 600.0)
# The largest that every puppet of a cast is drawn for.
_EXTRA = 320.0


class TitleSign(Look, frozen=True):
    text: str

    def paint(self, canvas: Canvas) -> None:
        canvas.plan(400)
        canvas.picture("show/sign")
        canvas.text(self.text, Box.between(54, 48, 346, 122), 52)


def box_of(act: Act, game: str) -> GameBox:
    return GameBox(game, act.stage.games[game].box, act.stage.words.name(game))


class Title(Act):
    """The boxes stand under the sign, and each one's characters hop out from behind it."""

    music = "shelf"
    steps = (0.7, 0.9, 3.2)

    def __init__(self, slot: Slot, shows: Mapping[str, Show]) -> None:
        super().__init__(slot)
        sample = slot.random.sample
        self._casts = {game: sample(s.cast, min(2, len(s.cast))) for game, s in shows.items()}
        self._backdrop = Backdrop([*shows.values()][-1].backdrop)

    def backdrop(self) -> Look:
        return self._backdrop

    def at(self, step: int, room: Box) -> Iterator[Place]:
        upright = room.height > room.width
        above, below = room.inset(20, 30).cut_top(430 + 60 * upright, 10)
        title = TitleSign(self.stage.words("demo.title"))
        yield Place("title", title, above.fit(400, 170), Layer.PIECES + 9, rise=7)
        for index, ((game, cast), cell) in enumerate(
            zip(self._casts.items(), below.columns(len(self._casts)), strict=True)
        ):
            box = Box.at(cell.left, cell.top, cell.width, 470).fit(*_BOX)
            yield Place(("box", game), box_of(self, game), box, angle=6 * index - 3, rise=7)
            for side, puppet in zip((-1, 1), cast if step > index % 2 else (), strict=False):
                across = min(205, cell.width / 2 - 142) * side
                feet = Box.square(box.x + across, box.bottom + (130 if upright else -40), _EXTRA)
                yield Place(
                    (game, puppet), Puppet(puppet), feet, Layer.PIECES + 5, hops=True,
                    start=feet.centred(box.centre), mood=Mood.DELIGHTED,
                )  # fmt: skip

    def cue(self) -> None:
        if self.step:
            self.table.play("hop")
        else:
            self.stage.say(self.stage.words("demo.title"), self.stage.words("demo.touch"))


class Knock(Act):
    """The cat comes up to the glass, knocks with one paw and then the other, and waits."""

    music = "shelf"
    has_the_cat = True

    def __init__(self, slot: Slot) -> None:
        super().__init__(slot)
        first = slot.random.choice((-1, 1))
        # For each step, the sides whose paws are on the glass.
        self._on_the_glass: list[tuple[int, ...]] = [()]
        steps = [0.9]
        for side in (first, -first):
            for _ in range(slot.random.randint(2, 3)):
                self._on_the_glass += [(side,), ()]
                steps += [0.18, 0.2]
            steps[-1] = 0.9
        self._on_the_glass.append((-1, 1))
        self.steps = (*steps, 2.4)
        self._height = {side: slot.random.uniform(-40, 40) for side in (-1, 1)}

    def backdrop(self) -> Look:
        return Backdrop("room/wall")

    def at(self, step: int, room: Box) -> Iterator[Place]:
        area, is_last = self.area, step == len(self.steps) - 1
        foot = room.bottom - (90 if area.width > area.height else 20)
        table = Box.between(area.left, foot, area.right, area.bottom)
        yield Place("table", TableEdge(), table, Layer.PIECES + 9, fixed=True)
        cat = Box.square(room.x, foot - 420, 1000)
        mood = Mood.DELIGHTED if is_last else Mood.CONTENT
        yield Place("cat", Puppet("show/cat"), cat, mood=mood, speaks=True)
        for side in (-1, 1):
            pressed = side in self._on_the_glass[step]
            has_knocked = any(side in each for each in self._on_the_glass[: step + 1])
            up = Box(room.x + side * min(440, room.width / 2 - 170), foot - 210, *PAW).scaled(5.4)
            up = up.moved(0, self._height[side] * 0.5)
            paw = up if pressed else up.moved(-14 * side, 50 if has_knocked else 200)
            look = Picture("show/paw-pressed" if pressed else "show/paw")
            yield Place(("paw", side), look, paw, Layer.PIECES + 5)
            pad = Box.square(up.x, up.top + up.height * 30 / PAW[1], 560)
            if pressed and not is_last:
                ring = Picture("show/knock")
                yield Place(("knock", side), ring, pad, Layer.PIECES + 6, fixed=True, fade_in=0)
            elif has_knocked and not pressed:
                mark = Picture("show/paw-print")
                yield Place(("print", side), mark, pad.scaled(0.5), Layer.PIECES + 4, fixed=True)

    def cue(self) -> None:
        if self.step == len(self.steps) - 1:
            self.stage.say(self.stage.words("demo.come"))
            for side in (-1, 1):
                self.table.burst("icons/heart", self.where(("paw", side)), 4, 1200, 100)
        elif sides := self._on_the_glass[self.step]:
            self.table.play("glass", self.where(("paw", sides[0])))
        elif not self.step:
            self.table.play("meow")


class BoxOpens(Act):
    """It rattles, its lid flies off, and out they all come."""

    steps = (0.7, 0.5, 0.5, 0.45, 2.6)
    _RATTLING, _LID_OFF, _OUT = (1, 2), 3, 4

    def __init__(self, slot: Slot, game: str, show: Show) -> None:
        super().__init__(slot)
        self._game, self._show, self.music = game, show, show.music
        self._cast = slot.random.sample(show.cast, min(4, len(show.cast)))

    def backdrop(self) -> Look:
        return Backdrop(self._show.backdrop)

    def at(self, step: int, room: Box) -> Iterator[Place]:
        lid = Box(*room.centre, *_BOX).scaled(1.35)
        away = lid.moved(0, -self.area.height)
        yield Place(
            "lid", box_of(self, self._game), away if step >= self._LID_OFF else lid, Layer.AIR,
            rise=7,
        )  # fmt: skip
        tray = lid.scaled(0.9).moved(-0.03 * lid.width, 0.02 * lid.height)
        yield Place("tray", Picture(self.stage.games[self._game].tray, "stretch"), tray, rise=7)
        across = min(380, (room.width - self._show.cast_height) / 2)
        for index, puppet in enumerate(self._cast if step >= self._OUT else ()):
            side, row = index % 2 * 2 - 1, index // 2 * 2 - 1
            box = Box.square(room.x + side * across, room.y + row * 250, self._show.cast_height)
            yield Place(
                puppet, Puppet(puppet), box, Layer.PIECES + 5, rise=6, hops=True, delay=0.1 * index,
                start=box.centred(room.centre), mood=Mood.DELIGHTED,
            )  # fmt: skip

    def cue(self) -> None:
        if self.step in self._RATTLING:
            self.table.pieces.placed["lid"].hop.speed = 900.0 * (not self.table.kit.calm)
            self.table.pieces.placed["lid"].wake()
            self.table.play("wood-knock")
        elif self.step == self._OUT:
            self.table.play("leap")
            self.table.burst("icons/star", self.room.centre, 14, 1200, 90)
        elif not self.step:
            self.stage.say(self.stage.words.name(self._game))
