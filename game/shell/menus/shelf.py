"""The playroom shelf: a box for each game, and the matches that wait to be finished."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from game.shell.album.close_up import CloseUp
from game.shell.album.contents import Thing
from game.shell.album.covers import Covers
from game.shell.album.frames import hangings
from game.shell.album.prints import FRAME
from game.shell.bar import Control, Prompt, lay_out_controls, speech_bubble
from game.shell.bar_room import below_bar
from game.shell.family.party import Party
from game.shell.menus.about import AboutSheet
from game.shell.menus.languages import language_controls
from game.shell.menus.matches import SIZE, MatchesSheet, MatchPhoto, photo_of, photo_place
from game.shell.menus.settings import SettingsSheet
from game.shell.people import Face, people_of
from game.shell.sheet import Question
from game.shell.stack import Scene
from game.shell.stage import Stage
from game.storage import library
from game.storage.family import FRAMES, Member
from game.table import theme
from game.table.drawing.canvas import Canvas, Look
from game.table.drawing.looks import Backdrop, Picture, Puppet, Shape
from game.table.furnishing import askew, leave_lying
from game.table.geometry import Box
from game.table.motion.place import Action, Grip, Place
from game.table.theme import Layer
from game.table.widgets import Token

_MOST_WAITING = 4

# Upright, a lone box leaves room for the cat.
_TALLEST_ROW = 700.0


class GameBox(Look, frozen=True):
    game: str
    picture: str
    title: str

    def paint(self, canvas: Canvas) -> None:
        canvas.plan(560)
        canvas.picture(self.picture, fit="stretch")
        canvas.text(self.title, Box.between(62, 66, 448, 158), 58)


class AgainToken(Look, frozen=True):
    faces: tuple[Face, ...]

    def paint(self, canvas: Canvas) -> None:
        box = canvas.box
        Token("", colour=theme.BUTTER).paint(canvas)
        canvas.picture("icons/again", Box.square(box.right - 50, box.y - 3, 56))
        row = Box.between(14, 8, box.right - 86, box.bottom - 14).grid(len(self.faces), 72, 72, 4)
        for face, cell in zip(self.faces, row, strict=True):
            canvas.look(face, cell)

    @property
    def outline(self) -> Look:
        return Shape(0.24)


class TableEdge(Look, frozen=True):
    """The family's table, which stands before the shelf."""

    def paint(self, canvas: Canvas) -> None:
        box = canvas.box
        canvas.picture("materials/wood", fit="cover")
        for depth in range(1, 6):
            canvas.rounded(box.cut_top(7 * depth)[0], 0, theme.SHADOW, 0.04)
        canvas.rounded(box.cut_top(4)[0], 0, theme.BEECH, 0.7)

    @property
    def opaque(self) -> bool:
        return True


def lay_out_room(stage: Stage, area: Box, picks: dict[str, Action], foot: float) -> Iterator[Place]:
    """The wall, and the boxes on their shelves above the height `foot`."""
    growth = stage.kit.sprites.growth
    # The square area of low reach would show only a sliver of the window.
    wall = area if growth == 1 else area.cut_top(foot)[0]
    yield Place("wall", Backdrop("room/wall"), wall, Layer.BACKDROP, fixed=True)
    table = Box.between(area.left, foot, area.right, area.bottom)
    yield Place("table", TableEdge(), table, Layer.BACKDROP + 1, fixed=True)
    room = Box.between(area.left, below_bar(area).top + 22, area.right, foot)
    wide = area.width > area.height
    cells = (
        room.inset(110, 0).grid(len(picks), 520 * growth, 650 * growth, 260 / growth)
        if wide
        else [
            Box(*row.centre, row.width, min(row.height, _TALLEST_ROW))
            for row in room.rows(len(picks), 50)
        ]
    )
    for index, ((game, pick), cell) in enumerate(zip(picks.items(), cells, strict=True)):
        box = Box.at(cell.left, cell.top, cell.width, cell.height - 100).fit(560, 600)
        if index == 0 or not wide:
            plank = Box(area.x, box.bottom + 48, min(1700, area.width - 20), 110)
            yield Place(
                ("plank", index), Picture("room/plank", "stretch"), plank, Layer.FURNITURE, rise=6
            )
        title = stage.words.name(game)
        grip = Grip(pick, speech=(title,))
        look = GameBox(game, stage.games[game].box, title)
        yield Place(("box", game), look, box, rise=7, glow=theme.GLOW, grip=grip)


def _frames(stage: Stage, last: Box, area: Box) -> Iterator[Place]:
    """They hang to the right of the last box."""
    wall = Box.between(last.right + 14, last.top - 14, area.right - 10, last.bottom - 6)
    wall = wall.cut_left(max(150, min(300, wall.width)))[0].kept_inside(area)
    for number, (hanging, row) in enumerate(zip(hangings(stage), wall.rows(FRAMES), strict=True)):
        box = row.fit(*FRAME).scaled(1.08).moved((number % 2 - 0.5) * wall.width, 0)
        look, member, thing = hanging
        tap = partial(_look_closely, stage, member, thing, box) if member and thing else None
        grip = Grip(tap, speech=(thing.name,) if thing else (), idle=not tap)
        box = box.kept_inside(wall.inset(0, -20))
        yield Place(("frame", number), look, box, Layer.FURNITURE - 1, askew(number), 3, grip=grip)


def _look_closely(stage: Stage, member: Member, thing: Thing, frame: Box) -> None:
    stage.stack.push(CloseUp(stage, member, thing, frame))


