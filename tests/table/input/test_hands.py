"""What small hands do, through the real input path. The numbers are those of docs/testing.md."""

import math

import pygame
import pytest

from game.games.night.scene.keys import HeroMask, ToyTile
from game.games.purrfect.rules.commands import PlaceFigure
from game.games.purrfect.scene.arrangement import arrange
from game.games.purrfect.scene.keys import (
    DeckCard,
    SpaceCard,
)
from game.games.purrfect.scene.layout import Spread
from game.shell.playing.moments import Moment
from scripts.driver import Finger, Pad, post
from scripts.matches import NIGHT, PURRFECT, new_match, played_until


@pytest.fixture
def scene(game):
    """Seat 0 of three may take a card. The top of the deck holds no Action."""
    match = new_match(PURRFECT, 3, 1)
    match.play(PlaceFigure(0))
    scene = game.start(match)
    game.rest()
    return scene


@pytest.fixture
def card(scene):
    return SpaceCard(0, scene.presenter.view.spaces[0])


def rests_on_the_view(game):
    game.rest()
    scene = game.scene
    arranged = arrange(scene.board, scene.area, len(scene.people), False, False)
    now = Moment(scene.match.view(scene.viewer))
    faces = scene.presenter.faces
    wanted = Spread(scene.area, scene.board, arranged, faces, scene.people, now).places
    pieces = scene.table.pieces.placed
    return not scene.table.hands.holds and all(
        math.dist(pieces[key].position, place.box.centre) < (7 if pieces[key].place.glow else 1e-6)
        for key, place in wanted.items()
    )


def night_at(game, wanted):
    scene = game.start(played_until(NIGHT, wanted, seats=3))
    game.rest()
    return scene


def test_a_card_lifts_in_the_frame_of_the_press_and_stays_under_the_point_grabbed(game, card):
    piece = game.piece(card)
    x, y = piece.position
    game.mouse.press((x + 30, y - 40))
    assert piece.lift.value > 0
    game.mouse.move((x + 330, y + 60))
    assert piece.position == pytest.approx((x + 300, y + 100), abs=2)


def test_a_flick_carries_a_card_to_its_target(game, scene):
    card = SpaceCard(5, scene.presenter.view.spaces[5])
    (x, y), mat = game.spot(card), scene.presenter.spread.mats[0].box
    towards = x + (mat.x - x) * 0.3, y + (mat.y - y) * 0.3
    assert mat.distance(towards) > 180
    game.mouse.pull((x, y), towards, steps=3)
    game.mouse.release(towards)
    assert scene.match.moves == 2


def test_a_refused_drop_springs_home_with_the_reason(game, scene):
    game.mouse.drag(
        game.spot(SpaceCard(11, scene.presenter.view.spaces[11])),
        scene.presenter.spread.mats[0].box.centre,
    )
    assert scene.prompt().text == "That card is too far from Pusheen."
    assert rests_on_the_view(game) and scene.match.moves == 1


def test_only_legal_cards_glow(scene):
    glowing = {key for key, piece in scene.table.pieces.placed.items() if piece.place.glow}
    assert glowing == {
        DeckCard(62),
        *(SpaceCard(n, scene.presenter.view.spaces[n]) for n in (0, 1, 4, 5)),
    }


def test_a_slow_wobbly_press_is_a_tap_but_a_long_look_is_not(game, scene, card):
    x, y = game.spot(card)
    game.finger.press((x, y))
    game.wait(2)
    assert scene.table.hands.zoomed() is game.piece(card)
    game.finger.release((x, y))
    assert scene.match.moves == 1
    game.finger.pull((x, y), (x + 18, y - 12))
    game.wait(1)
    game.finger.release((x + 18, y - 12))
    assert scene.match.moves == 2


def test_a_card_released_outside_the_window_springs_home(game, scene, card):
    game.mouse.drag(game.spot(card), (-30, scene.presenter.spread.mats[0].box.y))
    assert rests_on_the_view(game) and scene.match.moves == 1


