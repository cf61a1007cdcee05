"""A lesson of Purrfect Pick goes well whatever is chosen."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from game.content.maps import builtin_board
from game.core.seats import Seat
from game.games.purrfect.bots.hint import hint
from game.games.purrfect.content.decks import default_deck_file
from game.games.purrfect.content.lesson import lesson
from game.games.purrfect.content.little import is_little, plain_part
from game.games.purrfect.content.maps import MAPS
from game.games.purrfect.rules import commands as do
from game.games.purrfect.rules import events as ev
from game.games.purrfect.rules.setup import Hands
from game.games.purrfect.rules.view import Ending, Phase
from game.host.host import Host
from game.shell.directors.tutorial import Coach
from game.shell.playing.prompter import Asking
from scripts.matches import PURRFECT, new_match
from tests.games.purrfect.test_little import OWN_DECK

PERSON, BOT = Seat(), Seat(bot="random")
HOUSE = builtin_board(MAPS, "house")
paw_prints = st.lists(st.sets(st.integers(0, 11), min_size=1).map(tuple), min_size=6, max_size=6)


@st.composite
def lessons(draw, little=(False, True)):
    seats = draw(st.lists(st.sampled_from([PERSON, PERSON, BOT]), min_size=2, max_size=5))
    links = draw(st.just(HOUSE.links) | paw_prints.map(tuple))
    first = draw(st.integers(0, len(seats) - 1))
    return begin(
        seats, board=replace(HOUSE, links=links), first=first, little=draw(st.sampled_from(little))
    )


def begin(seats, **options):
    terms = lesson(seats, options)
    return new_match(PURRFECT, terms.seats, 1, **terms.options)


def any_glowing_card(match, random):
    return random.choice([each for each in match.legal() if each != do.Decline()] or match.legal())


def the_hint(match, random):
    return hint(Host(match).situation()).command


def who_lacks_a_plain_snapshot_after_two_rounds(match, person, random):
    while match.view(None).round <= 2 and not match.over:
        is_bot = match.seats[match.actor].bot
        match.play(random.choice(match.legal()) if is_bot else person(match, random))
    plain = plain_part(match.setup.deck).snapshots_by_id.keys()
    players = zip(match.seats, match.view(None).players, strict=True)
    return [player for seat, player in players if not (seat.bot or plain & set(player.snapshots))]


def prefers_plain_snapshots(match, random):
    """Of two that glow, it takes the one with a single need."""
    takes = [each for each in match.legal() if isinstance(each, do.TakeSnapshot)]
    return (
        min(takes, key=lambda take: len(take.payment)) if takes else any_glowing_card(match, random)
    )


def shuns_actions(match, random):
    """Only the first seat takes Snapshots, so that it gathers all the plain ones."""
    view, deck, legal = match.view(None), match.setup.deck, match.legal()
    if view.phase is Phase.SNAPSHOT:
        return do.Decline() if match.actor else prefers_plain_snapshots(match, random)
    takes = (each for each in legal if isinstance(each, do.TakeCard))
    return random.choice([t for t in takes if view.spaces[t.space] not in deck.actions] or legal)


def test_a_lesson_keeps_the_table_that_was_set_up_but_not_its_secrets_or_head_starts():
    seats = [Seat("Ann", "fox"), Seat(bot="hard"), Seat("Bo", "bear")]
    garden = builtin_board(MAPS, "garden")
    match = begin(seats, board=garden, first=2, hands="secret", target=10, head_start=[4, 0, 4])
    assert (list(match.seats), match.board, match.actor) == (seats, garden, 2)
    assert match.setup.hands is Hands.OPEN and not match.setup.head_start
    assert begin(seats, first="random").actor in range(3)


@given(lessons())
def test_a_lesson_opens_on_plain_snapshots(match):
    assert set(match.view(None).row) <= plain_part(match.setup.deck).snapshots_by_id.keys()


@pytest.mark.parametrize("person", [prefers_plain_snapshots, the_hint])
@given(match=lessons(), seed=st.integers(0, 999))
def test_each_person_takes_a_plain_snapshot_within_two_turns(person, match, seed):
    assert not who_lacks_a_plain_snapshot_after_two_rounds(match, person, Random(seed))


@pytest.mark.parametrize("seats", [2, 3, 4, 5])
def test_the_last_person_has_a_snapshot_even_if_all_draw_from_the_deck(seats):
    def draws(match, random):
        return do.DrawCard() if do.DrawCard() in match.legal() else match.legal()[0]

    assert not who_lacks_a_plain_snapshot_after_two_rounds(begin([PERSON] * seats), draws, None)


@given(lessons(little=[False]), st.integers(0, 999))
def test_a_lesson_cannot_end_before_an_action_is_played(match, seed):
    random, events = Random(seed), ()
    while not any(isinstance(each, ev.ActionTaken | ev.ActionDrawn) for each in events):
        assert not match.over
        events = match.play(shuns_actions(match, random))


@pytest.mark.parametrize("little", [False, True])
@pytest.mark.parametrize("seats", [2, 5])
def test_a_lesson_is_won_in_a_few_rounds_and_a_little_one_stays_little(seats, little):
    match, random = begin([PERSON] * seats, little=little, target=None), Random(1)
    while not match.over:
        match.play(any_glowing_card(match, random))
    assert match.view(None).ending is Ending.STARS and match.view(None).round <= 8
    assert is_little(match.setup.deck) == little


def test_a_deck_of_ones_own_is_taught_as_printed_with_its_plainest_snapshot_first(tmp_path):
    (tmp_path / "own.toml").write_text(OWN_DECK)
    view = begin([PERSON] * 2, deck=tmp_path / "own.toml").view(None)
    assert view.row[0] == "garden" and {"mole", "spade", "dig"} <= set(view.spaces)
    little = begin([PERSON] * 2, deck=tmp_path / "own.toml", little=True).view(None)
    assert little.row == ("garden", None, None, None)


def test_a_deck_that_cannot_be_played_gives_way_to_ours(tmp_path):
    assert begin([PERSON] * 2, deck=tmp_path / "gone.toml").setup == begin([PERSON] * 2).setup
    assert is_little(begin([PERSON] * 2, deck=default_deck_file(), little=True).setup.deck)


@pytest.mark.parametrize("little", [False, True])
def test_each_person_is_taught_in_turn_and_hears_of_symbols_only_if_one_shows(game, little):
    match, words, random = begin([PERSON] * 3, little=little), game.stage.words, Random(1)
    coach, heard = Coach(game.stage, match), [[], [], []]
    while not match.over:
        if match.view(None).phase is Phase.TAKE:
            asking = Asking(Phase.TAKE, "", match.actor)
            heard[match.actor].append(coach.lesson(asking))
            assert coach.lesson(asking) == heard[match.actor][-1]
        match.play(any_glowing_card(match, random))
    for sentences in heard:
        assert sentences[0] == words("lesson.take") and words("lesson.take-2") in sentences
        assert sentences.count(words("lesson.symbols")) == (not little)
