"""Each paragraph of the rulebook, each printed card, and each ruling."""

from collections import Counter

import pytest

from game import IllegalMove
from game.core.events import Shuffle
from game.games.purrfect.content.decks import default_deck
from game.games.purrfect.rules import events as ev
from game.games.purrfect.rules.cards import IMMEDIATE, LASTING
from game.games.purrfect.rules.commands import (
    AskPlayer,
    Decline,
    DrawCard,
    Lend,
    NapCard,
    PlaceFigure,
    Salvage,
    SwapSnapshot,
    TakeCard,
    TakeSnapshot,
)
from game.games.purrfect.rules.payment import Need, needs_met, pays, suggest
from game.games.purrfect.rules.state import album_of
from game.games.purrfect.rules.view import Ending, Phase
from scripts.matches import PURRFECT, load_match, new_match
from tests.content.maps import builtin_board
from tests.inside import state_of

DECK = default_deck()
DEAR = ["castle-visit", "birthday", "castle-visit", "moon-trip"]


def rigged(
    seats=2, *, near=(), deck=("yarn",) * 40, hands=(), owned=(), row=(), discard=(), **options
):
    """The figure stands by spaces 0, 1, 4 and 5. The deck is listed from its top."""
    match = new_match(PURRFECT, seats, 1, **options)
    match.play(PlaceFigure(0))
    state = state_of(match)
    state.spaces = [*near, *["yarn"] * 12][:12]
    state.deck, state.discard = list(reversed(deck)), list(discard)
    state.row = [*row, *DEAR][:4]
    for seat, hand in enumerate(hands):
        state.hands[seat] = list(hand)
    for seat, cards in enumerate(owned):
        state.albums[seat] = album_of(state.setup, seat, tuple(cards))
    return match


def play(match, *commands):
    return [event for command in commands for event in match.play(command)]


def refusal(match, command):
    with pytest.raises(IllegalMove) as refused:
        match.play(command)
    return refused.value.reason


def hand(match, seat=0):
    return list(match.view(seat).players[seat].hand)


def stars(match):
    return [player.stars for player in match.view(None).players]


def snap(match, slot=0):
    return match.play(next(each for each in match.legal() if getattr(each, "slot", None) == slot))


# The rulebook


def test_the_box_holds_75_essentials_and_37_snapshots():
    kinds = Counter(card.kind for card in DECK.essentials for _ in range(card.count))
    assert kinds == {"friend": 24, "item": 39, "action": 12}
    assert sum(card.count for card in DECK.snapshots) == 37


def test_five_cards_come_from_the_rulebook():
    printed = {card.id for card in (*DECK.essentials, *DECK.snapshots) if card.source == "rulebook"}
    assert printed == {"nap-time", "borrowed", "treat-yourself", "ski-trip", "mine-all-mine"}


def test_our_snapshots_have_enough_immediate_effects_and_abilities():
    ours = [card.effect.kind for card in DECK.snapshots if card.effect and card.source == "ours"]
    assert sum(kind in IMMEDIATE for kind in ours) >= 3
    assert len(LASTING.intersection(ours)) >= 4


def test_setting_up_fills_twelve_spaces_and_a_row_of_four():
    view = new_match(PURRFECT, 3, 1).view(0)
    assert all(view.spaces) and len(view.spaces) == 12
    assert all(view.row) and len(view.row) == 4
    assert (view.deck_count, view.snapshot_deck_count, view.discard) == (63, 33, ())


def test_both_decks_are_shuffled():
    first, second = (new_match(PURRFECT, 2, seed).view(0) for seed in (1, 2))
    assert first.spaces != second.spaces
    assert first.row != second.row


def test_a_round_begins_with_the_holder_placing_the_figure():
    match = new_match(PURRFECT, 2, 1)
    assert refusal(match, DrawCard()) == "place-the-figure"
    assert match.legal() == [PlaceFigure(paw) for paw in range(6)]


def test_turns_go_clockwise_from_whoever_placed_the_figure():
    match, order = rigged(4, first=2), []
    for _ in range(4):
        order.append(match.actor)
        match.play(DrawCard())
    assert order == [2, 3, 0, 1]


