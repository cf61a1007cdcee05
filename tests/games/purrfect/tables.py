"""Rigged moments of Purrfect Pick."""

from game.games.purrfect.rules.commands import PlaceFigure
from game.games.purrfect.rules.view import Phase
from scripts.matches import PURRFECT, new_match
from tests.inside import go_on_from_here, state_of


def rigged(held, row, spaces=None, phase=Phase.TAKE, seats=2, **options):
    """The first seat's turn, with the cat beside the spaces 0, 1, 4 and 5."""
    match = new_match(PURRFECT, seats, 1, **{"hands": "open", **options})
    match.play(PlaceFigure(0))
    state = state_of(match)
    for seat, hand in enumerate(held):
        state.hands[seat] = list(hand)
    state.row = [*row, *[None] * (4 - len(row))]
    if spaces is not None:
        state.spaces[:] = [spaces.get(space) for space in range(12)]
    state.phase = state.step = phase
    go_on_from_here(match)
    return match


def sit_at(game, match):
    scene = game.start(match)
    game.rest()
    return scene
