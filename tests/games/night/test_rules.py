"""Each paragraph of the rulebook, its two examples, and each ruling."""

import pytest

from game import IllegalMove
from game.games.night.rules.commands import (
    DrawTile,
    MasksOff,
    MasksOn,
    PlaceTile,
    Protect,
    SettleRest,
    Surrender,
)
from game.games.night.rules.toys import SHELF_TILES, TOYS
from game.games.night.rules.view import Phase
from scripts.matches import NIGHT, new_match
from tests.inside import state_of


def where(match, toy):
    (store, shelf), toys = next(item for item in state_of(match).shelves.items() if toy in item[1])
    return store, shelf, toys.index(toy)


def draw(match, *toys):
    handles = {toy: handle for handle, toy in state_of(match).pile.items()}
    match.play(MasksOff())
    for toy in toys or list(handles)[:3]:
        match.play(DrawTile(handles[toy]))
    return match.view(0).drawn


def guess(match, wrong=0, toys=()):
    """A whole day. The first `wrong` tiles go to a wrong store."""
    tiles = draw(match, *toys)
    for index, tile in enumerate(tiles):
        store, shelf, _ = where(match, tile.toy)
        match.play(PlaceTile(tile.handle, (store + (index < wrong)) % 3, shelf))
    match.play(MasksOn())
    return tiles


def play_days(match, *wrong_each_day):
    for wrong in wrong_each_day:
        guess(match, wrong)
        match.play(SettleRest())
    return match.view(0)


def refusal(match, command):
    with pytest.raises(IllegalMove) as refused:
        match.play(command)
    return refused.value.reason


def seen_toys(view):
    return {toy for store in view.shelves for tile in store if tile for toy in tile.toys or ()}


@pytest.fixture
def match():
    return new_match(NIGHT, 3, 1)


def test_the_box_holds_27_toys_on_nine_shelf_tiles_and_on_27_tiles(match):
    assert len(set(TOYS)) == 27 and {"football", "elephant", "piggy-bank"} <= set(TOYS)
    assert sorted(state_of(match).pile.values()) == sorted(TOYS)
    assert sorted(state_of(match).shelves.values()) == sorted(SHELF_TILES)


def test_each_player_has_a_heros_store_and_all_three_stores_are_always_in_play():
    view = new_match(NIGHT, 2, 1, heroes=[2, 0]).view(0)
    assert view.heroes == (2, 0)
    assert all(tile for store in view.shelves for tile in store)


def test_one_player_may_play_alone():
    assert play_days(new_match(NIGHT, 1, 1), *[0] * 9).winners == (0,)


def test_the_shelf_tiles_and_the_pile_are_mixed(match):
    other = new_match(NIGHT, 3, 2)
    assert state_of(other).shelves != state_of(match).shelves
    assert state_of(other).pile != state_of(match).pile
    assert other.view(0).pile == match.view(0).pile


def test_the_game_begins_with_a_look_at_every_store(match):
    assert match.view(0).phase is Phase.LOOK
    assert seen_toys(match.view(2)) == set(TOYS)


def test_by_day_no_mask_works(match):
    match.play(MasksOff())
    while match.view(0).phase is not Phase.NIGHT:
        assert not match.view(0).masks_work
        assert not seen_toys(match.view(0))
        match.play(match.legal()[0])
    assert seen_toys(match.view(0)) == set(TOYS)


def test_undo_gives_no_second_look_and_turns_no_tile_back(match):
    match.play(MasksOff())
    assert not match.can_undo
    match.play(match.legal()[0])
    assert not match.can_undo


def test_a_random_seat_draws_first_and_then_the_next_seat_each_day(match):
    assert {new_match(NIGHT, 3, seed).actor for seed in range(30)} == {0, 1, 2}
    first = match.actor
    for day in range(4):
        guess(match)
        assert match.actor == (first + day) % 3
        match.play(SettleRest())


def test_three_tiles_are_drawn_each_day(match):
    assert len(draw(match)) == 3
    assert refusal(match, DrawTile(match.view(0).pile[0])) == "place-the-tiles"


def test_tiles_can_share_a_store_and_be_moved_until_the_masks_go_on(match):
    tiles = draw(match)
    for tile in tiles:
        match.play(PlaceTile(tile.handle, 1))
    assert match.legal() == [MasksOn()]
    match.play(PlaceTile(tiles[0].handle, 2))
    assert [tile.store for tile in match.view(0).drawn] == [2, 1, 1]
    match.play(MasksOn())
    assert refusal(match, PlaceTile(tiles[0].handle, 0)) == "find-the-toys"


