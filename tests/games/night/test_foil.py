import itertools

import numpy as np
import pygame
import pytest

from game.games.night.rules.commands import MasksOff
from game.games.night.rules.state import printed_shelves
from game.games.night.rules.toys import TOYS
from game.games.night.scene.keys import HeroMask
from game.games.night.scene.shelf_tile import TOY_SHARE
from game.table.drawing import foil, foil_filter
from game.table.drawing.art import blank
from game.table.drawing.canvas import Canvas
from scripts.matches import NIGHT, new_match
from tests.inside import state_of


def luma(surface):
    return pygame.surfarray.array3d(surface) @ np.array([0.299, 0.587, 0.114])


def correlations(game):
    """Between each toy's lines and the screen's luma where the toy lies."""
    screen, sprites, scene = game.picture(), game.app.kit.sprites, game.scene
    found = {}
    for store, shelves in enumerate(printed_shelves(state_of(scene.match))):
        for shelf, toys in enumerate(shelves):
            box = scene.presenter.town.shelf(store, shelf)
            tile = pygame.Rect(game.piece(("shelf", store, shelf)).items[-1].bounds)
            lines = Canvas(blank(tile.size), sprites.unit, sprites.art, sprites.lettering)
            assert tile.width == round(box.width * sprites.unit), "it is encoded at its final size"
            for toy, cell in zip(toys, lines.box.columns(3), strict=True):
                lines.picture(f"toy-lines/{toy}", cell.scaled(TOY_SHARE))
                part = lines.pixels(cell.scaled(TOY_SHARE))
                ink = pygame.surfarray.array_alpha(lines.surface.subsurface(part))
                seen = luma(screen.subsurface(part.move(tile.topleft)))
                found[toy] = abs(np.corrcoef(ink.ravel(), seen.ravel())[0, 1])
    assert found.keys() == set(TOYS)
    return list(found.values())


@pytest.mark.parametrize(
    "size",
    [(1024, 600), (1024, 768), (1920, 1080), (3440, 1440), (3840, 2160), (1080, 1920)],
    ids=str,
)
def test_all_27_toys_hide_from_the_bare_eye_and_show_through_either_foil(launch, size):
    game = launch(size=size)
    game.start(new_match(NIGHT, 2, size[0]))
    game.rest()
    bare = correlations(game)
    assert np.mean(bare) < 0.07 and max(bare) < 0.2
    game.mouse.tap("wear-masks")
    for clear in (False, True):
        game.stage.change(clear_foil=clear)
        game.rest()
        assert min(correlations(game)) > 0.8


def test_the_foil_knows_only_the_red_of_the_pixels_under_it():
    screen = pygame.Surface((4, 1), 0, 32)
    for x, colour in enumerate([(255, 0, 0), (255, 200, 90), (240, 200, 90), (255, 0, 0)]):
        screen.set_at((x, 0), colour)
    foil_filter.look_through(screen, pygame.Rect(0, 0, 3, 1), foil.Tint.RED)
    first, second, darker, outside = (screen.get_at((x, 0))[:3] for x in range(4))
    assert first == second != darker
    assert outside == (255, 0, 0)


def test_the_scribble_is_new_for_each_match_and_tells_nothing_of_the_toys(game):
    def green(seed, shelves=None):
        scene = game.start(new_match(NIGHT, 2, seed))
        look = game.piece(("shelf", 0, 0)).place.look
        look = type(look)(shelves or look.toys, look.pattern)
        return pygame.surfarray.array_green(scene.table.kit.sprites.paint(look, (210, 70)).surface)

    assert (green(1) == green(1, ("kite", "car", "doll"))).all()
    assert (green(1) != green(2)).mean() > 0.5


def test_a_dragged_mask_filters_only_what_is_under_its_visor(game):
    scene = game.start(new_match(NIGHT, 2, 1))
    game.rest()
    before = game.picture()
    game.mouse.pull(game.spot(HeroMask(1)), scene.presenter.town.shelf(1, 1).centre)
    game.wait(1)
    after, unit = game.picture(), game.app.kit.sprites.unit

    def colours(picture, store):
        x, y = scene.presenter.town.shelf(store, 1).centre
        return pygame.surfarray.array3d(picture.subsurface(x * unit - 30, y * unit - 8, 60, 16))

    assert (colours(after, 0) == colours(before, 0)).all()
    assert colours(after, 1)[..., 1].max() < 150 < colours(before, 1)[..., 1].max()


def test_by_day_no_input_menu_or_undo_brings_a_foil(game):
    scene = game.start(new_match(NIGHT, 2, 1))
    game.mouse.drag(game.spot(HeroMask(0)), scene.presenter.town.shelf(0, 1).centre)
    game.mouse.tap("wear-masks")
    game.mouse.play(MasksOff())
    game.rest()

    def no_foil():
        assert not any(
            isinstance(item.what, foil.Tint) for item in game.stack.items(game.app.window.surface)
        )

    game.watch = no_foil
    game.mouse.pull(game.spot(HeroMask(0)), scene.presenter.town.shelf(0, 1).centre)
    game.mouse.release(scene.presenter.town.shelf(0, 1).centre)
    assert scene.prompt().text == "Masks don't work by day."
    for key in ("wear-masks", "undo", "history", "close", "rules", "close"):
        game.rest()
        game.mouse.click(game.piece(key).position)


def test_mashing_the_mask_button_cannot_flash_more_than_three_times_a_second(launch):
    game = launch(size=(320, 200))
    scene = game.start(new_match(NIGHT, 2, 1))
    game.rest()
    for gap in (1, 2, 4, 7, 11, 26):
        levels = []
        for frame in range(180):
            if frame % gap == 0:
                scene.presenter.toggle_wearing()  # faster than the table would let a finger
            game.frame(1 / 60)
            levels.append(luma(game.picture()).mean())
        moves = [
            (frame, np.sign(step)) for frame, step in enumerate(np.diff(levels)) if abs(step) > 0.4
        ]
        turns = [
            frame for (_, before), (frame, after) in itertools.pairwise(moves) if before != after
        ]
        assert turns
        assert max(sum(start <= frame < start + 60 for frame in turns) for start in turns) <= 6
