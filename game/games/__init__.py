"""The only list of games."""

from game.games import night, purrfect

GAMES = {game.name: game for game in (purrfect.GAME.listed(), night.GAME.listed())}
