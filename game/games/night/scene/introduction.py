"""How a lesson opens: the thief steps forward, and then a mask finds a toy."""

from game.games.night.rules.setup import Setup
from game.games.night.rules.view import View
from game.games.night.scene.cast import Blocking
from game.games.night.scene.looking import Looking
from game.games.night.scene.town import Town, hidden_in
from game.shell.playing.presenter import Playing
from game.shell.playing.prompter import Asking
from game.table.motion.acting import Mood

_THIEF_SECONDS, _MASK_SECONDS = 5.5, 4.5


class Introduction:
    """The table can be played all through it, and that ends it."""

    def __init__(self, scene: Playing[Setup, View], looking: Looking) -> None:
        self._scene, self._looking = scene, looking
        self._age = 0.0
        self._shown = ""
        self._over = bool(scene.host.match.moves)

    @property
    def asking(self) -> Asking | None:
        scene, first_look = self._scene, Asking("held-look", "")
        if self._over or not (scene.moments.caught_up and scene.policy.lesson(first_look)):
            return None
        if self._shown:
            return Asking("see-a-toy", f"toys/{self._shown}")
        return Asking("meet-thief", "thief/last-wagon")

    def blocking(self, town: Town) -> Blocking | None:
        if not self.asking or self._shown:
            return None
        stage_middle = town.spots["store"][1].moved(0, 90).centre
        box = town.one("thief").scaled(2.2).centred(stage_middle)
        return Blocking(box, Mood.EAGER, puppet="thief/bold")

    def end(self) -> None:
        self._over = True

    def update(self, seconds: float, town: Town, masks_in_hand: bool) -> None:
        if not self.asking:
            return
        scene, view = self._scene, self._scene.moments.now.view
        self._age += seconds
        hidden = min(hidden_in(view), default=None)
        shelf = view.shelves[hidden[0]][hidden[1]] if hidden else None
        if scene.table.hands.pressed_by_people() or self._age > _THIEF_SECONDS + _MASK_SECONDS:
            self.end()
        elif self._age < _THIEF_SECONDS or self._shown:
            return
        elif masks_in_hand and hidden and shelf and shelf.toys:
            self._shown = shelf.toys[0]
            self._looking.send_a_mask(town, hidden)
        else:
            self.end()
        scene.refresh()
