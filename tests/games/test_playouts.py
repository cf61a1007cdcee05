"""One seeded suite that holds for every game."""

import subprocess
import sys
from collections import Counter
from random import Random

import pytest

from game import BadSetup, IllegalMove, Match
from game.core.chance import SeededChance
from game.games import GAMES
from game.games.night.rules import commands as night
from game.games.purrfect.rules import commands as purrfect
from game.storage.journal import has_ended
from game.text.words import load_words
from scripts.matches import NIGHT, PURRFECT, load_match, new_match
from tests.games.playouts import EVERY_GAME, every_setup, moments
from tests.inside import state_of

pytestmark = pytest.mark.usefixtures("third_game")


def pieces(state):
    if hasattr(state, "bag"):
        return Counter(state.bag + [pebble for hand in state.hands for pebble in hand])
    if hasattr(state, "rack"):
        turned = (*state.drawn.values(), *state.rack, *state.saved)
        return Counter([*state.pile.values(), *(tile.toy for tile in turned)])
    piles = (state.deck, state.discard, state.chain, state.spaces, state.row, state.snapshot_deck)
    held = (*state.hands, *(album.cards for album in state.albums))
    return Counter(card for pile in (*piles, *held) for card in pile if card)


def all_commands(name):
    numbers = range(-1, 13)
    if name == NIGHT:
        yield from (night.MasksOn(), night.MasksOff(), night.SettleRest())
        for tile in range(-1, 28, 2):
            yield from (night.DrawTile(tile), night.Surrender(tile), night.PlaceTile(tile, 3, 0))
            yield from (night.Protect(tile, store, 1, store) for store in range(-1, 4))
        yield purrfect.DrawCard()
        return
    yield from (purrfect.DrawCard(), purrfect.Decline(), night.MasksOn())
    for kind in (purrfect.PlaceFigure, purrfect.TakeCard, purrfect.NapCard, purrfect.AskPlayer):
        yield from map(kind, numbers)
    for card in ("gift", "bunny", "nap-time", "nonsense"):
        yield from (purrfect.Lend(card), purrfect.Salvage(card))
    yield from (purrfect.SwapSnapshot(seat, index) for seat in range(-1, 6) for index in (-1, 0, 9))
    yield from (
        purrfect.TakeSnapshot(slot, ("nonsense",) * count)
        for slot in range(-1, 5)
        for count in (0, 2)
    )


@every_setup
@pytest.mark.parametrize("pick", [0, -1])
def test_always_choosing_the_first_or_the_last_command_ends_the_game(name, options, pick):
    match = new_match(name, seed=3, **options)
    while not match.over and match.moves < 5000:
        match.play(match.legal()[pick])
    assert match.over
    assert not match.legal()


@every_setup
def test_no_card_or_tile_is_ever_lost_or_doubled(name, options):
    for match in moments(name, options, 12):
        state = state_of(match)
        if name == NIGHT:
            expected = [toy for toys in state.shelves.values() for toy in toys]
        elif name == PURRFECT:
            expected = state.setup.essentials() + state.setup.snapshots()
        else:
            expected = range(1, 8)
        assert pieces(state) == Counter(expected)


@every_setup
def test_every_listed_command_is_accepted(name, options):
    rules = GAMES[name].rules
    for match in moments(name, options):
        assert match.legal() == match.legal()
        for command in match.legal():
            state, events = rules.copy(state_of(match)), 0
            for event in rules.decide(state, command, SeededChance(0)):
                rules.evolve[type(event)](state, event)
                events += 1
            assert events


@every_setup
def test_an_illegal_command_is_refused_in_a_players_words_and_changes_nothing(name, options):
    for match in moments(name, options, 1):
        before, journal = GAMES[name].rules.copy(state_of(match)), match.journal()
        for command in all_commands(name):
            if command not in match.legal():
                with pytest.raises(IllegalMove) as refusal:
                    match.play(command)
                assert load_words().has(f"refusal.{refusal.value.reason}")
        assert state_of(match) == before
        assert match.journal() == journal


@every_setup
def test_replaying_the_events_gives_the_same_state(name, options):
    for match in moments(name, options, 2):
        assert state_of(match.at(match.moves)) == state_of(match)


@every_setup
def test_a_saved_match_goes_on_exactly_as_the_unsaved_one(name, options, tmp_path):
    match, random = new_match(name, seed=5, **options), Random(5)
    while not match.over:
        match.save(tmp_path / "match.jsonl")
        loaded, command = load_match(tmp_path / "match.jsonl"), random.choice(match.legal())
        assert loaded.can_undo == match.can_undo
        assert loaded.play(command) == match.play(command)
        assert state_of(loaded) == state_of(match)
        assert not has_ended(tmp_path / "match.jsonl")
    match.save(tmp_path / "match.jsonl")
    assert has_ended(tmp_path / "match.jsonl")


@every_setup
def test_undo_restores_the_state_and_never_changes_what_comes_next(name, options, tmp_path):
    plain, undone = (new_match(name, seed=8, **options) for _ in range(2))
    random, undos = Random(7), 0
    while not plain.over:
        command = random.choice(plain.legal())
        undone.play(command)
        if undone.can_undo:
            undone.undo()
            undos += 1
            assert state_of(undone) == state_of(plain)
            undone.play(command)
        plain.play(command)
        assert state_of(undone) == state_of(plain)
    undone.save(tmp_path / "match.jsonl")
    assert state_of(load_match(tmp_path / "match.jsonl")) == state_of(plain)
    assert undos


@pytest.mark.parametrize("name", EVERY_GAME)
def test_playing_on_from_a_moment_keeps_the_view_and_mixes_the_unseen(name, tmp_path):
    *_, finished = moments(name, {"seats": 2}, 1)
    move = min(6, finished.moves // 2)
    then, branch = finished.at(move), finished.branch(move)
    assert branch.view(0) == then.view(0)
    assert state_of(branch) != state_of(then)
    assert not branch.can_undo
    branch.save(tmp_path / "branch.jsonl")
    loaded = load_match(tmp_path / "branch.jsonl")
    while not branch.over:
        assert loaded.play(loaded.legal()[0]) == branch.play(branch.legal()[0])


@pytest.mark.parametrize(
    ("arguments", "options", "message"),
    [
        (("purfect-pick",), {}, "did you mean 'purrfect-pick'"),
        ((PURRFECT, 1), {}, "2 to 5 seats"),
        ((NIGHT, 4), {}, "1 to 3 seats"),
        ((PURRFECT, ["bot:hrad", "Ann"]), {}, "did you mean 'hard'"),
        ((PURRFECT,), {"hand": "open"}, "did you mean 'hands'"),
        ((PURRFECT,), {"side": "attic"}, "house or garden"),
        ((NIGHT,), {"face_up": 10}, "0 to 9"),
        ((NIGHT,), {"face_up": "six"}, "face_up"),
    ],
)
def test_a_bad_setup_is_named(arguments, options, message):
    with pytest.raises(BadSetup, match=message):
        Match.new(*arguments, **options)


def test_something_that_is_no_command_is_a_different_error():
    with pytest.raises(TypeError):
        Match.new(NIGHT).play("masks off")


def test_importing_the_rules_the_bots_or_match_loads_no_pygame_and_prints_nothing():
    code = "import sys; from game import Match; "
    code += "assert 'pygame' not in sys.modules"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, check=True)
    assert done.stdout + done.stderr == b""
