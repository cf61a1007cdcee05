"""The loop: input, time, drawing, and getting up again after an exception."""

import gc
import signal
import sys
import time
from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path

import pygame
from msgspec import Struct
from msgspec.structs import astuple

from game import __version__, paths
from game.files.pictures import read_picture
from game.shell.desktop import IN_SIGHT, Desktop
from game.shell.game import Games
from game.shell.overhead import Overhead
from game.shell.pace import NAP_AFTER, Clock, Pace
from game.shell.stage import Routes, Stage
from game.shell.tongues import Tongues
from game.storage.crashes import write_crash_log
from game.storage.placement import Placement, read_placement, write_placement
from game.storage.settings import SettingsStore
from game.table.drawing.art import Art
from game.table.drawing.compositor import Compositor, foil_filter
from game.table.drawing.head_start import drop_the_unused
from game.table.drawing.memory import return_large_blocks
from game.table.drawing.painter import Need
from game.table.drawing.right_of_way import FRAME_UNDER_WAY
from game.table.drawing.sprites import Sprites
from game.table.drawing.surfaces import Size
from game.table.drawing.window import open_window
from game.table.input.devices import Devices
from game.table.input.inputs import Input, Push, Verb
from game.table.sound.player import Sound
from game.table.table import Kit
from game.text.lettering import Lettering
from game.text.words import NameSet

TITLE = "Paws & Masks"
_RARELY = 1000  # in Python's searches of younger objects
_CRASHES_BEFORE_GIVING_UP, _CRASH_MEMORY_SECONDS = 4, 5.0
_ENDINGS = (signal.SIGTERM, signal.SIGINT)


class Options(Struct, frozen=True, kw_only=True):
    """`fullscreen` and `language` follow the settings if they are None."""

    size: Size | None = None
    fullscreen: bool | None = None
    mute: bool = False
    names: NameSet = "rulebook"
    language: str | None = None
    data_dir: Path | None = None
    real_masks: bool = False
    keeps_settings: bool = True
    keeps_window: bool = False
    paints_in_background: bool = True


