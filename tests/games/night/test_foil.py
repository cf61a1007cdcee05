import itertools

import numpy as np
import pygame
import pytest

from game.games.night.rules.commands import MasksOff
from game.games.night.rules.state import printed_shelves
from game.games.night.rules.toys import SHELF_TILES, TOYS
from game.games.night.scene.keys import HeroMask
from game.games.night.scene.shelf_tile import TOY_SHARE, ShelfTile
from game.table.drawing import foil, foil_filter
from game.table.drawing.canvas import Canvas
from game.table.drawing.surfaces import blank
from scripts.foil_sheets import SHEETS, through_real_foil, through_screen_foil, write_sheets
from scripts.matches import NIGHT, new_match
from tests.inside import state_of

DEPTHS = (0, *foil.REAL_DEPTHS)


def luma(surface):
    return pygame.surfarray.array3d(surface) @ np.array([0.299, 0.587, 0.114])


def luminance(surface):
    levels = pygame.surfarray.array3d(surface) / 255
    light = np.where(levels <= 0.04045, levels / 12.92, ((levels + 0.055) / 1.055) ** 2.4)
    return light @ np.array([0.2126, 0.7152, 0.0722])


def correlation(ink, seen):
    return abs(np.corrcoef(ink.ravel(), seen.ravel())[0, 1])


def painted_toys(sprites, depth, seed=0):
    """Each toy's lines, and the part of its shelf tile where it may lie."""
    size = round(396 * sprites.unit), round(132 * sprites.unit)
    for index, toys in enumerate(SHELF_TILES):
        tile = sprites.paint(ShelfTile(toys, f"{seed}/{index}", depth), size).surface
        lines = Canvas(blank(size), sprites.unit, sprites.art, sprites.lettering)
        for toy, cell in zip(toys, lines.box.columns(3), strict=True):
            lines.picture(f"toy-lines/{toy}", cell.scaled(TOY_SHARE))
            part = lines.pixels(cell.scaled(TOY_SHARE))
            ink = pygame.surfarray.array_alpha(lines.surface.subsurface(part))
            yield ink, tile.subsurface(part)


@pytest.fixture
def sprites(game):
    game.app.kit.sprites.fit((1920, 1080))
    return game.app.kit.sprites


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
                found[toy] = correlation(ink, seen)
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


def test_the_paper_is_new_for_each_match(game):
    def blue(seed):
        scene = game.start(new_match(NIGHT, 2, seed))
        look = game.piece(("shelf", 0, 0)).place.look
        return pygame.surfarray.array_blue(scene.table.kit.sprites.paint(look, (210, 70)).surface)

    assert (blue(1) != blue(2)).mean() > 0.5


@pytest.mark.parametrize("depth", DEPTHS)
@pytest.mark.parametrize("screen", [(1024, 600), (1280, 720), (1920, 1080), (3840, 2160)], ids=str)
def test_every_paper_hides_all_27_toys_and_every_foil_shows_them(sprites, screen, depth):
    sprites.fit(screen)
    toys = list(painted_toys(sprites, depth, screen[0]))
    bare = [correlation(ink, luma(part)) for ink, part in toys]
    assert len(bare) == 27 and np.mean(bare) < 0.07 and max(bare) < 0.2
    for ink, part in toys:
        for tint in foil.Tint:
            assert correlation(ink, luma(through_screen_foil(tint, part))) > 0.8
        if depth:
            # Not luma, which in so pure a red makes far too much of the trace of green.
            seen = luminance(through_real_foil(part))
            assert correlation(ink, seen) > 0.8
            assert 1 - seen[ink > 240].mean() / seen[ink == 0].mean() >= 0.3


@pytest.mark.parametrize("depth", DEPTHS)
def test_a_toy_takes_only_red_and_gives_its_luminance_back_in_green(sprites, depth):
    for index, toys in enumerate(SHELF_TILES):
        full, empty = (
            sprites.paint(ShelfTile(each, str(index), depth), (396, 132)).surface
            for each in (toys, ())
        )
        change = pygame.surfarray.array3d(full).astype(int) - pygame.surfarray.array3d(empty)
        assert -change[..., 0].min() == pytest.approx(depth or 10, rel=0.02)
        assert not change[..., 2].any() and not change[change[..., 0] == 0].any()
        assert abs(luminance(full) - luminance(empty)).max() < 0.007  # a level of green


@pytest.mark.parametrize("depth", DEPTHS)
@pytest.mark.parametrize("size", [(120, 40), (396, 132), (792, 264)], ids=str)
def test_no_edge_light_or_linen_is_in_the_red_where_a_toy_can_be(sprites, size, depth):
    for pattern in "abcd":
        tile = sprites.paint(ShelfTile((), pattern, depth), size)
        for cell in tile.box.columns(3):
            part = tile.surface.subsurface(tile.pixels(cell.scaled(TOY_SHARE)))
            assert pygame.surfarray.array_red(part).min() == 255


def test_the_pastel_is_calm_yet_has_no_flat_patch_for_a_ghost_to_show_on(sprites):
    for pattern in range(32):
        tile = sprites.paint(ShelfTile((), str(pattern)), (396, 132)).surface
        paper = tile.subsurface(12, 12, 369, 108)
        assert luma(paper).mean() > 200 and luma(paper).std() < 0.07 * 255
        # At a third of the size, grain that is finer than a line counts for nothing.
        green = pygame.surfarray.array_green(pygame.transform.smoothscale(paper, (123, 36)))
        assert green.reshape(41, 3, 12, 3).std(axis=(1, 3)).min() > 1.2


@pytest.mark.parametrize(("tint", "least"), [(foil.Tint.RED, 2.9), (foil.Tint.CLEAR, 7)])
def test_the_foil_on_screen_stretches_the_pastels_faint_lines(sprites, tint, least):
    for ink, part in painted_toys(sprites, 0):
        seen = luminance(through_screen_foil(tint, part)) + 0.05
        dark, light = sorted((seen[ink > 240].mean(), seen[ink == 0].mean()))
        assert light / dark > least


def test_the_model_of_real_foil_passes_most_red_and_a_little_green_and_blue():
    white = pygame.Surface((1, 1))
    white.fill("white")
    assert through_real_foil(white).get_at((0, 0))[:3] == (231, 48, 48)


def test_each_sheet_for_a_stranger_has_all_the_toys_in_an_order_of_its_own(game, tmp_path):
    write_sheets(tmp_path / "sheets", tmp_path / "key.txt")
    answers = (tmp_path / "key.txt").read_text().splitlines()
    orders = {
        tuple(line.split()[1] for line in answers[top + 1 : top + 28])
        for top in range(0, len(answers), 28)
    }
    assert len(orders) == len(SHEETS) == len(list((tmp_path / "sheets").iterdir()))
    assert all(sorted(order) == sorted(TOYS) for order in orders)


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


def test_a_foil_that_fades_is_a_blend_of_the_bare_picture_and_the_foil():

    seen = []
    for alpha in (0, 64, 255):
        screen = pygame.Surface((8, 8), 0, 32)
        screen.fill((250, 120, 200))
        foil_filter.look_through(screen, screen.get_rect(), foil.Tint.RED, alpha)
        seen.append(screen.get_at((3, 3)))
    assert tuple(seen[1])[:3] == pytest.approx(tuple(seen[0].lerp(seen[2], 0.25))[:3], abs=2)
    assert seen[0][:3] == (250, 120, 200)
