"""The box lies on the table, with a rug beside it for each number of players."""

from collections.abc import Iterator
from functools import partial
from random import Random

from msgspec.structs import replace

from game.core.seats import Seat
from game.shell.bar import Control, Prompt
from game.shell.bar_room import below_bar
from game.shell.menus.languages import language_controls
from game.shell.menus.shelf import GameBox
from game.shell.people import people_of
from game.shell.seating import lay_rug
from game.shell.side_table import SideTable
from game.shell.stage import Stage
from game.shell.visitors.huddle import huddle
from game.shell.visitors.terms import offers_the_long_game, party_sizes, visitors_match
from game.storage.kiosk_config import KioskConfig
from game.table import theme
from game.table.drawing.materials import Note
from game.table.geometry import Box
from game.table.motion.place import Grip, Place
from game.table.theme import Layer
from game.table.widgets import button

_RUG = 410.0


class HowMany(SideTable):
    """A touch on a rug starts the match."""

    def __init__(self, stage: Stage, config: KioskConfig, random: Random, game: str) -> None:
        super().__init__(stage)
        self._config, self._random, self._game = config, random, game
        self._long = False

    def prompt(self) -> Prompt:
        return Prompt(self._words("question.how-many"), "icons/family")

    def controls(self) -> list[Control]:
        return language_controls(self._stage)

    def contents(self, area: Box) -> Iterator[Place]:
        games, game, growth = self._stage.games, self._game, self._stage.kit.sprites.growth
        room = below_bar(area).inset(30, 36 * growth**2)
        if area.width > area.height:
            beside, rugs = Box(*room.centre, 1840, room.height).cut_left(480, 40)
            lid, extra = Box(*beside.centre, beside.width, 650).cut_top(520, 42)
        else:
            above, rugs = room.cut_top(area.y - room.top)
            lid, (extra, rugs) = Box(*above.centre, 560, 600), rugs.cut_top(110, 10)
        look = GameBox(game, games[game].box, self._words.name(game))
        yield Place(("box", game), look, lid.fit(560, 600), angle=-2, rise=7, grip=Grip(idle=True))
        if offers_the_long_game(games, self._config, game):
            yield button(
                "full-game", Box(*extra.centre, 420, 84), "hourglass", self._swap_length,
                self._words("button.full-game"), labelled=True, ticked=self._long,
                colour=theme.MINT if self._long else theme.CREAM,
            )  # fmt: skip
        sizes, side = party_sizes(games, game), _RUG * growth
        for people, rug in zip(sizes, rugs.grid(len(sizes), side, side, 36), strict=True):
            yield from self._party(people, rug)

    def _party(self, people: int, rug: Box) -> Iterator[Place]:
        name = self._words("button.party", people)
        grip = Grip(partial(self._begin, people), speech=(name,))
        place = lay_rug(("people", people), theme.SEAT_COLOURS[people - 1], rug)
        yield replace(place, glow=theme.GLOW, grip=grip)
        yield from huddle(place.key, people_of([Seat()] * people, self._stage), rug, Layer.PIECES)
        slip = Box(rug.x, rug.bottom - 0.11 * rug.height, 92, 72)
        yield Place(("number", people), Note(str(people), 58), slip, Layer.PIECES + 1, rise=2)

    def _swap_length(self) -> None:
        self._long = not self._long
        self.refresh()

    def _begin(self, people: int) -> None:
        stage, game = self._stage, self._game
        stage.go.start(
            visitors_match(stage.games, self._config, game, people, self._random, long=self._long)
        )
