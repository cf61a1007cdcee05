"""A parent's changes to the players, carried through to the seats that were last set up."""

from msgspec.structs import replace

from game.shell.stage import Stage
from game.storage.family import Member
from game.storage.settings import Player

# By game: each of its last seats, and whose that is.
_Seated = dict[str, list[tuple[Player, Member | None]]]


def namesake(stage: Stage, member: Member, name: str) -> Member | None:
    other = stage.family.named(name)
    return other if other and other.key != member.key else None


def rename(stage: Stage, member: Member, name: str) -> None:
    seated = _seated(stage)
    stage.family.rename(member, name)
    _reseat(stage, seated, member)


def merge(stage: Stage, member: Member, into: Member) -> None:
    seated = _seated(stage)
    stage.family.merge(member, into)
    _reseat(stage, seated, member)


def remove(stage: Stage, member: Member) -> None:
    seated = _seated(stage)
    stage.family.remove(member)
    _reseat(stage, seated, member)


def _seated(stage: Stage) -> _Seated:
    """Asked before a change, since a seat without a key is known only by the old name."""
    return {
        game: [(player, stage.family.seated(player.seat)) for player in players]
        for game, players in stage.settings.last_players.items()
    }


def _reseat(stage: Stage, seated: _Seated, changed: Member) -> None:
    """Their seats go to whoever they are now, unless that is nobody, or already has one."""
    heir, last_players = stage.family.member(changed.key), {}
    for game, seats in seated.items():
        others = {who.key for _, who in seats if who and who.key != changed.key}
        kept = []
        for player, who in seats:
            if who is None or who.key != changed.key:
                kept.append(player)
            elif heir and heir.key not in others:
                kept.append(
                    replace(player, name=heir.name, portrait=heir.portrait, member=heir.key)
                )
        if kept:
            last_players[game] = tuple(kept)
    stage.change(last_players=last_players)