def test_a_player_takes_a_card_next_to_the_figure_or_the_top_of_the_deck():
    match = rigged(near=["frog"], deck=["jewel", "yarn"])
    assert match.legal() == [TakeCard(0), TakeCard(1), TakeCard(4), TakeCard(5), DrawCard()]
    assert refusal(match, TakeCard(2)) == "out-of-reach"
    play(match, TakeCard(0), DrawCard())
    assert (hand(match, 0), hand(match, 1)) == (["frog"], ["jewel"])


def test_an_action_is_done_at_once_and_then_discarded():
    match = rigged(near=["zoomies"], deck=["frog", "jewel", "yarn"])
    match.play(TakeCard(0))
    assert hand(match) == ["frog", "jewel"]
    assert match.view(0).discard == ("zoomies",)


def test_a_snapshot_is_paid_for_onto_the_discard_pile():
    match = rigged(hands=[["frog", "cupcake"]], row=["picnic"])
    play(match, DrawCard(), TakeSnapshot(0, ("cupcake", "frog")))
    view = match.view(1)
    assert (view.discard, view.players[0].snapshots, hand(match)) == (
        ("cupcake", "frog"),
        ("picnic",),
        ["yarn"],
    )


def test_the_printed_example_pays_a_dragon_and_any_two_items():
    assert pays(DECK, "mine-all-mine", ["dragon", "jewel", "yarn"], ())
    assert not pays(DECK, "mine-all-mine", ["frog", "jewel", "yarn"], ())
    assert not pays(DECK, "mine-all-mine", ["dragon", "dragon", "yarn"], ())


def test_the_figure_passes_to_the_left_after_each_round():
    match = rigged(3, first=2)
    play(match, *[DrawCard()] * 3)
    view = match.view(0)
    assert (view.round, view.holder, view.phase) == (2, 0, Phase.PLACE)


def test_a_hand_has_no_limit():
    match = rigged(hands=[["yarn"] * 40])
    match.play(DrawCard())
    assert len(hand(match)) == 41


def test_ten_stars_at_the_end_of_a_round_win_and_nothing_is_refilled():
    match = rigged(owned=[["birthday", "castle-visit", "picnic"]])
    play(match, TakeCard(0), TakeCard(1))
    assert (match.winners, match.view(0).ending, match.view(0).spaces[:2]) == (
        (0,),
        Ending.STARS,
        (None, None),
    )


def test_most_stars_wins_and_ties_all_win():
    ten, twelve = ["birthday", "castle-visit", "picnic"], ["birthday", "castle-visit", "moon-trip"]
    match = rigged(3, owned=[twelve, ten, twelve])
    play(match, *[DrawCard()] * 3)
    assert match.winners == (0, 2)


# The printed cards


def test_nap_time_discards_up_to_three_cards_from_anywhere_and_then_draws():
    match = rigged(near=["nap-time"], deck=["frog", "yarn"])
    play(match, TakeCard(0), NapCard(11), NapCard(7), NapCard(1))
    assert hand(match) == ["frog"]
    assert match.view(0).spaces.count(None) == 4
    assert match.actor == 1


def test_nap_time_may_discard_nothing_but_the_draw_is_compulsory():
    match = rigged(near=["nap-time"], deck=["frog", "yarn"])
    play(match, TakeCard(0), Decline())
    assert hand(match) == ["frog"]


def test_with_borrowed_the_named_player_picks_the_card():
    match = rigged(3, near=["borrowed"], hands=[[], [], ["frog", "jewel"]])
    match.play(TakeCard(0))
    assert match.legal() == [AskPlayer(2)]
    match.play(AskPlayer(2))
    assert (match.actor, match.legal()) == (2, [Lend("frog"), Lend("jewel")])
    match.play(Lend("jewel"))
    assert (hand(match, 0), hand(match, 2), match.actor) == (["jewel"], ["frog"], 1)


def test_borrowed_does_nothing_if_nobody_else_holds_a_card():
    match = rigged(near=["borrowed"], hands=[["frog"]])
    match.play(TakeCard(0))
    assert (hand(match), match.actor) == (["frog"], 1)


def treated(theirs):
    match = rigged(hands=[["cupcake", "jewel"]], row=["treat-yourself"], owned=[[], theirs])
    match.play(DrawCard())
    snap(match)
    return match


def test_treat_yourself_swaps_with_another_players_snapshot():
    match = treated(["birthday"])
    match.play(SwapSnapshot(1, 0))
    assert [player.snapshots for player in match.view(0).players] == [
        ("birthday",),
        ("treat-yourself",),
    ]


