"""The ambient layer: puppets that move by themselves."""

import pytest

from game.games.purrfect.scene.keys import SpaceCard
from game.shell.people import Portrait
from game.table.motion.acting import ASLEEP, Mood
from scripts.matches import PURRFECT, new_match, played_until
from tests.games.purrfect.tables import rigged, sit_at


def movers(game, seconds):
    """The pieces that are drawn in more than one way."""
    seen = {}
    for _ in range(round(10 * seconds)):
        game.wait(0.1)
        game.top.table.items()
        for key, piece in game.top.table.pieces.placed.items():
            seen.setdefault(key, set()).add(tuple(item[:2] for item in piece.items or ()))
    return {key for key, ways in seen.items() if len(ways) > 1}


@pytest.mark.parametrize("side", ["house", "garden"])
def test_five_things_move_on_a_waiting_table_and_all_sleep_until_it_is_touched(game, side):
    sit_at(game, new_match(PURRFECT, 2, 1, side=side))
    game.wait(30)
    assert len(movers(game, 10)) >= 5 and not game.stack.busy
    assert game.piece("figure").mood is Mood.DOZING is not game.piece(Portrait(1)).mood
    game.wait(100)
    assert not movers(game, 5)
    assert {piece.pose for piece in game.top.table.pieces.puppets} == {ASLEEP}
    game.finger.click((900, 1070))
    assert len(movers(game, 3)) >= 5


def test_the_shelf_is_alive_too(game):
    game.rest()
    assert len(movers(game, 10)) >= 5


def test_calm_motion_leaves_only_the_blinks(game):
    game.stage.change(reduced_motion=True)
    sit_at(game, new_match(PURRFECT, 2, 1))
    poses = set()
    game.watch = lambda: poses.add(game.piece(Portrait(0)).pose)
    game.wait(10)
    assert len(poses) == 2 and len({pose._replace(eyes="") for pose in poses}) == 1


def test_the_cat_watches_the_card_in_hand_whose_friend_stirs(game):
    sit_at(game, rigged([], ["picnic"], {0: "frog"}))
    cat, card = game.piece("figure"), game.piece(SpaceCard(0, "frog"))
    game.top.table.items()
    at_rest = len(card.items)
    game.mouse.press(card.position)
    for x, side in ((100, -1), (1700, 1)):
        game.mouse.move((x, 500))
        game.wait(0.4)
        assert cat.pose.gaze[0] * side > 2
    assert card.place.key in movers(game, 1) and len(card.items) > at_rest + 2


def test_the_cat_leaps_to_its_paw_print(game):
    sit_at(game, new_match(PURRFECT, 2, 1))
    heights = []
    game.watch = lambda: heights.append(game.piece("figure").hop.value)
    game.mouse.tap(("paw", 5))
    game.rest()
    assert max(heights) > 40 and heights[-1] == 0
    assert game.scene.presenter.view.figure == 5


def test_a_lender_is_caught_out_and_the_borrower_delighted(game):
    def lending(view):
        return view.phase == "lend" and view.players[view.actor].hand

    scene = sit_at(game, played_until(PURRFECT, lending, seats=3))
    view = scene.presenter.view
    game.mouse.play(scene.match.legal()[0])
    game.wait(0.3)
    moods = [game.piece(Portrait(seat)).mood for seat in (view.actor, view.turn)]
    assert moods == [Mood.CAUGHT_OUT, Mood.DELIGHTED]
