"""Where the scenes lead on an unattended kiosk. Nothing of a visitor is ever written down."""

from collections.abc import Callable, Sequence
from datetime import datetime
from pathlib import Path
from random import Random

from game.core.options import Given
from game.core.seats import Seat
from game.host.host import Host
from game.host.live_match import AnyMatch
from game.host.opening import new_match
from game.shell.directors.demo import Demo
from game.shell.directors.staff import LongHold, OperatorSheet, PinPad
from game.shell.directors.tutorial import Coach
from game.shell.directors.welcome import Closed, StillThere
from game.shell.playing.match_scene import MatchScene, table_for
from game.shell.stack import Scene
from game.shell.stage import Stage
from game.shell.unboxing import unbox
from game.shell.visitors.welcome import Welcome
from game.storage.kiosk_config import KioskConfig
from game.storage.plays import count_play
from game.table.geometry import Point
from game.table.input.inputs import Input, Move, is_deliberate


class Kiosk(Scene):
    is_public = True

    def __init__(
        self,
        stage: Stage,
        config: KioskConfig,
        now: Callable[[], datetime] = datetime.now,
        random: Random | None = None,
    ) -> None:
        super().__init__(stage.kit)
        self._stage, self._config, self._now, self._random = stage, config, now, random or Random()
        self._volume = config.volume
        self._hold = LongHold()
        self._idle = self._uptime = 0.0
        self.demo: Demo | None = None
        self.matches_begun = 0

    def begin(self) -> None:
        """The demo, or the closed sign."""
        stage, config, now = self._stage, self._config, self._now()
        stage.kit.steering.clear()
        stage.forget_comforts()
        stage.cursor.hide()
        if not config.is_open(now):
            self._show(Closed(stage, config.next_opening(now), self._random))
            return
        self.demo = Demo(stage, config.games, self._wake, self._random, self._welcome())
        stage.direct(self.demo, self)
        stage.kit.sound.master = 0.0 if config.silent_demo else self._volume

    def home(self) -> None:
        self._show(self._welcome())

    def start(self, match: AnyMatch, *, dealt: bool = True) -> None:
        stage = self._stage
        self.matches_begun += 1
        count_play(stage.folders.plays, self._now().date())
        self._show(table_for(stage, Host(match), dealt, Coach(stage, match)), match.game.name)

    def set_up(self, game: str) -> None:
        self.home()

    def learn(
        self, game: str, seats: Sequence[Seat], options: Given, then: Callable[[], object]
    ) -> None:
        then()

    def open(self, path: Path) -> None:
        """A file dropped on a kiosk is ignored."""

    def replay(self, match: AnyMatch) -> None:
        self.home()

    def close_window(self) -> None:
        """Only staff can end a kiosk."""

    def recover(self, log: Path | None) -> None:
        self.begin()

    def handle(self, event: Input) -> bool:
        self._hold.see(event, self._stage.kit.sprites.screen)
        if is_deliberate(event) or (isinstance(event, Move) and event.pointer.kind == "touch"):
            self._idle = 0.0
        return False

    def update(self, seconds: float) -> None:
        stage, scenes = self._stage, self._stage.stack.scenes
        self._uptime += seconds
        self._idle += seconds
        if self._hold.is_complete(seconds) and not isinstance(scenes[-1], PinPad):
            if self.demo:
                self.home()
            stage.stack.push(PinPad(stage, self._config.pin, self._admit, self._random))
        elif self.demo or (isinstance(scenes[-1], Closed)):
            if self._config.is_open(self._now()) != bool(self.demo):
                self.begin()
        elif self._idle > self._config.idle_seconds and not isinstance(scenes[-1], StillThere):
            self._idle = 0.0
            if isinstance(scenes[0], MatchScene) and not scenes[0].match.over:
                stage.stack.uncover()  # the next visitor must not find a staff page
                stage.stack.push(StillThere(stage, self._config.countdown_seconds, self.begin))
            else:
                self.begin()

    def _welcome(self) -> Welcome:
        return Welcome(self._stage, self._config.games, self._begin_game)

    def _wake(self, point: Point) -> None:
        welcome = self._welcome()
        welcome.finger = point
        self._show(welcome)

    def _show(self, scene: Scene, from_the_box_of: str = "") -> None:
        stage, self.demo, self._idle = self._stage, None, 0.0
        stage.direct(self)
        stage.kit.sound.master = self._volume
        unbox(stage, from_the_box_of, scene)

    def _begin_game(self, game: str, people: int, short: bool) -> None:
        games, seed = self._stage.games, self._random.randrange(10**9)
        terms = games[game].scenes().visit(people, short, self._random)
        self.start(new_match(games, game, terms.seats, seed, terms.options))

    def _admit(self) -> None:
        self._stage.stack.push(
            OperatorSheet(self._stage, self._uptime, self._volume, self._set_volume)
        )

    def _set_volume(self, volume: float) -> None:
        self._volume = self._stage.kit.sound.master = volume
