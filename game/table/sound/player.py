"""Effects, music and the recorded voice. Without a sound device, all of it is silent."""

import math
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from random import Random

import pygame

from game.table.sound.speech import Speech
from game.text.words import Phrase

_TAKES = 3
_VOICE_CHANNEL = 0
_MUSIC_UNDER_VOICE = 0.45
_SHORTEST_GAP, _TUNE_FADES_SECONDS = 0.05, 0.5
# Without a device SDL reports no new one, so it is asked again. With ALSA a refusal takes a tenth
# of a second, so the asking waits a while for a table at rest.
_RETRY_SECONDS, _WAIT_FOR_REST = 2.0, 5.0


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
    """`master` scales the three volumes; each runs from 0 to 1."""

    def __init__(self, folder: Path, enabled: bool, in_background: bool = False) -> None:
        self._folder, self._enabled = folder, enabled
        self.working = self.talking = False
        self.master = self.music_volume = self.effects_volume = self.voice_volume = 1.0
        self._random = Random(0)
        self._tune = self._playing = ""
        self._level, self._left = -1.0, 1.0
        self._now = self._retry_at = 0.0
        self._last_played: dict[str, float] = {}
        self._to_say = Speech(in_background)
        self._load = lru_cache(maxsize=64)(pygame.mixer.Sound)

    def start(self) -> None:
        if self._enabled and not self.working:
            self._retry_at = self._now + _RETRY_SECONDS
            self._load.cache_clear()
            self._to_say.stop()
            pygame.mixer.quit()
            with self._forgiving():
                # SDL then spreads our two channels over however many speakers there are.
                pygame.mixer.init(44100, -16, 2, 1024, None, pygame.AUDIO_ALLOW_FREQUENCY_CHANGE)
                pygame.mixer.set_num_channels(16)
                pygame.mixer.set_reserved(1)
                self.working, self._playing, self._level = True, "", -1.0
            if not self.working and pygame.display.get_init():
                # A device that is listed but will not open was just announced, and would be again.
                pygame.event.clear(pygame.AUDIODEVICEADDED, pump=False)

    def close(self) -> None:
        self._to_say.stop()

    def lose_device(self) -> None:
        """SDL would go on playing into nothing, so the next step looks for another."""
        self.working, self._retry_at = False, -math.inf

    def pause(self, paused: bool) -> None:
        if self.working:
            with self._forgiving():
                for part in (pygame.mixer, pygame.mixer.music):
                    part.pause() if paused else part.unpause()

    def play(self, name: str, across: float = 0.5) -> None:
        """`across` is where it happens, from 0 at the left to 1 at the right."""
        volume = self.master * self.effects_volume
        if not self.working or not volume:
            return
        if self._now - self._last_played.get(name, -1.0) < _SHORTEST_GAP:
            return
        self._last_played[name] = self._now
        with self._forgiving():
            file = self._folder / "effects" / f"{name}-{self._random.randint(1, _TAKES)}.ogg"
            effect = self._load(file)
            # Not the channel's volume: pygame sets that by panning, which only stereo obeys.
            effect.set_volume(volume * self._random.uniform(0.85, 1.0))
            if channel := effect.play():
                channel.set_volume(min(1, 1.6 - across * 1.2), min(1, 0.4 + across * 1.2))

    def tune(self, name: str) -> None:
        self._tune = name

    def say(self, *sentences: str, interrupts: bool = True) -> None:
        """A sentence with no recording, such as a player's name, is passed over."""
        if not self.working:
            return
        if interrupts:
            self.hush()
        files = (each.sound_file for each in sentences if isinstance(each, Phrase))
        self._to_say.add(file for file in files if file and file.is_file())

    def hush(self) -> None:
        self._to_say.clear()
        if self.working:
            with self._forgiving():
                pygame.mixer.Channel(_VOICE_CHANNEL).stop()

    def step(self, seconds: float, at_rest: bool) -> None:
        self._now += seconds
        self.talking = False
        due = self._now >= self._retry_at + (0 if at_rest else _WAIT_FOR_REST)
        if due and self._enabled and self.master and not self.working:
            with _without_complaints():
                self.start()
        if not self.working:
            return
        with self._forgiving():
            voice = pygame.mixer.Channel(_VOICE_CHANNEL)
            if not voice.get_busy() and (sentence := self._to_say.next()):
                voice.play(sentence)
                voice.set_volume(self.master * self.voice_volume)
            self.talking = (voice.get_busy() or bool(self._to_say)) and self.voice_volume > 0
            level = self.master * self.music_volume * (_MUSIC_UNDER_VOICE if self.talking else 1.0)
            self._play_music(self._tune if level else "", level, seconds)

    def _play_music(self, tune: str, level: float, seconds: float) -> None:
        """One tune dies away before the next begins."""
        is_leaving = bool(tune and self._playing) and tune != self._playing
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