def test_the_masks_go_on_only_when_all_three_are_placed(match):
    for tile in draw(match)[:2]:
        match.play(PlaceTile(tile.handle, 0))
    assert refusal(match, MasksOn()) == "place-the-tiles"


def test_the_printed_example_saves_the_football_and_loses_the_elephant(match):
    elephant, football, _ = guess(match, 1, ("elephant", "football", "piggy-bank"))
    match.play(Protect(football.handle, *where(match, "football")))
    match.play(Surrender(elephant.handle))
    view = match.view(0)
    assert ([tile.toy for tile in view.saved], [tile.toy for tile in view.rack]) == (
        ["football"],
        ["elephant"],
    )


def test_a_wrong_drop_at_night_costs_nothing(match):
    stolen, safe, _ = guess(match, 1)
    store, shelf, spot = where(match, safe.toy)
    before = match.view(0)
    assert refusal(match, Protect(safe.handle, store, shelf, (spot + 1) % 3)) == "not-that-toy"
    assert refusal(match, Surrender(safe.handle)) == "was-protected"
    assert refusal(match, Protect(stolen.handle, *where(match, stolen.toy))) == "was-stolen"
    assert match.view(0) == before


def test_a_protected_tile_stays_face_up_on_its_picture(match):
    play_days(match, 0)
    match.play(MasksOff())
    saved = match.view(0).saved
    assert [(tile.store, tile.shelf, tile.spot) for tile in saved] == [
        where(match, tile.toy) for tile in saved
    ]
    assert len(saved) == 3


def test_one_command_settles_the_rest_and_a_quick_look_follows(match):
    view = play_days(match, 1)
    assert (len(view.saved), len(view.rack), view.phase, view.masks_work) == (
        2,
        1,
        Phase.LOOK,
        True,
    )


def test_everyone_wins_when_all_tiles_are_played_with_at_most_four_stolen(match):
    view = play_days(match, 3, 1, *[0] * 7)
    assert (view.day, len(view.rack), match.winners) == (9, 4, (0, 1, 2))


def test_the_fifth_theft_loses_at_once_in_mid_night(match):
    view = play_days(match, 3, 3)
    assert (match.over, match.winners, len(view.rack), len(view.drawn)) == (True, (), 5, 1)


def test_the_fifth_theft_loses_even_on_the_last_tile(match):
    play_days(match, 3, 1, *[0] * 6)
    stolen, *safe = guess(match, 1)
    for tile in safe:
        match.play(Protect(tile.handle, *where(match, tile.toy)))
    match.play(Surrender(stolen.handle))
    assert (match.over, match.winners) == (True, ())


def test_for_younger_players_any_shelf_tiles_lie_colour_side_up():
    match = new_match(NIGHT, 2, 1, face_up=[(2, 1)])
    match.play(MasksOff())
    assert seen_toys(match.view(0)) == set(state_of(match).shelves[2, 1])


@pytest.mark.parametrize("face_up", [0, 9])
def test_for_older_players_the_shelf_must_be_right_too(face_up):
    match = new_match(NIGHT, 2, 1, exact_shelf=True, face_up=face_up)
    tiles = draw(match)
    assert refusal(match, PlaceTile(tiles[0].handle, 0)) == "pick-a-shelf"
    for offset, tile in enumerate(tiles):
        store, shelf, _ = where(match, tile.toy)
        match.play(PlaceTile(tile.handle, store, (shelf + offset) % 3))
    match.play(MasksOn())
    match.play(SettleRest())
    assert [tile.toy for tile in match.view(0).saved] == [tiles[0].toy]


def test_a_short_night_has_nine_toys_and_is_lost_at_the_third_theft():
    won, lost = (new_match(NIGHT, 2, 1, short=True) for _ in range(2))
    assert [sum(map(bool, store)) for store in won.view(0).shelves] == [1, 1, 1]
    assert play_days(won, 1, 1, 0).winners == (0, 1)
    assert play_days(lost, 2, 1).phase is Phase.OVER and not lost.winners


def test_do_the_rest_counts_the_right_guesses_before_the_theft_that_loses():
    match = new_match(NIGHT, 2, 1)
    play_days(match, 3, 1)
    view = play_days(match, 1)
    assert (match.over, match.winners, len(view.rack), len(view.saved)) == (True, (), 5, 4)
