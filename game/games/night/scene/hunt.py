"""The night's question, one toy at a time: the thief creeps up, and a breath is held."""

from game.games.night.rules import commands as do
from game.games.night.rules.setup import Setup
from game.games.night.rules.toys import Position
from game.games.night.rules.view import Phase, Tile, View
from game.games.night.scene.keys import ToyTile
from game.games.night.scene.looking import Looking
from game.games.night.scene.town import hidden_in, shelves_in
from game.shell.playing.presenter import Playing

_STEPS, _STEP_SECONDS = 6, 0.26
BREATH_SECONDS = 1.1


class Hunt:
    """Nothing here makes a player wait: a tile can be carried to its place at any time."""

    def __init__(self, scene: Playing[Setup, View], looking: Looking) -> None:
        self._scene, self._looking = scene, looking
        self._handle: int | None = None
        self._crept = 0.0
        self._breath: float | None = None

    @property
    def asked(self) -> Tile | None:
        moments = self._scene.moments
        view = moments.now.view
        if view.phase is not Phase.NIGHT or not (view.drawn and moments.caught_up):
            return None
        # Along the street, unless a player has taken up another.
        return min(view.drawn, key=lambda tile: (tile.handle != self._handle, tile.store))

    @property
    def holds_its_breath(self) -> bool:
        return self._breath is not None

    @property
    def steps(self) -> int:
        return min(_STEPS, int(self._crept / _STEP_SECONDS))

    @property
    def way(self) -> float:
        """How far the thief has come. He keeps his last step for the held breath."""
        return 1.0 if self.holds_its_breath else 0.94 * self.steps / _STEPS

    def to_search(self) -> list[Position]:
        """The shelves at which the toy was guessed to be."""
        tile, shelves = self.asked, shelves_in(self._scene.moments.now.view)
        return [
            at for at in shelves if tile and at[0] == tile.store and tile.shelf in (None, at[1])
        ]

    def is_in_plain_view(self) -> bool:
        """Whether the colour sides alone answer the question."""
        tile, view, shelves = self.asked, self._scene.moments.now.view, set(self.to_search())
        hidden = shelves & hidden_in(view)
        return tile is not None and (not hidden or self._is_on(tile, shelves - hidden))

    def forget(self) -> None:
        self._handle, self._crept, self._breath = None, 0.0, None
        self._looking.start_afresh()

    def hold_the_breath(self) -> None:
        if self._breath is None:
            self._breath = 0.0
            self._scene.table.play("breath")
            self._scene.refresh()

    def update(self, seconds: float) -> None:
        scene = self._scene
        in_hand = [piece.place.key for piece in scene.table.hands.in_hand()]
        taken = [tile for tile in scene.moments.now.view.drawn if ToyTile(tile.handle) in in_hand]
        tile = self.asked
        if tile is None:
            return
        if taken and tile not in taken:
            self._handle, self._breath = taken[0].handle, None
            self._looking.seen.clear()
            scene.refresh()
            return
        seconds *= scene.table.kit.speed
        self._creep(seconds)
        if taken or not scene.a_person_decides:
            return
        if self._breath is not None:
            self._breath += seconds
            if self._breath >= BREATH_SECONDS:
                settlings = (do.Protect, do.Surrender)
                legal = (each for each in scene.host.match.legal() if isinstance(each, settlings))
                scene.play(next(each for each in legal if each.tile == tile.handle))
        elif self.steps >= _STEPS / 2 and self._has_been_answered(tile):
            self.hold_the_breath()

    def _creep(self, seconds: float) -> None:
        before = self.steps
        self._crept += seconds
        if self.steps != before:
            self._scene.table.play("tiptoe")
            self._scene.refresh()

    def _has_been_answered(self, tile: Tile) -> bool:
        """Only once the masks have shown the toy, or all that could hide it."""
        view, shelves = self._scene.moments.now.view, set(self.to_search())
        searched = shelves & self._looking.seen
        all_searched = bool(searched) and shelves & hidden_in(view) <= searched
        return all_searched or self._is_on(tile, searched)

    def _is_on(self, tile: Tile, shelves: set[Position]) -> bool:
        shown = (self._scene.moments.now.view.shelves[store][shelf] for store, shelf in shelves)
        return any(tile.toy in (each.toys or ()) for each in shown if each)
