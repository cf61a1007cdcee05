"""Every scene at every size, with five seats, twenty-card hands and long names."""

import pytest

from game import paths
from game.core.seats import Seat
from game.games.purrfect.scene.keys import (
    SpaceCard,
)
from game.table import theme
from game.table.drawing.art import Art
from game.table.drawing.looks import Puppet
from game.table.motion.portrayal import portray
from scripts.gallery import tour
from scripts.matches import PURRFECT, new_match
from tests.layout import faults

SIZES = [(1024, 600), (1024, 768), (1920, 1080), (3440, 1440), (3840, 2160), (1080, 1920)]


@pytest.mark.parametrize(
    ("size", "larger_text"), [*((size, False) for size in SIZES), ((1024, 600), True)], ids=str
)
def test_nothing_is_clipped_cut_overlapping_or_too_small(launch, size, larger_text):
    game, painted = launch(size=size), set()
    game.stage.change(larger_text=larger_text)
    found = {name: list(faults(game, painted)) for name in tour(game)}
    assert len(found) > 50
    listed = [f"{name}: {fault}" for name, each in found.items() for fault in each]
    assert not listed, "\n".join(listed)


@pytest.mark.parametrize("size", [(1920, 1080), (1080, 1920)], ids=str)
def test_a_bubble_that_shares_its_room_with_the_cat_holds_a_hint_and_a_refusal(launch, size):
    game = launch(size=size)
    scene, said = game.start(new_match(PURRFECT, 5, 1)), set()
    for key in ("hint", SpaceCard(0, scene.presenter.view.spaces[0])):
        game.mouse.tap(key)
        game.wait(1)
        said.add(game.piece("prompt").place.look.text)
        assert not list(faults(game, set()))
    assert len(said) == 2


@pytest.mark.parametrize("size", [(1024, 600), (1080, 1920)], ids=str)
def test_every_sentence_of_a_lesson_for_five_can_be_read(launch, size):
    game, painted, said = launch(size=size), set(), set()
    game.stage.go.learn(PURRFECT, [Seat()] * 5, {}, tuple)
    scene = game.scene
    while not scene.match.over:
        scene.look_as(None)
        game.stack.finish_changing()
        if scene.prompt().text not in said or scene.match.moves < 12:
            said.add(scene.prompt().text)
            assert not list(faults(game, painted))
        scene.host.play(scene.match.legal()[0])
    assert len(said) > 8


def test_no_picture_is_scaled_up_at_4k(launch, monkeypatch):
    game, enlarged, fitted = launch(size=(3840, 2160)), {}, Art._source  # noqa: SLF001

    def source(art, key, size, fit):
        found = fitted(art, key, size, fit)
        growth = (min if fit == "inside" else max)(size[0] / found.width, size[1] / found.height)
        if growth > 1.01:
            enlarged[key] = max(round(growth, 2), enlarged.get(key, 0))
        return found

    monkeypatch.setattr(Art, "_source", source)
    sprites, shown = game.app.kit.sprites, set()
    for _ in tour(game):
        for scene in game.stack._visible():  # noqa: SLF001
            for piece in scene.table.pieces.placed.values():
                look, size = job = piece.place.look, sprites.size_of(piece.place.box)
                if job not in shown and piece.place.opacity and not piece.place.wash:
                    shown.add(job)
                    portray(piece, sprites) if isinstance(look, Puppet) else sprites.paint(
                        look, size
                    )
    del enlarged["materials/daylight"]  # it is all blur, and has no edge to soften
    assert not enlarged, str(enlarged)


def test_moving_a_space_in_the_map_moves_it_on_the_table(game, tmp_path):
    def first_card(**options):
        scene = game.start(new_match(PURRFECT, 2, 1, **options))
        return game.piece(SpaceCard(0, scene.presenter.view.spaces[0])).position

    house = (paths.levels() / "house.tmx").read_text()
    (tmp_path / "moved.tmx").write_text(house.replace('x="53" y="42"', 'x="23" y="62"'))
    x, y = first_card()
    scale = game.piece("board").place.box.width / game.scene.board.one("board").width
    moved = x - 30 * scale, y + 20 * scale
    assert first_card(board=tmp_path / "moved.tmx") == pytest.approx(moved)


def contrast(first, second):
    def light(colour):
        linear = [
            (part / 255 / 12.92) if part < 11 else ((part / 255 + 0.055) / 1.055) ** 2.4
            for part in colour
        ]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    return max(light(first), light(second)) / min(light(first), light(second))


def test_text_has_enough_contrast_on_every_ground():
    grounds = (*theme.SEAT_COLOURS, theme.CREAM, theme.PARCHMENT, theme.PEACH, theme.MINT)
    pairs = [(theme.INK, ground) for ground in grounds] + [
        (theme.SOFT_INK, theme.GREY),
        (theme.CREAM, theme.DUSK),
    ]
    assert min(contrast(*pair) for pair in pairs) >= 4.5
