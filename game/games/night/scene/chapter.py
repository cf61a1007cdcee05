"""The toy cupboard of an album."""

from game.games.night.rules.toys import TOYS
from game.shell.album.contents import Chapter, Series
from game.shell.stage import Stage
from game.storage.family import Find

_HATS, _IN_A_CUPBOARD = ("propeller", "pirate", "space"), 9


def _picture(stage: Stage, find: Find) -> str:
    return stage.kit.sprites.art.first(f"big-toys/{find.id}", "items/unknown")


CHAPTER = Chapter(
    series=[
        Series(TOYS[page * _IN_A_CUPBOARD :][:_IN_A_CUPBOARD], hat)
        for page, hat in enumerate(_HATS)
    ],
    picture=_picture,
    in_a_cupboard=True,
)
