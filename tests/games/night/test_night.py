"""The night as it is played on the table."""

import numpy as np
import pygame
import pytest

from game.games.night.rules.commands import SettleRest
from game.games.night.scene.gags import gags_of
from game.games.night.scene.hunt import BREATH_SECONDS
from game.games.night.scene.keys import THIEF, Hero, HeroMask, ToyTile
from game.table.drawing import foil
from game.table.motion.acting import Mood
from scripts.matches import NIGHT, new_match
from tests.games.night.table import at_night, home_of


def sweep(game, device, shelves):
    for at in shelves:
        device.tap(("shelf", *at))
        game.wait(0.7)


@pytest.mark.parametrize("way", ["mouse", "finger", "keys", "pad"])
def test_a_mask_that_finds_the_toy_holds_a_breath_and_then_the_hero_leaps(game, way):
    scene = game.start(at_night(True, True, True))
    game.rest()
    hunt, tile = scene.presenter.hunt, scene.presenter.hunt.asked
    home, post = home_of(scene.match, tile.toy), game.piece(Hero(tile.store)).position
    assert not any(isinstance(item.what, foil.Tint) for item in scene.table.items())
    getattr(game, way).tap(("shelf", *home))
    game.until(lambda: hunt.holds_its_breath, 2)
    game.wait(BREATH_SECONDS - 0.2)
    assert not scene.match.view(None).saved
    game.wait(0.9)
    hero = game.piece(Hero(tile.store))
    assert hero.place.mood is Mood.DELIGHTED and hero.position[1] > post[1] + 80
    assert game.piece("costume").place.look.key.startswith("thief/foiled")
    game.rest()
    landed = game.piece(ToyTile(tile.handle))
    assert landed.place.look.saved and scene.presenter.town.shelf(*home).contains(landed.position)
    game.wait(10)
    assert not scene.presenter.looking.in_use and not scene.presenter.looking.seen
    assert len(scene.match.view(None).saved) == 1, "the next toy waits for its own look"


def test_the_thief_takes_a_toy_only_when_every_shelf_has_been_swept_and_wheels_it_away(game):
    scene = game.start(at_night(False, False, False))
    tile, town = scene.presenter.hunt.asked, scene.presenter.town
    game.wait(2.5)
    assert town.spots["doorstep"][tile.store].distance(game.piece(THIEF).position) < 150
    game.mouse.pull(game.spot(HeroMask(tile.store)), town.shelf(tile.store, 0).centre)
    game.wait(1)
    game.mouse.move(town.shelf(tile.store, 1).moved(0, -30).centre)
    game.wait(4)
    assert not scene.presenter.hunt.holds_its_breath and not scene.match.view(None).rack
    game.mouse.move(town.shelf(tile.store, 2).moved(0, -30).centre)
    game.until(lambda: game.piece("vehicle").opacity == 1, 4)
    assert game.piece("vehicle").box.overlaps(game.piece(ToyTile(tile.handle)).place.box)
    game.rest()
    assert game.piece(("wagon", 0)).box.contains(game.piece(ToyTile(tile.handle)).position)


def test_until_a_mask_shows_it_a_right_guess_looks_just_like_a_wrong_one(launch):
    def staging(right):
        game = launch()
        matches = (at_night(right, right, right, seed=seed) for seed in range(99))
        scene = game.start(
            next(m for m in matches if min(t.store for t in m.view(None).drawn) == 1)
        )
        frames, keys = [], (THIEF, *map(Hero, range(3)), *map(HeroMask, range(3)))
        game.watch = lambda: frames.append(
            [(place.box, place.mood, place.glow) for place in (game.piece(k).place for k in keys)]
        )
        game.wait(8)
        assert not scene.presenter.hunt.holds_its_breath
        return frames

    assert staging(True) == staging(False)


@pytest.mark.parametrize("right", [True, False])
def test_a_toy_in_plain_view_needs_no_mask_but_still_waits_for_a_tap(game, right):
    scene = game.start(at_night(right, right, right, face_up=9))
    store, moves = scene.presenter.hunt.asked.store, scene.match.moves
    game.wait(6)
    assert scene.match.moves == moves and not game.piece(HeroMask(store)).place.glow
    game.finger.tap(("shelf", store, 0))
    assert scene.presenter.hunt.holds_its_breath and not scene.presenter.looking.in_use


def test_a_tap_on_a_saved_toy_counts_as_a_tap_on_its_shelf(game):
    match = at_night(True, True, True, earlier=[(True, True, True)] * 2, short=True, face_up=3)
    scene = game.start(match)
    game.rest()
    store = scene.presenter.hunt.asked.store
    saved = next(tile for tile in match.view(None).saved if tile.store == store)
    game.finger.click(game.piece(ToyTile(saved.handle)).position)
    assert scene.presenter.hunt.holds_its_breath


@pytest.mark.parametrize("way", ["mouse", "keys"])
def test_a_tapped_mask_flies_to_its_stores_first_hidden_shelf(game, way):
    scene = game.start(new_match(NIGHT, 2, 1, face_up=3))
    getattr(game, way).tap(HeroMask(2))
    game.mouse.move((900, 40))
    game.rest()
    assert scene.presenter.looking.seen == {(2, 1)}


def test_taking_up_another_tile_makes_it_the_question(game):
    scene = game.start(at_night(True, True, True))
    last = next(tile for tile in scene.presenter.view.drawn if tile != scene.presenter.hunt.asked)
    game.mouse.tap(ToyTile(last.handle))
    game.wait(1)
    assert scene.presenter.hunt.asked == last
    assert game.piece("question").box.overlaps(game.piece(ToyTile(last.handle)).box)


