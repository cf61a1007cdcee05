import pygame
import pytest

from game.shell.comforts import Comfort
from game.shell.staff.long_hold import HOLD_SECONDS
from game.shell.staff.pin_pad import PinPad
from game.shell.visitors.souvenir import Souvenir
from game.shell.visitors.still_there import StillThere
from scripts.driver import post
from scripts.matches import NIGHT, PURRFECT, new_match

UPRIGHT = (270, 480)


def in_effect(game):
    kit = game.app.kit
    is_low = kit.sprites.screen != kit.sprites.area
    return [game.stage.settings.clear_foil, kit.calm, kit.sprites.lettering.boost > 1, is_low]


def choose(game, *keys, device="finger"):
    for key in keys:
        game.rest()
        getattr(game, device).tap(key)
    game.rest()


@pytest.mark.parametrize(
    ("device", "leaves"),
    [("finger", "new-game"), ("mouse", None), ("keys", None), ("pad", None)],
)
def test_each_is_chosen_without_the_pin_and_forgotten_when_the_visitor_leaves(
    museum, device, leaves
):
    game = museum("idle-seconds = 8\ncountdown-seconds = 3", UPRIGHT)
    game.stage.go.home()
    for chosen, comfort in enumerate(Comfort, 1):
        choose(game, comfort, device=device)
        assert in_effect(game) == [True] * chosen + [False] * (4 - chosen)
    choose(game, ("box", NIGHT), ("people", 1), device=device)
    game.until(lambda: isinstance(game.top, StillThere), 10, 0.1)
    assert all(in_effect(game))
    choose(game, leaves) if leaves else game.until(lambda: game.stage.go.demo, 4, 0.1)
    assert not any(in_effect(game)) and not game.stage.folders.settings.exists()


def test_in_mid_game_one_can_undo_what_staff_set_but_only_for_this_visit(museum):
    game = museum()
    game.stage.change(reduced_motion=True)
    game.start(new_match(PURRFECT, ["", "bot:easy"], 1))
    choose(game, "pause", Comfort.CALM_MOTION)
    assert not (game.has(Comfort.CLEAR_FOIL) or game.has(Comfort.LOW_REACH))
    assert not game.app.kit.calm
    game.stage.go.begin()
    assert game.app.kit.calm


@pytest.mark.parametrize(("name", "people"), [(PURRFECT, 5), (NIGHT, 1)])
def test_in_low_reach_a_whole_visit_is_played_in_the_lower_half(museum, name, people):
    game, highest = museum(size=UPRIGHT), []

    def watch():
        pieces = [p.place for p in game.top.table.pieces.touchable() if p.place.grip.acts]
        boxes = [box for p in pieces for box in (p.box, *(t.box for t in p.grip.targets))]
        highest.extend(game.app.kit.sprites.pixel((0, box.y))[1] for box in boxes)

    game.stage.go.home()
    assert game.shares((0, game.piece(Comfort.LOW_REACH).box.top))[1] > 0.5
    choose(game, Comfort.LOW_REACH)
    game.app.kit.speed = 3
    for key in (("box", name), ("people", people), "pause", "resume"):
        watch()
        choose(game, key)
    game.play_to_the_results(game.finger, lambda match: watch() or match.legal()[0])
    assert isinstance(game.top, Souvenir) and game.has("rematch")
    watch()
    assert len(highest) > 80 and min(highest) > UPRIGHT[1] / 2


def test_in_low_reach_the_prompt_is_repeated_overhead_and_staff_keep_their_corner(museum):
    game = museum(size=UPRIGHT)
    game.stage.go.home()
    choose(game, Comfort.LOW_REACH)
    before = game.picture().subsurface((0, 0, 270, 120))
    choose(game, ("box", NIGHT))
    after = game.picture().subsurface((0, 0, 270, 120))
    assert pygame.mask.from_threshold(before, 0, (40, 40, 40), after).count() < 270 * 120 - 300
    post(pygame.FINGERDOWN, touch_id=1, finger_id=0, x=0.9, y=0.05)
    game.wait(HOLD_SECONDS + 0.2)
    assert isinstance(game.top, PinPad)


def test_the_pointer_hides_after_a_touch_until_a_real_mouse_moves(game):
    assert pygame.mouse.get_visible()
    game.finger.click((5, 900))
    for x in (5, 300):  # as the system's echo of that touch
        game.mouse.move((x, 900))
    game.wait(1)
    game.mouse.move((600, 900))
    assert not pygame.mouse.get_visible()
    game.mouse.move((640, 900))
    assert pygame.mouse.get_visible()


def test_a_touch_screen_that_passes_for_a_mouse_never_shows_a_kiosks_pointer(museum):
    game = museum()
    for point in ((100, 900), (900, 1000), (1500, 950)):
        game.mouse.move(point)
        game.mouse.click(point)
        game.wait(0.6)
        assert not pygame.mouse.get_visible()
