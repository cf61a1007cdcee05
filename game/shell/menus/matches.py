"""Kept matches as pictures: to resume, to watch again or to throw away."""

from collections.abc import Iterator
from datetime import datetime
from functools import partial

from msgspec.structs import replace

from game.core.errors import BadFile
from game.files.disk import reason
from game.host.opening import load_match
from game.shell.bar import Control
from game.shell.menus.gate import behind_the_gate
from game.shell.menus.match_photo import SIZE, MatchPhoto, Thumbnail
from game.shell.menus.rulebook import PagedSheet
from game.shell.people import people_of
from game.shell.sheet import ON_SHEET, Question
from game.shell.stage import Stage
from game.storage import library
from game.storage.journal_file import is_in_use
from game.storage.library import Entry
from game.table.drawing.looks import Label
from game.table.furnishing import askew
from game.table.geometry import Box
from game.table.motion.place import Grip, Place
from game.table.widgets import button
from game.text.dates import in_digits

__all__ = ["SIZE", "MatchPhoto", "MatchesSheet", "Thumbnail", "photo_of", "photo_place"]

_ON_A_PAGE = 8


def photo_of(entry: Entry, stage: Stage) -> MatchPhoto:
    try:
        match = load_match(stage.games, entry.path)
    except BadFile:
        damaged = stage.words("matches.damaged")
        return MatchPhoto(Thumbnail("materials/wood", ("cat/sleep",), ""), damaged, "info")
    thumbnail = (
        stage.games[match.game.name].scenes().thumbnail(stage, match.board, match.view(None))
    )
    date = in_digits(stage.words, datetime.fromtimestamp(entry.changed))
    text, icon = (date, "replay") if match.over else (thumbnail.progress, "play")
    return MatchPhoto(thumbnail, text, icon, tuple(match.seats), tuple(match.winners))


def photo_place(entry: Entry, photo: MatchPhoto, box: Box, stage: Stage, z: float) -> Place:
    """The players are looked up each time, so that a photo that was kept shows a new name."""
    look = replace(photo, people=tuple(people_of(photo.seats, stage)))
    grip = Grip(partial(stage.go.open, entry.path), speech=(photo.text,))
    return Place(("match", entry.path), look, box, z, askew(entry.path.name), rise=4, grip=grip)


class MatchesSheet(PagedSheet):
    size = (1640.0, 880.0)

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage, stage.words("button.matches"), "icons/camera")
        self._entries = library.entries(stage.folders.matches)
        self._photos: dict[Entry, MatchPhoto] = {}

    def contents(self, room: Box) -> Iterator[Place]:
        if not self._entries:
            yield Place(
                "none", Label(self.words("matches.none"), 36, lines=2), room.fit(8, 1), ON_SHEET
            )
            return
        yield from self.lay_out_arrows(room, -(-len(self._entries) // _ON_A_PAGE))
        shown = self._entries[self.page * _ON_A_PAGE :][:_ON_A_PAGE]
        cells = Box.at(room.left, room.top, room.width, room.height - 116).grid(
            len(shown), 380, 256, 10
        )
        for entry, cell in zip(shown, cells, strict=True):
            if entry not in self._photos:
                self._photos[entry] = photo_of(entry, self.stage)
            box = Box.at(cell.left, cell.top, cell.width - 80, cell.height).fit(*SIZE)
            yield photo_place(entry, self._photos[entry], box, self.stage, ON_SHEET)
            corner = Box.square(box.right + 39, box.top + 38, 74)
            ask = partial(behind_the_gate, self.stage, partial(self._ask, entry))
            yield button(("bin", entry.path), corner, "bin", ask, self.words("button.delete"))

    def _ask(self, entry: Entry) -> None:
        answers = [
            Control("keep", "heart", self.refresh),
            Control("delete", "bin", partial(self._delete, entry)),
        ]
        self.stage.stack.push(
            Question(self.stage, self.words("question.delete"), "icons/bin", answers)
        )

    def _delete(self, entry: Entry) -> None:
        try:
            if is_in_use(entry.path):
                self.stage.notices.show(self.words("notice.in-use"))
            else:
                entry.path.unlink(missing_ok=True)
        except OSError as error:
            self.stage.notices.show(f"{entry.path.name}: {reason(error)}")
        self._entries = library.entries(self.stage.folders.matches)
        self.refresh()