def test_in_worn_masks_a_tap_on_the_store_settles_its_toy(game):
    scene = game.start(at_night(True, True, True))
    game.mouse.tap("wear-masks")
    store = scene.presenter.hunt.asked.store
    sweep(game, game.mouse, [((store + 1) % 3, 0)])
    game.wait(3)
    assert not scene.match.view(None).saved
    sweep(game, game.mouse, [(store, 0)])
    game.until(lambda: scene.match.view(None).saved, 2)


@pytest.mark.parametrize("face_up", [0, 9])
def test_saved_stolen_and_waiting_toys_differ_at_a_glance(game, face_up):
    match = at_night(True, False, True, face_up=face_up)
    match.play(SettleRest())
    scene, view = game.start(match), match.view(None)
    game.rest()
    screen, canvas_unit = game.picture(), game.app.kit.sprites.unit

    def looks(box):
        box = box.fit(1, 1).scaled(0.9)
        area = pygame.Rect(*(canvas_unit * n for n in (box.left, box.top, *box.size)))
        pixels = pygame.surfarray.array3d(screen.subsurface(area)).astype(int)
        red, green, _ = pixels[:3].mean((0, 1))
        return "stolen" if np.median(pixels) < 90 else "saved" if green > red + 40 else "waiting"

    fates = {t.toy: "saved" for t in view.saved} | {t.toy: "stolen" for t in view.rack}
    for store, row in enumerate(view.shelves):
        for shelf, tile in enumerate(row):
            for spot, toy in enumerate(tile.toys):
                seen = looks(scene.presenter.town.picture(store, shelf, spot))
                assert seen == fates.get(toy, "waiting"), toy


@pytest.mark.parametrize(("short", "wagons", "days"), [(False, 5, 9), (True, 3, 3)])
def test_the_wagons_and_the_days_are_those_of_the_game(game, short, wagons, days):
    game.start(at_night(True, True, True, earlier=[(True,) * 3], short=short))
    assert [game.has(("wagon", index)) for index in range(6)].count(True) == wagons
    look = game.piece("days").place.look
    assert (look.count, look.done) == (days, 1)


def test_he_grows_bolder_and_at_the_last_chance_the_street_and_the_music_say_so(game, monkeypatch):
    tunes = []
    monkeypatch.setattr(game.app.kit.sound, "tune", tunes.append)
    scene = game.start(at_night(False, False, True, short=True))

    def state():
        game.rest()
        puppet, alarm = game.piece(THIEF).place.look.key, game.piece("alarm").opacity
        return puppet, tunes[-1], game.has(("bell", 0)), alarm > 0

    assert state() == ("thief/timid", "night-sight", False, False)
    game.mouse.play(scene.match.legal()[0])
    assert state() == ("thief/bold", "night-sight", False, False)
    game.mouse.play(scene.match.legal()[0])
    assert state() == ("thief/brazen", "last-chance", True, True)
    game.mouse.tap("undo")
    assert state() == ("thief/bold", "night-sight", False, False)


def test_no_two_nights_share_a_disguise_and_every_gag_has_its_picture(game):
    art = game.app.kit.sprites.art
    for seed in range(5):
        nights = [gags_of(seed, day, day, day) for day in range(1, 10)]
        assert len({gags.disguise for gags in nights}) == 9
        assert all(art.has(picture) for gags in nights for picture in gags)
    assert gags_of(0, 1, 0, 0) != gags_of(1, 1, 0, 0)


def test_the_shelf_tiles_are_mixed_on_the_table_and_then_laid(game):
    scene, spots = game.start(new_match(NIGHT, 2, 1), dealt=True), []
    game.watch = lambda: spots.append(game.piece(("shelf", 0, 0)).place.box.centre)
    game.rest()
    *mixed, laid = dict.fromkeys(spots)
    assert len(mixed) >= 3 and all(y > scene.presenter.town.one("ground").top for _, y in mixed)
    assert np.ptp([x for x, _ in mixed]) > 60
    assert laid == scene.presenter.town.shelf(0, 0).centre


def test_the_pile_scatters_under_a_finger_and_stays_a_pile(game):
    scene = game.start(new_match(NIGHT, 2, 1))
    game.rest()
    heap, tiles = scene.presenter.town.one("pile"), [game.piece(ToyTile(n)) for n in range(27)]
    before = [tile.position for tile in tiles]
    game.finger.pull((heap.left + 60, heap.y), (heap.right - 60, heap.y), 20)
    game.finger.release((heap.right - 60, heap.y))
    game.rest()
    moved = [
        tile for tile, was in zip(tiles, before, strict=True) if abs(tile.x.value - was[0]) > 15
    ]
    assert len(moved) > 10 and all(heap.contains(tile.position) for tile in tiles)
    assert not scene.match.moves


def test_the_creeping_thief_passes_behind_the_button_that_settles_the_rest(game):
    game.start(at_night(True, True, True))
    game.wait(1)
    assert game.piece("settle").place.z > max(game.piece(key).place.z for key in (THIEF, "costume"))


@pytest.mark.parametrize("seed", range(4))
def test_the_thief_does_not_stand_on_the_pile(game, seed):
    scene = game.start(at_night(True, True, True, earlier=[(False, False, True)], seed=seed))
    game.wait(8)
    tiles = [game.piece(ToyTile(handle)).place.box for handle in scene.presenter.view.pile]
    assert tiles and not any(game.piece(THIEF).place.box.overlaps(tile) for tile in tiles)
