"""Kept matches as pictures: to resume, to watch again or to throw away."""

from collections.abc import Iterator
from datetime import datetime
from functools import partial
from typing import NamedTuple

from game.core.errors import BadFile
from game.files.disk import reason
from game.host.opening import load_match
from game.shell.bar import Control
from game.shell.menus.rulebook import PagedSheet
from game.shell.people import Face, people_of
from game.shell.sheet import ON_SHEET, Question
from game.shell.stage import Stage
from game.storage import library
from game.storage.journal_file import is_in_use
from game.storage.library import Entry
from game.table.drawing.canvas import Canvas, Look
from game.table.drawing.looks import Label, Shape
from game.table.drawing.materials import paper
from game.table.furnishing import askew
from game.table.geometry import Box
from game.table.motion.place import Grip, Place
from game.table.widgets import button

SIZE = (300.0, 230.0)
_ON_A_PAGE = 8


class Thumbnail(NamedTuple):
    """A match in small. `ground` and `things` are art keys."""

    ground: str
    things: tuple[str, ...]
    progress: str


class MatchPhoto(Look, frozen=True):
    """It shows only what any onlooker could see."""

    ground: str
    things: tuple[str, ...]
    faces: tuple[Face, ...]
    text: str
    icon: str

    def paint(self, canvas: Canvas) -> None:
        box = canvas.plan(SIZE[0])
        paper(canvas, box, 8)
        window = Box.at(12, 12, 276, 164)
        canvas.picture(self.ground, window, "cover")
        row = Box.at(18, 18, 264, 92).grid(len(self.things), 86, 92, 2)
        for thing, cell in zip(self.things, row, strict=True):
            canvas.picture(thing, cell)
        for face, cell in zip(
            self.faces, Box.at(16, 114, 268, 58).grid(len(self.faces), 56, 56, 2), strict=True
        ):
            canvas.look(face, cell)
        canvas.picture(f"icons/{self.icon}", Box.square(36, 202, 40))
        canvas.text(self.text, Box.between(60, 180, 290, 224), 27)

    @property
    def outline(self) -> Look:
        return Shape(0.03)


def photo_of(entry: Entry, stage: Stage) -> MatchPhoto:
    words = stage.words
    try:
        match = load_match(stage.games, entry.path)
    except BadFile:
        return MatchPhoto("materials/wood", ("cat/sleep",), (), words("matches.damaged"), "info")
    faces = tuple(each.face for each in people_of(match.seats, stage))
    thumbnail = stage.games[match.game.name].scenes().thumbnail
    ground, things, text = thumbnail(stage, match.board, match.view(None))
    if match.over:
        text = f"{datetime.fromtimestamp(entry.changed):%Y-%m-%d %H:%M}"
    return MatchPhoto(ground, things, faces, text, "replay" if match.over else "play")


def photo_place(entry: Entry, photo: MatchPhoto, box: Box, stage: Stage, z: float) -> Place:
    grip = Grip(partial(stage.go.open, entry.path), speech=(photo.text,))
    return Place(("match", entry.path), photo, box, z, askew(entry.path.name), rise=4, grip=grip)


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
            len(shown), 380, 230, 10
        )
        for entry, cell in zip(shown, cells, strict=True):
            if entry not in self._photos:
                self._photos[entry] = photo_of(entry, self.stage)
            box = Box.at(cell.left, cell.top, cell.width - 80, cell.height).fit(*SIZE)
            yield photo_place(entry, self._photos[entry], box, self.stage, ON_SHEET)
            corner, ask = Box.square(box.right + 39, box.top + 38, 74), partial(self._ask, entry)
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
