import pygame
import pytest

from game.games.purrfect.rules.commands import PlaceFigure
from game.games.purrfect.rules.payment import Need, needs_met
from game.games.purrfect.scene.keys import (
    RowCard,
    SeatMat,
)
from game.table.drawing.window import HighDpiWindow
from scripts.matches import NIGHT, PURRFECT, new_match, played_until


@pytest.mark.parametrize("calm", [False, True])
def test_calm_motion_has_no_sway_hop_or_sparks(game, calm):
    game.stage.change(reduced_motion=calm)
    scene = game.start(new_match(PURRFECT, 2, 1))
    figure, swings = game.piece("figure"), []
    game.watch = lambda: swings.append(abs(figure.lean.value) + figure.hop.value)
    game.mouse.play(PlaceFigure(2))
    game.rest()
    game.mouse.tap("figure")
    assert any(swings) is bool(scene.table.sparks) is not calm


def test_a_faster_animation_speed_ends_the_deal_sooner(game):
    def frames(speed):
        game.stage.change(animation_speed=speed)
        scene, count = game.start(new_match(PURRFECT, 2, 1), dealt=True), 0
        while not scene.moments.caught_up:
            game.frame()
            count += 1
        return count

    assert frames(2.0) < 0.65 * frames(1.0)


def test_a_press_during_the_deal_hurries_it(game):
    scene = game.start(new_match(PURRFECT, 2, 1), dealt=True)
    game.mouse.click((5, 1070))
    assert scene.presenter.view == scene.match.view(None)


def test_larger_text_is_larger(launch):
    game = launch(size=(1920, 1080))

    def size(larger):
        game.stage.change(larger_text=larger)
        prompt, sprites = game.piece("prompt").place, game.app.kit.sprites
        return sprites.paint(prompt.look, sprites.size_of(prompt.box)).writings[0].pixels

    assert size(True) > 1.2 * size(False)


@pytest.mark.parametrize("captions", [False, True])
def test_captions_write_what_is_only_spoken(game, captions):
    game.stage.change(captions=captions)
    scene = game.start(new_match(NIGHT, 2, 1))
    for _ in range(2):
        scene.play(scene.match.legal()[0])
    assert game.stage.notices.text == captions * game.stage.words.name(
        scene.presenter.view.drawn[0].toy
    )


@pytest.mark.parametrize("aloud", [False, True])
def test_the_focus_is_read_aloud_only_if_wanted(game, aloud, monkeypatch):
    said = []
    game.stage.change(speak_focus=aloud)
    monkeypatch.setattr(game.app.kit.sound, "say", lambda *words: said.extend(words))
    game.keys.push(pygame.K_TAB)
    assert said == ["Purrfect Pick"] * aloud or said == ["Night Sight"] * aloud


def test_on_a_flat_screen_cards_and_the_prompt_face_their_player(game):
    game.stage.change(tabletop=True)
    game.start(new_match(PURRFECT, 2, 1))
    keys = (SeatMat(0), "prompt", ("name", 1))
    assert [game.piece(key).place.angle for key in keys] == pytest.approx([90, 90, -90], abs=3)


def test_f11_switches_to_full_screen_and_back_and_is_kept(game):
    game.keys.push(pygame.K_F11)
    assert game.stage.settings.fullscreen
    assert game.picture().get_size() == pygame.display.get_desktop_sizes()[0]
    game.keys.push(pygame.K_F11)
    assert game.picture().get_size() == (960, 540)


def test_the_window_for_macos_and_wayland_shows_the_same_picture(launch, monkeypatch):
    def shelf():
        game = launch()
        game.rest()
        return type(game.app.window), pygame.image.tobytes(game.picture(), "RGB")

    _, plain = shelf()
    monkeypatch.setattr("game.table.drawing.window._PLAIN_DRIVERS", ())
    assert shelf() == (HighDpiWindow, plain)


def test_a_toys_caption_does_not_cover_the_tiles(game):
    scene = game.start(played_until(NIGHT, lambda view: view.phase == "draw", seats=2))
    game.mouse.play(scene.match.legal()[0])
    game.until(lambda: game.stage.notices.text)
    (caption,) = game.stage.notices.lay_out(scene.area)
    assert caption.box.bottom < scene.presenter.town.shelf(0, 0).top


def test_one_person_among_bots_keeps_their_own_ticks(game):
    def ticks(seats):
        match = new_match(PURRFECT, seats, 3)
        while match.moves < 12 or match.view(None).turn != 1:
            match.play(match.legal()[0])
        places = game.start(match).table.pieces.placed
        view = game.scene.presenter.view
        shown = [
            places[RowCard(slot, card)].place.look.met for slot, card in enumerate(view.row) if card
        ]
        return shown, view

    shown, view = ticks(["Ann", "bot:easy"])
    deck, ann = game.scene.presenter.faces.deck, view.players[0]
    own = [needs_met(deck, card, ann.hand, ann.snapshots) for card in view.row if card]
    assert [met.count(Need.HELD) for met in shown] == [met.count(Need.HELD) for met in own]
    assert shown != ticks(["Ann", "Bo"])[0]
