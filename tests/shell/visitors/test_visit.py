from random import Random

import pygame
import pytest

from game.core.visits import LONG, Visit
from game.games import GAMES
from game.games.night.rules.commands import MasksOff
from game.games.night.scene.ending.stand import SavedToy
from game.games.night.scene.keys import HeroMask
from game.games.night.scene.shelf_tile import ShelfTile
from game.games.purrfect.content.little import is_little
from game.shell.directors.kiosk import Kiosk
from game.shell.playing.match_scene import MatchScene
from game.shell.unboxing import Unboxing
from game.shell.visitors.souvenir import Souvenir
from game.shell.visitors.still_there import StillThere
from game.storage.kiosk_config import KioskConfig
from scripts.gallery_visitors import show_the_souvenir
from scripts.matches import NIGHT, PURRFECT, new_match, played_until


@pytest.fixture
def kiosk(launch):
    def kiosk(**given):
        config = KioskConfig(tuple(GAMES), **given)
        game = launch(size=(480, 270), routes=lambda stage: Kiosk(stage, config, random=Random(1)))
        game.stage.go.home()
        return game

    return kiosk


def begin(game, name, *keys, device="finger"):
    for key in (("box", name), *keys):
        game.rest()
        getattr(game, device).tap(key)
    assert isinstance(game.top, Unboxing)
    game.until(lambda: isinstance(game.top, MatchScene), frame=0.1)
    return game.scene


def looks(game):
    return [piece.place.look for piece in game.top.table.pieces.placed.values()]


@pytest.mark.parametrize(("people", "device"), [(1, "pad"), (5, "finger")])
def test_a_rug_opens_the_box_on_the_little_game_for_those_who_stand_on_it(kiosk, people, device):
    scene = begin(kiosk(), PURRFECT, ("people", people), device=device)
    assert len(scene.host.people) == people and is_little(scene.match.setup.deck)


def test_the_long_game_is_an_extra_at_the_operators_difficulty(kiosk):
    game = kiosk(visits={NIGHT: Visit("short", "hard")})
    setup = begin(game, NIGHT, "full-game", ("people", 1)).match.setup
    assert (setup.short, setup.face_up) == (False, 3)


@pytest.mark.parametrize("given", [{"long_game": False}, {"visits": {NIGHT: Visit(LONG)}}])
def test_it_is_not_offered_when_it_is_hidden_or_is_the_usual_one(kiosk, given):
    game = kiosk(**given)
    game.visit(("box", NIGHT))
    assert game.has(("people", 3)) and not game.has(("people", 4)) and not game.has("full-game")


def test_each_visitor_ends_in_their_best_photo_and_one_who_took_none_is_in_one_too(kiosk):
    def is_uneven(view):
        taken = [len(set(player.snapshots)) for player in view.players[:3]]
        return view.winners and min(taken) == 0 and max(taken) > 1

    game = kiosk()
    match = played_until(PURRFECT, is_uneven, seats=["", "", "", "bot:easy"], target=4)
    show_the_souvenir(game, match)
    photos, deck = [game.piece(("photo", seat)).place.look for seat in range(3)], match.setup.deck
    assert len({photo.key for photo in photos}) == 3 and not game.has(("photo", 3))
    for photo, person, player in zip(
        photos, game.scene.people, match.view(None).players, strict=False
    ):
        assert photo.guest.key == person.figure
        if player.snapshots:
            best = deck.snapshot(photo.key.removeprefix("photos/"))
            assert best.id in player.snapshots
            assert best.stars == max(deck.snapshot(each).stars for each in player.snapshots)


def test_a_lost_night_ends_by_itself_with_the_saved_toys_and_they_stay_to_be_admired(kiosk):
    game = kiosk(idle_seconds=2)
    match = played_until(
        NIGHT, lambda view: len(view.rack) == 3 and len(view.saved) == 2, short=True
    )
    game.start(match)
    game.until(lambda: isinstance(game.top, Souvenir), 15, frame=0.1)
    souvenir, placed = game.top, game.top.table.pieces.placed
    toys = {key.toy: placed[key].place.box.width for key in placed if isinstance(key, SavedToy)}
    assert set(toys) == {tile.toy for tile in match.view(None).saved}
    assert min(toys.values()) > 250 and not game.has("rematch")
    game.wait(15)
    assert game.top is souvenir and all(map(game.has, ("rematch", "easier", "home")))
    assert not any(
        piece.place.key[0] == "film"
        for piece in placed.values()
        if isinstance(piece.place.key, tuple)
    )
    game.until(lambda: game.top is not souvenir, 10, frame=0.1)


def abandon(kiosk):
    game = kiosk(idle_seconds=3)
    scene = game.start(new_match(PURRFECT, ["", "bot:easy"], 1, little=True))
    game.until(lambda: isinstance(game.top, StillThere), 5, frame=0.1)
    return game, scene


@pytest.mark.parametrize("device", ["finger", "keys", "pad"])
def test_the_next_family_can_choose_a_new_game(kiosk, device):
    game, scene = abandon(kiosk)
    hand = getattr(game, device)
    assert game.piece(("resume", 0)).place.look.key == scene.people[0].figure
    for _ in range(0 if device == "finger" else 2):
        hand.push(hand.next_button)
    game.wait(0.7)
    hand.tap("new-game")
    assert game.scene is not scene and game.has(("box", NIGHT))


def test_a_mashed_key_or_a_finger_already_on_its_way_keeps_the_game(kiosk):
    game, scene = abandon(kiosk)
    game.finger.tap("new-game")
    assert game.top is scene
    for keys in ([pygame.K_RETURN], [pygame.K_x], [pygame.K_TAB, pygame.K_TAB, pygame.K_RETURN]):
        game.until(lambda: isinstance(game.top, StillThere), 5, frame=0.1)
        game.wait(1)
        for key in keys:
            game.keys.push(key)
        assert game.top is scene and scene.match.moves == 0
        game.app.kit.steering.clear()


def test_with_real_masks_a_visitor_is_told_to_pick_one_up_and_can_do_without(kiosk):
    def depths():
        return {
            look.real_depth for look in looks(game) if isinstance(look, ShelfTile) and look.pattern
        }

    game = kiosk(real_masks=True)
    scene = begin(game, NIGHT, ("people", 1))
    game.until(lambda: "Pick up a red mask" in scene.prompt().text, 15, frame=0.1)
    assert depths() == {game.stage.settings.mask_depth} and not game.has(HeroMask(0))
    game.finger.tap("no-mask")
    assert depths() == {0} and game.has(HeroMask(0)) and "Pick up" not in scene.prompt().text
    game.rest()
    game.finger.play(MasksOff())
    assert game.start(scene.match.rematch()).presenter.sight.masks == "real"
