import pygame
import pytest

from game.games.night.rules.state import printed_shelves
from game.games.night.scene.keys import ToyTile
from game.games.night.scene.looks import Thought
from game.games.night.scene.shelf_tile import ShelfTile
from game.games.purrfect.rules.commands import DrawCard, PlaceFigure, TakeCard
from game.games.purrfect.scene.faces import CardFace
from game.games.purrfect.scene.keys import (
    HandCard,
    SpaceCard,
)
from game.shell.playing.curtain import Curtain
from game.table.geometry import Box
from scripts.driver import post
from scripts.matches import NIGHT, PURRFECT, new_match, played_until
from tests.inside import state_of


def hands_face_up(scene, owners):
    """The seats with a card whose face is showing, or is still turning away."""
    pieces = scene.table.pieces.placed
    for key, piece in pieces.items():
        if isinstance(piece.place.look, CardFace):
            owners[piece] = key.seat if isinstance(key, HandCard) else None
    showing = (piece for piece in pieces.values() if piece.place.side == "up" or piece.old_look)
    return {owners.get(piece) for piece in showing} - {None}


def test_undo_looks_disabled_after_a_draw_and_brings_a_taken_card_back(game):
    scene = game.start(new_match(PURRFECT, 3, 1))
    for command in (PlaceFigure(0), TakeCard(0)):
        game.mouse.play(command)
        game.rest()
    card = game.piece(HandCard(0, scene.presenter.view.players[0].hand[0], 0))
    assert game.piece("undo").place.look.enabled
    post(pygame.KEYDOWN, key=pygame.K_z, mod=pygame.KMOD_LCTRL)
    game.rest()
    assert card is game.piece(SpaceCard(0, scene.presenter.view.spaces[0]))
    assert card.position == card.place.box.centre
    game.mouse.play(DrawCard())
    game.rest()
    assert not game.piece("undo").place.look.enabled
    post(pygame.KEYDOWN, key=pygame.K_z, mod=pygame.KMOD_LCTRL)
    game.mouse.click(game.piece("undo").position)
    assert scene.match.moves == 2


@pytest.mark.parametrize("name", [PURRFECT, NIGHT])
def test_nothing_names_a_face_down_card_or_a_hidden_toy(game, name, monkeypatch):
    game.stage.change(speak_focus=True)
    if name == PURRFECT:
        scene = game.start(
            played_until(
                name,
                lambda view: (
                    view.round == 5
                    and view.phase == "take"
                    and view.actor == 0
                    and view.players[1].hand_count
                ),
                seats=["Ann", "bot:easy"],
            )
        )
    else:
        scene = game.start(played_until(name, lambda view: view.phase == "draw", seats=2))
    game.wait(12)  # the prompt has been repeated, as it is once for whoever hesitates
    game.rest()
    said = []
    monkeypatch.setattr(game.app.kit.sound, "say", lambda *words: said.extend(words))
    hidden = [
        piece
        for piece in scene.table.pieces.placed.values()
        if piece.place.opacity
        and (piece.place.side == "down" or isinstance(piece.place.look, ShelfTile))
    ]
    assert len(hidden) > 10
    for piece in hidden:
        game.mouse.move(piece.position)
        game.wait(0.9)
        assert scene.table.hands.zoomed() is None
        said += piece.place.grip.speech if piece.place.grip else ()
    assert set(said) <= {"The deck", "Face-down tile"}


def test_borrowed_draws_a_curtain_each_way_and_no_frame_shows_the_wrong_hand(game):
    def asking(view):
        return view.phase == "ask" and all(player.hand_count for player in view.players)

    scene = game.start(played_until(PURRFECT, asking, seats=3, hands="secret"))
    looking, curtains, owners = set(), [], {}

    def check():
        drapes = game.top.table.pieces.placed.get("drapes")
        if drapes and drapes.opacity == 1:
            looking.clear()  # the screen is handed over behind a closed curtain
        else:
            assert hands_face_up(scene, owners) <= looking

    game.watch = check
    for _ in range(3):
        game.until(lambda: isinstance(game.top, Curtain))
        game.rest()
        curtains.append(scene.match.actor)
        game.mouse.press(game.spot("its-me"))
        game.watch = tuple
        game.mouse.release(game.spot("its-me"))
        looking.add(scene.match.actor)
        game.watch = check
        game.rest()
        assert hands_face_up(scene, owners) == looking
        game.mouse.play(scene.match.legal()[0])
    assert curtains[0] == curtains[2] != curtains[1]


def test_the_last_moves_keep_a_secret_hands_secrets(game):
    match = new_match(PURRFECT, 2, 1, hands="secret")
    match.play(PlaceFigure(0))
    match.play(DrawCard())
    assert [told.text for told in game.start(match).presenter.told()] == [
        "Fox put Pusheen down.",
        "Fox drew a card.",
    ]


def test_nothing_glows_for_a_bot(game):
    scene = game.start(
        played_until(
            PURRFECT,
            lambda view: view.phase == "snapshot" and view.actor == 1 and view.round > 6,
            seats=["Ann", "bot:easy"],
        )
    )
    assert not [key for key, piece in scene.table.pieces.placed.items() if piece.place.glow]


@pytest.mark.parametrize(("phase", "halos"), [("place", 3), ("night", 0)])
def test_no_glow_gives_a_toy_away(game, phase, halos):
    scene = game.start(played_until(NIGHT, lambda view: view.phase == phase, seats=2))
    game.mouse.tap(ToyTile(scene.presenter.view.drawn[0].handle))
    rings = [place.box for place in scene.table.extras if place.key[0] == "halo"]
    assert len(rings) == halos
    assert len({(round(box.width), round(box.height)) for box in rings}) <= 1


def test_by_day_the_ghost_hand_passes_every_store_and_stops_at_none(game):
    scene = game.start(played_until(NIGHT, lambda view: view.phase == "place", seats=2))
    ghost, path = scene.table.ghost(1), []
    game.until(lambda: ghost.pressing)
    while ghost.pressing:
        path.append(ghost.point)
        game.frame()
    assert all(
        any(step.contains(point) for point in path)
        for step in scene.presenter.town.spots["doorstep"]
    )
    assert scene.presenter.town.one("tray").contains(path[-1])
    assert all(tile.store is None for tile in scene.presenter.view.drawn)


def test_a_bots_move_is_a_gesture_at_a_speed_that_can_be_set(game):
    def frames_to_move(speed):
        game.stage.change(bot_speed=speed)
        scene, path = game.start(new_match(PURRFECT, ["bot:medium", "Ann"], 1)), []
        while not scene.match.moves:
            game.frame()
            path.append(
                game.piece("figure").held
                and Box.square(*scene.table.ghost(0).point, 9).overlaps(game.piece("figure").box)
            )
        assert sum(path) > 3
        return len(path)

    assert frames_to_move(0.5) > 3 * frames_to_move(2.0)


def test_a_teammate_points_and_the_people_decide(game):
    scene = game.start(
        played_until(NIGHT, lambda view: view.phase == "place", seats=["Ann", "bot:hard"])
    )
    game.wait(5)
    thoughts = {
        key[1]: piece.position
        for key, piece in scene.table.pieces.placed.items()
        if isinstance(piece.place.look, Thought)
    }
    assert thoughts and all(tile.store is None for tile in scene.presenter.view.drawn)
    for toy, point in thoughts.items():
        store = next(
            store
            for store, box in enumerate(scene.presenter.town.spots["store"])
            if box.contains(point)
        )
        assert any(toy in toys for toys in printed_shelves(state_of(scene.match))[store])
