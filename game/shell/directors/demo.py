"""The show that plays while nobody does. Each round is drawn afresh."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import count
from random import Random

from game.shell.show.act import Act, Billed, Slot
from game.shell.show.opening import BoxOpens, Knock, Title
from game.shell.show.plaything import Plaything, Wool
from game.shell.stack import Scene
from game.shell.stage import Stage
from game.table.geometry import Point
from game.table.input.inputs import Input, Press, Typed, is_deliberate

_Toy = Callable[[Slot], Plaything]


class Demo(Scene):
    def __init__(
        self,
        stage: Stage,
        games: Sequence[str],
        random: Random,
        show: Callable[[Scene], object],
        lead_on: Callable[[Point], object],
    ) -> None:
        """The waking touch gets a plaything, which is handed to `show`. Then comes `lead_on`."""
        super().__init__(stage.kit)
        self._stage, self._random, self._show, self._lead_on = stage, random, show, lead_on
        self._programme = self._staged(games)
        self._next, self._next_is_painted = next(self._programme), False
        self._change_acts()

    def handle(self, event: Input) -> bool:
        """Whatever wakes the game does nothing else."""
        if is_deliberate(event) or isinstance(event, Typed):
            point = event.point if isinstance(event, Press) else self.area.centre
            self._plaything.take_up(point, self._leave)
            self._show(self._plaything)
        return True

    def update(self, seconds: float) -> None:
        if self.act.is_over:
            self._change_acts()
        elif self.act.is_ending and not self._next_is_painted:
            # Any sooner, and the pictures of two whole acts would be in memory for longer.
            self._next_is_painted = True
            self.table.paint_ahead("next act", self._next[0].later_places())

    def _leave(self, finger: Point) -> None:
        self.table.kit.manners.acted(finger)  # a finger that still drums there chooses nothing
        self._lead_on(finger)

    def _change_acts(self) -> None:
        (self.act, self._plaything), self._next = self._next, next(self._programme)
        self._stage.stack.show(self.act)
        self.table.painted_ahead.pop("next act", None)
        self.table.paint_ahead("plaything", self._plaything.lay_out(self.area))
        self._next_is_painted = False

    def _staged(self, games: Sequence[str]) -> Iterator[tuple[Act, Plaything]]:
        stage, random, on_left = self._stage, self._random, False
        playthings: dict[_Toy, Plaything] = {}
        for turn in count():
            first = turn % len(games)
            for billed, toy in self._round([*games[first:], *games[:first]]):
                on_left = not on_left
                slot = Slot(stage, random, on_left)
                playthings = {toy: playthings.get(toy) or toy(slot)}
                yield billed(slot), playthings[toy]

    def _round(self, games: Sequence[str]) -> Iterator[tuple[Billed, _Toy]]:
        """The games take turns to come last, and only the last is played to its win."""
        shows = {game: self._stage.games[game].scenes().show for game in games}
        yield partial(Title, shows=shows), Wool
        yield Knock, Wool
        for game, show in shows.items():
            acts = show.acts(self._stage, self._random)
            opens: Billed = partial(BoxOpens, game=game, show=show)
            for billed in (opens, *(acts if game == games[-1] else acts[:-1])):
                yield billed, show.plaything
