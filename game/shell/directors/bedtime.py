"""From a grown-up's "last game" to the next morning. Home asks it before each way to a match."""

from collections.abc import Iterator

from game.shell.bar import Prompt, speech_bubble
from game.shell.menus.bedroom import Bedroom
from game.shell.playing.match_scene import MatchScene
from game.shell.stack import Scene
from game.shell.stage import Stage
from game.table import theme
from game.table.drawing.looks import Puppet
from game.table.geometry import Box
from game.table.input.inputs import Input
from game.table.motion.place import Place
from game.table.theme import Layer
from game.table.widgets import Token

_SAYING_SECONDS = 5.0
_MOON = 50.0
# The moon lies by the first of these that a scene has.
_BESIDE = ("pause", "home", "settings")


class Bedtime(Scene):
    """A director. It takes no input, and lays only the moon and the cat's one word about it."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage.kit)
        self._stage, self._last_game = stage, stage.last_game
        self._has_told = self._last_game.is_called
        self._saying, self._saying_left = "", 0.0
        self._is_running = self._is_being_played = False
        self._said_in: Scene | None = None
        self._shown: list[Place] = []

    def room(self) -> Bedroom | None:
        """What stands in for the shelf, once the last game has been on the table."""
        return Bedroom(self._stage) if self._last_game.has_begun else None

    def allows_more(self) -> bool:
        """If not, the cat has answered. What is asked before the first frame is a grown-up's
        command line, and the set-up that it may have opened leads on to its match."""
        if not (self._last_game.has_begun and self._is_running):
            return True
        scene = self._stage.stack.scenes[0]
        if isinstance(scene, Bedroom):
            scene.murmur()
        elif self._is_being_played:
            self._say()
        elif isinstance(scene, MatchScene):
            self._stage.go.home()
        return not isinstance(scene, Bedroom | MatchScene)

    def give_back_the_game(self) -> None:
        """A fault of ours must not cost a child the last game."""
        if self._last_game.has_begun and self._is_being_played:
            self._last_game.call()

    def handle(self, event: Input) -> bool:
        return False

    def update(self, seconds: float) -> None:
        stage, last_game, scene = self._stage, self._last_game, self._stage.stack.scenes[0]
        self._is_running = True
        on_the_table = isinstance(scene, MatchScene) and not scene.policy.watched
        self._is_being_played = (
            isinstance(scene, MatchScene) and on_the_table and not scene.match.over
        )
        if last_game.has_lapsed:
            last_game.call_off()  # or a clock that was put back would come round to it again
            stage.stack.lay_out_again()
        if on_the_table and last_game.is_called and not last_game.has_begun:
            last_game.begin()
        self._saying_left = self._saying_left - seconds if scene is self._said_in else 0.0
        if self._saying_left <= 0:
            self._said_in = None
        if not last_game.is_called:
            self._has_told, self._saying_left = False, 0.0
            if isinstance(stage.stack.top, Bedroom):
                stage.go.home()
        elif not self._has_told and stage.stack.ready:
            self._has_told = True
            self._say()
        if (places := list(self.lay_out(self.area))) != self._shown:
            self._shown = places
            self.table.show(places)

    def lay_out(self, area: Box) -> Iterator[Place]:
        scenes = self._stage.stack.scenes
        if not (self._last_game.is_called and scenes) or isinstance(scenes[0], Bedroom):
            return
        placed = scenes[0].table.pieces.placed
        beside = next((placed[key].place.box for key in _BESIDE if key in placed), None)
        if beside and len(scenes) == 1:
            box = Box.square(beside.right + 2, beside.bottom - 6, _MOON).kept_inside(area)
            moon = Token("icons/moon", colour=theme.INDIGO, round=True)
            yield Place("moon", moon, box, Layer.CONTROLS + 1, -8, rise=3)
        if self._saying_left > 0:
            yield from self._lay_out_saying(area, scenes[-1])

    def _lay_out_saying(self, area: Box, top: Scene) -> Iterator[Place]:
        """The cat looks in from below, unless it is in the room already."""
        if there := top.table.pieces.placed.get("cat"):
            cat = there.place.box
        else:
            cat = Box.square(area.left + 130, area.bottom - 120, 220)
            yield Place("cat", Puppet("cat/sit"), cat, Layer.CONTROLS + 1, rise=6, speaks=True)
        bubble = Box(cat.x, cat.top - 128, 330, 250)
        prompt = Prompt(self._saying, "icons/bed")
        said = speech_bubble(prompt, bubble.kept_inside(area.inset(8)), cat, tuple)
        yield Place("saying", said.look, said.box, Layer.CONTROLS + 2, said.angle, rise=5)

    def _say(self) -> None:
        self._saying = self._stage.words(
            "shelf.this-is-the-last" if self._last_game.has_begun else "shelf.one-more"
        )
        self._saying_left, self._said_in = _SAYING_SECONDS, self._stage.stack.scenes[0]
        self._stage.say(self._saying)
