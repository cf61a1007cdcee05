"""The games playing themselves, live, with captions that teach."""

from collections.abc import Callable, Iterator, Sequence
from random import Random

from game.core.seats import Seat
from game.games.listed import NIGHT, PURRFECT
from game.games.night.rules import view as night
from game.games.night.scene.presenter import NightScene
from game.games.purrfect.content.options import SIDES
from game.games.purrfect.rules import view as purrfect
from game.host.host import Host
from game.host.live_match import Match
from game.shell.bar import Control, Prompt
from game.shell.bar_room import between_controls
from game.shell.directors.games import table_for
from game.shell.playing.match_scene import Asking, MatchScene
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

_SHOW_SECONDS = {PURRFECT: 36.0, NIGHT: 46.0}
_BECKON_SECONDS = 1.8
_PEEKING_GHOSTS = (2, 3, 4)
_LEVELS = ("medium", "easy", "medium", "easy")
_NIGHT_CAPTIONS = {night.Phase.PLACE: "guess"}


class Demo(Scene):
    """A director, and the guide of each match that it shows."""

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
        self._peeked_on: int | None = None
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

    def lesson(self, asking: Asking) -> None:
        return None

    def controls(self) -> list[Control]:
        return []

    def ended(self, results: Callable[[], ResultsSheet]) -> ResultsSheet | None:
        self._shown_for = max(_SHOW_SECONDS.values())
        return None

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
        if self._shown_for >= _SHOW_SECONDS[scene.match.game] and scene.moments.caught_up:
            self.scene = self._next_show()
            return
        if isinstance(scene, NightScene):
            self._peek(scene)
        if (caption := self._stage.words(f"demo.{_caption_key(scene)}")) != self._caption:
            self._caption = caption
            self._stage.kit.sound.say(caption, interrupts=False)
            scene.refresh()

    def _next_show(self) -> MatchScene:
        game, visit = self._games[self.shows % len(self._games)], self.shows // len(self._games)
        self.shows += 1
        self._shown_for, self._caption, self._peeked_on = 0.0, "", None
        random = self._random
        seats = [
            Seat(bot=level) for level in _LEVELS[: random.randint(3, 4) if game == PURRFECT else 3]
        ]
        options = (
            {"side": SIDES[visit % 2], "target": 7}
            if game == PURRFECT
            else {"face_up": random.choice((0, 3))}
        )
        host = Host(Match.new(game, seats, random.randrange(10**9), **options))
        _skip_ahead(host, random.randint(2, 4) if game == PURRFECT else random.randint(0, 2))
        scene = table_for(self._stage, host, dealt=not host.match.moves, guide=self)
        scene.bot_speed = 1.35
        self._stage.stack.show(scene)
        if self._next_scene:
            warm(self._next_scene.lay_out(self.area), self._stage.kit.sprites)
        return scene

    def _peek(self, scene: NightScene) -> None:
        view, ghosts = scene.view, [scene.table.ghost(number) for number in _PEEKING_GHOSTS]
        if view.phase is night.Phase.LOOK and view.masks_work and self._peeked_on != view.day:
            self._peeked_on, scene.wearing = view.day, False
            scene.refresh()
            for seat, store in enumerate(view.heroes):
                ghosts[seat].colour, ghosts[seat].speed = scene.people[seat].colour, 1 - 0.14 * seat
                ghosts[seat].perform(scene.peek(ghosts[seat], store), scene.place_of(seat))
        scene.bots_wait = any(ghost.busy for ghost in ghosts)


def _skip_ahead(host: Host, rounds: int) -> None:
    """To the start of a later round or look, where there is more to see."""
    match = host.match
    while not match.over:
        view = match.view(None)
        if (
            view.round > rounds
            if match.game == PURRFECT
            else view.day >= rounds and view.phase is night.Phase.LOOK
        ):
            return
        host.play(host.bot_move() or match.legal()[0])


def _caption_key(scene: MatchScene) -> str:
    phase = scene.view.phase
    if isinstance(phase, night.Phase):
        return _NIGHT_CAPTIONS.get(phase, phase)
    return "action" if scene.view.effects or phase is purrfect.Phase.DRAW else str(phase)
