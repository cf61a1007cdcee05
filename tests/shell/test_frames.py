"""What no frame may wait for, and how the loop rests."""

import threading

import pygame
import pytest

from game.games import GAMES
from game.host.albums import keep_match
from game.shell.album.book import Book
from game.shell.directors.bench import Bench
from game.shell.errands import Errands
from game.storage import records
from game.storage.family import Family
from game.table.drawing.looks import Shape
from game.table.drawing.painter import Need
from game.table.drawing.sprites import Sprites
from scripts.driver import post
from scripts.matches import NIGHT, PURRFECT, finished, new_match


def in_a_frame():
    return threading.current_thread() is threading.main_thread()


@pytest.mark.parametrize("scenario", ["purrfect_match", "night_match"])
def test_from_the_shelf_to_the_album_no_frame_paints_or_decodes(launch, monkeypatch, scenario):
    game = launch(size=(320, 180), paints_in_background=True, mute=False)
    made, sprites = {True: [], False: []}, game.app.kit.sprites

    def watch(owner, name):
        real = getattr(owner, name)

        def watched(*arguments):
            # The outline of a plain shadow is a small rounded rectangle.
            if not any(isinstance(each, Shape) for each in arguments):
                made[in_a_frame()].append(name)
            return real(*arguments)

        monkeypatch.setattr(owner, name, watched)

    for owner, name in ((Sprites, "paint"), (pygame.image, "load"), (pygame.mixer.music, "load")):
        watch(owner, name)
    watch(pygame.mixer, "Sound")
    bench = Bench(game.app, 1.0)
    for frame, _ in enumerate(bench.scenarios[scenario](bench)):
        game.app.frame(0.05) if frame % 3 == 0 else game.app.step(0.05)
        if sprites.painter.busy:
            sprites.painter.order(tuple, Need.AHEAD).result()
    assert isinstance(game.top, Book) and game.stage.family.played
    assert made[True] == [] and set(made[False]) == {"paint", "load", "Sound"}


class Clock:
    def __init__(self, press_at=None):
        self.now, self._press_at = 0.0, press_at

    def monotonic(self):
        return self.now

    def sleep(self, seconds):
        self.now += seconds
        if self._press_at and self.now >= self._press_at:
            post(pygame.MOUSEBUTTONDOWN, pos=(1, 1), button=1)


@pytest.fixture
def asleep(launch):
    game = launch(mute=False)
    game.start(new_match(PURRFECT, 2, 1))
    game.until(lambda: game.app.pace.is_asleep, 150, 0.1)
    return game


def test_a_sleeping_table_makes_two_frames_a_second_and_a_press_ends_its_nap(asleep):
    for clock, woken in ((Clock(), 0.5), (Clock(press_at=0.11), 0.12)):
        asleep.app.pace.wait(0.0, clock)
        assert clock.now == pytest.approx(woken)
    asleep.frame()
    assert not asleep.app.pace.is_asleep


def test_its_clocks_keep_time_but_the_waking_frame_does_not_jump(asleep):
    life = asleep.scene.table.life
    before = life.clock
    asleep.frame(0.5)
    assert life.clock - before == pytest.approx(0.5)
    post(pygame.MOUSEBUTTONDOWN, pos=(1, 1), button=1)
    asleep.frame(0.5)
    assert life.clock - before == pytest.approx(0.6)


def test_the_music_sleeps_and_wakes_with_the_table(asleep):
    assert pygame.mixer.music.get_busy()
    asleep.wait(1)
    assert not pygame.mixer.music.get_busy()
    asleep.mouse.move((5, 5))
    assert pygame.mixer.music.get_busy()


def test_the_games_are_on_the_shelf_before_the_albums_are_read(launch, monkeypatch, tmp_path):
    keep_match(Family(tmp_path / "data" / "family"), finished(NIGHT, ["Ann"], 1))
    read, real = [], records.read_bytes

    def watched(path, most):
        read.append(path.parent.name)
        return real(path, most)

    monkeypatch.setattr(records, "read_bytes", watched)
    game = launch(paints_in_background=True)
    while not game.stack.ready:
        game.app.frame(0.01)
    assert all(game.has(("box", name)) for name in GAMES) and "matches" not in read
    game.app.frame(0.01)
    assert game.has("cat") and "matches" in read


def test_an_errand_is_done_once_at_a_time_and_is_finished_before_the_game_ends():
    errands, go_on, done = Errands(True), threading.Event(), []

    def errand():
        go_on.wait()
        done.append(("work", in_a_frame()))
        return lambda: done.append(("notice", in_a_frame()))

    errands.run("page", errand)
    errands.run("page", errand)
    errands.step()
    go_on.set()
    errands.close()
    errands.step()
    assert done == [("work", False), ("notice", True)]
