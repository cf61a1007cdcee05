"""A match in small: everyone's stars against the goal, on the board that they chose."""

from game.core.board import Board
from game.games.purrfect.content.maps import MAPS
from game.games.purrfect.rules.view import View
from game.shell.menus.match_photo import Thumbnail
from game.shell.stage import Stage


def thumbnail_of(stage: Stage, board: Board, view: View) -> Thumbnail:
    ground = stage.kit.sprites.art.first(board.picture, MAPS.picture)
    progress = stage.words("matches.round", number=view.round)
    stars = tuple(player.stars for player in view.players)
    return Thumbnail(ground, ("cat/figure",), progress, stars, view.target)
