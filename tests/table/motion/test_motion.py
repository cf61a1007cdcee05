import math
from random import Random

import pygame
import pytest

from game.games import GAMES
from game.table import theme
from game.table.drawing.cache import SurfaceCache
from game.table.drawing.perspective import turned_away
from game.table.drawing.surfaces import blank
from game.table.motion.spring import Spring
from scripts.matches import PURRFECT, new_match


def thrown(*steps):
    spring = Spring(0.0, theme.TRAVEL, 1e-9)
    spring.target, spring.speed = 500.0, -900.0
    for seconds in steps:
        spring.step(seconds)
    return spring


@pytest.mark.parametrize("rate", [30, 60, 144])
def test_a_spring_takes_the_same_path_at_any_frame_rate_and_after_a_stall(rate):
    assert thrown(*[1 / rate] * (rate // 6)).value == pytest.approx(thrown(1 / 6).value)
    assert thrown(*[1 / rate] * rate).value == pytest.approx(thrown(1.0).value)
    assert thrown(1.0, *[1 / rate] * 3 * rate).value == 500


def test_a_spring_overshoots_a_little():
    assert 505 < max(thrown(step / 100).value for step in range(100)) < 530


@pytest.mark.parametrize("name", GAMES)
def test_no_piece_jumps_between_frames(game, name):
    scene = game.start(new_match(name, ["bot:easy"] * 3, 2), dealt=True)
    last, longest = {}, 0.0
    for _ in range(60 * 50):
        game.frame(1 / 60)
        now = {
            piece: piece.position for piece in scene.table.pieces.placed.values() if piece.opacity
        }
        longest = max(
            [longest, *(math.dist(last[piece], now[piece]) for piece in now.keys() & last)]
        )
        last = now
    assert scene.match.moves > 10
    assert 20 < longest < 190


def test_after_a_stall_the_pieces_go_on_from_where_they_were(game):
    scene = game.start(new_match(PURRFECT, 2, 1))
    game.mouse.tap(("paw", 5))
    game.frame(1.0)
    figure = game.piece("figure")
    assert figure.position != figure.home
    game.rest()
    assert figure.position == figure.home
    assert scene.presenter.view.figure == 5


@pytest.mark.parametrize("name", GAMES)
def test_the_dirty_rectangle_picture_equals_a_full_redraw(launch, name):
    game, random = launch(size=(640, 360)), Random(1)
    game.start(new_match(name, ["Ann", "bot:easy"], 1), dealt=True)
    whole, partial_frames = game.app.window.surface.copy(), []

    def compare():
        screen = game.app.window.surface
        items = game.stack.items(screen)
        dirty = game.app.compositor.draw(screen, items)
        partial_frames.append(dirty and dirty != [screen.get_rect()])
        type(game.app.compositor)().draw(whole, items)
        assert pygame.image.tobytes(screen, "RGB") == pygame.image.tobytes(whole, "RGB")

    game.watch = compare
    match = game.scene.match
    while not match.over and match.moves < 22:
        game.until(
            lambda: game.scene.moments.caught_up and (game.scene.a_person_decides or match.over)
        )
        piece = random.choice(game.top.table.pieces.touchable())
        if piece.place.grip.lifts:
            game.mouse.pull(piece.position, (random.uniform(0, 1920), random.uniform(0, 1080)))
            pygame.event.post(pygame.Event(pygame.WINDOWFOCUSLOST))
        game.wait(0.3)
        if not match.over:
            game.scene.play(random.choice(match.legal()))
    assert sum(map(bool, partial_frames)) > 100


def test_an_untouched_table_soon_rests_and_at_last_draws_nothing(game):
    game.start(new_match(PURRFECT, 2, 1))
    drawn = []
    game.watch = lambda: drawn.append(
        game.app.compositor.draw(game.app.window.surface, game.stack.items(game.app.window.surface))
    )
    game.wait(15)
    assert any(drawn[200:]), "the ghost hand reminds"
    game.watch, watch = lambda: drawn.append(game.stack.busy), game.watch
    drawn.clear()
    game.wait(120)
    game.watch = watch
    assert not any(drawn)
    game.frame()
    drawn.clear()
    game.wait(20)
    assert not any(drawn) and not game.stack.busy


def test_a_turning_card_is_taller_at_its_near_edge_and_shows_its_thickness():
    face = blank((120, 160))
    face.fill("blue")
    turned = turned_away(face, 60, 8)
    heights = [
        sum(turned.get_at((x, y)).a > 0 for y in range(turned.height)) for x in range(turned.width)
    ]
    solid = [height for height in heights if height]
    assert max(solid[:12]) > 175 and solid[-1] < 145
    assert turned.get_at((heights.index(solid[0]), turned.height // 2))[:3] == theme.CARDBOARD


def test_a_cache_stays_within_its_budget_and_forgets_the_oldest():
    cache = SurfaceCache(3 * 400)
    for key in (1, 2, 3, 1, 4):
        cache.get(key, lambda: blank((10, 10)))
    assert [key in cache for key in (1, 2, 3, 4)] == [True, False, True, True]
