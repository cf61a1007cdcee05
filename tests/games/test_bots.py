import pytest

from game.core.seats import Seat
from game.games import GAMES
from game.games.night.bots import teammates as night
from game.games.night.rules.commands import MasksOff
from game.games.purrfect.bots.hint import Hint, hint
from game.games.purrfect.rules.commands import Decline, PlaceFigure, TakeCard
from game.host.host import Host
from game.host.simulation import Plan, interval, simulate
from game.host.thinker import Thinker
from scripts.matches import NIGHT, PURRFECT, load_match, new_match, played_until
from tests.inside import state_of


def tally(game, levels, games, **options):
    return simulate(
        Plan(GAMES[game], tuple(Seat(bot=level) for level in levels), 1, options), games
    )


def test_medium_beats_random_and_easy():
    assert tally(PURRFECT, ("random", "medium"), 60).share(1) > 0.9
    assert tally(PURRFECT, ("easy", "medium"), 60).share(1) > 0.7


def test_easy_is_never_mean_with_a_swap():
    match = played_until(PURRFECT, lambda view: view.phase == "swap", seats=["bot:easy"] * 2)
    assert len(match.legal()) > 1
    assert Host(match).bot_move() == Decline()


def test_hard_thinks_in_another_process_and_a_seed_repeats():
    match, thinker = new_match(PURRFECT, ["bot:hard"] * 2, 4), Thinker()
    situation = Host(match).situation()
    try:
        answer = thinker.ask(match.game.bots, situation)
        assert not answer.done()
        assert answer.result(timeout=120) == match.game.bots.choose(situation)
    finally:
        thinker.close()


def test_a_bot_can_take_over_a_seat_and_the_journal_remembers(tmp_path):
    host = Host(new_match(PURRFECT, ["Ann", "Bo"], 1))
    host.keep_journal(tmp_path / "match.jsonl", GAMES)
    host.reseat(0, Seat("Ann", bot="easy"))
    assert host.bot_decides
    host.play(host.bot_move())
    assert not host.can_undo
    host.close()
    assert load_match(tmp_path / "match.jsonl").seats[0].bot == "easy"


def test_a_hint_says_which_snapshot_a_card_finishes():
    match = new_match(PURRFECT, 2, 1)
    match.play(PlaceFigure(0))
    state = state_of(match)
    state.spaces[:6] = ["frog", "yarn", None, None, "frog", "frog"]
    state.row, state.hands[0] = ["ski-trip", None, None, None], ["panda"]
    assert hint(Host(match).situation()) == Hint(TakeCard(1), "finishes", "ski-trip", slot=0)


def test_hard_teammates_nearly_always_win_and_easy_ones_mostly_lose():
    assert tally(NIGHT, ("hard",) * 2, 40).wins[0] >= 39
    assert tally(NIGHT, ("easy",) * 3, 100).wins[0] < 40


def test_a_teammate_remembers_only_what_the_masks_showed_and_forgets():
    match = new_match(NIGHT, ["Ann", "bot:easy"], 1)
    match.play(MasksOff())
    view, history = match.view(1), match.history(1)
    assert night.recall(view, [], "hard", 1, 0) == {}
    easy, hard = (night.recall(view, history, level, 1, 0) for level in ("easy", "hard"))
    assert 0 < len(easy) < len(hard)
    assert all(toy in state_of(match).shelves[position] for toy, position in hard.items())
    assert easy.keys() - night.recall(view, history * 6, "easy", 1, 0).keys()


def test_on_a_team_with_people_a_bot_only_draws():
    host = Host(new_match(NIGHT, ["Ann", "bot:hard"], 1))
    phases = set()
    while not host.match.over:
        phases |= {host.match.view(0).phase} if host.bot_decides else set()
        host.play(host.match.legal()[0])
    assert phases == {"draw"}


def test_the_interval_is_wilsons():
    assert interval(0.5, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
