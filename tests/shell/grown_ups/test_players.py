"""A parent renames, merges and removes the family's players."""

import pygame
import pytest

from game.core.seats import Seat
from game.host.albums import keep_match
from game.storage.settings import Player
from scripts.gallery_grown_ups import go_behind_the_gate
from scripts.matches import NIGHT, PURRFECT, new_match, played_until
from tests.shell.grown_ups.steps import tap, type_in, written


@pytest.fixture
def players(game):
    """Ann and Bo have each played once. Ann was last seated by her key, and Bo by his name."""
    family = game.stage.family
    for name in ("Ann", "Bo"):
        keep_match(family, played_until(NIGHT, lambda view: view.phase == "over", seats=[name]))
    ann, bo = family.members
    seats = Player("Ann", member=ann.key), Player("bo"), Player(bot="easy")
    game.stage.change(last_players={PURRFECT: seats, NIGHT: seats[1:2]})
    return ann, bo


def open_the_players(game, by="mouse"):
    go_behind_the_gate(game, getattr(game, by))
    tap(game, "players", by=by)


def rename(game, member, name):
    tap(game, ("rename", member.key))
    for _ in member.name:
        game.keys.push(pygame.K_BACKSPACE)
    type_in(game, name)
    tap(game, "ok")


def names(game):
    return [member.name for member in game.stage.family.members]


def last_names(game):
    last = game.stage.settings.last_players
    return {name: [player.name for player in players] for name, players in last.items()}


def test_a_new_name_is_on_the_table_at_once_and_is_kept(launch, game, players):
    scene = game.start(new_match(PURRFECT, [players[0].seat, Seat("Bo")], 1))
    tap(game, "pause")
    open_the_players(game)
    rename(game, players[1], "{cat} Bob")
    looks = (piece.place.look for piece in scene.table.pieces.placed.values())
    assert any("{cat} Bob" in repr(look) for look in looks)
    game = launch()
    assert names(game) == ["Ann", "{cat} Bob"] and last_names(game)[NIGHT] == ["{cat} Bob"]


def test_a_new_name_is_on_the_shelfs_photos_at_once(game, players):
    journal = game.start(new_match(NIGHT, ["Bo"], 1)).host.journal
    tap(game, "pause", "home")
    open_the_players(game)
    rename(game, players[1], "Bob")
    photo = game.scene.table.pieces.placed["match", journal].place.look
    assert "Bob" in [writing.text for writing in written(game, photo)]


def test_another_players_name_offers_a_merge_and_makes_no_twin(game, players):
    open_the_players(game)
    rename(game, players[1], "ANN")
    tap(game, "cancel")
    assert names(game) == ["Ann", "Bo"]
    rename(game, players[1], "ann")
    tap(game, "merge")
    assert names(game) == ["Ann"]


def test_whoever_remains_of_a_merge_has_both_albums_and_one_seat(launch, game, players):
    ann, bo = players
    open_the_players(game, "pad")
    tap(game, ("merge", bo.key), ("player", ann.key), by="pad")
    assert game.piece("text").place.look.text.split()[0].strip("\u2068\u2069") == "Ann"
    tap(game, "merge", by="pad")
    assert "2 matches" in game.piece(("player", ann.key)).place.look.counts
    game = launch()
    assert names(game) == ["Ann"] and last_names(game) == {PURRFECT: ["Ann", ""], NIGHT: ["Ann"]}


@pytest.mark.parametrize(
    ("who", "by", "left"),
    [(0, "keys", {PURRFECT: ["bo", ""], NIGHT: ["bo"]}), (1, "finger", {PURRFECT: ["Ann", ""]})],
)
def test_removing_asks_first_and_empties_their_seats_for_good(launch, game, players, who, by, left):
    open_the_players(game, by)
    tap(game, ("remove", players[who].key), "cancel", by=by)
    assert names(game) == ["Ann", "Bo"]
    tap(game, ("remove", players[who].key), "remove", by=by)
    game = launch()
    assert names(game) == [players[1 - who].name] and last_names(game) == left


def test_removing_the_only_player_of_the_last_page_turns_back(game):
    members = [game.stage.family.make(f"Cousin {number}", "", "") for number in range(21)]
    open_the_players(game)
    tap(game, "next", "next", ("remove", members[20].key), "remove")
    assert game.has(("player", members[19].key)) and len(names(game)) == 20
