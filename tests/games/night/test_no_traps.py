"""Nothing in a day is lost to a hasty finger, and nothing makes one wait."""

import pytest

from game.games.night.rules.commands import MasksOff, MasksOn, PlaceTile
from game.games.night.scene.first_look import WORN_SECONDS_A_SHELF
from game.games.night.scene.keys import SLIDER, THIEF, HeroMask
from game.games.night.scene.slider import NOTCHES, SLIP_SECONDS
from scripts.matches import NIGHT, new_match
from tests.games.night.table import guess, home_of


def before(command):
    match = new_match(NIGHT, 2, 3, face_up=9 * (command == MasksOff()))
    return match if command == MasksOff() else guess(match, True, True, True)


def test_the_sun_invites_only_once_every_store_has_been_seen(game):
    scene = game.start(new_match(NIGHT, 2, 1, face_up=3))
    for at in ((store, shelf) for store in range(3) for shelf in (2, 1)):
        game.rest()
        assert not game.piece(SLIDER).place.glow and not game.has("arrow")
        game.finger.click(scene.presenter.town.shelf(*at).centre)
        game.wait(1)
        assert scene.presenter.town.shelf(*at).distance(game.piece(HeroMask(at[0])).position) == 0
    assert game.piece(SLIDER).place.glow
    game.finger.gesture(MasksOff())
    assert scene.match.moves == 1


def test_a_first_look_with_toys_unseen_asks_once_more_and_shows_some(game):
    scene = game.start(new_match(NIGHT, 2, 1))
    game.mouse.gesture(MasksOff())
    game.rest()
    assert not scene.match.moves and "more toys to see" in scene.prompt().text
    assert len(scene.presenter.unseen) == 6
    game.mouse.gesture(MasksOff())
    assert scene.match.moves == 1


def test_worn_masks_are_given_time_for_each_hidden_shelf(game):
    game.start(new_match(NIGHT, 2, 1, short=True))
    game.mouse.tap("wear-masks")
    game.wait(3 * WORN_SECONDS_A_SHELF - 0.5)
    assert not game.piece(SLIDER).place.glow
    game.wait(1)
    assert game.piece(SLIDER).place.glow


@pytest.mark.parametrize("command", [MasksOff(), MasksOn()], ids=str)
def test_stray_taps_and_slips_on_the_sun_or_moon_lose_nothing(game, command):
    scene = game.start(before(command))
    moves = scene.match.moves
    for _ in range(3):
        game.rest()
        start, end = scene.table.gesture_for(command)
        game.finger.click(start)
        game.finger.drag(start, (start[0] + 40, start[1] + (end[1] - start[1]) / 8))
        game.wait(SLIP_SECONDS + 0.1)
    assert scene.match.moves == moves
    game.finger.gesture(command)
    assert scene.match.moves == moves + 1


@pytest.mark.parametrize("command", [MasksOff(), MasksOn()], ids=str)
def test_each_tap_lights_a_lamp_until_the_disc_slips_back(game, command):
    game.start(before(command))
    game.rest()
    for tap in range(1, NOTCHES):
        game.finger.tap(SLIDER)
        game.wait(0.5)
        assert game.piece("notches").place.look.passed == tap
    game.wait(SLIP_SECONDS)
    assert not game.has("notches")


@pytest.mark.parametrize(("gap", "off_centre"), [(0.1, -0.3), (0.1, 0.4), (0.5, 0.4), (2.0, 0)])
@pytest.mark.parametrize("command", [MasksOff(), MasksOn()], ids=str)
def test_twelve_eager_taps_move_the_sun_or_moon_once(game, command, gap, off_centre):
    scene = game.start(before(command))
    game.rest()
    moves, box = scene.match.moves, game.piece(SLIDER).box
    y = box.y + off_centre * box.height * (1 if command == MasksOff() else -1)
    for tap in range(1, 13):
        game.finger.click((box.x, y))
        game.wait(gap)
        assert scene.match.moves == moves + (tap >= NOTCHES)


def test_a_brisk_day_and_night_never_waits_for_the_table(game):
    """Each gesture begins in the frame after the last one ends, and must count."""
    scene = game.start(new_match(NIGHT, 2, 3, face_up=9))
    match, sun = scene.match, scene.table.gesture_for(MasksOff())
    game.finger.drag(*sun)
    while match.view(None).phase != "look":
        command, moves = match.legal()[-1 if match.view(None).phase == "draw" else 0], match.moves
        if isinstance(command, PlaceTile):
            toy = next(tile.toy for tile in match.view(None).drawn if tile.handle == command.tile)
            command = PlaceTile(command.tile, home_of(match, toy)[0])
        game.finger.gesture(command)
        assert match.moves == moves + 1, command
    assert not scene.moments.caught_up
    game.finger.drag(*sun)
    assert match.view(None).day == 2


def test_the_lesson_shows_the_thief_then_a_mask_at_work_and_counts_the_tiles(game):
    for key in (("box", NIGHT), "play", "learn"):
        game.rest()
        game.mouse.tap(key)
    game.until(lambda: game.has(THIEF) and game.scene.moments.caught_up)
    scene = game.scene
    game.wait(1)
    assert "wants the toys" in scene.prompt().text and game.piece(THIEF).box.width > 300
    game.until(lambda: scene.presenter.looking.seen, 8)
    ((store, shelf),) = scene.presenter.looking.seen
    assert scene.prompt().picture[5:] in scene.presenter.view.shelves[store][shelf].toys
    game.mouse.play(MasksOff())
    for left in ("three tiles", "two more", "one more"):
        game.rest()
        assert f"urn over {left}" in scene.prompt().text
        game.mouse.play(scene.match.legal()[-1])
