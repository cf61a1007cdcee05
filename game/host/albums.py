"""From finished matches to the family's albums."""

import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from game.core.errors import BadFile
from game.host.live_match import AnyMatch
from game.host.opening import load_match
from game.host.playable import Playables
from game.storage import library
from game.storage.family import Family, Find, Member, Played, Share
from game.storage.settings import Settings


def finds_of(match: AnyMatch, seat: int) -> list[Find]:
    keepsakes = match.game.keepsakes
    if keepsakes is None:
        return []
    return list(dict.fromkeys(keepsakes.found(match.setup, match.history_in_person(seat), seat)))


def keep_match(family: Family, match: AnyMatch, journal: Path | None = None) -> None:
    """Keeping it again counts nothing twice."""
    journals = ((journal.name, len(match.journal())),) if journal else ()
    family.played.put(match.lineage().key, _played(family, match, time.time(), journals, {}))


def gather(family: Family, games: Playables, folder: Path, settings: Settings) -> None:
    """Takes in what the albums lack: an earlier release's players and matches, or a match whose
    last move was the last thing that reached the disk."""
    known = settings.progress
    last = [each for players in settings.last_players.values() for each in enumerate(players)]
    # Only one of the games gives a head start, so its seats come first.
    for number, player in sorted(last, key=lambda each: not each[1].head_start):
        if not player.bot:
            family.welcome(player.seat, number, head_start=player.head_start, **known)
    for entry in _unread(family, folder):
        with suppress(BadFile):  # the list of matches says that it is damaged
            match = load_match(games, entry.path)
            key, stamp = match.lineage().key, ((entry.path.name, entry.size),)
            if key in family.played:
                family.played.change(key, journals=family.played[key].journals + stamp)
            elif match.over:
                family.played.add(key, _played(family, match, entry.changed, stamp, known))
    family.find_the_lost()


def welcome_all(family: Family, match: AnyMatch, **known: object) -> dict[int, Member]:
    """The family's players in a match, by seat."""
    met = {
        seat: family.welcome(match.seats[seat], seat, **known) for seat in sorted(match.people_ever)
    }
    return {seat: member for seat, member in met.items() if member}


def _unread(family: Family, folder: Path) -> Iterator[library.Entry]:
    read = {stamp for match in family.played.values() for stamp in match.journals}
    for entry in reversed(library.entries(folder)):
        if entry.finished and (entry.path.name, entry.size) not in read:
            yield entry


def _played(
    family: Family,
    match: AnyMatch,
    ended: float,
    journals: tuple[tuple[str, int], ...],
    known: dict[str, object],
) -> Played:
    _, deal, is_branch = match.lineage()
    shares = tuple(
        Share(member.key, tuple(finds_of(match, seat)))
        for seat, member in welcome_all(family, match, **known).items()
    )
    return Played(
        game=match.game.name, ended=ended, deal=deal, branch=is_branch, shares=shares,
        journals=journals,
    )  # fmt: skip
