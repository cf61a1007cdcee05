"""The little ones' game."""

from random import Random

import pytest

from game import BadSetup, Match
from game.games.purrfect.content.decks import default_deck, default_deck_file
from game.games.purrfect.content.little import LITTLE_TARGET, little_deck
from game.games.purrfect.rules.cards import Kind
from game.games.purrfect.rules.setup import SEATS, Hands
from game.games.purrfect.rules.view import Ending
from game.games.purrfect.scene.examples.storyboard import Card
from game.games.purrfect.scene.pages import pages
from scripts.matches import PURRFECT, new_match

OWN_DECK = """
essential = [
    { id = "mole", kind = "friend", count = 9 },
    { id = "spade", kind = "item", count = 1 },
    { id = "joker", kind = "item", wild = true },
    { id = "dig", kind = "action", effect = "draw" },
]
snapshot = [
    { id = "garden", needs = ["mole", "spade"] },
    { id = "symbol", needs = ["mole", "any-item"] },
    { id = "trick", needs = ["mole"], effect = "reach" },
    { id = "wild", needs = ["joker"] },
    { id = "too-dear", needs = ["spade", "spade"] },
]
"""


def test_the_little_deck_has_a_handful_of_kinds_and_only_pictured_needs():
    deck = little_deck()
    assert len(deck.essentials) == 6 and not deck.actions and not deck.wilds
    assert set(deck.essentials_by_id) <= set(default_deck().essentials_by_id)
    for card in deck.snapshots:
        assert not card.effect and set(card.needs) <= set(deck.essentials_by_id)


def test_the_little_snapshots_fill_three_pages_of_the_usual_album():
    assert len(little_deck().snapshots_by_id.keys() & default_deck().snapshots_by_id.keys()) == 18


def test_a_little_game_is_short_and_open_even_against_a_bot_unless_told_otherwise():
    setup = new_match(PURRFECT, ["Ann", "bot:easy"], little=True).setup
    assert (setup.deck, setup.target, setup.hands) == (little_deck(), LITTLE_TARGET, Hands.OPEN)
    told = new_match(PURRFECT, little=True, target=2, hands="secret").setup
    assert (told.target, told.hands) == (2, Hands.SECRET)


def test_little_false_is_the_usual_game_and_no_journal_names_the_option():
    usual = new_match(PURRFECT, seed=1).journal()
    assert new_match(PURRFECT, seed=1, little=False).journal() == usual
    assert b"little" not in usual + new_match(PURRFECT, seed=1, little=True).journal()


@pytest.mark.parametrize("wrong", [1, 0, "yes", []])
def test_little_is_true_or_false(wrong):
    with pytest.raises(BadSetup, match="little"):
        Match.new(PURRFECT, little=wrong)


def test_a_deck_of_ones_own_keeps_the_cards_that_fit_the_rule(tmp_path):
    (tmp_path / "own.toml").write_text(OWN_DECK)
    deck = new_match(PURRFECT, little=True, deck=tmp_path / "own.toml").setup.deck
    assert [card.kind for card in deck.essentials] == [Kind.FRIEND, Kind.ITEM]
    assert list(deck.snapshots_by_id) == ["garden"]


def test_a_deck_with_no_plain_snapshot_is_refused():
    with pytest.raises(BadSetup, match="no Snapshot for the little ones"):
        Match.new(PURRFECT, little=True, deck=default_deck_file())


@pytest.mark.parametrize("seats", SEATS)
def test_children_who_take_any_card_reach_the_stars_in_about_ten_rounds(seats, tmp_path):
    rounds = []
    for seed in range(15):
        match, random = Match.new(PURRFECT, seats, seed, little=True), Random(seed)
        while not match.over:
            legal = match.legal()
            match.play(legal[0] if match.view(0).phase == "snapshot" else random.choice(legal))
        assert match.view(0).ending is Ending.STARS
        rounds.append(match.view(0).round)
    assert sorted(rounds)[7] <= 11
    match.save(tmp_path / "match.jsonl")
    assert Match.load(tmp_path / "match.jsonl").winners == match.winners


def test_the_little_book_shows_no_card_or_symbol_that_the_little_deck_lacks(game):
    deck = little_deck()
    book = pages(game.stage, LITTLE_TARGET, deck)
    assert [page.key for page in book] == ["stars", "figure", "take", "snapshot", "round"]
    steps = (step for page in book for example in page.examples for step in example.steps)
    places = [place for step in steps for place in step if isinstance(place.key, Card)]
    assert {place.key.id for place in places} <= {*deck.essentials_by_id, *deck.snapshots_by_id}
    assert not any(
        "effects/" in need for each in places for need in getattr(each.look, "needs", ())
    )