def test_losing_the_focus_cancels_a_drag(game, scene, card):
    mat = scene.presenter.spread.mats[0].box.centre
    game.mouse.pull(game.spot(card), mat)
    post(pygame.WINDOWFOCUSLOST)
    assert rests_on_the_view(game)
    game.mouse.release(mat)
    assert scene.match.moves == 1


@pytest.mark.parametrize("clicks", [2, 3])
def test_fast_clicks_make_one_move(game, scene, clicks):
    deck = game.spot(DeckCard(62))
    for _ in range(clicks):
        game.mouse.click(deck)
    assert rests_on_the_view(game) and scene.match.moves == 2


def test_a_card_grabbed_while_it_flies_makes_no_second_move(game, scene, card):
    piece = game.piece(card)
    game.mouse.tap(card)
    game.wait(0.1)
    game.mouse.drag(piece.position, scene.presenter.spread.mats[1].box.centre)
    assert rests_on_the_view(game) and scene.match.moves == 2


def test_fast_clicks_on_the_heap_turn_one_tile(game):
    scene = night_at(game, lambda view: view.phase == "draw")
    for _ in range(3):
        game.mouse.click(scene.presenter.town.one("pile").centre)
    assert len(scene.presenter.view.drawn) == 1


@pytest.mark.parametrize("order", [("finger", "mouse"), ("mouse", "finger")])
@pytest.mark.parametrize("interleaved", [False, True])
def test_a_tap_that_arrives_twice_is_one_action(game, order, interleaved):
    for key in (("box", NIGHT), ("name", 0), "name"):
        game.mouse.tap(key)
        game.rest()
    at, devices = game.spot("a"), [getattr(game, name) for name in order]
    steps = [(device, step) for device in devices for step in ("press", "release")]
    for device, step in sorted(steps, key=lambda pair: pair[1]) if interleaved else steps:
        getattr(device, step)(at)
    assert game.top.name == "A"


def test_a_palm_and_a_second_finger_do_not_end_a_drag(game, scene, card):
    mat = scene.presenter.spread.mats[0].box.centre
    game.finger.pull(game.spot(card), (500, 400))
    Finger(game, 1).click((500, 400))
    Finger(game, 2).press((1000, 600))
    game.finger.move(mat)
    game.finger.release(mat)
    assert scene.match.view(0).players[0].hand == (card.card,)


def test_a_pad_plugged_in_late_works_and_one_pulled_out_lets_go(game):
    scene = game.start(new_match(PURRFECT, 2, 1))
    post(pygame.JOYDEVICEADDED, device_index=0)
    game.pad.tap("figure")
    assert game.piece("figure").chosen
    game.pad.unplug()
    assert not game.piece("figure").chosen and rests_on_the_view(game)
    Pad(game, 71).play(PlaceFigure(2))
    assert scene.presenter.view.figure == 2


def test_a_plain_joystick_works_too(game):
    post(pygame.JOYHATMOTION, instance_id=5, hat=0, value=(1, 0))
    post(pygame.JOYHATMOTION, instance_id=5, hat=0, value=(0, 0))
    for kind in (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP):
        post(kind, instance_id=5, button=0)
    game.rest()
    assert game.has("play")


def test_each_of_several_pads_claims_a_seat(game, scene, card):
    first, second = game.pad, Pad(game, 71)
    second.push(second.next_button)
    first.tap(card)
    game.rest()
    second.play(scene.match.legal()[0])
    game.rest()
    assert scene.claims.owners == {0: 70, 1: 71}
    scene.undo()
    game.rest()
    first.gesture(scene.match.legal()[0])
    assert scene.match.actor == 1


@pytest.mark.parametrize("size", [(1280, 1000), (700, 1200)])
def test_after_a_resize_in_mid_deal_everything_lands_in_its_new_place(game, size):
    scene = game.start(new_match(PURRFECT, 5, 1), dealt=True)
    game.wait(1.8)
    assert not scene.moments.caught_up
    game.app.window.resize(size)
    assert rests_on_the_view(game)
    assert game.picture().get_size() == size
    assert scene.area.width / scene.area.height == pytest.approx(size[0] / size[1])


