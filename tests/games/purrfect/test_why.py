"""The table shows why a card is worth taking."""

import pygame
import pytest

from game.games.purrfect.bots.hint import hint
from game.games.purrfect.rules.commands import AskPlayer, TakeSnapshot
from game.games.purrfect.scene.keys import DeckCard, HandCard, RowCard, SpaceCard
from game.host.host import Host
from scripts.matches import PURRFECT, new_match, played_until
from tests.games.purrfect.tables import rigged, sit_at

# A picnic needs any Friend and a cupcake. Ice skating needs a frog, an ice cream and any Item.
PICNIC, SKATING = RowCard(0, "picnic"), RowCard(1, "ice-skating")
SPACES = {0: "cupcake", 1: "frog", 4: "yarn", 11: "cupcake"}
RIGHT = {"keys": pygame.K_RIGHT, "pad": pygame.CONTROLLER_BUTTON_DPAD_RIGHT}


def pointed_at(game):
    """The pieces with a ring round them, and the Snapshots with a ring on a need."""
    table = game.top.table
    keys = [place.key for place in table.extras]
    needs = [table.pieces.at(key[1].centre).place.key for key in keys if key[0] == "need"]
    return {key[1] for key in keys if key[0] == "ring"}, set(needs)


def touch(game, way, key):
    if way == "hover":
        game.mouse.move(game.spot(key))
    elif way in ("mouse", "finger"):
        getattr(game, way).press(game.spot(key))
    else:
        device, foci = getattr(game, way), game.top.table.foci
        device.push(device.next_button)
        for _ in range(12):
            if foci[device.pointer].stop.key != key:
                device.push(RIGHT[way] if key is PICNIC else device.next_button)
    game.wait(0.2)


WAYS = pytest.mark.parametrize("way", ["hover", "mouse", "finger", "keys", "pad"])


@WAYS
def test_a_touched_snapshot_shows_the_cards_that_it_lacks_wherever_they_lie(game, way):
    match = rigged([["panda"], ["cupcake", "bunny"]], ["picnic"], SPACES)
    sit_at(game, match)
    touch(game, way, PICNIC)
    cupcakes = {SpaceCard(0, "cupcake"), SpaceCard(11, "cupcake"), HandCard(1, "cupcake", 0)}
    assert pointed_at(game) == (cupcakes, {PICNIC})


@WAYS
def test_a_held_card_shows_the_snapshots_that_it_helps(game, way):
    sit_at(game, rigged([["panda"]], ["picnic", "ice-skating"], SPACES))
    touch(game, way, SpaceCard(1, "frog"))
    assert pointed_at(game)[1] == {SKATING}


def test_a_secret_hand_is_never_pointed_into_and_what_lies_nowhere_may_be_in_the_deck(game):
    match = rigged(
        [["panda"], ["cupcake"]], ["picnic"], {0: "yarn"}, seats=["Ann", "bot:easy"], hands="secret"
    )
    scene = sit_at(game, match)
    touch(game, "finger", PICNIC)
    assert pointed_at(game)[0] == {DeckCard(scene.presenter.view.deck_count - 1)}


def test_the_hint_points_at_the_card_and_at_its_snapshot(game):
    sit_at(game, rigged([["panda"]], ["picnic", "ice-skating"], SPACES))
    game.finger.tap("hint")
    game.wait(0.5)
    assert pointed_at(game) == ({SpaceCard(0, "cupcake"), PICNIC}, {PICNIC})


def test_a_hint_that_was_followed_is_kept_to_on_the_next_step():
    promises = 0
    for seed in range(12):
        host, last = Host(new_match(PURRFECT, 3, seed)), None
        while not host.match.over:
            advice = hint(host.situation(), last)
            if last and last.then:
                assert advice.command == last.then
            elif last and last.purpose == "finishes" and host.match.view(None).phase == "snapshot":
                assert isinstance(advice.command, TakeSnapshot) and advice.slot == last.slot
                promises += 1
            host.play((last := advice).command)
    assert promises > 50


@pytest.mark.parametrize(
    ("robot", "young", "lender"),
    [(None, None, "leader"), (None, "leader", "last"), ("last", None, "last")],
)
def test_the_hint_borrows_from_a_robot_or_the_leader_before_a_small_child(robot, young, lender):
    def asking(view):
        stars = [each.stars for each in view.players]
        holding = all(each.hand_count for each in view.players)
        return view.phase == "ask" and view.actor == 0 and holding and stars[2] > stars[1]

    seat = {"last": 1, "leader": 2}
    seats = ["Ann", "bot:easy" if robot else "Bo", "Cy"]
    match = played_until(PURRFECT, asking, seats=seats, head_start=[0, 0, int(bool(young))])
    assert hint(Host(match).situation()).command == AskPlayer(seat[lender])
