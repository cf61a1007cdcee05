"""The table as it is laid for masks of real foil."""

import numpy as np
import pygame
import pytest

from game.games.night.rules.commands import MasksOff, MasksOn, SettleRest
from game.games.night.scene.keys import HeroMask
from game.table.drawing import foil
from scripts.foil_sheets import through_real_foil
from scripts.matches import NIGHT, new_match
from tests.games.night.table import at_night, guess


def under(game, picture, box):
    unit = game.app.kit.sprites.unit
    area = pygame.Rect(*(unit * each for each in (box.left, box.top, *box.size)))
    return pygame.surfarray.array3d(picture.subsurface(area.clip(picture.get_rect())))


def toys_are_printed(game):
    picture, town = game.picture(), game.scene.presenter.town
    shelves = (town.shelf(store, shelf).inset(14) for store in range(3) for shelf in range(3))
    return {bool(under(game, picture, box)[..., 0].min() < 255) for box in shelves}


def test_the_children_are_told_when_and_by_day_there_is_nothing_to_see(launch):
    game = launch(real_masks=True)
    scene = game.start(new_match(NIGHT, 2, 3))

    def no_foil():
        assert not any(isinstance(item.what, foil.Tint) for item in scene.table.items())
        assert not (game.has(HeroMask(0)) or game.has("wear-masks"))

    def told():
        game.rest()
        return scene.prompt().text, game.piece(("sign", 0)).place.look.put_on

    game.watch = no_foil
    assert "Put your masks on" in told()[0] and told()[1] and toys_are_printed(game) == {True}
    game.mouse.play(MasksOff())
    assert "Take your masks off" in told()[0] and not told()[1]
    assert toys_are_printed(game) == {False}
    scene = game.start(guess(new_match(NIGHT, 2, 3), True, True, True))
    game.mouse.play(MasksOn())
    assert "Put your masks on" in told()[0] and told()[1]


@pytest.mark.parametrize("settled", [False, True])
@pytest.mark.parametrize(
    "earlier", [(), ((False,) * 3, (False, True, True))], ids=["calm", "alarm"]
)
def test_all_that_is_touched_by_night_shows_through_the_model(launch, earlier, settled):
    game, match = launch(real_masks=True), at_night(True, True, True, earlier=earlier)
    if settled:
        match.play(SettleRest())
    scene = game.start(match)
    game.wait(3)
    seen = through_real_foil(game.picture())
    wanted = [
        piece
        for piece in scene.table.pieces.touchable()
        if piece.place.grip.acts and not piece.place.grip.beckons
    ]
    wanted += [game.piece(("wagon", index)) for index in range(5)]
    assert len(wanted) >= 10
    for piece in wanted:
        dark, light = np.percentile(under(game, seen, piece.box.scaled(0.9))[..., 0], (2, 90))
        assert light > 180 and light - dark > 60, piece.place.key
