"""Start from the true state, and mix all that a seat has not seen: it cannot tell.

What is unseen is said here, from the rulebooks, and never taken from the views under test.
"""

import dataclasses
from itertools import product
from random import Random
from typing import get_args

import pytest

from game.core.events import Event, Public
from game.core.seats import BOT_LEVELS
from game.games.night.rules import secrets as night_secrets
from game.games.night.rules.view import Shelf
from game.games.purrfect.bots import search
from game.games.purrfect.rules import secrets as purrfect_secrets
from game.games.purrfect.rules.events import FirstPlayerPicked
from game.host.host import Host
from game.host.live_match import LiveMatch
from game.storage.journal import FORMAT, Header
from scripts.matches import NIGHT, PURRFECT, new_match
from tests.games.playouts import EVERY_GAME, every_setup, moments
from tests.inside import put_state, state_of

pytestmark = pytest.mark.usefixtures("third_game")
# Between them, matches like these have every kind of event.
RICH = {
    PURRFECT: {"seats": 3, "hands": "secret", "target": 25},
    NIGHT: {"seats": 2},
    "pebbles": {"seats": 3},
}
SECRET_EVENTS = [
    (name, kind)
    for name, game in EVERY_GAME.items()
    for kind in get_args(game.rules.events)
    if not issubclass(kind, Public)
]


def deal_again(hands, seat, pile, random, can_be_held=lambda piece: True):
    others = [other for other in range(len(hands)) if other != seat]
    pool = [piece for other in others for piece in hands[other]] + list(filter(can_be_held, pile))
    random.shuffle(pool)
    for other in others:
        hands[other] = type(hands[other])(pool.pop() for _ in hands[other])
    pile[:] = pool + [piece for piece in pile if not can_be_held(piece)]
    random.shuffle(pile)


def mix_cards(state, seat, random, sparing):
    next_cards, next_snapshots = state.deck[-12:] * sparing, state.snapshot_deck[-4:] * sparing
    del state.deck[len(state.deck) - len(next_cards) :]
    del state.snapshot_deck[len(state.snapshot_deck) - len(next_snapshots) :]
    random.shuffle(state.deck)
    random.shuffle(state.snapshot_deck)
    if state.setup.hands == "secret":
        actions = state.setup.deck.actions
        deal_again(state.hands, seat, state.deck, random, lambda card: card not in actions)
    state.deck += next_cards
    state.snapshot_deck += next_snapshots


def mix_toys(state, seat, random, sparing):
    """By day a shelf is out of sight, though a saved toy tells which tile it is."""

    def mix(pieces, places):
        mixed = random.sample([pieces[at] for at in places], len(places))
        pieces.update(zip(places, mixed, strict=True))

    mix(state.pile, list(state.pile))
    if state.phase in ("draw", "place") and not sparing:
        known = state.face_up | {(tile.store, tile.shelf) for tile in state.saved}
        mix(state.shelves, [at for at in state.shelves if at not in known])


def mix_pebbles(state, seat, random, sparing):
    random.shuffle(state.bag) if sparing else deal_again(state.hands, seat, state.bag, random)


MIXERS = {PURRFECT: mix_cards, NIGHT: mix_toys, "pebbles": mix_pebbles}


def mixed(match, seat, sparing=False):
    """`sparing` leaves what is about to be shown, so that the events after it are compared too."""
    state = match.game.rules.copy(state_of(match))
    MIXERS[match.game.name](state, seat, Random(match.moves), sparing)
    return state


def going_on_from(match, state, seed):
    """A real match whose box holds that state, with dice of its own."""
    usual = match.game.rules
    rules = dataclasses.replace(usual, start=lambda _: usual.copy(state), deal=lambda *_: iter(()))
    header = Header(FORMAT, match.game.name, seed, match.seats, match.setup, match.board)
    twin = LiveMatch(dataclasses.replace(match.game, rules=rules), header)
    twin.deal()
    return twin


def compare(beats, other_beats):
    """Until the table shows a seat something different, its events must be the same."""
    assert beats[0].view == other_beats[0].view, "a view holds a secret"
    for (event, view), (other_event, other_view) in zip(beats[1:], other_beats[1:], strict=False):
        if view != other_view:
            return
        assert event == other_event, "an event holds a secret"
        yield type(event)


