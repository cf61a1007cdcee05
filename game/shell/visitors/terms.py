"""The match that a visitor gets, by the operator's file."""

from random import Random

from msgspec.structs import replace

from game.core.visits import LONG
from game.host.live_match import AnyMatch
from game.host.opening import new_match
from game.shell.game import Games
from game.storage.kiosk_config import KioskConfig


def party_sizes(games: Games, game: str) -> range:
    """Robots make up the numbers for too few people."""
    return range(1, games[game].rules.seats.stop)


def offers_the_long_game(games: Games, config: KioskConfig, game: str) -> bool:
    return config.long_game and config.visit(game, games).length != LONG


def visitors_match(
    games: Games, config: KioskConfig, game: str, people: int, random: Random, *, long: bool = False
) -> AnyMatch:
    usual = config.visit(game, games)
    terms = (
        games[game].scenes().visit(people, replace(usual, length=LONG) if long else usual, random)
    )
    return new_match(games, game, terms.seats, random.randrange(10**9), terms.options)
