"""Where the scenes lead on an unattended kiosk. Nothing of a visitor is ever written down."""

from collections.abc import Callable, Sequence
from datetime import datetime
from pathlib import Path
from random import Random

from game.core.options import Given
from game.core.seats import Seat
from game.host.host import Host
from game.host.live_match import AnyMatch
from game.shell.directors.demo import Demo
from game.shell.directors.tutorial import Coach
from game.shell.playing.match_scene import MatchScene, table_for
from game.shell.show.plaything import Plaything
from game.shell.stack import Scene
from game.shell.staff.counter import PlayCounter
from game.shell.staff.doors import Doors
from game.shell.staff.entrance import Entrance
from game.shell.stage import Stage
from game.shell.unboxing import Unboxing, unbox
from game.shell.visitors.closed import Closed
from game.shell.visitors.how_many import HowMany
from game.shell.visitors.souvenir import is_celebrating
from game.shell.visitors.still_there import StillThere
from game.shell.visitors.welcome import Welcome
from game.storage.kiosk_config import KioskConfig
from game.storage.kiosk_file import KioskFile
from game.table.drawing.memory import return_free_pages
from game.table.geometry import Point
from game.table.input.inputs import Input, Move, is_deliberate

REREAD_SECONDS = 2.0


class Kiosk(Scene):
    is_public = True

    def __init__(
        self,
        stage: Stage,
        source: KioskFile | KioskConfig,
        now: Callable[[], datetime] = datetime.now,
        random: Random | None = None,
    ) -> None:
        super().__init__(stage.kit)
        self._stage, self._random = stage, random or Random()
        self.file = source if isinstance(source, KioskFile) else KioskFile.standing_for(source)
        # The one in effect. It catches up with the file between visitors.
        self.config = self.file.config
        self.volume = self.config.volume
        self.doors = Doors(lambda: self.config, now)
        self.counter = PlayCounter(stage, now)
        self._entrance = Entrance(stage, self, self._random, self._stop_the_show)
        self._idle = self._since_reading = 0.0
        self.demo: Demo | None = None
        stage.tongues.offer(self.config.languages)

    @property
    def has_a_game_on(self) -> bool:
        return isinstance(self._stage.stack.scenes[0], MatchScene | Unboxing)

    def begin(self) -> None:
        """The demo, or the closed sign."""
        stage = self._stage
        self._see_the_visitor_off()
        stage.cursor.hide()
        doors = self.doors.state
        if not doors.is_open:
            self._show(Closed(stage, doors.until, self.doors.now().date(), self._random))
            return
        self.demo = Demo(stage, self.config.games, self._random, self._show, self._wake)
        stage.direct(self.demo, self)
        stage.kit.sound.master = 0.0 if self.config.silent_demo else self.volume

    def home(self) -> None:
        self._wake(None)

    def start(self, match: AnyMatch, *, dealt: bool = True) -> None:
        """A game may be played out after closing time, but none begins."""
        if not self.doors.is_open:
            self.begin()
            return
        stage, host = self._stage, Host(match)
        stage.real_masks_for_now = self.config.real_masks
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

    def set_volume(self, volume: float) -> None:
        self.volume = self._stage.kit.sound.master = volume

    def handle(self, event: Input) -> bool:
        if is_deliberate(event) or (isinstance(event, Move) and event.pointer.kind == "touch"):
            self._idle = 0.0
        return self._entrance.handle(event)

    def update(self, seconds: float) -> None:
        self._idle += seconds
        self._since_reading += seconds
        if self._since_reading >= REREAD_SECONDS:
            self._since_reading = 0.0
            self.file.reread()
        self.counter.step()
        self._entrance.update(seconds)
        is_shut = isinstance(self._stage.stack.top, Closed)
        if self._entrance.in_use:
            self._idle = 0.0
            if not self.has_a_game_on:
                self._follow_the_file()
        elif self.demo or is_shut:
            if self.config is not self.file.config or self.doors.is_open == is_shut:
                self.begin()
        elif not (self.has_a_game_on or self.doors.is_open):
            self.begin()
        else:
            self._watch_for_absence()

    def _watch_for_absence(self) -> None:
        stage, scenes = self._stage, self._stage.stack.scenes
        is_kept_waiting = not stage.stack.ready or isinstance(scenes[0], Unboxing)
        if is_kept_waiting or is_celebrating(stage):
            self._idle = 0.0
        elif self._idle > self.config.idle_seconds and not isinstance(scenes[-1], StillThere):
            self._idle = 0.0
            if isinstance(scenes[0], MatchScene) and not scenes[0].match.over:
                stage.stack.uncover()
                seconds = self.config.countdown_seconds
                stage.stack.push(StillThere(stage, seconds, self.begin, self._greet_the_next))
            else:
                self.begin()

    def _see_the_visitor_off(self) -> None:
        self._stage.kit.steering.clear()
        self._stage.forget_comforts()
        self._follow_the_file()
        self._stage.speak(self._stage.tongues.offered[0])
        return_free_pages()

    def _follow_the_file(self) -> None:
        """A volume that staff chose, or names given as a flag, stand until their key is edited."""
        before, self.config = self.config, self.file.config
        if self.config.volume != before.volume:
            self.set_volume(self.config.volume)
        tongues = self._stage.tongues
        tongues.offer(self.config.languages)
        if self.config.names != before.names:
            tongues.names = self.config.names
            self._stage.speak(self._stage.words.language.code)

    def _greet_the_next(self) -> None:
        self._see_the_visitor_off()
        self.home()

    def _stop_the_show(self) -> None:
        if self.demo or isinstance(self._stage.stack.top, Plaything):
            self.home()

    def _wake(self, finger: Point | None) -> None:
        if not self.doors.is_open:
            self.begin()
            return
        welcome = Welcome(self._stage, self.config.games, self._ask_how_many)
        welcome.finger = finger
        self._show(welcome)

    def _ask_how_many(self, game: str) -> None:
        self._stage.stack.push(HowMany(self._stage, self.config, self._random, game))

    def _show(self, scene: Scene, from_the_box_of: str = "") -> None:
        stage, self.demo, self._idle = self._stage, None, 0.0
        stage.direct(self)
        stage.kit.sound.master = self.volume
        unbox(stage, from_the_box_of, scene)
