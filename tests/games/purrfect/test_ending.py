"""The celebration on the table."""

import pytest

from game.games.purrfect.rules import events as ev
from game.games.purrfect.scene.awards import awards
from game.games.purrfect.scene.celebration import Celebration
from game.games.purrfect.scene.keys import AlbumCard
from game.shell.people import Portrait
from scripts.matches import PURRFECT, new_match, played_until


def celebrate(game, seats):
    scene = game.start(played_until(PURRFECT, lambda view: len(view.winners) == 1, seats=seats))
    game.until(lambda: isinstance(game.top, Celebration))
    game.rest()
    return scene.presenter.view


@pytest.mark.parametrize("seats", [2, 5])
def test_the_winner_is_large_and_crowned_every_photo_is_pegged_and_all_are_praised(game, seats):
    view = celebrate(game, seats)
    figures = [game.piece(Portrait(seat)).place for seat in range(seats)]
    winner = figures.pop(view.winners[0])
    assert winner.look.hat and not any(each.look.hat for each in figures)
    assert winner.box.height > 1.5 * max(each.box.height for each in figures)
    photos = [key for key in game.top.table.pieces.placed if isinstance(key, AlbumCard)]
    assert len(photos) == sum(len(each.snapshots) for each in view.players)
    assert all(game.has(("peg", key)) for key in photos)
    assert len({game.piece(("praise", seat)).place.look.text for seat in range(seats)}) == seats


@pytest.mark.parametrize("way", ["mouse", "finger", "keys", "pad"])
def test_the_chart_is_one_touch_away_and_closes_again(game, way):
    celebrate(game, 2)
    for key in ("chart", "close"):
        assert game.has("story") is (key == "close")
        getattr(game, way).tap(key)
        game.rest()
    assert game.has(Portrait(0)) and not game.has("story")


def test_what_is_said_of_a_player_is_true():
    setup = new_match(PURRFECT, 4, 1).setup
    history = [
        ev.CardTaken(0, 0, "frog"),
        ev.CardTaken(1, 1, "yarn"),
        ev.CardTaken(1, 4, "yarn"),
        ev.CardTaken(3, 5, "yarn"),
        ev.CardTaken(3, 5, "frog"),
        ev.CardLent(0, 2, "frog"),
    ]
    assert awards(history, setup) == ["friends", "things", "shared", "company"]
