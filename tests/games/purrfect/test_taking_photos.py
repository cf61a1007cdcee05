"""Taking a Snapshot: the gesture, the choice of payment, and what the table acts out."""

import pytest
from msgspec.structs import replace

from game.games.purrfect.rules.commands import Decline, PlaceFigure, TakeCard, TakeSnapshot
from game.games.purrfect.rules.view import Phase
from game.games.purrfect.scene.choosing import Give
from game.games.purrfect.scene.keys import HandCard, RowCard, SeatMat, StarToken
from game.table.drawing.looks import Puppet
from game.table.theme import GLOW, RED
from scripts.matches import PURRFECT, new_match, played_until
from tests.games.purrfect.tables import rigged, sit_at
from tests.inside import last_command

PICNIC = RowCard(0, "picnic")
DEVICES = pytest.mark.parametrize("way", ["mouse", "finger", "keys", "pad"])


def able_to_pay(game, *hand, **options):
    return sit_at(game, rigged([hand], ["picnic"], phase=Phase.SNAPSHOT, **options))


@DEVICES
@pytest.mark.parametrize(
    "hand",
    [("frog", "cupcake", "yarn"), ("frog", "frog", "cupcake"), ("frog", "cupcake", "gift")],
    ids=" ".join,
)
def test_with_no_real_choice_of_payment_one_touch_takes_it(game, way, hand):
    scene = able_to_pay(game, *hand)
    getattr(game, way).tap(PICNIC)
    assert last_command(scene.match) == TakeSnapshot(0, ("frog", "cupcake"))


@DEVICES
@pytest.mark.parametrize("friend", ["frog", "panda"])
def test_a_real_choice_is_made_in_the_hand_and_can_be_put_back(game, way, friend):
    scene, device = able_to_pay(game, "frog", "panda", "cupcake", "yarn"), getattr(game, way)
    for key in (PICNIC, "done", PICNIC):
        assert bool(scene.presenter.payment) is (key == "done")
        device.tap(key)
        game.rest()
    offered = {
        key.card
        for key, each in scene.table.pieces.placed.items()
        if type(key) is HandCard and each.place.glow
    }
    assert offered == {"frog", "panda"} and scene.match.moves == 1
    device.tap(HandCard(0, friend, 0))
    assert set(last_command(scene.match).payment) == {friend, "cupcake"}


def test_the_hint_leaves_a_payment_open_and_points_at_a_card_to_give(game):
    scene = able_to_pay(game, "frog", "panda", "cupcake")
    for key in (PICNIC, "hint"):
        game.rest()
        game.finger.tap(key)
    game.wait(0.3)
    (ringed,) = (place.key[1] for place in scene.table.extras if place.key[0] == "ring")
    assert scene.presenter.payment and scene.table.ghost(1).busy
    assert scene.table.piece_for(Give(ringed.card)) is game.piece(ringed)


def test_the_sitters_hop_in_then_the_shutter_clicks_then_stars_drop_on_the_rug(game, monkeypatch):
    scene, story = able_to_pay(game, "frog", "cupcake"), []
    monkeypatch.setattr(game.app.kit.sound, "play", lambda name, *_: story.append(name))
    game.watch = lambda: story.extend(
        piece.place.look for key, piece in scene.table.pieces.placed.items()
        if isinstance(key, tuple) and key[0] == "sitter" and piece.hop.value > 20
    )  # fmt: skip
    game.mouse.tap(PICNIC)
    game.rest()
    sitters = [Puppet("friends/frog"), Puppet("items/cupcake")]
    assert max(map(story.index, sitters)) < story.index("shutter") < story.index("star")
    assert story.count("star") == scene.presenter.view.players[0].stars == 2
    assert game.piece(SeatMat(0)).covers(game.piece(StarToken(0, 1)).position)


def test_passing_up_a_snapshot_looks_like_no_and_not_like_yes(game):
    scene = able_to_pay(game, "frog", "cupcake")
    button = scene.table.piece_for(Decline()).place
    assert "no-photo" in button.look.picture and not button.glow


@pytest.mark.parametrize(("other", "waits"), [("bot:easy", False), ("Bo", True)])
def test_with_nothing_to_take_only_a_hand_that_is_hidden_from_people_waits(game, other, waits):
    match = rigged([["yarn"]], ["picnic"], {0: "yarn"}, seats=["Ann", other], hands="secret")
    scene = game.start(match)
    scene.look_as(0)
    scene.play(TakeCard(0))
    game.wait(2.5)
    assert (match.actor == 0) is waits


def test_there_is_time_to_undo_before_a_turn_ends_by_itself(game):
    match = new_match(PURRFECT, ["Ann", "bot:easy"], 1)
    sit_at(game, match)
    for command in (PlaceFigure(0), TakeCard(0)):
        game.mouse.play(command)
    game.wait(1.5)
    game.mouse.tap("undo")
    game.wait(4)
    assert match.moves == 1


def test_a_robot_that_can_pay_from_a_secret_hand_looks_like_one_that_cannot(launch):
    def table(*hand):
        game, seats = launch(), ["bot:easy", "Ann"]
        game.start(rigged([hand], ["picnic"], phase=Phase.SNAPSHOT, seats=seats, hands="secret"))
        game.stack.finish_changing()
        game.top.table.stop_ghosts()
        return {
            key: replace(each.place, grip=None, z=0)
            for key, each in game.top.table.pieces.placed.items()
        }

    assert table("frog", "cupcake") == table("yarn", "yarn")


def test_a_card_to_give_away_does_not_glow_like_one_to_take(game):
    def lending(view):
        return view.phase == "lend" and view.players[view.actor].hand

    scene = sit_at(game, played_until(PURRFECT, lending, seats=2))
    assert {scene.table.piece_for(each).place.glow for each in scene.match.legal()} == {RED}


def test_a_card_to_clear_away_does_not_look_like_one_to_take(game):
    scene = sit_at(game, played_until(PURRFECT, lambda view: view.phase == "nap", seats=2))
    cards = [scene.table.piece_for(each).place for each in scene.match.legal() if each != Decline()]
    assert cards and all(card.glow != GLOW and card.look.binned for card in cards)
    assert not any(card.grip.shows for card in cards)


def test_the_last_round_is_announced_once_and_its_flag_stays(game):
    scene, announced = able_to_pay(game, "frog", "cupcake", target=2, seats=3), set()
    assert not game.has("last-round")
    game.watch = lambda: (
        game.piece("prompt").place.look.text == "Last round!" and announced.add(scene.match.moves)
    )
    game.mouse.tap(PICNIC)
    game.rest()
    game.mouse.play(scene.match.legal()[0])
    game.rest()
    assert announced == {2} and game.has("last-round") and not scene.match.over


def test_a_robot_says_what_it_is_doing_and_shows_the_card_that_it_reaches_for(game):
    seats = ["Ann", "bot:medium"]
    match = played_until(PURRFECT, lambda view: view.actor and view.phase == "take", seats=seats)
    spaces, scene, bubbles = match.view(None).spaces, game.start(match), []
    before = match.moves
    while match.moves == before:
        bubbles.append(game.piece("prompt").place.look)
        game.frame()
    card = spaces[last_command(match).space]
    assert {bubble.text for bubble in bubbles} == {"I'm taking a card."}
    assert bubbles[-1].picture == scene.presenter.faces.cards[card].picture
