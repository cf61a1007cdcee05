import pygame
import pytest

from game import paths
from game.text.lettering import Lettering
from scripts.matches import NIGHT, PURRFECT, new_match


def play_a_little(game):
    match = game.start(new_match(PURRFECT, 2, 1)).match
    for _ in range(3):
        game.rest()
        game.mouse.play(match.legal()[0])
    return match.moves


def test_mishap_14_without_a_sound_device_play_goes_on_in_silence(launch, monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    game = launch(mute=False)
    assert play_a_little(game) == 3
    assert not game.app.kit.sound.working


def test_mishap_14_the_sound_device_goes_away_and_comes_back(launch, monkeypatch):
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


@pytest.mark.parametrize("name", ["\0", "\u200b", "\U0010fffd", " \t"])
def test_a_name_that_no_font_can_draw_gives_way_to_the_portraits(game, name):
    assert not Lettering(paths.font_file()).can_draw(name)
    assert game.start(new_match(NIGHT, [name, "Яна {0}"])).people[0].name == "Fox"


@pytest.mark.parametrize("name", ["Яна {0} <b>", "محمد", "猫", "a\0b", "🙂", "x" * 200])
def test_any_name_can_be_drawn(game, name):
    scene = game.start(new_match(PURRFECT, [name, "Bo"]))
    game.picture()
    assert scene.people[0].name in (name, "Fox")


def test_two_bots_of_one_level_have_different_names(game):
    people = game.start(new_match(NIGHT, ["Ann", "bot:easy", "bot:easy"])).people
    assert [person.name for person in people] == ["Ann", "Baby Bot", "Baby Bot 2"]
    assert people[2].spoken == "Baby Bot"
