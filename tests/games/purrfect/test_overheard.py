"""With secret hands, the room hears nothing of them."""

import pygame
import pytest

from game.core.seats import Seat
from game.games.purrfect.scene.keys import (
    DiscardCard,
    HandCard,
    RowCard,
)
from game.shell.playing.curtain import Curtain
from scripts.matches import PURRFECT, new_match, played_until, snapshots_with_a_choice
from tests.inside import state_of


@pytest.fixture
def heard(game, monkeypatch):
    heard = []
    monkeypatch.setattr(game.app.kit.sound, "say", lambda *words, **_: heard.extend(words))
    monkeypatch.setattr(game.app.kit.sound, "play", lambda name, *_: heard.append(name))
    game.stage.change(speak_focus=True)
    return heard


def holding(phase, hand=None, seats=("Ann", "Bo")):
    def there(view):
        return view.phase == phase and view.actor == 0 and view.players[0].hand_count >= 3

    match = played_until(PURRFECT, there, seats=list(seats), hands="secret")
    if hand:
        state_of(match).hands[0][:] = hand(match)
    return match


def sit_down(game, match):
    scene = game.start(match)
    if len(scene.host.people) > 1:
        game.until(lambda: isinstance(game.top, Curtain))
        game.rest()
        game.mouse.tap("its-me")
    game.rest()
    return scene


def point_at_own_cards(game):
    cards = [
        key for key in game.top.table.pieces.placed if isinstance(key, HandCard) and not key.seat
    ]
    assert cards
    for key in cards:
        game.mouse.move(game.spot(key))
        game.wait(1)
        game.mouse.press(game.spot(key))
        game.mouse.release(
            (-9, -9) if game.scene.presenter.view.phase == "lend" else game.spot(key)
        )
    for arrow in (pygame.K_LEFT,) * 6 + (pygame.K_UP, pygame.K_RIGHT):
        game.keys.push(arrow, 0.1)
        game.wait(0.9 * (game.top.table.hands.hovers != {}))
    game.mouse.click((2, 500))


@pytest.mark.parametrize("phase", ["take", "snapshot", "lend"])
def test_neither_pointing_nor_a_hint_names_a_secret_card(game, heard, phase):
    match = holding(phase)
    hand = match.view(0).players[0].hand
    # So that a name can only have come from the hand.
    state = state_of(match)
    state.spaces[:] = [None if card in hand else card for card in state.spaces]
    state.discard[:] = [card for card in state.discard if card not in hand]
    scene = sit_down(game, match)
    point_at_own_cards(game)
    assert not {scene.presenter.faces.cards[card].name for card in hand} & set(heard)
    game.rest()
    heard.clear()
    game.mouse.tap("hint")
    assert scene.table.ghost(1).busy and set(heard) <= {"button"}


def test_a_hand_that_can_pay_sounds_like_one_that_cannot(game, heard):
    def sounds(hand):
        match = holding("snapshot", hand)
        can_pay = len(match.legal()) > 1
        heard.clear()
        scene = sit_down(game, match)
        for slot, card in enumerate(scene.presenter.view.row):
            game.mouse.drag(game.spot(RowCard(slot, card)), (900, 500))
            game.rest()
        slot = snapshots_with_a_choice(holding("snapshot", rich))[0].slot
        game.mouse.tap(RowCard(slot, scene.presenter.view.row[slot]))
        game.rest()
        assert bool(scene.presenter.payment) is can_pay
        for key in ("prompt", "done") if can_pay else ("prompt",):
            game.mouse.tap(key)
            game.rest()
        game.mouse.tap("done")
        return can_pay, list(heard)

    def rich(match):
        return sorted(match.setup.deck.friends | match.setup.deck.items) * 2

    (rich_can, rich_heard), (poor_can, poor_heard) = sounds(rich), sounds(lambda match: ["gift"])
    assert rich_can and not poor_can
    assert rich_heard == poor_heard
    assert "Can you take a Snapshot?" in rich_heard and "turn-1" in rich_heard


def test_no_caption_is_left_on_the_curtain(game):
    scene = sit_down(game, holding("snapshot"))
    game.mouse.tap("done")
    game.mouse.tap(next(key for key in scene.table.pieces.placed if isinstance(key, DiscardCard)))
    game.stage.say_with_caption("Bunny")
    game.until(lambda: isinstance(game.top, Curtain), 2)
    assert game.stage.notices.text == ""


@pytest.mark.parametrize("bo_sat_here", [False, True])
def test_only_one_person_among_bots_hears_their_own_cards_named(game, heard, bo_sat_here):
    match = holding("take", seats=("Ann", "Bo" if bo_sat_here else "bot:easy"))
    match.reseat(1, Seat(bot="easy"))
    scene = sit_down(game, match)
    card = match.view(0).players[0].hand[0]
    game.mouse.tap(HandCard(0, card, 0))
    assert (scene.presenter.faces.cards[card].name in heard) != bo_sat_here


def test_open_hands_are_named_aloud(game, heard):
    match = new_match(PURRFECT, 2, 1)
    while not match.view(0).players[0].hand:
        match.play(match.legal()[0])
    card = match.view(0).players[0].hand[0]
    scene = game.start(match)
    game.rest()
    game.mouse.tap(HandCard(0, card, 0))
    assert scene.presenter.faces.cards[card].name in heard
