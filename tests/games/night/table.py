"""Matches of Night Sight, brought to the moment that a test is about."""

from game.games.night.rules.commands import MasksOff, MasksOn, PlaceTile, SettleRest
from game.games.night.rules.state import printed_shelves
from scripts.matches import NIGHT, new_match
from tests.inside import state_of


def home_of(match, toy):
    shelves = printed_shelves(state_of(match))
    return next(
        (store, shelf) for store in range(3) for shelf in range(3) if toy in shelves[store][shelf]
    )


def guess(match, *rights):
    """Plays a day up to the moon, with each tile at its own store or at the next."""
    match.play(MasksOff())
    for _ in rights:
        match.play(match.legal()[0])
    for tile, right in zip(match.view(None).drawn, rights, strict=True):
        match.play(PlaceTile(tile.handle, (home_of(match, tile.toy)[0] + (not right)) % 3))
    return match


def at_night(*rights, earlier=(), seed=3, **options):
    match = new_match(NIGHT, 2, seed, **options)
    for day in earlier:
        guess(match, *day).play(MasksOn())
        match.play(SettleRest())
    guess(match, *rights).play(MasksOn())
    return match
