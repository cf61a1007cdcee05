"""What the waking touch finds under it. It is a toy, so nothing is chosen and nothing can fail."""

from collections.abc import Callable, Iterator

from game.shell.show.act import Slot
from game.shell.stack import Scene
from game.table.drawing.looks import Backdrop, Picture, Puppet
from game.table.drawing.materials import Note
from game.table.geometry import Box, Point
from game.table.input.inputs import Input, Move, Press, Push, Verb
from game.table.motion.acting import Mood
from game.table.motion.place import Place
from game.table.theme import Layer

# It leads on once it is left alone for this long, sooner after enough finds, and at the latest.
_LEFT_ALONE, _AFTER_ENOUGH, _AT_LATEST = 2.4, 1.0, 10.0
_ENOUGH = 3
_STEP = 300.0
_ARROWS = {Verb.LEFT: (-1, 0), Verb.RIGHT: (1, 0), Verb.UP: (0, -1), Verb.DOWN: (0, 1)}


class Plaything(Scene):
    # A key under `demo.`.
    caption: str

    def __init__(self, slot: Slot) -> None:
        super().__init__(slot.stage.kit)
        self.stage, self.random = slot.stage, slot.random
        self.finger, self.finds = self.area.centre, 0
        self._then: Callable[[Point], object] = tuple
        self._clock = self._still_for = 0.0

    @property
    def busy(self) -> bool:
        return True

    def take_up(self, finger: Point, then: Callable[[Point], object]) -> None:
        """`then` is told where the finger last was."""
        self.finger, self._then = finger, then

    def toys(self, area: Box) -> Iterator[Place]:
        raise NotImplementedError

    def play(self, seconds: float) -> None:
        raise NotImplementedError

    def lay_out(self, area: Box) -> Iterator[Place]:
        yield from self.toys(area)
        words = Note(self.stage.words(f"demo.{self.caption}"), 52, lines=2)
        yield Place("caption", words, Box(area.x, 66, 1000, 96), Layer.CONTROLS, rise=4)

    def surfaced(self) -> None:
        self.stage.say(self.stage.words(f"demo.{self.caption}"))

    def handle(self, event: Input) -> bool:
        if isinstance(event, Press | Move):
            self._move_to(event.point)
        elif isinstance(event, Push) and event.down and event.verb in _ARROWS:
            across, down = _ARROWS[event.verb]
            self._move_to(Box(*self.finger, 0, 0).moved(across * _STEP, down * _STEP).centre)
        elif isinstance(event, Push) and event.down:
            self._then(self.finger)
        return True

    def update(self, seconds: float) -> None:
        self._clock += seconds
        self._still_for += seconds
        self.play(seconds)
        wait = _AFTER_ENOUGH if self.finds >= _ENOUGH else _LEFT_ALONE
        if self._still_for > wait or self._clock > _AT_LATEST:
            self._then(self.finger)

    def _move_to(self, point: Point) -> None:
        self.finger, self._still_for = Box(*point, 0, 0).kept_inside(self.area).centre, 0.0
        self.table.life.centre_of_attention = self.finger
        self.refresh()


class Wool(Plaything):
    """A ball of wool, which the cat chases."""

    music = "shelf"
    caption = "wool"
    _BALL, _CAT, _CROUCHES = 280.0, 416.0, 0.35

    def __init__(self, slot: Slot) -> None:
        super().__init__(slot)
        # Where the cat last pounced, and for how long it has eyed the ball since that moved.
        self._pounced: Point | None = None
        self._eyed_for, self._has_it = 0.0, False

    def toys(self, area: Box) -> Iterator[Place]:
        yield Place("backdrop", Backdrop("show/sunburst"), area, Layer.BACKDROP, fixed=True)
        ball = Box.square(*self.finger, self._BALL)
        yield Place("wool", Picture("show/wool"), ball, Layer.PIECES + 1, rise=7, fixed=True)
        x, y = self._pounced or (area.width - self.finger[0], area.bottom - 300)
        cat = Box.square(x + (250 if x < area.x else -250), y - 70, self._CAT).kept_inside(area)
        mood = Mood.DELIGHTED if self._has_it else Mood.CONTENT
        yield Place("cat", Puppet("cat/sit"), cat, rise=6, hops=True, mood=mood)

    def play(self, seconds: float) -> None:
        is_far = not self._pounced or Box(*self._pounced, 0, 0).distance(self.finger) > 90
        self._eyed_for = self._eyed_for + seconds if is_far else 0.0
        cat = self.table.pieces.placed["cat"]
        if self._eyed_for > self._CROUCHES:
            self._pounced, self._has_it = self.finger, False
            self.table.play("hop", self.finger)
            self.refresh()
        elif not (is_far or self._has_it) and cat.box.scaled(0.2).contains(cat.home):
            self._has_it, self.finds = True, self.finds + 1
            self.table.play("meow", self.finger)
            self.table.burst("icons/heart", (cat.box.x, cat.box.top), 8, 800, 80)
            self.refresh()
