"""The playroom at dusk: the boxes are put away, and the cat is asleep."""

from collections.abc import Iterator

import pygame

from game.shell.bar import Control, Prompt, lay_out_controls, speech_bubble
from game.shell.menus.grown_ups import CAT_IN_BED
from game.shell.menus.settings import SettingsSheet
from game.shell.menus.shelf import GameBox
from game.shell.stack import Scene
from game.shell.stage import Stage
from game.table import theme
from game.table.drawing.canvas import Canvas, Look
from game.table.drawing.looks import Nothing, Picture, Puppet, Shape
from game.table.geometry import Box
from game.table.motion.acting import Mood
from game.table.motion.place import Grip, Place
from game.table.theme import Layer

_DUSK = (116, 108, 176)
_MURMUR_SECONDS = 4.5


class DuskRoom(Look, frozen=True):
    """The wall down to a wooden top, `foot` units from its own."""

    foot: float

    def paint(self, canvas: Canvas) -> None:
        surface = canvas.surface
        canvas.picture("room/wall", fit="cover")
        # The sun shines in the wall's own window, so its other half stands in for that one.
        half = surface.subsurface(surface.width // 2, 0, surface.width // 2, surface.height)
        surface.blit(pygame.transform.flip(half, True, False), (0, 0))
        wood = canvas.box.cut_top(self.foot)[1]
        canvas.picture("materials/wood", wood, "cover")
        canvas.rounded(wood.cut_top(14)[0], 0, theme.SHADOW, 0.2)
        surface.fill(_DUSK, None, pygame.BLEND_RGB_MULT)

    @property
    def opaque(self) -> bool:
        return True


class InShadow(Look, frozen=True):
    look: Look

    def paint(self, canvas: Canvas) -> None:
        self.look.paint(canvas)
        canvas.surface.fill(_DUSK, None, pygame.BLEND_RGB_MULT)


class Bedroom(Scene):
    """Nothing here glows, and nothing is worth poking twice."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage.kit)
        self._stage = stage
        self._murmur, self._murmur_left = stage.words("shelf.good-night"), _MURMUR_SECONDS
        self._has_spoken = False

    def surfaced(self) -> None:
        if not self._has_spoken:
            self._has_spoken = True
            self.table.play("dusk")
            self._stage.say(self._murmur)

    def lay_out(self, area: Box) -> Iterator[Place]:
        stage, wide = self._stage, area.width > area.height
        foot = area.bottom - (286 if wide else 480)
        yield Place("room", DuskRoom(foot), area, Layer.BACKDROP, fixed=True)
        window = (area.x - 560, foot - 420) if wide else (area.x - 220, foot - 960)
        look = Picture("room/night-window")
        yield Place("window", look, Box.square(*window, 270), Layer.FURNITURE, rise=3)
        plank = (area.x + 560, foot - 300) if wide else (area.x + 220, foot - 640)
        yield from self._put_away(Box(*plank, 520, 70))
        cat = Box(area.x, foot + 10, 620, 465)
        shadow = Box(cat.x + 10, cat.bottom - 44, 540, 100)
        yield Place("shadow", Shape(0.5, theme.SHADOW), shadow, Layer.FURNITURE, opacity=0.3)
        yield Place(CAT_IN_BED, Puppet("cat/in-bed"), cat, mood=Mood.DOZING)
        # A puppet that is itself poked jumps for joy.
        yield Place("poke", Nothing(), cat, Layer.PIECES + 1, grip=Grip(self.murmur, idle=True))
        if self._murmur_left > 0:
            bubble = Box(cat.x - 20, cat.top - 80, 440, 170)
            yield speech_bubble(Prompt(self._murmur, "icons/moon"), bubble, cat, self.murmur)
        cog = Control("settings", "settings", lambda: stage.stack.push(SettingsSheet(stage)))
        yield from lay_out_controls(
            stage, area, [Control("quit", "door", stage.go.close_window)], [cog]
        )

    def update(self, seconds: float) -> None:
        before, self._murmur_left = self._murmur_left, self._murmur_left - seconds
        if before > 0 >= self._murmur_left:
            self.refresh()

    def murmur(self) -> None:
        sleepy = self._stage.words("shelf.asleep")
        if self._murmur_left <= 0 or self._murmur != sleepy:
            self._murmur, self._murmur_left = sleepy, _MURMUR_SECONDS
            self.table.play("purr")
            self._stage.say(sleepy)
            self.refresh()

    def _put_away(self, plank: Box) -> Iterator[Place]:
        """The boxes are up on a high shelf."""
        yield Place(
            "plank", InShadow(Picture("room/plank", "stretch")), plank, Layer.FURNITURE, rise=4
        )
        games = self._stage.games
        cells = plank.inset(50, 0).columns(max(2, len(games)), 16)
        for (name, game), cell in zip(games.items(), cells, strict=False):
            height = cell.width * 600 / 560
            box = Box(cell.x, plank.top + 6 - height / 2, cell.width, height)
            look = InShadow(GameBox(name, game.box, self._stage.words.name(name)))
            yield Place(("put-away", name), look, box, Layer.FURNITURE + 1, rise=3)
