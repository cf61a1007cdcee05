"""What lies on each page of a player's album."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from msgspec import Struct

from game.shell.stage import Stage
from game.storage.family import Find, Member


class Series(NamedTuple):
    """The things of one page, by id, and the hat that is earned by finding them all."""

    things: Sequence[str]
    hat: str = ""


@dataclass(frozen=True, kw_only=True)
class Chapter:
    """A game's part of every album. What no series names goes on further pages."""

    series: Sequence[Series]
    # An art key that is safe to draw.
    picture: Callable[[Stage, Find], str]
    # Its things stand in a cupboard. Otherwise they are photos.
    in_a_cupboard: bool = False


class Thing(Struct, frozen=True):
    game: str
    id: str
    name: str
    picture: str
    is_a_toy: bool
    found: bool = True


class AlbumPage(Struct, frozen=True):
    things: tuple[Thing, ...]
    hat: str = ""

    @property
    def is_full(self) -> bool:
        return all(thing.found for thing in self.things)


def thing_of(stage: Stage, game: str, find: Find, found: bool = True) -> Thing | None:
    """None for a game that has no chapter, or that this version does not know."""
    chapter = _chapter_of(stage, game)
    if chapter is None:
        return None
    name, picture = stage.words.name(find.id, find.name), chapter.picture(stage, find)
    return Thing(game, find.id, name, picture, chapter.in_a_cupboard, found)


def pages_of(stage: Stage, member: Member) -> list[AlbumPage]:
    album = stage.family.album(member)
    return [page for game in stage.games for page in _pages(stage, game, album.of(game))]


def hats_of(stage: Stage, member: Member) -> list[str]:
    return [page.hat for page in pages_of(stage, member) if page.hat and page.is_full]


def _chapter_of(stage: Stage, game: str) -> Chapter | None:
    return stage.games[game].scenes().chapter if game in stage.games else None


def _pages(stage: Stage, game: str, finds: dict[str, Find]) -> Iterator[AlbumPage]:
    chapter = _chapter_of(stage, game)
    if chapter is None:
        return
    named = {thing for series in chapter.series for thing in series.things}
    others, most = [each for each in finds if each not in named], len(chapter.series[0].things)
    further = (Series(others[start : start + most]) for start in range(0, len(others), most))
    for ids, hat in (*chapter.series, *further):
        things = (thing_of(stage, game, finds.get(each, Find(each)), each in finds) for each in ids)
        yield AlbumPage(tuple(filter(None, things)), hat)
