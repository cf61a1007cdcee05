"""The demo, as a passer-by sees it from across a room, and what their first touch does."""

from itertools import groupby
from random import Random

import numpy as np
import pygame
import pytest
from numpy.lib.stride_tricks import sliding_window_view

from game import paths
from game.games import GAMES
from game.games.night.scene.show.peeking import Peeking
from game.shell.directors.demo import Demo
from game.shell.show.act import Act
from game.shell.show.opening import Title
from game.shell.show.plaything import Wool
from game.table.drawing import art
from game.table.drawing.looks import Puppet
from game.table.motion.piece import Piece
from game.table.motion.portrayal import portray
from scripts.matches import NIGHT, PURRFECT

FRAME = 0.1
SMALL = [(240, 135), (240, 427)]


def show(game, games=tuple(GAMES), seed=1):
    game.led_on = []

    def play(scene):
        game.stage.direct()
        game.stack.show(scene)

    demo = Demo(game.stage, games, Random(seed), play, game.led_on.append)
    game.stage.direct(demo)
    game.frame()
    return demo


def frames_of_a_round(game):
    title = game.top
    while game.top is title or not isinstance(game.top, Title):
        yield game.top
        game.frame(FRAME)


def wait_for(game, act):
    game.until(lambda: type(game.top).__name__ == act, frame=FRAME)
    game.wait(0.3)


def test_a_round_takes_about_a_minute_of_real_gestures_and_the_next_is_another(launch):
    game, rounds, gestures = launch(size=SMALL[0]), [], set()
    show(game)
    for _ in range(3):
        acts, looks = [], set()
        for act in frames_of_a_round(game):
            acts.append(type(act).__name__)
            looks |= {piece.place.look for piece in act.table.pieces.placed.values()}
            holds = act.table.hands.holds.values()
            gestures |= {h.piece.place.material for h in holds if h.dragged or h.piece.peeled}
        assert 50 < len(acts) * FRAME < 70
        rounds.append((" ".join(name for name, _ in groupby(acts)), looks))
    cat, night = "BoxOpens BoardTurns CardsDragged PhotoTaken", "BoxOpens MaskSweeps ThiefFoiled"
    assert rounds[0][0] == rounds[2][0] == f"Title Knock {cat} {night} Bow"
    assert rounds[1][0] == f"Title Knock {night} {cat} Win"
    assert len(rounds[0][1] ^ rounds[2][1]) > 20
    assert gestures == {"board", "card", "foil"}
    assert not game.stage.folders.data.exists()


@pytest.mark.parametrize("size", SMALL, ids=str)
def test_every_small_frame_has_a_character_and_a_button_and_nothing_burns_in(launch, size):
    game = launch(size=size)
    show(game, [NIGHT, PURRFECT][:: 1 if size == SMALL[0] else -1])
    sprites, held, since = game.app.kit.sprites, None, np.zeros(size)

    def share_of(box, wanted):
        left, top = max(0, round(box.left * sprites.unit)), max(0, round(box.top * sprites.unit))
        width, height = sprites.size_of(box)
        assert min(width, height) >= 30
        return wanted(*pixels[left : left + width, top : top + height].T).mean()

    for index, act in enumerate(frames_of_a_round(game)):
        if index % 5:
            continue
        if game.stack._changeover.busy:  # noqa: SLF001
            game.stack.finish_changing()
        pixels, placed = (
            pygame.surfarray.array3d(game.picture()).astype(int),
            act.table.pieces.placed,
        )
        cat, button = (placed.get("host") or placed["cat"]).place.box, placed["button"].place.box
        assert share_of(cat, lambda r, g, b: (r > 220) & (g > 110) & (g < 180) & (b < 110)) > 0.12
        assert share_of(button, lambda r, g, b: (g > r + 30) & (g > b + 30)) > 0.04
        moved = held is None or np.abs(pixels - held).max(axis=2) > 24
        held = pixels if held is None else np.where(moved[..., None], pixels, held)
        since = np.where(moved, 0, since + 5 * FRAME)
        # A lone pixel may keep its colour by chance, from one act to the next.
        assert sliding_window_view(since, (5, 5)).min(axis=(2, 3)).max() < 30


