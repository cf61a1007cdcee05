"""A match in small: the days that are left, the toys that are safe, and how the thief fares."""

from game.core.board import Board
from game.games.night.rules.toys import TILES_A_DAY
from game.games.night.rules.view import Phase, View
from game.games.night.scene.looks import Days
from game.shell.menus.match_photo import Thumbnail
from game.shell.stage import Stage
from game.table import theme
from game.table.drawing.canvas import Canvas, Look
from game.table.drawing.looks import Picture
from game.table.geometry import Box

_TOYS_SHOWN = 4


class Tally(Look, frozen=True):
    # None at the end, when the crown that they lead to would be taken for a winner's.
    days: Days | None
    saved: tuple[str, ...]
    thief: str
    thief_won: bool

    def paint(self, canvas: Canvas) -> None:
        thief, rest = canvas.plan(272).cut_left(66, 2)
        toys, strip = rest.cut_top(54, 3)
        canvas.picture(self.thief, thief.cut_top(16)[1] if self.thief_won else thief)
        if self.thief_won:
            canvas.look(Picture("icons/crown"), Box.square(thief.x - 2, 17, 38), -12)
        if self.days:
            canvas.look(self.days, strip.fit(50 * self.days.count + 60, 58))
        shown = self.saved[-_TOYS_SHOWN:]
        for index, toy in enumerate(shown):
            tile = Box.square(toys.left + 25 + 40 * index, toys.y + 12 * (not self.days), 46)
            canvas.rounded(tile, 8, theme.LEAF)
            canvas.rounded(tile.inset(3), 6, theme.CREAM)
            canvas.picture(f"toys/{toy}", tile.inset(5))
        if len(self.saved) > len(shown):
            badge = Box.square(toys.right - 20, tile.y, 38)
            canvas.plate(badge, 19, theme.LEAF, 2)
            canvas.text(str(len(self.saved)), badge.inset(4), 23)


def thumbnail_of(stage: Stage, board: Board, view: View) -> Thumbnail:
    tiles = sum(map(len, (view.pile, view.drawn, view.rack, view.saved)))
    won, over = bool(view.winners), view.phase is Phase.OVER
    begun = view.phase in (Phase.DRAW, Phase.PLACE, Phase.NIGHT)
    tally = Tally(
        None if over else Days(tiles // TILES_A_DAY, view.day - begun, begun),
        tuple(tile.toy for tile in view.saved),
        "thief/sulk" if won else "thief/brazen" if over else "thief/sneak",
        thief_won=over and not won,
    )
    progress = stage.words("matches.day", number=view.day or 1)
    return Thumbnail("street/sky-day" if won else "street/sky-night", (), progress, tally=tally)
