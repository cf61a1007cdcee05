"""The disc that is pushed up as the sun and pulled down as the moon.

Neither can be undone, so it takes a real pull, or a tap for each of its notches.
"""

from collections.abc import Callable, Iterator
from functools import partial

from game.core.events import Command
from game.games.night.rules import commands as do
from game.games.night.rules.moves import WRONG_TIME
from game.games.night.rules.setup import Setup
from game.games.night.rules.view import Phase, View
from game.games.night.scene.keys import SLIDER
from game.shell.playing.presenter import Playing
from game.table import theme
from game.table.drawing.canvas import Canvas, Look
from game.table.drawing.looks import Picture, Shape
from game.table.drawing.materials import paper
from game.table.geometry import Box
from game.table.motion.place import Grip, Place, Target
from game.table.theme import Layer

NOTCHES = 3
# Left alone this long it slips back, so that stray taps do not add up.
SLIP_SECONDS = 5.0
_FAR_ENOUGH = 0.6
_RAIL, _TRAVEL, _DISC = (150.0, 250.0), 0.48, 0.84


class Notches(Look, frozen=True):
    """A lamp for each notch, which lights as the disc passes it."""

    passed: int
    rises: bool

    def paint(self, canvas: Canvas) -> None:
        box = canvas.plan(56)
        paper(canvas, box, 22)
        lamps = box.inset(4).rows(NOTCHES)[:: -1 if self.rises else 1]
        for index, lamp in enumerate(lamps):
            canvas.rounded(lamp.fit(1, 1).scaled(0.9), 21, theme.INDIGO)
            if index < self.passed:
                canvas.picture("icons/star", lamp)

    @property
    def outline(self) -> Look:
        return Shape(0.4)


def all_placed(view: View) -> bool:
    return view.phase is Phase.PLACE and all(tile.store is not None for tile in view.drawn)


def rail_in(spot: Box, area: Box) -> Box:
    width = max(0.9 * min(spot.size), theme.SMALLEST_TARGET / _DISC + 2)
    height = width * _RAIL[1] / _RAIL[0]
    return Box(spot.x, spot.y + 0.1 * height, width, height).kept_inside(area.inset(4))


class Slider:
    def __init__(self, scene: Playing[Setup, View], arrive: Callable[[Command], object]) -> None:
        self._scene, self._arrive = scene, arrive
        self.notch, self._left_alone = 0, 0.0

    def lay_out(self, rail: Box, area: Box, invites: bool) -> Iterator[Place]:
        """`invites` is whether the sun is ready to be raised."""
        scene = self._scene
        view = scene.moments.now.view
        top = Box.square(rail.x, rail.y - rail.height * _TRAVEL / 2, rail.width * _DISC)
        bottom = top.moved(0, rail.height * _TRAVEL)
        rises = view.phase is Phase.LOOK
        start, end = (bottom, top) if view.masks_work or rises else (top, bottom)
        face = "moon" if all_placed(view) or view.phase is Phase.NIGHT else "sun"
        due = (all_placed(view) or (rises and invites)) and scene.a_person_decides
        # Once night has fallen it has no use, and makes way for the thief.
        shown = view.phase is not Phase.NIGHT or scene.moments.now.flourish == "dusk"
        grip, z = self._handle(view, start, end), Layer.PIECES + 1
        # A finger that stays where it first tapped still counts, when the disc has moved on.
        beside = Grip(grip.tap, idle=True, repeats=True, seat=view.actor) if grip else None
        yield Place(
            "rail",
            Picture("theatre/rail"),
            rail,
            Layer.FURNITURE + 6,
            rise=4,
            opacity=shown,
            grip=beside,
        )
        yield Place(
            SLIDER,
            Picture("theatre/sun-asleep" if rises and not invites else f"theatre/{face}"),
            start.moved(0, (end.y - start.y) * self.notch / NOTCHES),
            Layer.FOIL + 2 if grip and grip.tap else z,
            rise=6,
            glow=theme.GLOW if due else None,
            opacity=shown,
            grip=grip,
            side=face,
            thickness=9,
            material="tile",
        )
        if due:
            arrow = end.scaled(0.56).moved(0, 0.15 * (end.y - start.y))
            yield Place("arrow", Picture("theatre/arrow"), arrow, z, 180 * rises)
        if self.notch:
            lamps = Box(rail.left - 0.2 * rail.width, rail.y, 0.38 * rail.width, 0.62 * rail.height)
            lamps = lamps.moved(0, -0.12 * rail.height).kept_inside(area)
            yield Place("notches", Notches(self.notch, rises), lamps, Layer.FOIL + 1, rise=4)

    def update(self, seconds: float) -> None:
        self._left_alone += seconds
        if self.notch and self._left_alone > SLIP_SECONDS:
            self.notch = 0
            self._scene.refresh()

    def _handle(self, view: View, start: Box, end: Box) -> Grip | None:
        scene = self._scene
        if scene.policy.watched or view.phase is Phase.OVER:
            return None
        if not (all_placed(view) or (view.phase is Phase.LOOK and view.masks_work)):
            return Grip(refuse=partial(scene.refuse, WRONG_TIME[view.phase]), track=start.scaled(0))
        command, name = (do.MasksOff(), "off") if view.masks_work else (do.MasksOn(), "on")
        let_go = partial(self._let_go, command, start, end)
        return Grip(
            partial(self._click, command),
            (Target(end, let_go, command, glows=False),),
            let_go,
            track=Box.around((start.scaled(0), end.scaled(0))),
            speech=(scene.stage.words(f"button.masks-{name}"),),
            seat=view.actor,
            repeats=True,
        )

    def _let_go(self, command: Command, start: Box, end: Box) -> None:
        pulled = (self._scene.table.pieces.placed[SLIDER].y.value - start.y) / (end.y - start.y)
        self._click(command, NOTCHES if pulled >= _FAR_ENOUGH else 1)

    def _click(self, command: Command, notches: int = 1) -> None:
        self.notch, self._left_alone = self.notch + notches, 0.0
        self._scene.table.play("ratchet")
        if self.notch >= NOTCHES:
            self.notch = 0
            self._arrive(command)
        else:
            self._scene.reminders.restart(at_once=True)  # the hand shows the whole slide
        self._scene.refresh()