def _beside(cells: Sequence[Box], floor: Box) -> list[Box]:
    taken = Box.around(cells).width if cells else 0
    width = min(620, (floor.width - taken) / 2 - 20)
    spare = [
        Box(floor.x + side * (floor.width - width) / 2, floor.y, width, width / 3)
        for side in (1, -1)
    ]
    return [room for room in spare if width > 0]


def _ornaments(first: Box, floor: Box, area: Box) -> Iterator[Place]:
    for name, x, y, side in (
        ("goldfish", floor.right - 50, floor.top - 30, 120),
        ("plant", floor.left + 50, floor.top - 30, 120),
        ("clock", first.right + 130, first.top + 50, 124),
        ("butterfly", first.left - 70, first.top + 50, 76),
    ):
        box = Box.square(x, y, side)
        look, grip = Puppet(f"scenery/{name}"), Grip(idle=True)
        yield Place(name, look, box.kept_inside(area), Layer.PIECES - 1, rise=3, grip=grip)


class ShelfScene(Scene):
    music = "shelf"

    def __init__(self, stage: Stage, play_again: Callable[[str], object]) -> None:
        super().__init__(stage.kit)
        self._stage, self._words, self._play_again = stage, stage.words, play_again
        self._photos: dict[library.Entry, MatchPhoto] = {}
        # At the start the games come first, and the rest of the room a moment later.
        self._is_furnished = stage.stack.has_shown_a_scene
        if self._is_furnished:
            self._look_for_matches()

    def surfaced(self) -> None:
        if self._is_furnished:
            self._look_for_matches()
            self.refresh()
            self._speak()

    def update(self, seconds: float) -> None:
        if not self._is_furnished:
            self._is_furnished = True
            self.surfaced()

    def covered(self) -> None:
        self._is_furnished = True
        super().covered()

    def reword(self) -> None:
        self._photos.clear()
        self._look_for_matches()

    def lay_out(self, area: Box) -> Iterator[Place]:
        stage = self._stage
        floor = Box.between(area.left + 20, area.bottom - 270, area.right - 20, area.bottom - 34)
        picks: dict[str, Action] = {game: partial(stage.go.set_up, game) for game in stage.games}
        boxes = []
        for place in lay_out_room(stage, area, picks, floor.top - 16):
            yield place
            if isinstance(place.look, GameBox):
                boxes.append(place.box)
                yield from self._again(place.look.game, place.box) if self._is_furnished else ()
        if not self._is_furnished:
            return
        yield from _frames(stage, boxes[-1], area)
        cat = Box.square(boxes[0].right + 130, boxes[0].bottom - 108, 240)
        cat = cat.kept_inside(area.inset(20))  # her tail swings out
        grip = Grip(self._stroke, idle=True)
        yield Place("cat", Puppet("cat/sit"), cat, rise=3, grip=grip, speaks=True, dozes=True)
        yield from _ornaments(boxes[0], floor, area)
        album = Box(boxes[0].left - 112, boxes[0].bottom - 108, 196, 229).kept_inside(area)
        name = self._words("button.album")
        grip = Grip(lambda: stage.stack.push(Covers(stage)), speech=(name,))
        yield Place("album", Picture("album/family"), album, Layer.PIECES + 1, rise=6, grip=grip)
        cells = floor.grid(len(self._photos), *SIZE, 24)
        yield from leave_lying(_beside(cells, floor), from_afar=True)
        for (entry, photo), cell in zip(self._photos.items(), cells, strict=True):
            yield photo_place(entry, photo, cell, stage, Layer.PIECES)
        left = [
            Control("quit", "door", self._ask_to_quit),
            Control("about", "info", lambda: stage.stack.push(AboutSheet(stage))),
        ]
        right = [
            *language_controls(stage),
            Control("matches", "camera", lambda: stage.stack.push(MatchesSheet(stage))),
            Control("settings", "settings", lambda: stage.stack.push(SettingsSheet(stage))),
        ]
        prompt = Prompt(self._words("shelf.prompt"), "icons/hand-point")
        yield from lay_out_controls(stage, area, left, right)
        bubble = Box(cat.x, cat.top - 94, 250, 170).kept_inside(area.inset(8))
        yield speech_bubble(prompt, bubble, cat, self._speak)

    def _again(self, game: str, box: Box) -> Iterator[Place]:
        players = self._stage.settings.last_players.get(game, ())
        if len(players) in self._stage.games[game].rules.seats:
            seats = Party(self._stage, game).seats
            faces = tuple(person.face for person in people_of(seats, self._stage))
            grip = Grip(
                partial(self._play_again, game), speech=(self._words("button.same-players"),)
            )
            token = Box(box.x, box.bottom + 60, 110 + 76 * len(faces), 94)
            yield Place(
                ("again", game), AgainToken(faces), token, Layer.PIECES + 1, rise=4, grip=grip
            )

    def _look_for_matches(self) -> None:
        entries = library.entries(self._stage.folders.matches)
        waiting = [entry for entry in entries if not entry.finished][:_MOST_WAITING]
        self._photos = {
            each: self._photos.get(each) or photo_of(each, self._stage) for each in waiting
        }

    def _speak(self) -> None:
        self._stage.say(self._words("shelf.prompt"))

    def _stroke(self) -> None:
        self.table.play("purr")
        self.table.burst("icons/heart", self.table.pieces.placed["cat"].position, 5)

    def _ask_to_quit(self) -> None:
        answers = [
            Control("stay", "heart", self.refresh),
            Control("quit", "door", self._stage.quit),
        ]
        self._stage.stack.push(
            Question(self._stage, self._words("question.quit"), "icons/door", answers)
        )
