"""A napkin over a game that nobody has touched for a while: go on with it, or begin a new one."""

import math
from collections.abc import Iterator

from msgspec.structs import replace

from game.shell.menus.shelf import GameBox
from game.shell.playing.match_scene import MatchScene
from game.shell.seating import lay_rug
from game.shell.stack import Scene
from game.shell.stage import Stage
from game.shell.visitors.huddle import huddle
from game.table import theme
from game.table.drawing.looks import Picture, Puppet
from game.table.drawing.materials import Cloth, Note
from game.table.geometry import Box
from game.table.input.inputs import Input, Press, Push, Verb, is_deliberate
from game.table.motion.enlarging import enlarged
from game.table.motion.place import Action, Grip, Place
from game.table.theme import Layer
from game.table.widgets import Token

_NEW_GAME = "new-game"
_STEERING = (Verb.UP, Verb.DOWN, Verb.LEFT, Verb.RIGHT, Verb.NEXT, Verb.PREVIOUS)
# A press that comes sooner after the question, or after another key, is not an answer.
_PAUSE_SECONDS = 0.5
_NAPKIN, _ANSWER = (1160.0, 780.0), 410.0


class StillThere(Scene):
    """It lies over a `MatchScene`. Whatever is not a calm choice of a new game keeps playing."""

    picture = "icons/hourglass"

    def __init__(self, stage: Stage, seconds: float, give_up: Action, start_afresh: Action) -> None:
        super().__init__(stage.kit)
        match = stage.stack.scenes[0]
        assert isinstance(match, MatchScene)
        self._stage, self._people, self._game = stage, match.people, match.match.game.name
        self._give_up, self._start_afresh = give_up, start_afresh
        self.title = stage.words("question.still-there")
        self._seconds, self._quiet_for = seconds, 0.0

    @property
    def _count(self) -> int:
        return math.ceil(self._seconds - self._quiet_for)

    def lay_out(self, area: Box) -> Iterator[Place]:
        growth = min(self._stage.kit.sprites.growth, (area.width - 100) / _NAPKIN[0])
        return enlarged(self._on_the_napkin(area), area.centre, max(1, growth))

    def _on_the_napkin(self, area: Box) -> Iterator[Place]:
        z = Layer.TRAY + 10
        cloth = Box(*area.centre, min(_NAPKIN[0], area.width - 60), _NAPKIN[1])
        if area.height > area.width:
            cloth = cloth.moved(0, 0.16 * area.height)
        yield Place("napkin", Cloth(), cloth, Layer.TRAY, -1.5, rise=5, fixed=True)
        top, answers = cloth.inset(40, 30).cut_top(190, 10)
        cat, rest = top.cut_left(190, 10)
        question, count = rest.inset(0, 35).cut_left(rest.width - 230, 20)
        yield Place("cat", Puppet("cat/sleep"), cat, z, rise=4)
        yield Place("question", Note(self.title, 56, lines=2), question, z, rise=2)
        glass, number = count.columns(2)
        yield Place("hourglass", Picture("icons/hourglass"), glass, z, rise=3)
        yield Place("count", Note(str(self._count), 80), number, z, rise=2)
        old, new = answers.columns(2, 20)
        yield from self._keep_playing(old, z)
        yield from self._new_game(new, z)

    def surfaced(self) -> None:
        self._stage.say(self.title)

    def handle(self, event: Input) -> bool:
        if not is_deliberate(event):
            self.table.handle(event)
        elif self._steers(event) or (self._quiet_for >= _PAUSE_SECONDS and self._is_for_new(event)):
            self._quiet_for = 0.0
            self.refresh()
            self.table.handle(event)
        else:
            self._put_away()
        return True

    def update(self, seconds: float) -> None:
        before = self._count
        self._quiet_for += seconds
        if self._count <= 0:
            self._give_up()
        elif self._count != before:
            self.refresh()

    def _keep_playing(self, room: Box, z: float) -> Iterator[Place]:
        name, rug = self._stage.words("button.resume"), Box.square(room.x, room.y - 40, _ANSWER)
        place, grip = (
            lay_rug("resume", self._people[0].colour, rug),
            Grip(self._put_away, speech=(name,)),
        )
        yield replace(place, z=z, glow=theme.GLOW, grip=grip)
        yield from huddle("resume", self._people, rug, z + 1)
        label = Box(rug.x, rug.bottom + 8, _ANSWER, 104)
        look = Token("icons/play", name, theme.BUTTER)
        yield Place("resume-label", look, label, z + 2, rise=3, glow=theme.GLOW)

    def _new_game(self, room: Box, z: float) -> Iterator[Place]:
        stage, name = self._stage, self._stage.words("button.new-game")
        lid = Box(room.x, room.y - 50, 336, 360)
        look = GameBox(self._game, stage.games[self._game].box, stage.words.name(self._game))
        yield Place("new-box", look, lid, z, 2, rise=7, grip=Grip(self._start_afresh, idle=True))
        label = Box(lid.x, room.y - 32 + _ANSWER / 2, 370, 104)
        grip = Grip(self._start_afresh, speech=(name,))
        yield Place(_NEW_GAME, Token("icons/family", name), label, z + 2, rise=3, grip=grip)

    def _steers(self, event: Input) -> bool:
        return isinstance(event, Push) and event.verb in _STEERING

    def _is_for_new(self, event: Input) -> bool:
        piece = None
        if isinstance(event, Press):
            piece = self.table.pieces.at(event.point)
        elif isinstance(event, Push) and event.verb is Verb.ACCEPT:
            focus = self.table.foci.get(event.pointer)
            piece = focus.stop.piece if focus and focus.stop else None
        return piece is not None and piece.place.key in (_NEW_GAME, "new-box")

    def _put_away(self) -> None:
        self.table.kit.manners.hush()
        self._stage.stack.remove(self)
