"""One scene fills the screen, others lie over it, and directors watch from above."""

import gc
from collections.abc import Iterable, Iterator, Sequence

from pygame import Surface

from game.shell.changeover import Changeover
from game.table.drawing.compositor import Item
from game.table.drawing.painter import Need
from game.table.drawing.right_of_way import give_way
from game.table.geometry import Box
from game.table.input.inputs import Cancel, Input, Push, Verb
from game.table.motion.place import Place
from game.table.motion.portrayal import Painting
from game.table.table import Kit, Table


def _collect_garbage() -> None:
    """While the old scene's picture stands still."""
    give_way()
    gc.collect()


class Scene:
    """Says where its pieces rest. Its table does the moving, the touching and the drawing."""

    music = ""
    # It lies over another scene and hides all of it, which then is neither drawn nor moved.
    fills_the_screen = False
    # Whether there is a way back to the scene under it, whose pictures are then worth keeping.
    leads_back = True
    # Where typing goes while it is on top, if anywhere.
    text_field: Box | None = None
    # What it is about, for a scene that has no prompt.
    title = picture = ""

    def __init__(self, kit: Kit) -> None:
        self.table = Table(kit)

    @property
    def area(self) -> Box:
        return self.table.kit.sprites.area

    @property
    def busy(self) -> bool:
        """Whether it needs frames at full speed."""
        return self.table.busy

    def lay_out(self, area: Box) -> Iterable[Place]:
        return ()

    def first_places(self) -> Iterable[Place]:
        """What must be painted before it appears."""
        return [piece.place for piece in self.table.pieces.placed.values()]

    def later_places(self) -> Iterable[Place]:
        """What it may soon show, to be painted in the background."""
        return ()

    def refresh(self) -> None:
        self.table.show(self.lay_out(self.area))

    def handle(self, event: Input) -> bool:
        """Whether the input was used up."""
        if not self.table.handle(event) and isinstance(event, Push) and event.down:
            self.pushed(event.verb)
        return True

    def pushed(self, verb: Verb) -> None:
        """A key or button that the focus had no use for."""

    def update(self, seconds: float) -> None:
        """Time passes, while this is on top."""

    def surfaced(self) -> None:
        """It is on top, for the first time or again."""

    def reword(self) -> None:
        """The language has changed, so any words that it has kept are out of date."""

    def covered(self) -> None:
        self.table.stop_ghosts()
        self.table.handle(Cancel())

    def close(self) -> None:
        pass


