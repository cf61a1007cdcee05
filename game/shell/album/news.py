"""What a finished match has added to its players' albums."""

from typing import NamedTuple

from game.host.live_match import AnyMatch
from game.shell.album.contents import Thing, pages_of
from game.shell.stage import Stage
from game.storage.family import Member


class News(NamedTuple):
    member: Member
    things: list[Thing]
    hats: list[str]


def news_of(stage: Stage, match: AnyMatch) -> dict[int, News]:
    """By seat, for each of the family's players."""
    family, key, game = stage.family, match.lineage().key, match.game.name
    found = {}
    for seat in sorted(match.people_ever) if key in family.played else ():
        if member := family.seated(match.seats[seat]):
            before = family.album(member, without=key).of(game)
            found[seat] = news = News(member, [], [])
            for page in pages_of(stage, member):
                new = [
                    thing
                    for thing in page.things
                    if thing.found and thing.game == game and thing.id not in before
                ]
                news.things.extend(new)
                news.hats.extend([page.hat] if new and page.hat and page.is_full else [])
    return found


def put_on_new_hats(stage: Stage, match: AnyMatch) -> None:
    """A hat that a child has chosen stays on."""
    for member, _, hats in news_of(stage, match).values():
        if hats and not member.hat:
            stage.family.change(member, hat=hats[-1])
