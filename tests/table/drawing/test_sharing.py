"""The frame and the painting thread share the cached surfaces."""

from concurrent.futures import wait
from random import Random
from weakref import WeakSet, ref

import pygame
import pytest
from pygame import Rect, Surface

from game.table.drawing.cache import SurfaceCache
from game.table.drawing.compositor import Item, paint
from game.table.drawing.fitting import fitted
from game.table.drawing.looks import Shape
from game.table.drawing.painter import Need
from game.table.drawing.surfaces import blank, drop_scratch, scratch, twin
from scripts.gallery import tour


def test_no_scene_transforms_a_surface_that_may_be_blitted(launch, monkeypatch):
    game, shared, locked, real_get = (
        launch(size=(480, 270)),
        WeakSet(),
        [],
        SurfaceCache.get,
    )

    only_ever_scaled = game.app.kit.sprites.art._sources  # noqa: SLF001

    def get(cache, *arguments):
        surface = real_get(cache, *arguments)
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
    sprites.painter.order(tuple, Need.AHEAD).result()

    def draw():
        jobs.append(sprites.painter.order(lambda: sprites.face(Shape(0.3), (9, 9)), Need.NOW))
        assert wait(jobs, timeout=0.2).not_done

    monkeypatch.setattr(game.app, "draw", draw)
    game.app.frame(0.01)
    assert jobs[0].result().get_size() == (9, 9)


def test_a_twin_has_the_same_pixels_and_a_lock_of_its_own():
    shared = blank((30, 20))
    shared.fill((1, 2, 3, 4))
    other = twin(shared)
    other.lock()
    assert not shared.get_locked()
    shared.set_at((29, 19), (9, 8, 7, 6))
    owner = ref(shared)
    del shared
    assert owner() and other.get_at((29, 19)) == (9, 8, 7, 6)


def test_scratch_is_used_again_but_not_while_any_of_it_is_shown():
    drop_scratch()
    first = scratch((64, 64))
    first.fill("red")
    part = first.subsurface(0, 0, 8, 8)
    del first
    second = scratch((64, 64))
    second.fill("blue")
    assert part.get_at((1, 1)) == pygame.Color("red")
    del part
    assert scratch((60, 60)).get_at((1, 1)) == pygame.Color("red")


@pytest.mark.parametrize("kind", ["RGB", "RGBA"])
@pytest.mark.parametrize("size", [(700, 500), (1300, 900)])
def test_a_picture_that_is_scaled_in_bands_is_as_one_scaled_whole(game, kind, size):
    noise = Random(1).randbytes(1000 * 733 * len(kind))
    source = pygame.image.frombytes(noise, (1000, 733), kind)
    whole = pygame.transform.smoothscale(source.convert(blank((1, 1))), size)
    banded = fitted(source, size, "stretch")
    assert pygame.image.tobytes(banded, "RGBA") == pygame.image.tobytes(whole, "RGBA")
