"""How large the pieces lie, and where."""

from pathlib import Path

import pytest

from game import paths
from game.games.purrfect.scene.keys import (
    CAT_FIGURE,
    AlbumCard,
    HandCard,
    HandCount,
    SpaceCard,
    StarToken,
)
from scripts.matches import PURRFECT, load_match, new_match, played_until
from tests.games.purrfect.tables import rigged, sit_at

ROOT = Path(__file__).parents[3]


def places(game, kind):
    return [each.place for key, each in game.top.table.pieces.placed.items() if type(key) is kind]


@pytest.mark.parametrize("size", [(1920, 1080), (1080, 1920)], ids=str)
@pytest.mark.parametrize("tabletop", [False, True])
def test_the_cards_on_the_board_are_large(launch, size, tabletop):
    game = launch(size=size)
    game.stage.change(tabletop=tabletop)
    for seats, least in {2: 165, 3: 165, 4: 140, 5: 140}.items():
        for side in ("house", "garden"):
            game.start(new_match(PURRFECT, seats, 1, side=side))
            assert min(card.box.width for card in places(game, SpaceCard)) >= least


@pytest.mark.parametrize("seats", [2, 3, 4, 5])
def test_most_of_each_owned_picture_shows(game, seats):
    def has_five(view):
        return view.phase == "take" and max(len(each.snapshots) for each in view.players) == 5

    sit_at(game, played_until(PURRFECT, has_five, seats=seats, target=20))
    for photo in places(game, AlbumCard):
        window = photo.box.inset(0.05 * photo.box.width).cut_top(0.66 * photo.box.height)[0]
        spots = [cell.centre for row in window.rows(6) for cell in row.columns(6)]
        seen = [game.top.table.pieces.at(spot) is game.piece(photo.key) for spot in spots]
        assert photo.box.width >= 80 and sum(seen) >= 0.6 * len(seen)


def test_cards_lie_off_true_and_the_same_way_when_the_match_is_opened_again(launch):
    def lie():
        game = launch()
        game.start(new_match(PURRFECT, 2, 1))
        return [(card.box, card.angle) for card in places(game, SpaceCard)]

    angles = [angle for _, angle in lie()]
    assert lie() == lie() and len(set(angles)) > 2
    assert all(1 <= abs(angle) <= 3 for angle in angles)


def test_a_released_save_lies_with_its_cards_on_the_board_and_its_stars_on_the_rugs(game):
    saved = load_match(ROOT / "tests/fixtures/format-1/purrfect-pick.jsonl")
    scene = sit_at(game, saved.at(saved.moves - 8))
    board, view = game.piece("board").place.box, scene.presenter.view
    cards = places(game, SpaceCard)
    assert len(cards) == sum(map(bool, view.spaces)) > 0
    assert all(card.box.kept_inside(board) == card.box for card in cards)
    assert len(places(game, StarToken)) == sum(each.stars for each in view.players) > 0


@pytest.mark.parametrize("size", [(960, 540), (540, 960)], ids=str)
def test_a_map_whose_piles_were_moved_lies_as_it_was_drawn(launch, size, tmp_path):
    game = launch(size=size)
    rooms = (ROOT / "docs/examples/nine-rooms.tmx").read_text()
    (tmp_path / "mine.tmx").write_text(rooms.replace('x="860" y="13"', 'x="850" y="9"'))
    scene = game.start(new_match(PURRFECT, 3, 1, board=tmp_path / "mine.tmx"))
    edge, board = scene.board.one("board"), game.piece("board").place.box
    scale = board.width / edge.width
    for kind in ("space", "paw", "snapshot", "deck", "discard"):
        drawn = [part for spot in scene.board.all(kind) for part in (spot.x, spot.y)]
        laid = [
            part
            for box in scene.presenter.spread.spots[kind]
            for part in (edge.x + (box.x - board.x) / scale, edge.y + (box.y - board.y) / scale)
        ]
        assert laid == pytest.approx(drawn)


def test_a_copy_of_our_map_with_another_picture_is_laid_as_ours_is(game, tmp_path):
    house = (paths.levels() / "house.tmx").read_text()
    (tmp_path / "mine.tmx").write_text(house.replace("boards/house", "boards/garden"))
    ours = game.start(new_match(PURRFECT, 2, 1)).presenter.spread.spots
    mine = game.start(new_match(PURRFECT, 2, 1, board=tmp_path / "mine.tmx")).presenter.spread.spots
    assert mine == ours


@pytest.mark.parametrize("size", [(960, 540), (540, 960)], ids=str)
@pytest.mark.parametrize("seats", [2, 3, 4, 5])
def test_the_waiting_cat_hides_nothing_of_its_holders(launch, size, seats):
    game = launch(size=size)
    for holder in range(seats):

        def is_well_off(view, holder=holder):
            player = view.players[holder]
            has_much = len(set(player.hand)) >= 3 and player.snapshots
            return view.phase == "place" and view.holder == holder and has_much

        names = [f"Wilhelmina Mar {seat}" for seat in range(seats)]
        options = {"target": 20, "head_start": [9] * seats}
        sit_at(game, played_until(PURRFECT, is_well_off, seats=names, **options))
        cat = game.piece(CAT_FIGURE).place.footprint
        things = [each for kind in (HandCard, AlbumCard, StarToken) for each in places(game, kind)]
        labels = ("name", holder), ("score", holder), "prompt"
        things += [game.piece(key).place for key in labels if game.has(key)]
        # A card's white border may lie under the cat's base.
        hidden = [each.key for each in things if each.footprint.scaled(0.8).overlaps(cat)]
        assert not hidden


@pytest.mark.parametrize("seats", [2, 5])
def test_a_pair_in_a_hand_shows_two_cards_and_its_number_lies_on_them(game, seats):
    sit_at(game, rigged([["cupcake", "balloon", "balloon"]], [], seats=seats))
    under, top = (game.piece(HandCard(0, "balloon", copy)).place for copy in (0, 1))
    number = game.piece(HandCount(0, "balloon")).place.box
    assert abs(top.angle - under.angle) >= 6
    assert top.box.left < number.left < number.right < top.box.x
