"""From the box on the shelf to a board that lies ready."""

import pytest

from game.shell.set_up import SetUpScene
from game.shell.unboxing import Unboxing
from scripts.matches import PURRFECT


def test_the_lid_lifts_and_the_board_unfolds_where_it_will_lie(game):
    game.mouse.tap(("box", PURRFECT))
    last = {}
    while isinstance(game.top, Unboxing):
        last |= {key: each.place for key, each in game.top.table.pieces.placed.items()}
        game.frame()
    assert [key for key in last if key in ("lid", "tray", "leaf")] == ["lid", "tray", "leaf"]
    assert not last["lid"].box.overlaps(game.top.area)
    assert last["leaf"].side and last["leaf"].box == game.piece("board").place.box


@pytest.mark.parametrize("way", ["mouse", "finger", "keys", "pad"])
def test_a_touch_hurries_it_and_does_nothing_else(game, way):
    device = getattr(game, way)
    device.tap(("box", PURRFECT))
    game.wait(0.7)
    assert isinstance(game.top, Unboxing)
    if way in ("keys", "pad"):
        device.push(device.accept_button)
    else:
        device.click((700, 540))
    game.frame()
    assert isinstance(game.top, SetUpScene) and game.top.board.name == "house"


def test_calm_motion_goes_straight_to_the_table(game):
    game.stage.change(reduced_motion=True)
    game.mouse.tap(("box", PURRFECT))
    assert isinstance(game.top, SetUpScene)


@pytest.mark.parametrize("way", ["mouse", "finger"])
@pytest.mark.parametrize("edge", [-1, 1])
@pytest.mark.parametrize(("share", "side"), [(0.06, "house"), (0.7, "garden")])
def test_the_board_follows_its_dragged_edge_and_falls_over_or_back(game, way, edge, share, side):
    game.mouse.tap(("box", PURRFECT))
    game.rest()
    board, device = game.piece("board"), getattr(game, way)
    box = board.place.box
    start = box.x + edge * (box.width / 2 - 20), box.y
    end = start[0] - edge * share * box.width, box.y
    device.pull(start, end)
    game.wait(0.3)
    assert board.peeled > 0.1 and game.top.board.name == "house"
    device.release(end)
    game.rest()
    assert game.top.board.name == side and not board.peeled