class SceneStack:
    def __init__(self, kit: Kit) -> None:
        self._kit = kit
        self._scenes: list[Scene] = []
        # These see every input first, and are drawn last.
        self._above: list[Scene] = []
        self._over_all: list[Scene] = []
        self._fading: list[Scene] = []
        # While the top scene's pictures are painted, the screen keeps what it showed.
        self._painting: Painting | None = None
        # What these will need later is worked out in a frame of its own.
        self._unprepared: list[Scene] = []
        self._changeover = Changeover()
        self.has_shown_a_scene = False

    @property
    def scenes(self) -> Sequence[Scene]:
        """From the bottom up."""
        return self._scenes

    @property
    def top(self) -> Scene:
        return self._scenes[-1]

    @property
    def ready(self) -> bool:
        """Until the top scene is on the screen, it gets neither input nor time."""
        return self._painting is None and not self._changeover.is_holding

    @property
    def busy(self) -> bool:
        changing = self._painting is not None or self._changeover.busy
        return changing or any(scene.busy for scene in self._visible())

    def show(self, scene: Scene) -> None:
        """Replaces every scene."""
        # What the old scene had painted ahead may be just what this one shows.
        inherited = [each.table.painted_ahead for each in self._scenes]
        self.clear()
        self._kit.sprites.painter.cancel()
        self._kit.sound.tune(scene.music)
        self.push(scene)
        del inherited
        if self.has_shown_a_scene and self._kit.sprites.painter.in_background:
            self._kit.sprites.painter.order(_collect_garbage, Need.NOW)
        scene.table.pieces.settle()
        self._cut(fades=self.has_shown_a_scene)
        self.has_shown_a_scene = True

    def set_above(self, *directors: Scene) -> None:
        self._above = [*directors, *self._over_all]

    def keep_over_all(self, scene: Scene) -> None:
        """It stays, whoever directs."""
        self._over_all.append(scene)
        self._above.append(scene)

    def push(self, scene: Scene) -> None:
        if self._scenes:
            self.top.covered()
        self._scenes.append(scene)
        for director in self._above:
            director.table.handle(Cancel())
        if len(self._scenes) > 1:
            self._scenes[-2].refresh()
        scene.refresh()
        if scene.fills_the_screen:
            for piece in scene.table.pieces.placed.values():
                if piece.place.fixed:
                    piece.settle()
            self._cut()
        self._paint(scene)
        for hidden in self._scenes[: -1 - scene.leads_back] if scene.fills_the_screen else ():
            hidden.table.drop_pictures()

    def remove(self, scene: Scene) -> None:
        if scene not in self._scenes[1:]:
            return
        was_on_top = scene is self.top
        self._scenes.remove(scene)
        scene.close()
        if was_on_top and scene.fills_the_screen:
            scene.table.drop_pictures()
            self._unprepared.append(self.top)
            self._cut()
            self._surface()
        elif was_on_top:
            scene.table.foci.clear()
            scene.table.painted_ahead.clear()
            scene.table.show(())
            self._fading.append(scene)
            self._surface()

    def uncover(self) -> None:
        """Removes all that lies over the first scene."""
        while self._scenes[1:]:
            self.remove(self.top)

    def clear(self) -> None:
        self._kit.sound.hush()
        self._fading.clear()
        while self._scenes:
            scene = self._scenes.pop()
            scene.close()
            scene.table.drop_pictures()

    def lay_out_again(self, at_once: bool = False) -> None:
        self._fading.clear()
        for scene in (*self._scenes, *self._above):
            scene.refresh()
            if at_once:
                scene.table.pieces.settle()
                scene.table.drop_pictures()
        if at_once and self._scenes:
            self._cut(fades=False)
            self._unprepared.append(self._scenes[0])

    def reword(self) -> None:
        for scene in self._scenes:
            scene.reword()
        self.lay_out_again()
        for scene in self._scenes[:1]:
            scene.table.paint_ahead("first", scene.first_places())
            self._unprepared.append(scene)

    def fit_again(self, fades: bool = False) -> None:
        """The area has changed, so what was held goes home and all lands in its new place."""
        if self._scenes:
            self.handle(Cancel())
        self.lay_out_again(at_once=True)
        if fades:
            self._cut()

    def finish_changing(self) -> None:
        """For a still picture: nothing waits, fades or moves."""
        self._painting = None
        self.lay_out_again(at_once=True)

    def prepare(self) -> None:
        """Has what new scenes will need later painted ahead."""
        scenes, self._unprepared = self._unprepared, []
        for scene in scenes:
            if scene in self._scenes:
                scene.table.paint_ahead("later", scene.later_places())

    def handle(self, event: Input) -> None:
        self._check_painting()
        used = any(director.handle(event) for director in reversed(self._above))
        if not used and self.ready:
            self.top.handle(event)

    def step(self, seconds: float) -> None:
        self._check_painting()
        for director in self._above:
            director.update(seconds)
        if self.ready:
            self.top.update(seconds)
        if self.ready:
            for scene in list(self._visible()):
                scene.table.step(seconds)
            self._fading = [scene for scene in self._fading if scene.busy]
            self._changeover.step(seconds)

    def items(self, screen: Surface) -> list[Item]:
        if self._painting is not None:
            return self._changeover.old_picture(screen)
        tables = [scene.table for scene in self._visible()]
        items = [item for table in tables for item in table.items()]
        return self._changeover.toward(items, any(each.pieces.has_gaps for each in tables), screen)

    def _cut(self, fades: bool = True) -> None:
        self._fading.clear()
        self._changeover.begin(self._kit.sprites.painter.in_background, fades)

    def _visible(self) -> Iterator[Scene]:
        filling = (index for index, scene in enumerate(self._scenes) if scene.fills_the_screen)
        scenes = self._scenes[max(filling, default=0) :]
        yield from scenes[:1]
        yield from self._fading
        yield from scenes[1:][-1:]
        yield from self._above

    def _paint(self, scene: Scene) -> None:
        first = scene.table.paint_ahead("first", scene.first_places(), Need.SOON)
        self._painting = (self._painting or []) + first
        self._unprepared.append(scene)

    def _check_painting(self) -> None:
        if self._painting is not None and all(picture.done() for picture in self._painting):
            self._painting = None
            self._surface()

    def _surface(self) -> None:
        if self._painting is None:
            top = self.top
            top.refresh()
            top.table.take_up_steering()
            top.surfaced()
