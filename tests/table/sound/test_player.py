import pygame
import pytest

from scripts.matches import NIGHT, PURRFECT, new_match


def play_a_little(game):
    match = game.start(new_match(PURRFECT, 2, 1)).match
    for _ in range(3):
        game.rest()
        game.mouse.play(match.legal()[0])
    return match.moves


def test_without_a_sound_device_play_goes_on_in_silence(launch, monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    game = launch(mute=False)
    assert play_a_little(game) == 3
    assert not game.app.kit.sound.working


def test_sound_returns_with_a_device_that_went_away(launch, monkeypatch):
    game = launch(mute=False)
    game.frame()
    assert game.app.kit.sound.working and pygame.mixer.music.get_busy()
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    assert play_a_little(game) == 3
    assert not game.app.kit.sound.working
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    pygame.event.post(pygame.Event(pygame.AUDIODEVICEADDED, which=0, iscapture=0))
    game.frame()
    assert pygame.mixer.music.get_busy()


def test_a_prompt_is_spoken_and_each_volume_is_its_own(launch):
    game = launch(mute=False)
    game.stage.change(music=0.0, voice=0.5)
    game.start(new_match(NIGHT, 2, 1))
    voice = pygame.mixer.Channel(0)
    assert voice.get_busy() and voice.get_volume() == pytest.approx(0.5, abs=0.01)
    assert not pygame.mixer.music.get_busy()