def compare_a_move(match, seat, twins_state):
    true, twin = going_on_from(match, state_of(match), 1), going_on_from(match, twins_state, 2)
    assert twin.view(seat) == match.view(seat), "a view holds a secret"
    if match.over:
        return
    command = Random(f"{match.moves}/{seat}").choice(true.legal())
    # Another seat's hand decides what it can lend or pay.
    alike = (each for each in twin.legal() if type(each) is type(command))
    if twins_command := command if command in twin.legal() else next(alike, None):
        told, _ = true.play(command), twin.play(twins_command)
        beats = true.beats(1, seat)
        yield from compare(beats, twin.beats(1, seat))
        assert true.history(seat) == [beat.event for beat in beats[1:]]
        assert seat != match.actor or list(told) == true.history(seat)


def check_secrecy(name, options, games):
    """Gives the kinds of event that were compared."""
    compared, differed = set(), False
    for match in moments(name, options, games):
        for seat, sparing in product((None, *range(len(match.seats))), (False, True)):
            for other in range(9, 13) if not match.moves else ():
                other_deal = new_match(name, seed=other, **options).beats(0, seat)
                compared.update(compare(match.beats(0, seat), other_deal))
            twins_state = mixed(match, seat, sparing)
            differed |= twins_state != state_of(match)
            compared.update(compare_a_move(match, seat, twins_state))
    assert differed
    return compared


def check_bots(name, level):
    options = RICH[name] | {"seats": [f"bot:{level}"] * 3}
    match, differed = new_match(name, seed=2, **options), False
    while not match.over and match.moves < 60:
        host, twin = Host(match), match.at(match.moves)
        put_state(twin, mixed(match, match.actor))
        differed |= state_of(twin) != state_of(match)
        assert Host(twin).situation() == host.situation(), "a bot is told a secret"
        assert Host(twin).bot_move() == host.bot_move()
        host.play(host.bot_move())
    assert differed


@pytest.mark.parametrize("name", EVERY_GAME)
def test_every_event_says_who_sees_it(name):
    rules = EVERY_GAME[name].rules
    assert set(rules.evolve) == set(get_args(rules.events))
    assert [kind for kind in rules.evolve if kind.as_seen is Event.as_seen] == []
    assert all(kind.as_seen is Public.as_seen for kind in rules.evolve if issubclass(kind, Public))


@every_setup
def test_a_seats_view_and_events_do_not_depend_on_what_it_has_not_seen(name, options):
    assert check_secrecy(name, options, 1)


@pytest.mark.parametrize("name", EVERY_GAME)
def test_that_holds_for_every_kind_of_event(name):
    # That one holds only a seat, and comes after two deals have shown different cards.
    assert check_secrecy(name, RICH[name], 3) == EVERY_GAME[name].rules.evolve.keys() - {
        FirstPlayerPicked
    }


@pytest.mark.parametrize("name", EVERY_GAME)
@pytest.mark.parametrize("level", BOT_LEVELS)
def test_a_bots_decision_does_not_depend_on_what_it_has_not_seen(name, level, monkeypatch):
    monkeypatch.setattr(search, "BUDGET", 80)
    check_bots(name, level)


@pytest.mark.parametrize(
    ("name", "kind"), SECRET_EVENTS, ids=lambda each: getattr(each, "__name__", each)
)
def test_any_secret_event_that_is_made_public_is_caught(name, kind, monkeypatch):
    monkeypatch.setattr(kind, "as_seen", Public.as_seen)
    with pytest.raises(AssertionError, match="an event holds a secret"):
        check_secrecy(name, RICH[name], 3)


@pytest.mark.parametrize("name", [PURRFECT, NIGHT])
def test_open_hands_or_shelves_seen_by_day_are_caught(name, monkeypatch):
    monkeypatch.setattr(purrfect_secrets, "privy", lambda setup, seat: range(setup.seats))
    monkeypatch.setattr(
        night_secrets, "_shelf", lambda state, at: Shelf(False, state.shelves.get(at), ())
    )
    with pytest.raises(AssertionError, match="a view holds a secret"):
        check_secrecy(name, RICH[name], 1)
    with pytest.raises(AssertionError, match="a bot is told a secret"):
        check_bots(name, "easy")
