"""Where the scenes lead on an unattended kiosk. Nothing of a visitor is ever written down."""

from collections.abc import Callable, Sequence
from datetime import datetime
from pathlib import Path
from random import Random
from typing import NamedTuple

from game.core.errors import BadFile
from game.core.options import Given
from game.core.seats import Seat
from game.host.host import Host
from game.host.live_match import AnyMatch
from game.host.opening import new_match
from game.shell.directors.demo import Demo
from game.shell.directors.tutorial import Coach
from game.shell.directors.welcome import Closed, StillThere, Welcome
from game.shell.playing.match_scene import MatchScene, table_for
from game.shell.stack import Scene
from game.shell.staff.counter import PlayCounter
from game.shell.staff.desk import OperatorsFile
from game.shell.staff.doors import Doors
from game.shell.staff.entrance import Entrance
from game.shell.stage import Stage
from game.shell.unboxing import unbox
from game.storage.kiosk_config import KioskConfig
from game.table.geometry import Point
from game.table.input.inputs import Input, Move, is_deliberate


class Unchanging(NamedTuple):
    config: KioskConfig
    path: Path | None = None
    fault: BadFile | None = None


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
        self._stage, self._config, self._random = stage, config, random or Random()
        self.file: OperatorsFile = Unchanging(config)
        self.volume = config.volume
        self.doors = Doors(lambda: self.file.config, now)
        self.counter = PlayCounter(stage, now)
        self._entrance = Entrance(stage, self, self._random, self._stop_the_demo)
        self._idle = 0.0
        self.demo: Demo | None = None
        self.matches_begun = 0

    def begin(self) -> None:
        """The demo, or the closed sign."""
        stage, config, doors = self._stage, self._config, self.doors.state
        stage.kit.steering.clear()
        if not doors.is_open:
            self._show(Closed(stage, doors.until, self._random))
            return
        self.demo = Demo(stage, config.games, self._random, self._show, self._wake)
        stage.direct(self.demo, self)
        stage.kit.sound.master = 0.0 if config.silent_demo else self.volume

    def home(self) -> None:
        self._show(self._welcome())

    def start(self, match: AnyMatch, *, dealt: bool = True) -> None:
        stage = self._stage
        self.matches_begun += 1
        host = Host(match)
        self.counter.count(host)
        self._show(table_for(stage, host, dealt, Coach(stage, match)), match.game.name)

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
        if is_deliberate(event) or (isinstance(event, Move) and event.pointer.kind == "touch"):
            self._idle = 0.0
        return self._entrance.handle(event)

    def update(self, seconds: float) -> None:
        stage, scenes = self._stage, self._stage.stack.scenes
        self._idle += seconds
        self.counter.step()
        self._entrance.update(seconds)
        if self._entrance.in_use:
            self._idle = 0.0
        elif self.demo or (isinstance(scenes[-1], Closed)):
            if self.doors.is_open != bool(self.demo):
                self.begin()
        elif self._idle > self._config.idle_seconds and not isinstance(scenes[-1], StillThere):
            self._idle = 0.0
            if isinstance(scenes[0], MatchScene) and not scenes[0].match.over:
                stage.stack.uncover()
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
        stage.kit.sound.master = self.volume
        unbox(stage, from_the_box_of, scene)

    def _begin_game(self, game: str, people: int, short: bool) -> None:
        games, seed = self._stage.games, self._random.randrange(10**9)
        terms = games[game].scenes().visit(people, short, self._random)
        self.start(new_match(games, game, terms.seats, seed, terms.options))

    def _stop_the_demo(self) -> None:
        if self.demo:
            self.home()

    def set_volume(self, volume: float) -> None:
        self.volume = self._stage.kit.sound.master = volume
