"""The family's players, for a parent to rename, merge or remove."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from game.shell.bar import Control
from game.shell.family import changes
from game.shell.menus.keyboard import KeyboardSheet
from game.shell.menus.player_card import PlayerCard, card_of
from game.shell.menus.rulebook import PagedSheet
from game.shell.people import person_of
from game.shell.sheet import ON_SHEET, Question
from game.shell.stage import Stage
from game.storage.family import Member
from game.table.drawing.looks import Label, Picture
from game.table.geometry import Box
from game.table.motion.place import Action, Grip, Place

_ON_A_PAGE, _ROW, _GAP = 10, 124.0, 14.0
_BUTTON = 124.0


class _Roll(PagedSheet):
    """Players in pages: two columns on a wide screen, and one on a narrow."""

    size = (1860.0, 960.0)

    def rows(self, members: Sequence[Member], room: Box) -> Iterator[tuple[Member, Box]]:
        shown = members[self.page * _ON_A_PAGE :][:_ON_A_PAGE]
        columns = room.columns(2 if room.width > room.height else 1, 44)
        tall = _ON_A_PAGE // len(columns)
        for index, member in enumerate(shown):
            column = (
                columns[index // tall] if len(shown) > tall else columns[0].centred(room.centre)
            )
            top = room.top + index % tall * (_ROW + _GAP)
            yield member, Box.at(column.left, top, column.width, _ROW)

    def arrows(self, members: Sequence[Member], room: Box) -> Iterator[Place]:
        pages = -(-len(members) // _ON_A_PAGE)
        if pages > 1:
            yield from self.lay_out_arrows(room, pages)
        else:
            self.page = 0


class PlayersSheet(_Roll):
    def __init__(self, stage: Stage, changed: Action) -> None:
        super().__init__(stage, stage.words("button.players"), "icons/family")
        self._changed = changed

    def contents(self, room: Box) -> Iterator[Place]:
        members = self.stage.family.members
        if not members:
            look = Label(self.words("players.none"), 36, lines=2)
            yield Place("none", look, room.fit(8, 1), ON_SHEET)
        yield from self.arrows(members, room)
        for member, row in self.rows(members, room):
            card, buttons = row.cut_left(row.width - 3 * (_BUTTON + 8), 8)
            yield Place(("player", member.key), card_of(member, self.stage), card, ON_SHEET, rise=2)
            choices = [
                Control("rename", "pencil", partial(self._ask_name, member)),
                Control("merge", "merge", partial(self._ask_whom, member) if members[1:] else None),
                Control("remove", "bin", partial(self._ask_to_remove, member)),
            ]
            for (name, icon, tap, _), cell in zip(choices, buttons.columns(3, 8), strict=True):
                yield self.token(name, cell, icon, tap, key=(name, member.key))

    def _ask_name(self, member: Member) -> None:
        person, named = person_of(member, self.stage), partial(self._named, member)
        keyboard = KeyboardSheet(self.stage, person.face.picture, member.name, named)
        keyboard.title = self.words("players.new-name", player=person.name)
        self.stage.stack.push(keyboard)

    def _named(self, member: Member, name: str) -> None:
        if name == member.name:
            return
        if other := changes.namesake(self.stage, member, name):
            self._ask_to_merge(member, other, taken=True)
        else:
            self._change(partial(changes.rename, self.stage, member, name))

    def _ask_whom(self, member: Member) -> None:
        self.stage.stack.push(WhomSheet(self.stage, member, partial(self._ask_to_merge, member)))

    def _ask_to_merge(self, member: Member, into: Member, taken: bool = False) -> None:
        cards = card_of(member, self.stage), card_of(into, self.stage)
        goes, stays = (card.person.name for card in cards)
        merge = partial(self._change, partial(changes.merge, self.stage, member, into))
        title = self.words(
            "players.name-taken" if taken else "players.merge", goes=goes, stays=stays
        )
        text = self.words("players.merge-means", goes=goes, stays=stays)
        answer = Control("merge", "merge", merge)
        self.stage.stack.push(ForGoodSheet(self.stage, title, cards, text, answer))

    def _ask_to_remove(self, member: Member) -> None:
        card = card_of(member, self.stage)
        remove = partial(self._change, partial(changes.remove, self.stage, member))
        title = self.words("players.remove", player=card.person.name)
        text = self.words("players.remove-means", player=card.person.name)
        answer = Control("remove", "bin", remove)
        self.stage.stack.push(ForGoodSheet(self.stage, title, [card], text, answer))

    def _change(self, change: Action) -> None:
        change()
        self._changed()


class WhomSheet(_Roll):
    """Picks the player who remains."""

    def __init__(self, stage: Stage, member: Member, picked: Callable[[Member], object]) -> None:
        title = stage.words("players.into-whom", player=person_of(member, stage).name)
        super().__init__(stage, title, "icons/merge")
        self._member, self._picked = member, picked

    def contents(self, room: Box) -> Iterator[Place]:
        others = [each for each in self.stage.family.members if each.key != self._member.key]
        yield from self.arrows(others, room)
        for other, row in self.rows(others, room):
            card = card_of(other, self.stage)
            grip = Grip(partial(self._pick, other), speech=(card.person.name,))
            yield Place(("player", other.key), card, row, ON_SHEET, rise=4, grip=grip)

    def _pick(self, other: Member) -> None:
        self.put_away()
        self._picked(other)


class ForGoodSheet(Question):
    """Says what cannot be undone. Of two cards, the first goes into the second."""

    size = (1300.0, 680.0)

    def __init__(
        self, stage: Stage, title: str, cards: Sequence[PlayerCard], text: str, answer: Control
    ) -> None:
        super().__init__(
            stage, title, f"icons/{answer.icon}", [Control("cancel", "back", None), answer]
        )
        self._cards, self._text = cards, text

    def contents(self, room: Box) -> Iterator[Place]:
        row, rest = room.cut_top(_ROW + 16, 8)
        words, foot = rest.cut_top(rest.height - 210, 10)
        width = min(540, (row.width - 100) / 2)
        for index, card in enumerate(self._cards):
            across = (index - (len(self._cards) - 1) / 2) * (width + 100)
            yield Place(
                ("card", index), card, Box(row.x + across, row.y, width, _ROW), ON_SHEET, rise=2
            )
        if self._cards[1:]:
            yield Place("into", Picture("icons/next"), Box.square(*row.centre, 76), ON_SHEET)
        yield Place("text", Label(self._text, 32, lines=6, bold=False), words, ON_SHEET)
        yield from super().contents(foot)
