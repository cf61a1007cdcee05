"""A family's players, and what each has found. docs/files.md describes the format."""

import os
import time
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.core.errors import BadFile
from game.core.seats import COLOURS, MAX_NAME_LENGTH, PORTRAITS, Seat, storable
from game.storage.records import KEY, Records, key_for

FRAMES = 3

_Count = Annotated[int, Meta(ge=0, le=100)]
_Key = Annotated[str, Meta(pattern=f"^{KEY.pattern}$")]


class Find(Struct, frozen=True, omit_defaults=True):
    """A photo or a toy. One from a family's own deck carries its name and its picture."""

    id: str
    name: str = ""
    picture: str = ""


class Hung(Struct, frozen=True):
    """Of all that were ever hung in a frame, the latest is there."""

    frame: Annotated[int, Meta(ge=0, lt=FRAMES)]
    game: str
    id: str
    when: float


class Member(Struct, frozen=True, kw_only=True, rename="kebab"):
    format: Literal[1] = 1
    key: _Key
    name: Annotated[str, Meta(max_length=MAX_NAME_LENGTH)] = ""
    portrait: str = ""
    colour: str = ""
    hat: str = ""
    made: float = 0.0
    head_start: _Count = 0
    step: _Count = 0
    lessons: tuple[str, ...] = ()
    hung: tuple[Hung, ...] = ()
    # A merged or removed player's file stays, so that old matches cannot bring them back.
    merged_into: str = ""
    removed: bool = False

    @property
    def seat(self) -> Seat:
        return Seat(self.name, self.portrait, None, self.key)


class Share(Struct, frozen=True):
    member: _Key
    finds: tuple[Find, ...]


class Played(Struct, frozen=True, kw_only=True):
    """What is left of a finished match when its journal has been pruned."""

    format: Literal[1] = 1
    game: str
    ended: float
    deal: str
    branch: bool = False
    shares: tuple[Share, ...] = ()
    # The names and sizes of its journals, which then need not be read again.
    journals: tuple[tuple[str, int], ...] = ()


class Album(NamedTuple):
    matches: int
    # By game and then by id, in the order in which they were first found.
    finds: dict[str, dict[str, Find]]

    def of(self, game: str) -> dict[str, Find]:
        return self.finds.get(game, {})


