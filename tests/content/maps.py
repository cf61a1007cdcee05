"""Maps, read with every game's plan at hand."""

from game.content import maps
from game.games import GAMES
from game.host.playable import plans_of

PLANS = plans_of(GAMES)


def read_map(path):
    return maps.read_map(path, PLANS)


def read_board(path):
    return read_map(path).board


def builtin_board(name):
    return maps.builtin_board(PLANS["night-sight" if "street" in name else "purrfect-pick"], name)
