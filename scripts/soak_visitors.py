"""Who comes to the soaked kiosk. Each knows only what is on the screen, and never the rules."""

from collections.abc import Callable
from random import Random

from game.games import GAMES
from game.shell.comforts import Comfort
from game.shell.playing.match_scene import MatchScene
from game.shell.visitors.closed import Closed
from game.shell.visitors.how_many import HowMany
from game.shell.visitors.souvenir import Souvenir
from game.shell.visitors.still_there import StillThere
from game.shell.visitors.welcome import Welcome
from game.table.motion.piece import Piece
from game.table.theme import Layer
from scripts.driver import Driver
from scripts.monkey import Monkey

FRAME = 0.1
# The seconds for which each kind of child stays, at least and at most.
_PASSING, _STAYING = (5, 60), (300, 900)


class Visitors:
    def __init__(self, game: Driver, random: Random) -> None:
        self._game, self._random = game, random
        self.monkey = Monkey(game, random, resizes=0.0005)

    def come(self, midway: Callable[[], object]) -> None:
        """One visitor, from the waking touch until they walk off."""
        luck = self._random.random()
        if luck < 0.25:
            self.mash(self._random.randint(25, 600))
            midway()
            self.mash(self._random.randint(25, 600))
        else:
            self._play(self._random.uniform(*(_PASSING if luck < 0.45 else _STAYING)), midway)

    def mash(self, frames: int) -> None:
        for _ in range(frames):
            self.monkey.act()

    def _play(self, patience: float, midway: Callable[[], object]) -> None:
        game, manners = self._game, self._game.app.kit.manners
        leaves = manners.now + patience
        self._sit_down()
        midway()
        while manners.now < leaves and not isinstance(game.top, Souvenir | Closed):
            pieces = game.top.table.pieces.touchable()
            glowing = [piece for piece in pieces if piece.place.glow]
            # By night nothing glows, so the child tries whatever is on the table.
            if tried := glowing or [piece for piece in pieces if piece.place.z < Layer.CONTROLS]:
                self._touch(self._random.choice(tried))
            self._wait(self._random.uniform(0.5, 1.5))

    def _sit_down(self) -> None:
        game, random = self._game, self._random
        if isinstance(game.top, StillThere):
            self._wait(1)
            self._tap("new-game")
        else:
            game.finger.click((random.uniform(0, 1000), random.uniform(0, 1000)))
        if not self._reaches(Welcome):
            return
        self._wait(2)
        for comfort in Comfort:
            if random.random() < 0.1:
                self._tap(comfort)
        self._tap(("box", random.choice(list(GAMES))))
        if self._reaches(HowMany):
            self._wait(1)
            self._touch(
                random.choice([p for p in game.top.table.pieces.touchable() if p.place.glow])
            )
            self._reaches(MatchScene)

    def _reaches(self, scene: type) -> bool:
        """False if the kiosk closes first."""
        game = self._game
        game.until(lambda: game.stack.ready and isinstance(game.top, scene | Closed), 20, FRAME)
        return isinstance(game.top, scene)

    def _tap(self, key: object) -> None:
        """On a busy machine the painter is slow, and nobody taps what they cannot see yet."""
        self._game.until(lambda: self._game.stack.ready, 20, FRAME)
        if self._game.has(key):
            self._game.finger.tap(key)
            self._wait(1)
            self._game.until(lambda: self._game.stack.ready, 20, FRAME)

    def _touch(self, piece: Piece) -> None:
        game, grip = self._game, piece.place.grip
        start = game.top.table.pieces.spot_on(piece)
        if grip and grip.targets:
            game.finger.drag(start, self._random.choice(grip.targets).box.centre)
        else:
            game.finger.click(start)

    def _wait(self, seconds: float) -> None:
        for _ in range(round(seconds / FRAME)):
            self._game.frame(FRAME)
