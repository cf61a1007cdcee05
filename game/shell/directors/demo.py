"""The games playing themselves, live, with captions that teach."""

from collections.abc import Callable, Iterator, Sequence
from random import Random

from game.core.rules import Setup, View
from game.host.host import Host
from game.host.opening import new_match
from game.shell.bar import Prompt
from game.shell.bar_room import between_controls
from game.shell.playing.match_scene import MatchScene, table_for
from game.shell.playing.policy import Policy
from game.shell.playing.results import ResultsSheet
from game.shell.stack import Scene
from game.shell.stage import Stage
from game.table import theme
from game.table.geometry import Box, Point
from game.table.input.inputs import Input, Press, Typed, is_deliberate
from game.table.motion.place import Place
from game.table.motion.portrayal import warm
from game.table.theme import Layer
from game.table.widgets import Token

_BECKON_SECONDS = 1.8
_PACE = 1.35


class Demo(Scene, Policy):
    """A director, and the policy of each match that it shows."""

    has_a_bar = True

    def __init__(
        self,
        stage: Stage,
        games: Sequence[str],
        wake: Callable[[Point], object],
        random: Random,
        next_scene: Scene | None = None,
    ) -> None:
        super().__init__(stage.kit)
        self._stage, self._games, self._wake, self._random = stage, games, wake, random
        self._next_scene = next_scene
        self.shows = 0
        self._shown_for = 0.0
        self._caption = ""
        self._showing_off = False
        self.scene = self._next_show()

    def lay_out_bar(self, area: Box) -> Iterator[Place]:
        words = self._stage.words
        # The invitation changes sides with every show, so that nothing burns in.
        on_left = self.shows % 2
        token = Box(222 if on_left else area.right - 222, 50, 410, 88)
        look = Token("icons/hand-press", words("demo.touch"), theme.BUTTER)
        yield Place("invitation", look, token, Layer.CONTROLS, rise=5, glow=theme.WHITE)
        if self._caption:
            box = between_controls(area, 5 * on_left, 5 * (1 - on_left))
            yield Place(
                "caption",
                Prompt(self._caption, "app/icon"),
                box,
                Layer.CONTROLS,
                rise=3,
                fixed=True,
            )

    def pace(self) -> float:
        return _PACE

    def holds_the_bots(self) -> bool:
        return self._showing_off

    def ended(self, results: Callable[[], ResultsSheet]) -> None:
        self._shown_for = self._show.seconds

    def handle(self, event: Input) -> bool:
        """Whatever wakes the game does nothing else."""
        if is_deliberate(event) or isinstance(event, Typed):
            point = event.point if isinstance(event, Press) else self.area.centre
            self.table.kit.manners.acted(point)
            self._wake(point)
        return True

    def update(self, seconds: float) -> None:
        scene = self.scene
        if not self._stage.stack.ready:
            return
        before, self._shown_for = self._shown_for, self._shown_for + seconds
        if before // _BECKON_SECONDS != self._shown_for // _BECKON_SECONDS:
            scene.table.nudge("invitation")
        if self._shown_for >= self._show.seconds and scene.moments.caught_up:
            self.scene = self._next_show()
            return
        self._showing_off = scene.presenter.shows_off()
        if (caption := self._show.caption(self._stage, scene.presenter.view)) != self._caption:
            self._caption = caption
            self._stage.kit.sound.say(caption, interrupts=False)
            scene.refresh()

    def _next_show(self) -> MatchScene[Setup, View]:
        stage, random = self._stage, self._random
        times_shown, turn = divmod(self.shows, len(self._games))
        game = self._games[turn]
        self.shows += 1
        self._shown_for, self._caption, self._showing_off = 0.0, "", False
        self._show = show = stage.games[game].scenes().show
        terms = show.terms(random, times_shown)
        match = new_match(stage.games, game, terms.seats, random.randrange(10**9), terms.options)
        host, rounds = Host(match), random.choice(show.openings)
        while not (match.over or show.has_played(match.view(None), rounds)):
            host.play(host.bot_move() or match.legal()[0])
        scene = table_for(stage, host, dealt=not match.moves, policy=self)
        stage.stack.show(scene)
        if self._next_scene:
            warm(self._next_scene.lay_out(self.area), stage.kit.sprites)
        return scene