def test_treat_yourself_is_optional():
    match = treated(["birthday"])
    match.play(Decline())
    assert match.view(0).players[0].snapshots == ("treat-yourself",)


def test_neither_swapped_card_fires_its_immediate_effect():
    match = treated(["story-time"])
    events = match.play(SwapSnapshot(1, 0))
    assert not any(isinstance(event, ev.EffectBegan) for event in events)
    assert (match.actor, match.view(1).phase) == (1, Phase.TAKE)


def test_a_lasting_ability_moves_with_its_card():
    match = treated(["star-gazing"])
    match.play(SwapSnapshot(1, 0))
    assert [album.abilities.long_reach for album in state_of(match).albums] == [True, False]


@pytest.mark.parametrize(("count", "worth"), [(1, 1), (2, 4), (3, 9)])
def test_each_ski_trip_is_worth_as_many_stars_as_its_owner_holds(count, worth):
    assert stars(rigged(owned=[["ski-trip"] * count]))[0] == worth


def test_a_ski_trip_swapped_away_no_longer_counts():
    match = treated(["ski-trip"] * 3)
    match.play(SwapSnapshot(1, 0))
    assert stars(match) == [1, 4 + DECK.snapshot("treat-yourself").stars]


def test_mine_all_mine_can_take_back_an_item_just_paid_but_no_friend_and_is_optional():
    match = rigged(hands=[["dragon", "jewel"]], row=["mine-all-mine"])
    match.play(DrawCard())
    snap(match)
    assert set(match.legal()) == {Salvage("jewel"), Salvage("yarn"), Decline()}
    assert refusal(match, Salvage("dragon")) == "wrong-kind"
    match.play(Salvage("jewel"))
    assert hand(match) == ["jewel"]


# Rulings


@pytest.mark.parametrize("side", ["house", "garden"])
def test_six_paw_prints_each_touch_the_four_spaces_at_their_corner(side):
    assert builtin_board(side).links == tuple((n, n + 1, n + 4, n + 5) for n in (0, 1, 2, 4, 5, 6))


def test_seat_0_starts_unless_another_is_named_or_picked():
    assert new_match(PURRFECT, 4, 1).actor == 0
    assert {new_match(PURRFECT, 4, seed, first="random").actor for seed in range(40)} == {
        0,
        1,
        2,
        3,
    }


def test_the_figure_may_go_back_to_last_rounds_paw_print():
    match = rigged()
    play(match, DrawCard(), DrawCard(), PlaceFigure(0))
    assert match.view(0).figure == 0


def test_taking_is_compulsory():
    assert refusal(rigged(), Decline()) == "take-a-card"


def test_taking_is_skipped_only_when_there_is_nothing_to_take():
    match = rigged(3, near=["frog", None, "yarn", "yarn", None, None], deck=[])
    match.play(TakeCard(0))
    assert match.view(0).round == 2


def test_at_most_one_snapshot_is_taken_in_a_turn():
    match = rigged(hands=[["frog", "cupcake"] * 2 + ["ice-cream"]], row=["picnic", "beach-day"])
    match.play(DrawCard())
    snap(match)
    assert match.actor == 1


def test_a_snapshot_may_be_declined():
    match = rigged(hands=[["frog", "cupcake"]], row=["picnic"])
    match.play(DrawCard())
    assert match.legal()[-1] == Decline()
    match.play(Decline())
    assert (match.actor, len(hand(match))) == (1, 3)


def test_a_snapshot_can_follow_an_action_once_it_has_finished():
    match = rigged(near=["zoomies"], deck=["frog", "cupcake", "yarn"], row=["picnic"])
    match.play(TakeCard(0))
    assert (match.view(0).phase, match.view(0).chain) == (Phase.SNAPSHOT, ())


def test_the_player_chooses_which_cards_pay():
    match = rigged(hands=[["frog", "panda", "cupcake", "gift"]], row=["picnic"])
    match.play(DrawCard())
    assert match.legal()[0] == TakeSnapshot(0, ("frog", "cupcake"))
    match.play(TakeSnapshot(0, ("panda", "gift")))
    assert hand(match) == ["frog", "cupcake", "yarn"]


