"""Sound devices that come and go, and that have any number of speakers."""

import os
import sys
import time

import numpy as np
import pygame
import pytest

from game import paths
from game.table.sound.player import Sound
from scripts.driver import post


@pytest.fixture
def recording(tmp_path, monkeypatch):
    """SDL's disk driver writes what a device would play."""
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "sound.raw"))
    monkeypatch.setenv("SDL_DISKAUDIODELAY", "2")
    yield tmp_path / "sound.raw"
    pygame.mixer.quit()


@pytest.mark.parametrize("speakers", [1, 2, 6, 8])
def test_effects_obey_their_volume_on_any_speakers(recording, speakers, monkeypatch):
    def open_device(rate, size, channels, buffer, device=None, allowed=-1, init=pygame.mixer.init):
        theirs = allowed & pygame.AUDIO_ALLOW_CHANNELS_CHANGE
        init(rate, size, speakers if theirs else channels, buffer, device, 0)

    def loudest(volume):
        sound = Sound(paths.assets() / "sound", True)
        sound.start()
        sound.effects_volume = volume
        sound.play("shutter")
        while pygame.mixer.get_busy():
            time.sleep(0.01)
        pygame.mixer.quit()
        return np.abs(np.fromfile(recording, np.int16)).max()

    monkeypatch.setattr(pygame.mixer, "init", open_device)
    assert loudest(0.15) / loudest(1.0) == pytest.approx(0.15, abs=0.03)


def test_a_sound_device_that_appears_later_is_found_with_no_event(launch, monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    game = launch(mute=False)
    game.wait(5)
    assert not pygame.mixer.get_init()
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    pygame.event.set_blocked(pygame.AUDIODEVICEADDED)
    game.wait(2.2)
    pygame.event.set_allowed(pygame.AUDIODEVICEADDED)
    assert pygame.mixer.music.get_busy()


def test_when_the_sound_server_restarts_the_device_is_opened_again(launch, recording):
    game = launch(mute=False)
    recording.unlink()
    post(pygame.AUDIODEVICEREMOVED, which=1, iscapture=1)
    game.wait(3)
    assert not recording.exists()
    post(pygame.AUDIODEVICEREMOVED, which=1, iscapture=0)
    game.frame()
    assert recording.exists() and pygame.mixer.music.get_busy()


def test_without_a_device_it_is_asked_for_seldom_while_things_move_and_quietly(monkeypatch, capfd):
    def refuse(*_):
        asked.append(os.write(2, b"ALSA lib: no card"))
        raise pygame.error

    monkeypatch.setattr(pygame.mixer, "init", refuse)
    for at_rest, times in ((True, 35), (False, 10)):
        sound, asked = Sound(paths.assets() / "sound", True), []
        for _ in range(70):
            sound.step(1, at_rest)
        assert len(asked) == times
    assert sys.platform != "linux" or capfd.readouterr().err == ""


def test_a_device_that_will_not_open_is_not_asked_for_in_every_frame(launch, monkeypatch):
    def refuse(*_):
        asked.append(post(pygame.AUDIODEVICEADDED, which=0, iscapture=0))
        raise pygame.error

    asked = []
    monkeypatch.setattr(pygame.mixer, "init", refuse)
    launch(mute=False).wait(1)
    assert len(asked) == 1
