"""`Match` answers any value with a result or its own error, and can save all that it accepts."""

from contextlib import suppress
from random import Random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as some
from msgspec.structs import replace

from game import BadFile, BadSetup, IllegalMove, Match
from game.core.seats import Seat
from game.games import GAMES
from game.games.purrfect.rules.commands import PlaceFigure, TakeSnapshot
from scripts.matches import NIGHT, PURRFECT, load_match, played_until

ODD = [
    None, True, False, 0, 1, 2, -1, 1.0, 1.5, float("nan"), 10**30, "", "1", "Ann", "\ud800", b"a",
    [], [1, 2], ["Ann", None], [1.0, True], [[0, 1]], ("Ann", "Bo"), {"a": 1}, {1}, object(),
    np.int64(1), np.float64(1), np.str_("Ann"), np.array([0, 1]), [Seat(5), Seat(bot=5)],
    [Seat("Ann", "\ud800"), Seat(bot=np.str_("easy"))],
]  # fmt: skip
OPTIONS = {
    PURRFECT: ["side", "hands", "deck", "board", "first", "target", "head_start", "kind"],
    NIGHT: ["board", "heroes", "face_up", "exact_shelf", "short", "look_seconds"],
}


def assert_it_can_be_saved(match, path):
    match.save(path)
    loaded = Match.load(path)
    seats = range(len(match.seats))
    assert [*map(loaded.view, seats), loaded.seats] == [*map(match.view, seats), match.seats]
    # Byte for byte, or a journal in play could not be told from another's.
    assert load_match(path).journal() == path.read_bytes()


@pytest.mark.parametrize(
    "arguments",
    [(None,), ([],), (PURRFECT, "Ann"), (PURRFECT, [1, 2]), (NIGHT, True), (NIGHT, 2, 1.0)],
    ids=str,
)
def test_a_wrong_type_at_set_up_is_a_bad_setup(arguments):
    with pytest.raises(BadSetup):
        Match.new(*arguments)


@pytest.mark.parametrize("paw", [1.0, 1.5, True, "1", None, [1]], ids=repr)
def test_a_wrong_type_in_a_command_is_an_illegal_move(paw):
    match = Match.new(PURRFECT)
    with pytest.raises(IllegalMove, match="paw") as refused:
        match.play(PlaceFigure(paw))
    assert (refused.value.reason, match.moves) == ("not-a-command", 0)


def test_numpys_whole_numbers_and_a_payment_in_a_list_are_played(tmp_path):
    match = Match.new(PURRFECT)
    match.play(PlaceFigure(np.int64(1)))
    assert_it_can_be_saved(match, tmp_path / "match.jsonl")
    match = played_until(PURRFECT, lambda view: view.phase == "snapshot", seats=2)
    take = match.legal()[0]
    match.play(TakeSnapshot(take.slot, list(take.payment)))
    assert_it_can_be_saved(match, tmp_path / "match.jsonl")


@pytest.mark.parametrize("game", GAMES)
def test_any_value_at_set_up_gives_our_error_or_a_match_that_can_be_saved(game, tmp_path):
    accepted = 0
    for name in ("game", "seats", "seed", *OPTIONS[game]):
        for value in ODD:
            with suppress(BadSetup, BadFile):
                match = None
                match = Match.new(**{"game": game, name: value})
            if match:
                accepted += 1
                assert_it_can_be_saved(match, tmp_path / "match.jsonl")
    assert accepted > 20


@pytest.mark.parametrize("game", GAMES)
@given(seed=some.integers(0, 10**6))
def test_whatever_play_accepts_can_be_saved_and_loaded(game, seed, tmp_path_factory):
    match, random = Match.new(game, 3, seed), Random(seed)
    while not match.over and match.moves < 60:
        command = random.choice(match.legal())
        changed = {field: random.choice(ODD) for field in command.__struct_fields__[-1:]}
        try:
            match.play(replace(command, **changed))
        except IllegalMove:
            match.play(command)
    assert_it_can_be_saved(match, tmp_path_factory.getbasetemp() / "accepted.jsonl")
