"""The pages of photos in an album."""

from game.games.purrfect.content.likenesses import drawable_photo
from game.shell.album.contents import Chapter, Series
from game.shell.stage import Stage
from game.storage.family import Find

# The little ones' game alone can fill the first three.
_PAGES = {
    "party": "birthday dance-party band-practice fun-fair balloon-ride sleepover",
    "flowers": "picnic flower-picking kite-flying puddle-jump snow-day ice-skating",
    "chef": "baking-day tea-party market-day painting movie-night castle-visit",
    "straw": "beach-day boat-ride camping hammock tree-house leaf-pile",
    "wizard": "story-time dress-up pillow-fort bubble-bath star-gazing moon-trip",
    "top": "ski-trip train-ride treasure-hunt treat-yourself mine-all-mine",
}


def _picture(stage: Stage, find: Find) -> str:
    return drawable_photo(find.picture or f"photos/{find.id}", stage.picture_folders)


CHAPTER = Chapter(
    series=[Series(photos.split(), hat) for hat, photos in _PAGES.items()], picture=_picture
)