class App:
    def __init__(self, games: Games, options: Options, routes: Callable[[Stage], Routes]) -> None:
        return_large_blocks()
        folders = paths.UserFolders(options.data_dir)
        store = SettingsStore(folders.settings if options.keeps_settings else None, games)
        self._setting_was_fullscreen = store.current.fullscreen
        usual = store.current.fullscreen and options.size is None
        self._window_file = folders.window if options.keeps_window else None
        left_at = self._window_file and read_placement(self._window_file)
        self.window = open_window(
            TITLE,
            options.size,
            usual if options.fullscreen is None else options.fullscreen,
            pygame.Rect(astuple(left_at)) if left_at else None,
        )
        self.devices = Devices()
        self.compositor = Compositor()
        art = Art(paths.assets() / "art", read_picture)
        tongues = Tongues(games, folders.languages, options.names, options.language)
        lettering = Lettering([*paths.font_files().values(), *tongues.fonts])
        sprites = Sprites(art, lettering, options.paints_in_background)
        sprites.fit(self.window.surface.get_size())
        sound = Sound(paths.assets() / "sound", not options.mute, options.paints_in_background)
        self.kit = Kit(sprites, sound)
        self.stage = Stage(games, self.kit, tongues, store, folders, self.devices.pads)
        self.stage.real_masks_for_now = options.real_masks
        self.stage.stack.keep_over_all(Overhead(self.stage.stack, self.kit))
        self.stage.go = routes(self.stage)
        self.pace, self._started_up = Pace(sprites.painter), False
        self._the_rest: Future[None] | None = None
        self._desktop = Desktop(self.window, self.stage)
        self._last_drawing_took = 0.0
        self._crashes: list[float] = []
        self.stage.tell_of_a_bad_language()
        if store.damage:
            self.stage.notices.show(
                self.stage.words("notice.settings-set-aside", cause=store.damage)
            )
        # The painting thread must hand the interpreter back well within a frame.
        sys.setswitchinterval(0.0003)
        gc.freeze()  # the modules never die, and need not be searched for garbage

    def run(self, clock: Clock = time, each_frame: Callable[[], object] = tuple) -> None:
        # SDL would report SIGTERM as a request to close the window, which a kiosk ignores.
        usual = {each: signal.signal(each, lambda *_: self.stage.quit()) for each in _ENDINGS}
        try:
            self._loop(clock, each_frame)
        finally:
            for each, handler in usual.items():
                signal.signal(each, handler)

    def _loop(self, clock: Clock, each_frame: Callable[[], object]) -> None:
        last = clock.monotonic()
        while not self.stage.wants_to_quit:
            began = clock.monotonic()
            self.guarded_frame(began - last)
            each_frame()
            last = began
            self.pace.wait(began, clock)

    def guarded_frame(self, seconds: float) -> None:
        try:
            self.frame(seconds)
        except Exception as error:
            self._recover(error)

    def frame(self, seconds: float) -> None:
        with FRAME_UNDER_WAY:
            self.step(seconds)
            if not self._desktop.minimised:
                self.draw()

    def step(self, seconds: float) -> None:
        self.kit.manners.now += seconds
        events = pygame.event.get()
        seconds = self.pace.step_for(seconds, bool(events))
        self._follow_window()
        self.stage.stack.prepare()
        for event in events:
            self._handle(event)
        if not self._started_up:
            self._start_up()
        elif not self.stage.stack.busy or self.kit.manners.now > NAP_AFTER:
            self._have_the_rest_loaded()
        self._desktop.step()
        self.stage.watch_the_disk(seconds)
        self.stage.errands.step()
        if not self._desktop.minimised:
            self.stage.stack.step(seconds)
            self.kit.sound.step(seconds, not self.stage.stack.busy, self.pace.is_asleep)
            self.stage.narrator.step(seconds)
        self.pace.passed(seconds, self.stage.stack.busy, self._desktop.minimised)
        self.devices.set_typing(self._desktop.text_field)

    def draw(self) -> None:
        self._follow_window()
        screen = self.window.surface
        self.kit.sprites.begin_frame(self._last_drawing_took)
        items, began = self.stage.stack.items(screen), time.perf_counter()
        self.window.present(self.compositor.draw(screen, items))
        self._last_drawing_took = time.perf_counter() - began

    def close(self) -> None:
        self.stage.stack.clear()
        self.stage.keeper.catch_up()
        if self._window_file and (place := self.window.placement):
            write_placement(self._window_file, Placement(*place))
        self.stage.errands.close()
        self.stage.thinker.close()
        self.kit.sprites.close()
        self.kit.sound.close()
        self.window.close()

    def _start_up(self) -> None:
        """Done while the first scene is being painted."""
        self._started_up = True
        self.kit.sound.start()
        self.devices.pads.start()
        self.window.set_icon(self.kit.sprites.art.scaled("app/icon", (128, 128)))

    def _have_the_rest_loaded(self) -> None:
        painter = self.kit.sprites.painter
        if painter.in_background and (self._the_rest is None or self._the_rest.cancelled()):
            self._the_rest = painter.order(self._load_the_rest, Need.AHEAD)

    def _load_the_rest(self) -> None:
        """What the first screen did without, so that no later frame waits for an import."""
        drop_the_unused()
        for game in self.stage.games.values():
            game.scenes()
        foil_filter()
        # A search of all objects takes a whole frame, so it is left to the changes of scene.
        gc.set_threshold(*gc.get_threshold()[:2], _RARELY)

    def _handle(self, event: pygame.Event) -> None:
        stage, sprites = self.stage, self.kit.sprites
        self._desktop.see(event)
        if event.type == pygame.DROPFILE:
            stage.go.open(Path(event.file))
        elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, *IN_SIGHT):
            self.compositor.forget()
        else:
            per_point = self.window.pixels_per_point / sprites.unit
            for each in self.devices.translate(
                event, sprites.screen, per_point, self.kit.manners.now
            ):
                self._give(each)

    def _give(self, event: Input) -> None:
        if not self._desktop.admits(event):
            return
        self.pace.touched()
        wants_fullscreen = isinstance(event, Push) and event.verb is Verb.FULLSCREEN and event.down
        if wants_fullscreen and not self.stage.go.is_public:
            self.window.set_fullscreen(not self.window.fullscreen)
            self.stage.change(fullscreen=self.window.fullscreen)
        else:
            self.stage.stack.handle(event)

    def _follow_window(self) -> None:
        wanted = self.stage.settings.fullscreen
        if wanted != self._setting_was_fullscreen:
            self._setting_was_fullscreen = wanted
            self.window.set_fullscreen(wanted)
        size = self.window.surface.get_size()
        if size != self.kit.sprites.size:
            self.compositor.forget()
            self.stage.fit(size)

    def _recover(self, error: Exception) -> None:
        now = self.kit.manners.now
        self._crashes = [when for when in self._crashes if now - when < _CRASH_MEMORY_SECONDS] + [
            now
        ]
        if len(self._crashes) >= _CRASHES_BEFORE_GIVING_UP:
            raise error
        log = write_crash_log(self.stage.folders.logs, error, __version__)
        self.stage.stack.clear()
        self.kit.sprites.forget()
        self.window.surface.set_clip(None)
        self.compositor.forget()
        self.stage.go.recover(log)