def test_a_deck_that_runs_out_in_mid_deal_is_visibly_reshuffled(game):
    match = played_until(
        PURRFECT,
        lambda view: (
            view.deck_count == 1
            and view.spaces.count(None) > 2
            and view.phase == "take"
            and (view.turn + 1) % 3 == view.holder
        ),
        seats=3,
        target=40,
    )
    scene, seen = game.start(match), []
    game.watch = lambda: seen.append(
        (scene.moments.now.flourish, scene.presenter.view.spaces.count(None))
    )
    round_now = scene.presenter.view.round
    while match.view(0).round == round_now:
        game.rest()
        game.mouse.play(match.legal()[0])
    assert rests_on_the_view(game)
    assert any(flourish == "riffle-essential" and gaps for flourish, gaps in seen)
    assert all(scene.presenter.view.spaces)


def test_on_a_scaled_display_the_pointer_hits_what_it_is_over(launch, monkeypatch):
    game = launch(size=(1920, 1080))
    monkeypatch.setattr(type(game.app.window), "pixels_per_point", 2.0)
    x, y = game.spot(("box", NIGHT))
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        post(kind, pos=(x / 2, y / 2), button=1)
    game.rest()
    assert game.top.game == NIGHT


@pytest.mark.parametrize("gap", [0.1, 0.4, 0.7])
def test_a_child_who_goes_on_tapping_plays_nothing_for_the_next_seat(game, scene, gap):
    spots = [game.spot(SpaceCard(n, scene.presenter.view.spaces[n])) for n in (0, 1, 4)] + [
        game.spot(DeckCard(62))
    ]
    for spot in spots * 3:
        game.finger.click(spot)
        game.wait(gap)
    assert scene.match.moves == 2
    game.rest()
    game.finger.click(spots[1])
    assert scene.match.moves == 3


def test_three_children_drag_three_tiles_at_once(game):
    scene = night_at(game, lambda view: view.phase == "place")
    fingers, steps = (
        [Finger(game, number) for number in range(3)],
        scene.presenter.town.spots["doorstep"],
    )
    for finger, tile, step in zip(fingers, scene.presenter.view.drawn, steps, strict=True):
        finger.pull(game.spot(ToyTile(tile.handle)), step.centre)
    for finger, step in zip(fingers, steps, strict=True):
        finger.release(step.centre)
    assert [tile.store for tile in scene.presenter.view.drawn] == [0, 1, 2]


def test_three_children_hold_three_masks_and_a_fourth_cannot_snatch_one(game):
    scene = night_at(game, lambda view: view.phase == "look")
    shelves = [scene.presenter.town.shelf(store, 1).centre for store in range(3)]
    for store, shelf in enumerate(shelves):
        Finger(game, store).pull(game.spot(HeroMask(store)), shelf)
    Finger(game, 3).drag(shelves[0], (900, 900))
    game.wait(1)
    for store, shelf in enumerate(shelves):
        assert game.piece(HeroMask(store)).position == pytest.approx(shelf, abs=1)


def test_a_mask_that_is_tapped_off_the_shelves_follows_the_pointer_with_no_button_held(game):
    night_at(game, lambda view: view.phase == "look")
    game.mouse.drag(game.spot(HeroMask(0)), (300, 800))
    game.rest()
    game.mouse.click((300, 800))
    game.mouse.move((900, 500))
    game.wait(1.5)
    assert game.piece(HeroMask(0)).position == (900, 500)


@pytest.mark.parametrize(
    ("name", "down"), [("keys", pygame.K_DOWN), ("pad", pygame.CONTROLLER_BUTTON_DPAD_DOWN)]
)
def test_keys_and_pads_steer_a_mask(game, name, down):
    night_at(game, lambda view: view.phase == "look")
    device, mask = getattr(game, name), game.piece(HeroMask(1))
    device.tap(HeroMask(1))
    device.push(down, 0.5)
    device.push(device.accept_button)
    game.rest()
    assert mask.position[1] > mask.place.box.y + 250 and not mask.chosen