@pytest.mark.parametrize("size", [(480, 270), (270, 480), (400, 300), (630, 270)], ids=str)
def test_no_act_is_cut_off_or_scaled_up_at_4k(launch, monkeypatch, size):
    game, enlarged, source = launch(size=size), {}, art.Art._source  # noqa: SLF001
    sprites, area = game.app.kit.sprites, game.app.kit.sprites.area

    def watched(self, key, wanted, fit):
        width, height = art._size_of(paths.assets() / "art" / f"{key}.webp")  # noqa: SLF001
        growth = (min if fit == "inside" else max)(
            (wanted[0] - 1) / width, (wanted[1] - 1) / height
        )
        if growth * 2 / sprites.unit > 1.01:
            enlarged[key] = round(growth * 2 / sprites.unit, 2)
        return source(self, key, wanted, fit)

    monkeypatch.setattr(art.Art, "_source", watched)
    sprites.forget()
    demo = show(game)
    for _ in range(19):
        act = game.top
        assert isinstance(act, Act)
        for place in (*act.first_places(), *act.later_places(), *demo._plaything.lay_out(area)):  # noqa: SLF001
            portray(Piece(place, 0), sprites)
        for step in act.rehearsed():
            act.step = step
            for place in act.lay_out(area):
                is_clipped = place.box.kept_inside(area.inset(-1)) != place.box
                must_show = isinstance(place.look, Puppet) and place.key != "cat"
                assert not (is_clipped and (must_show or place.key in ("sign", "caption", "hand")))
        act.is_over = True
        game.frame()
    enlarged.pop("materials/daylight")  # it is all blur
    assert enlarged.pop("materials/linen", 1) < 1.6  # a card's weave, in its close-up
    assert not enlarged or size != (480, 270), enlarged


def test_a_touch_on_the_night_puts_a_working_mask_under_the_finger(game):
    show(game, [NIGHT])
    wait_for(game, "BoxOpens")
    game.finger.press((400, 300))
    assert isinstance(game.top, Peeking)
    for point in ((400, 300), (1500, 880)):
        game.finger.move(point)
        game.wait(0.4)
        at = [round(each * game.app.kit.sprites.unit) for each in point]
        red, green, _ = pygame.transform.average_color(game.picture(), (*at, 20, 20))[:3]
        assert red > 1.6 * green
        game.wait(0.5)
    assert len(game.top.found) == 2 and not game.led_on
    game.finger.release(point)
    game.until(lambda: game.led_on, 3)
    assert game.led_on == [pytest.approx(point)]


@pytest.mark.parametrize("device", ["mouse", "keys", "pad"])
def test_the_cat_chases_the_wool_wherever_it_is_moved(game, device):
    show(game)
    steer = getattr(game, device)
    left = pygame.K_LEFT if device == "keys" else pygame.CONTROLLER_BUTTON_DPAD_LEFT
    steer.click((960, 540)) if device == "mouse" else steer.push(left)
    assert isinstance(game.top, Wool) and game.piece("wool").position == (960, 540)
    game.wait(1.5)
    steer.move((660, 540)) if device == "mouse" else steer.push(left)
    game.wait(1.5)
    assert game.piece("wool").position == (660, 540) and game.top.finds == 2
    assert game.piece("cat").box.overlaps(game.piece("wool").box) and not game.led_on


def test_play_that_never_pauses_is_led_on_all_the_same(game):
    show(game)
    for beat in range(24):
        game.finger.click((300 + 50 * beat, 500))
        game.wait(0.4)
        assert bool(game.led_on) == (beat >= 21)