class Family:
    """With no folder it is forgotten when the program ends."""

    def __init__(self, folder: Path | None) -> None:
        self._members = Records(folder and folder / "players", Member)
        self._folder = folder
        self._played: Records[Played] | None = None

    @property
    def played(self) -> Records[Played]:
        """There may be thousands, so they are not read before they are wanted."""
        if self._played is None:
            self._played = Records(self._folder and self._folder / "matches", Played)
        return self._played

    @property
    def members(self) -> list[Member]:
        present = {self.member(key) for key in self._members}
        return sorted(filter(None, present), key=lambda member: (member.made, member.key))

    @property
    def failing(self) -> bool:
        return self._members.failing or bool(self._played and self._played.failing)

    @property
    def damage(self) -> list[BadFile]:
        return [*self._members.damage, *self.played.damage]

    def catch_up(self) -> None:
        self._members.catch_up()
        if self._played is not None:
            self._played.catch_up()

    def member(self, key: str) -> Member | None:
        """After any merges. None for a stranger, or for one who was removed."""
        passed: list[str] = []
        while key in self._members and key not in passed:
            passed.append(key)
            key = self._members[key].merged_into
        # Two copies of the game may have merged two players into each other.
        last = [min(passed[passed.index(key) :])] if key in passed else passed[-1:]
        return next((self._members[each] for each in last if not self._members[each].removed), None)

    def seated(self, seat: Seat) -> Member | None:
        """A seat without a key is known by its name. One without either is a guest's."""
        if seat.member in self._members:
            return self.member(seat.member)
        return self.named(seat.name) or self.member(_key_of(seat))

    def named(self, name: str) -> Member | None:
        """Whatever its letter case and spacing."""
        plain = _plain(name)
        return next((each for each in self.members if plain and _plain(each.name) == plain), None)

    def welcome(self, seat: Seat, number: int, **known: object) -> Member | None:
        """Makes a player of one who is met in a match, unless they are known or were removed.

        They keep the looks of the seat with that number, if nobody else has those.
        """
        key = _key_of(seat)
        if key and key not in self._members and not self.seated(seat):
            animal, colour = self.spare_looks(number)
            portrait = seat.portrait if seat.portrait in PORTRAITS else animal
            self._add(key, seat.name, portrait, colour, **known)
        return self.seated(seat)

    def find_the_lost(self) -> None:
        """An album whose player's file has gone gets a nameless one, for a parent to merge."""
        owners = {share.member for match in self.played.values() for share in match.shares}
        for key in sorted(owners - self._members.keys()):
            self._add(key, "", *self.spare_looks())

    def make(self, name: str, portrait: str, colour: str, **known: object) -> Member:
        return self._add(key_for(os.urandom(16)), name, portrait, colour, **known)

    def change(self, member: Member, **fields: object) -> None:
        self._members.change(member.key, **fields)

    def rename(self, member: Member, name: str) -> None:
        self._retire_the_name(member)
        self.change(member, name=storable(name))

    def merge(self, member: Member, into: Member) -> None:
        """`into` keeps their name and looks, and gains the other's album, lessons and frames."""
        self._retire_the_name(member)
        lessons = tuple(dict.fromkeys((*into.lessons, *member.lessons)))
        self.change(into, lessons=lessons, hung=(*into.hung, *member.hung), merged_into="")
        self.change(member, merged_into=into.key, name="", hung=())

    def remove(self, member: Member) -> None:
        self._retire_the_name(member)
        self._members.put(member.key, Member(key=member.key, removed=True))

    def album(self, member: Member, without: str = "") -> Album:
        """`without` is the key of a match to leave out."""
        keys = {key for key in self._members if self.member(key) == self.member(member.key)}
        finds: dict[str, dict[str, Find]] = {}
        by_deal = Counter[str]()
        matches = (match for key, match in self.played.items() if key != without)
        for match in sorted(matches, key=lambda match: match.ended):
            for share in match.shares:
                if share.member in keys:
                    finds.setdefault(match.game, {}).update((each.id, each) for each in share.finds)
            if any(share.member in keys for share in match.shares):
                by_deal[match.deal] += not match.branch
        # A match that plays on from another is that match, with another ending.
        return Album(sum(max(1, count) for count in by_deal.values()), finds)

    def frames(self) -> dict[int, tuple[Member, Hung]]:
        every = [(member, hung) for member in self.members for hung in member.hung]
        return {each[1].frame: each for each in sorted(every, key=lambda each: each[1].when)}

    def hang(self, member: Member, frame: int, game: str, find: str) -> None:
        """Another player's picture moves to a frame that is empty, or else that is this one's."""
        frames = self.frames()
        wall = {number: (owner.key, hung.game, hung.id) for number, (owner, hung) in frames.items()}
        wall = {number: each for number, each in wall.items() if each != (member.key, game, find)}
        there, wall[frame] = wall.get(frame), (member.key, game, find)
        if there and there[0] != member.key:
            own = [number for number, each in wall.items() if each[0] == member.key]
            spare = [*(set(range(FRAMES)) - wall.keys()), *own]
            wall |= dict.fromkeys([each for each in spare if each != frame][:1], there)
        now = max([time.time(), *(hung.when + 1 for _, hung in frames.values())])
        for owner in self.members:
            kept = tuple(
                Hung(number, *each[1:], now)
                for number, each in wall.items()
                if each[0] == owner.key
            )
            if kept or owner.hung:
                self.change(owner, hung=kept)

    def spare_looks(self, start: int = 0) -> tuple[str, str]:
        """The animal and the colour that the fewest players have."""
        members = self.members
        return (
            _rarest(PORTRAITS[start:] + PORTRAITS, (member.portrait for member in members)),
            _rarest(COLOURS[start:] + COLOURS, (member.colour for member in members)),
        )

    def _retire_the_name(self, member: Member) -> None:
        """A match that knows them only by that name still leads to them."""
        key = _key_of(Seat(member.name))
        if key and key not in self._members:
            self._members.add(key, Member(key=key, merged_into=member.key))

    def _add(self, key: str, name: str, portrait: str, colour: str, **known: object) -> Member:
        made = max([time.time(), *(member.made + 1 for member in self._members.values())])
        member = Member(key=key, name=storable(name), portrait=portrait, colour=colour, made=made)
        self._members.add(key, replace(member, **known))
        return self._members[key]


def _plain(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def _key_of(seat: Seat) -> str:
    """Every copy of the game gives a name the same key."""
    if KEY.fullmatch(seat.member):
        return seat.member
    return key_for(name.encode()) if (name := _plain(seat.name)) else ""


def _rarest(choices: Sequence[str], taken: Iterable[str]) -> str:
    return min(choices, key=Counter(taken).__getitem__)
