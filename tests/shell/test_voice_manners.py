"""When the voice speaks, and when it leaves the talking to the family."""

from collections import deque

import pytest
import soundfile

from game.core.seats import Seat
from game.games.night.rules.toys import HEROES
from game.games.night.scene.keys import THIEF, Hero
from game.games.purrfect.rules.commands import DrawCard
from game.games.purrfect.scene.keys import SpaceCard
from scripts.matches import NIGHT, PURRFECT, new_match, played_until
from scripts.talk_share import FIRST_MINUTE, play_briskly


class Room:
    """Stands in for the sound device, on the game's own clock."""

    def __init__(self, game, monkeypatch):
        self.sound, self.manners = game.app.kit.sound, game.app.kit.manners
        self.said, self.effects, self.tunes, self.talked = [], [], [], 0.0
        self._left = deque()
        for name in ("say", "step", "play", "tune"):
            monkeypatch.setattr(self.sound, name, getattr(self, name))

    def say(self, *sentences):
        self._left.clear()
        for each in (each for each in sentences if getattr(each, "recording", "")):
            self.said.append(each.key)
            self._left.append(soundfile.info(each.sound_file).duration)

    def step(self, seconds, at_rest, asleep):
        self.sound.talking = bool(self._left)
        if self._left:
            self.talked += seconds * (self.manners.now > FIRST_MINUTE)
            self._left[0] -= seconds
            if self._left[0] <= 0:
                self._left.popleft()

    def play(self, name, *_):
        self.effects.append(name)

    def tune(self, name):
        self.tunes += [name] * (self.tunes[-1:] != [name])

    def count(self, start):
        return sum(key.startswith(start) for key in self.said)


@pytest.fixture
def room(game, monkeypatch):
    return Room(game, monkeypatch)


def draw_for_a_while(game, match, moves=24):
    scene = game.start(match)
    for _ in range(moves):
        game.until(lambda: scene.moments.caught_up)
        game.wait(0.5)
        legal = match.legal()
        scene.play(DrawCard() if DrawCard() in legal else legal[-1])
    while match.view(None).phase != "take":
        scene.play(match.legal()[-1])
    game.until(lambda: scene.moments.caught_up)
    game.wait(2.5)


def test_in_brisk_play_it_speaks_a_quarter_of_the_time_at_most(game, room):
    play_briskly(game, 1)
    seconds = room.manners.now - FIRST_MINUTE
    assert seconds > 60 and 0.08 < room.talked / seconds <= 0.25
    assert room.count("prompt.take") - room.count("prompt.take-any") in (1, 2)
    chimes = sum(effect.startswith("turn-") for effect in room.effects)
    assert chimes > room.count("turn.") > 5
    assert {"turn.fox", "turn.fox~2"} <= set(room.said)
    game.until(lambda: game.top is not game.scene)
    assert room.tunes == ["purrfect-pick", "last-round", "shelf"]
    assert {"chirrup", "purr"} <= set(room.effects)


def test_it_explains_again_once_to_someone_who_hesitates(game, room):
    draw_for_a_while(game, new_match(PURRFECT, 3, 1))
    room.said.clear()
    game.wait(2)
    assert room.said == []
    game.wait(30)
    assert [key.partition(".")[0] for key in room.said] == ["turn", "prompt"]


def test_it_explains_again_to_someone_who_asks_or_errs(game, room):
    draw_for_a_while(game, match := new_match(PURRFECT, 3, 1))
    room.said.clear()
    game.mouse.tap("prompt")
    game.frame()
    assert room.count("prompt.take") == 1
    view, near = match.view(None), {getattr(each, "space", None) for each in match.legal()}
    far = next(space for space, card in enumerate(view.spaces) if card and space not in near)
    for _ in range(2):
        game.wait(0.6)
        game.mouse.tap(SpaceCard(far, view.spaces[far]))
        game.frame()
    assert room.said[-2:] == ["refusal.out-of-reach", "refusal.out-of-reach~2"]


def test_a_setting_brings_back_everything_in_several_wordings(game, room):
    game.stage.change(say_everything=True)
    draw_for_a_while(game, new_match(PURRFECT, 3, 1))
    assert room.count("prompt.take") > 8
    assert {"prompt.take", "prompt.take~2", "prompt.take~3"} <= set(room.said)
    assert game.stage.narrator.may_chat
    game.stage.change(say_everything=False)
    assert not game.stage.narrator.may_chat


def test_a_lesson_says_everything(game, room):
    game.stage.go.learn(PURRFECT, [Seat()] * 5, {}, tuple)
    game.rest()
    scene, asked, before = game.scene, 0, None
    while not scene.match.over:
        game.until(lambda: scene.moments.caught_up)
        game.frame()
        is_new, before = scene.presenter.asking() != before, scene.presenter.asking()
        assert room.count(("prompt.", "lesson.")) >= is_new, scene.match.moves
        room.said[:], asked = [], asked + 1
        scene.play(scene.match.legal()[0])
    assert asked > 12


def test_two_players_with_one_animal_are_not_called_by_it(game, room):
    seats = [Seat("Ann", "fox"), Seat("Bo", "fox")]
    draw_for_a_while(game, new_match(PURRFECT, seats, 1), 4)
    assert room.count("turn.anyone") == room.count("turn.") > 0


def play_the_night(game, **options):
    scene = game.start(new_match(NIGHT, 2, 1, **options))
    while not scene.match.over:
        game.until(lambda: scene.moments.caught_up, frame=0.1)
        game.frame()
        scene.play(scene.match.legal()[0])
    game.until(lambda: scene.moments.caught_up, frame=0.1)


def test_the_night_has_its_own_noises_and_its_music_follows_the_sky_and_the_danger(game, room):
    play_the_night(game)
    assert room.tunes[:3] == ["night-sight", "daytime", "night-sight"]
    assert room.tunes[-2:] == ["last-chance", "shelf"] and room.effects.count("alarm") == 1
    assert {"snicker", "grumble", "cat-hero"} <= set(room.effects)
    assert room.count("prompt.turn-tiles") <= 2 < game.scene.match.view(None).day


def test_real_masks_are_called_on_and_off_every_day(game, room):
    game.stage.real_masks_for_now = True
    play_the_night(game)
    days = game.scene.match.view(None).day
    assert room.count("prompt.real-day") == room.count("prompt.real-night") == days > 2


def test_each_character_answers_a_poke_in_its_own_way(game, room):
    game.start(played_until(NIGHT, lambda view: view.phase == "draw", seats=2))
    room.effects.clear()
    game.visit(*map(Hero, range(len(HEROES))), THIEF)
    game.frame()
    assert room.effects == ["cat-hero", "owl-hero", "lizard-hero", "snicker"]
