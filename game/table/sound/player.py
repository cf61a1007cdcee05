"""Effects, music and the recorded voice. Without a sound device, all of it is silent."""

import math
import os
import sys
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import contextmanager, suppress
from functools import lru_cache, partial
from pathlib import Path
from random import Random

import pygame

from game.text.words import Phrase

_TAKES = 3
_VOICE_CHANNEL = 0
_MUSIC_UNDER_VOICE = 0.45
_SHORTEST_GAP, _TUNE_FADES_SECONDS = 0.05, 0.5
# Without a device SDL reports no new one, so it is asked again. With ALSA a refusal takes a tenth
# of a second, so the asking waits a while for a table at rest.
_RETRY_SECONDS, _WAIT_FOR_REST = 2.0, 5.0
# While nothing changes, the mixer is left alone for this long.
_LOOK_IN_SECONDS = 1.0


@contextmanager
def _without_complaints() -> Iterator[None]:
    """ALSA prints eight lines for each refusal, which would fill a kiosk's log."""
    if sys.platform != "linux" or not sys.stderr:
        yield
        return
    with open(os.devnull, "wb") as nowhere, open(os.dup(2), "wb") as errors:
        os.dup2(nowhere.fileno(), 2)
        try:
            yield
        finally:
            os.dup2(errors.fileno(), 2)


class Sound:
    """`master` scales the three volumes; each runs from 0 to 1.

    SDL locks the mixer for as long as it decodes a sound, which can be several frames. So
    `in_background`, a thread makes every call to it, in order.
    """

    def __init__(self, folder: Path, enabled: bool, in_background: bool = False) -> None:
        self._folder, self._enabled = folder, enabled
        self.working = self.talking = False
        self.master = self.music_volume = self.effects_volume = self.voice_volume = 1.0
        self._random = Random(0)
        self._tune = self._playing = ""
        self._level, self._left = -1.0, 1.0
        self._now = self._retry_at = self._tended_at = 0.0
        self._last_played: dict[str, float] = {}
        self._to_say: deque[Path] = deque(maxlen=6)
        self._load = lru_cache(maxsize=64)(pygame.mixer.Sound)
        self._thread = ThreadPoolExecutor(1, "sound") if in_background else None
        self._jobs: deque[Future[None]] = deque()
        self._tended_for: object = None

    def start(self) -> None:
        if self._enabled and not self.working:
            self._retry_at = self._now + _RETRY_SECONDS
            self.close()
            self._load.cache_clear()
            pygame.mixer.quit()
            with self._forgiving():
                # SDL then spreads our two channels over however many speakers there are.
                pygame.mixer.init(44100, -16, 2, 1024, None, pygame.AUDIO_ALLOW_FREQUENCY_CHANGE)
                pygame.mixer.set_num_channels(16)
                pygame.mixer.set_reserved(1)
                self.working, self._playing, self._level = True, "", -1.0
                self._tended_for = None
            if not self.working and pygame.display.get_init():
                # A device that is listed but will not open was just announced, and would be again.
                pygame.event.clear(pygame.AUDIODEVICEADDED, pump=False)

    def close(self) -> None:
        """The mixer must not be closed under the thread."""
        wait(self._jobs)
        self._to_say.clear()

    def lose_device(self) -> None:
        """SDL would go on playing into nothing, so the next step looks for another."""
        self.working, self._retry_at = False, -math.inf

    def pause(self, paused: bool) -> None:
        for part in (pygame.mixer, pygame.mixer.music):
            self._do(part.pause if paused else part.unpause)

    def play(self, name: str, across: float = 0.5) -> None:
        """`across` is where it happens, from 0 at the left to 1 at the right."""
        volume = self.master * self.effects_volume
        if not self.working or not volume:
            return
        if self._now - self._last_played.get(name, -1.0) < _SHORTEST_GAP:
            return
        self._last_played[name] = self._now
        file = self._folder / "effects" / f"{name}-{self._random.randint(1, _TAKES)}.ogg"
        self._do(partial(self._play, file, volume * self._random.uniform(0.85, 1.0), across))

    def tune(self, name: str) -> None:
        self._tune = name

    def say(self, *sentences: str, interrupts: bool = True) -> None:
        """A sentence with no recording, such as a player's name, is passed over."""
        if not self.working:
            return
        if interrupts:
            self.hush()
        files = (each.sound_file for each in sentences if isinstance(each, Phrase))
        self._do(partial(self._to_say.extend, [file for file in files if file and file.is_file()]))
        self._tended_for = None

    def hush(self) -> None:
        self._do(self._stop_talking)

    def step(self, seconds: float, at_rest: bool, asleep: bool = False) -> None:
        """The music dies away while the table is `asleep`."""
        self._now += seconds
        due = self._now >= self._retry_at + (0 if at_rest else _WAIT_FOR_REST)
        if due and self._enabled and self.master and not self.working:
            with _without_complaints():
                self.start()
        self.talking &= self.working
        while self._jobs and self._jobs[0].done():
            self._jobs.popleft().result()
        wanted = "" if asleep else self._tune, self.master * self.music_volume
        is_settled = wanted == self._tended_for and not self.talking and self._left == 1
        since = self._now - self._tended_at
        if not self._jobs and (not is_settled or since >= _LOOK_IN_SECONDS):
            self._tended_for, self._tended_at = wanted, self._now
            self._do(partial(self._tend, *wanted, seconds))

    def _do(self, job: Callable[[], object]) -> None:
        def forgivingly() -> None:
            if self.working:
                with self._forgiving():
                    job()

        if self._thread and self.working:
            self._jobs.append(self._thread.submit(forgivingly))
        else:
            forgivingly()

    def _play(self, file: Path, volume: float, across: float) -> None:
        effect = self._load(file)
        # Not the channel's volume: pygame sets that by panning, which only stereo obeys.
        effect.set_volume(volume)
        if channel := effect.play():
            channel.set_volume(min(1, 1.6 - across * 1.2), min(1, 0.4 + across * 1.2))

    def _stop_talking(self) -> None:
        self._to_say.clear()
        pygame.mixer.Channel(_VOICE_CHANNEL).stop()

    def _tend(self, tune: str, level: float, seconds: float) -> None:
        voice = pygame.mixer.Channel(_VOICE_CHANNEL)
        has_more = voice.get_busy() or bool(self._to_say)
        self.talking = has_more and self.voice_volume > 0
        if self._to_say and not voice.get_busy():
            with suppress(pygame.error, OSError):  # someone's own recording may be damaged
                voice.play(pygame.mixer.Sound(self._to_say.popleft()))
                voice.set_volume(self.master * self.voice_volume)
        self._play_music(tune, level * (_MUSIC_UNDER_VOICE if self.talking else 1.0), seconds)

    def _play_music(self, tune: str, level: float, seconds: float) -> None:
        """One tune dies away before the next begins."""
        tune = tune if level else ""
        is_leaving = bool(level and self._playing) and tune != self._playing
        self._left = max(0.0, self._left - seconds / _TUNE_FADES_SECONDS) if is_leaving else 1.0
        level *= self._left
        if level != self._level:
            self._level = level
            pygame.mixer.music.set_volume(level)
        if tune != self._playing and not (is_leaving and self._left):
            self._playing = tune
            pygame.mixer.music.stop()
            if tune:
                pygame.mixer.music.load(self._folder / "music" / f"{tune}.ogg")
                pygame.mixer.music.play(-1, fade_ms=900)

    @contextmanager
    def _forgiving(self) -> Iterator[None]:
        try:
            yield
        except pygame.error:
            self.working = False
