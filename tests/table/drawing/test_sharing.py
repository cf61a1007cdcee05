"""The frame and the painting thread share the cached surfaces."""

from concurrent.futures import wait
from weakref import WeakSet

import pygame
import pytest
from pygame import Rect, Surface

from game.games import GAMES
from game.table.drawing.cache import SurfaceCache
from game.table.drawing.compositor import Item, paint
from game.table.drawing.looks import Shape
from game.table.motion.piece import Piece
from game.table.motion.portrayal import portray
from scripts.gallery import tour
from scripts.matches import new_match


def test_no_scene_transforms_a_surface_that_may_be_blitted(launch, monkeypatch):
    game, shared, locked, real_get = launch(size=(480, 270)), WeakSet(), [], SurfaceCache.get

    only_ever_scaled = game.app.kit.sprites.art._sources  # noqa: SLF001

    def get(cache, key, make):
        surface = real_get(cache, key, make)
        if cache is not only_ever_scaled:
            shared.add(surface)
        return surface

    def watched(transform):
        def call(source, *arguments):
            locked.append(source.get_abs_parent() in shared)
            return transform(source, *arguments)

        return call

    monkeypatch.setattr(SurfaceCache, "get", get)
    for name in ("smoothscale", "rotozoom", "box_blur"):
        monkeypatch.setattr(pygame.transform, name, watched(getattr(pygame.transform, name)))
    for _ in tour(game):
        game.picture()
    assert len(locked) > 1000
    assert not any(locked)


def test_a_picture_is_drawn_faint_without_becoming_faint():
    picture, alphas = Surface((4, 4), pygame.SRCALPHA), []
    picture.fill("white")

    class Screen(Surface):
        def blit(self, *arguments):
            alphas.append(picture.get_alpha())
            return super().blit(*arguments)

    screen = Screen((4, 4), 0, 32)
    paint(screen, [Item(picture, (0, 0, 4, 4), 51, solid=(0, 0, 4, 4))], [Rect(0, 0, 4, 4)])
    assert alphas == [255]
    assert 49 <= screen.get_at((1, 1)).r <= 52


def test_the_painting_thread_waits_for_a_frame_to_end(launch, monkeypatch):
    game = launch(paints_in_background=True)
    sprites, jobs = game.app.kit.sprites, []
    wait(sprites.warm([tuple]))

    def draw():
        jobs.extend(sprites.warm([lambda: sprites.face(Shape(0.3), (9, 9))]))
        assert wait(jobs, timeout=0.2).not_done

    monkeypatch.setattr(game.app, "draw", draw)
    game.app.frame(0.01)
    assert jobs[0].result().get_size() == (9, 9)


@pytest.mark.parametrize("name", GAMES)
def test_what_is_painted_ahead_does_not_push_the_table_out_of_the_cache(launch, name):
    game, match = launch(size=(1920, 1080)), new_match(name, 3, 1)
    match.play(match.legal()[0])
    scene, sprites = game.start(match), game.app.kit.sprites
    sprites.forget()
    places = [*scene.first_places(), *scene.later_places()]
    for place in places:
        portray(Piece(place, 0), sprites)
    assert sprites.has_face(places[0].look, sprites.size_of(places[0].box))