def test_one_card_pays_for_one_need():
    assert suggest(DECK, "ski-trip", ["frog"], ()) is None
    assert suggest(DECK, "treat-yourself", ["cupcake", "yarn"], ()) is None


@pytest.mark.parametrize(
    ("cards", "is_pair"),
    [
        (["yarn", "yarn"], True),
        (["yarn", "gift"], True),
        (["gift", "gift"], True),
        (["yarn", "jewel"], False),
        (["frog", "frog"], False),
    ],
)
def test_a_pair_is_two_items_of_one_kind_and_wild_cards_count(cards, is_pair):
    assert pays(DECK, "leaf-pile", cards, ()) is is_pair


def test_a_wild_card_is_no_friend():
    assert not pays(DECK, "picnic", ["gift", "cupcake"], ())


def test_no_discount_takes_a_cost_below_one_card():
    both = ("baking-day", "sleepover")
    assert suggest(DECK, "picnic", [], both) is None
    assert suggest(DECK, "picnic", ["frog"], both) == ("frog",)
    assert needs_met(DECK, "picnic", [], both) == (Need.EXCUSED, Need.LACKING)


def test_with_open_hands_a_player_who_can_afford_nothing_is_passed_over():
    match = rigged(hands=[])
    match.play(DrawCard())
    assert match.actor == 1


def test_with_secret_hands_every_turn_has_the_snapshot_step():
    match = new_match(PURRFECT, 2, 1, hands="secret")
    match.play(PlaceFigure(0))
    state_of(match).spaces[0] = "yarn"
    match.play(TakeCard(0))
    assert (match.actor, match.legal()) == (0, [Decline()])


def test_spaces_and_the_row_refill_only_at_the_end_of_the_round():
    match = rigged(hands=[["cupcake"]], near=["frog"], row=["picnic"])
    match.play(TakeCard(0))
    snap(match)
    assert (match.view(0).spaces[0], match.view(0).row[0]) == (None, None)
    match.play(DrawCard())
    assert all(match.view(0).spaces) and all(match.view(0).row)


def test_an_action_drawn_by_an_action_resolves_at_once_and_the_chain_is_discarded_together():
    match = rigged(near=["zoomies"], deck=["pounce", "frog", "yarn"])
    match.play(TakeCard(0))
    view = match.view(0)
    assert (view.phase, view.chain, view.discard) == (Phase.TAKE_ANY, ("zoomies", "pounce"), ())
    match.play(TakeCard(11))
    assert hand(match) == ["yarn", "frog"]
    assert set(match.view(0).discard) == {"zoomies", "pounce"}


def test_a_chain_ends_even_when_only_actions_are_left_to_draw():
    match = rigged(near=["zoomies"], deck=["zoomies"], discard=["zoomies"])
    match.play(TakeCard(0))
    assert (match.view(0).discard, match.actor) == (("zoomies",) * 3, 1)


def test_an_action_dealt_to_the_board_lies_there():
    match = rigged(deck=["zoomies", "frog", "yarn"])
    play(match, TakeCard(0), TakeCard(1))
    assert match.view(0).spaces[:2] == ("zoomies", "frog")


def test_the_discards_are_shuffled_only_when_a_card_must_be_drawn():
    match = rigged(3, deck=["frog"], discard=["jewel"] * 3)
    assert not any(isinstance(event, Shuffle) for event in match.play(DrawCard()))
    assert isinstance(match.play(DrawCard())[0], ev.DiscardReshuffled)
    assert (match.view(0).deck_count, match.view(0).discard) == (2, ())


def test_the_discards_are_shuffled_in_the_middle_of_a_refill():
    match = rigged(deck=["frog"], discard=["jewel"] * 3)
    play(match, TakeCard(0), TakeCard(1))
    assert match.view(0).spaces[:2] == ("frog", "jewel")


def test_with_both_piles_empty_a_draw_gives_nothing():
    match = rigged(near=["zoomies"], deck=[])
    match.play(TakeCard(0))
    assert (hand(match), match.actor) == ([], 1)


def test_passing_ten_stars_in_mid_round_does_not_end_the_game_and_a_swap_can_take_it_away():
    match = rigged(
        hands=[["frog", "cupcake"], ["cupcake", "jewel"]],
        row=["picnic", "treat-yourself"],
        owned=[["birthday", "castle-visit"]],
    )
    match.play(DrawCard())
    snap(match)
    assert (stars(match)[0], match.over) == (10, False)
    match.play(DrawCard())
    snap(match, 1)
    match.play(SwapSnapshot(0, 0))
    assert (match.over, match.view(0).round) == (False, 2)


