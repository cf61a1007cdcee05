"""Who sits down to a game: the family's players, guests and robots."""

from collections.abc import Iterable

from msgspec.structs import replace

from game.core.seats import PORTRAITS, Seat
from game.host.host import AnyHost
from game.shell.stage import Stage
from game.storage.family import Member
from game.storage.settings import Player


class Party:
    def __init__(self, stage: Stage, game: str) -> None:
        """It begins as it last sat down to this game, or else with those of another game."""
        self._stage, self._family, self._game = stage, stage.family, game
        rules, last = stage.games[game].rules, stage.settings.last_players
        self._counts = rules.seats
        self._players = [self._recognised(player) for player in last.get(game, ())]
        if len(self._players) not in self._counts:
            known = (self._recognised(player) for players in last.values() for player in players)
            keys = dict.fromkeys(each.member for each in known if each.member and not each.bot)
            self._players = [Player(member=key) for key in keys][: self._counts[-1]]
            while len(self._players) < (self._counts[0] if keys else rules.usual_seats):
                self._players.append(self._guest())
        self._drop_doubles(range(len(self._players)))
        # Whether each seat was added by hand.
        self._invited = [False] * len(self._players)

    @property
    def players(self) -> list[Player]:
        """A player whom a robot has replaced comes back with the next change of kind."""
        return [
            Player(member.name, member.portrait, None, member.head_start, member.key)
            if (member := self.member_at(seat))
            else replace(player, member="")
            for seat, player in enumerate(self._players)
        ]

    @property
    def seats(self) -> list[Seat]:
        return [player.seat for player in self.players]

    @property
    def waiting(self) -> list[Member]:
        seated = {player.member for player in self.players}
        return [member for member in self._family.members if member.key not in seated]

    @property
    def has_room(self) -> bool:
        return len(self._players) + 1 in self._counts

    @property
    def warm_seats(self) -> list[int]:
        """Their guests were not asked for, and give way to the first player who comes."""
        return [
            seat
            for seat, player in enumerate(self.players)
            if not (player.member or player.bot or self._invited[seat])
        ]

    def member_at(self, seat: int) -> Member | None:
        player = self._players[seat]
        return None if player.bot else self._family.member(player.member)

    def can_leave(self, seat: int) -> bool:
        return len(self._players) - 1 in self._counts or bool(self.member_at(seat))

    def add_a_guest(self) -> None:
        self._players.append(self._guest())
        self._invited.append(True)

    def seat_for_a_newcomer(self) -> int | None:
        """One past the last is a new seat. None if the family fills the table."""
        others = [seat for seat in range(len(self._players)) if not self.member_at(seat)]
        guests = [seat for seat in others if not self._players[seat].bot]
        new = [len(self._players)] * self.has_room
        return next(iter(self.warm_seats + new + guests[::-1] + others[::-1]), None)

    def sit(self, member: Member, seat: int) -> None:
        if seat == len(self._players):
            self.add_a_guest()
        self._players[seat] = Player(member=member.key)
        self._drop_doubles([seat, *range(len(self._players))])

    def leave(self, seat: int) -> None:
        if len(self._players) - 1 in self._counts:
            del self._players[seat], self._invited[seat]
        else:
            self._players[seat], self._invited[seat] = self._guest(), False

    def change(self, seat: int, **changes: object) -> None:
        member = self.member_at(seat)
        if member and "bot" not in changes:
            self._family.change(member, **changes)
        else:
            # A robot's name is not a person's.
            was_a_robot = self._players[seat].bot and changes.get("bot", "stays") is None
            changes |= {"name": ""} if was_a_robot else {}
            self._players[seat] = replace(self._players[seat], **changes)

    def spare_portrait(self, after: str = "") -> str:
        start = PORTRAITS.index(after) + 1 if after in PORTRAITS else 0
        seated = {player.portrait for player in self.players}
        # A first choice for a guest is an animal that is nobody's own.
        owned = set() if after else {member.portrait for member in self._family.members}
        turn = PORTRAITS[start:] + PORTRAITS[:start]
        return min(turn, key=lambda each: (each in seated, each in owned))

    def _guest(self) -> Player:
        return Player(portrait=self.spare_portrait())

    def _recognised(self, player: Player) -> Player:
        if player.bot:
            return player
        member = self._family.seated(player.seat)
        return Player(member=member.key) if member else replace(player, name="", member="")

    def _drop_doubles(self, seats: Iterable[int]) -> None:
        """Nobody has two seats. The first of these that is theirs stays so."""
        met: set[str] = set()
        for seat in dict.fromkeys(seats):
            player = self._players[seat]
            if player.member in met:
                self._players[seat] = replace(player, member="")
            met.add(player.member)


def seat_for_good(stage: Stage, host: AnyHost, seat: int, member: Member) -> None:
    """A guest of this match turns out to be this player, who then has the seat next time too."""
    game, was = host.match.game.name, host.match.seats
    host.reseat(seat, member.seat)
    last = list(stage.settings.last_players.get(game, ()))
    if tuple(player.seat for player in last) == was:
        stage.family.change(member, head_start=max(member.head_start, last[seat].head_start))
        last[seat] = Player(member.name, member.portrait, member=member.key)
        stage.change(last_players={**stage.settings.last_players, game: tuple(last)})


def members_among(stage: Stage, seats: Iterable[Seat]) -> list[Member]:
    return list(filter(None, (stage.family.seated(seat) for seat in seats if not seat.bot)))


def needs_a_lesson(stage: Stage, game: str, seats: Iterable[Seat]) -> bool:
    return any(
        game not in (pupil.lessons if pupil else stage.settings.tutorials_done)
        for pupil in _pupils(stage, seats)
    )


def note_the_lesson(stage: Stage, game: str, seats: Iterable[Seat]) -> None:
    for pupil in _pupils(stage, seats):
        had = pupil.lessons if pupil else stage.settings.tutorials_done
        lessons = tuple(dict.fromkeys((*had, game)))
        if pupil:
            stage.family.change(pupil, lessons=lessons)
        else:
            stage.change(tutorials_done=lessons)


def _pupils(stage: Stage, seats: Iterable[Seat]) -> list[Member | None]:
    """None is a guest, or whoever watches the robots. They share one record, in the settings."""
    return [stage.family.seated(seat) for seat in seats if not seat.bot] or [None]