def test_the_game_ends_when_no_snapshot_is_left():
    match = rigged(owned=[[], ["picnic"]])
    state_of(match).row, state_of(match).snapshot_deck = [None] * 4, []
    play(match, DrawCard(), DrawCard())
    assert (match.view(0).ending, match.winners) == (Ending.NO_SNAPSHOTS, (1,))


def test_the_game_ends_when_all_friends_and_items_are_held_and_nobody_can_pay():
    match = rigged(near=["yarn", "yarn", *["pounce"] * 10], deck=[])
    play(match, TakeCard(0), TakeCard(1))
    assert match.view(0).ending is Ending.NOBODY_CAN_PAY


def test_the_game_ends_after_thirty_rounds_without_a_snapshot():
    match = rigged(deck=["yarn"] * 100)
    while not match.over:
        match.play(match.legal()[-1])
    assert (match.view(0).ending, match.view(0).round) == (Ending.STALLED, 30)


def test_secret_hands_show_only_counts_but_snapshots_and_discards_are_public():
    match = new_match(PURRFECT, 3, 1, hands="secret")
    match.play(PlaceFigure(0))
    state_of(match).deck.append("frog")
    state_of(match).discard.append("yarn")
    assert match.play(DrawCard())[0] == ev.CardDrawn(0, "frog")
    seen = match.view(1)
    assert (seen.players[0].hand, seen.players[0].hand_count, seen.discard) == (None, 1, ("yarn",))
    assert ev.CardDrawn(0, None) in match.history(1)
    assert all(event.order == () for event in match.history(0) if isinstance(event, Shuffle))


def test_hands_are_secret_by_default_only_for_one_person_against_bots():
    assert new_match(PURRFECT, ["Ann", "bot:easy"]).view(0).players[1].hand is None
    assert new_match(PURRFECT, ["Ann", "Bo", "bot:easy"]).view(0).players[1].hand == ()


# Our abilities, and the house rules


def test_long_reach_adds_the_spaces_of_the_neighbouring_paw_prints():
    spaces = {command.space for command in rigged(owned=[["star-gazing"]]).legal()[:-1]}
    assert spaces == {0, 1, 2, 4, 5, 6, 8, 9}


def test_a_collector_earns_a_star_for_every_three_snapshots():
    owned = ["market-day", "picnic", "camping"]
    assert stars(rigged(owned=[owned]))[0] == sum(DECK.snapshot(card).stars for card in owned) + 1


def test_loose_pairs_let_any_two_items_make_a_pair():
    assert pays(DECK, "leaf-pile", ["yarn", "jewel"], ("painting",))


def test_a_shorter_game_ends_at_its_target():
    match = rigged(target=3, owned=[["birthday"]])
    play(match, DrawCard(), DrawCard())
    assert match.winners == (0,)


def test_a_head_start_counts_as_stars_and_is_recorded(tmp_path):
    new_match(PURRFECT, 2, head_start=[0, 4]).save(tmp_path / "match.jsonl")
    assert stars(load_match(tmp_path / "match.jsonl")) == [0, 4]


def test_a_kind_game_leaves_out_borrowed_and_treat_yourself():
    usual, kind = (new_match(PURRFECT, 2, kind=kind).setup for kind in (False, True))
    assert set(usual.essentials() + usual.snapshots()) - set(
        kind.essentials() + kind.snapshots()
    ) == {"borrowed", "treat-yourself"}


# Undo


def test_a_take_from_the_board_can_be_undone_but_a_draw_cannot():
    match = new_match(PURRFECT, 3, 1)
    play(match, PlaceFigure(0), TakeCard(0))
    match.undo()
    assert match.can_undo
    match.play(DrawCard())
    assert not match.can_undo
    with pytest.raises(IllegalMove):
        match.undo()


def test_undo_never_crosses_another_persons_decision():
    match = new_match(PURRFECT, 3, 1)
    play(match, PlaceFigure(0), TakeCard(0), TakeCard(1))
    match.undo()
    assert (match.actor, match.can_undo) == (1, False)
