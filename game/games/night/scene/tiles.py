"""Where every toy tile rests, with the thief's wagons and the days that are left."""

from collections.abc import Iterator

from game.games.night.rules.toys import TILES_A_DAY
from game.games.night.rules.view import Phase, Tile, View
from game.games.night.scene.keys import ToyTile
from game.games.night.scene.looks import Days, ThiefTile, bed_of, wagons_in
from game.games.night.scene.pile import Pile
from game.games.night.scene.town import Town
from game.shell.playing.moments import Moment
from game.table.drawing.looks import Picture
from game.table.geometry import Box
from game.table.motion.place import Grip, Place
from game.table.theme import Layer

_DAY_WIDTH = 42.0


def lay_out_tiles(town: Town, moment: Moment[View], pile: Pile) -> Iterator[Place]:
    view, stir = moment.view, moment.count if moment.flourish == "stir" else 0

    def tile(handle: int, look: ThiefTile, box: Box, z: float, angle: float = 0) -> Place:
        side = "up" if look.toy else "down"
        # The foil would blacken a shadow on a shelf, and hide the toy under it.
        rise = 0 if look.toy and view.masks_work else 3
        key = ToyTile(handle)
        return Place(key, look, box, z, angle, rise, side=side, thickness=9, material="tile")

    for handle in view.pile:
        box, angle = pile.spot(heap_in(town, view), handle, stir)
        yield tile(handle, ThiefTile(), box, Layer.PIECES + handle / 100, angle)
    for index, drawn in enumerate(view.drawn):
        box = _resting(town, view, drawn, index)
        yield tile(drawn.handle, ThiefTile(drawn.toy), box, Layer.PIECES + 10 + index)
    for saved in view.saved:
        box = town.picture(saved.store or 0, saved.shelf or 0, saved.spot or 0).fit(1, 1)
        yield tile(saved.handle, ThiefTile(saved.toy, saved=True), box.scaled(0.93), Layer.PIECES)
    wagons = wagons_in(town.one("rack"), view.rack_size)
    for index, (picture, box) in enumerate(wagons):
        grip = Grip(idle=True)
        yield Place(("wagon", index), Picture(picture), box, Layer.FURNITURE, rise=4, grip=grip)
    for stolen, (_, wagon) in zip(view.rack, wagons, strict=False):
        yield tile(stolen.handle, ThiefTile(stolen.toy), bed_of(wagon), Layer.PIECES)


def heap_in(town: Town, view: View) -> Box:
    """By night the pile huddles together, out of the thief's way."""
    heap = town.one("pile")
    share = 0.76 if view.phase is Phase.NIGHT else 1.0
    return Box.at(heap.left, heap.top, heap.width * share, heap.height)


def lay_out_days(town: Town, view: View, tiles: int) -> Place:
    days, tray = tiles // TILES_A_DAY, town.one("tray")
    begun = view.phase in (Phase.DRAW, Phase.PLACE, Phase.NIGHT)
    width = min(tray.width + 30, (days + 1) * _DAY_WIDTH * (1.3 if days < 5 else 1))
    height = width / (days + 1) * 1.14
    box = Box(tray.x, tray.bottom + 10 + height / 2, width, height).kept_inside(town.area)
    return Place("days", Days(days, view.day - begun, begun), box, Layer.FURNITURE, -1, rise=2)


def _resting(town: Town, view: View, tile: Tile, index: int) -> Box:
    if tile.store is None:
        return town.in_tray(index)
    beside = [
        other for other in view.drawn if (other.store, other.shelf) == (tile.store, tile.shelf)
    ]
    if tile.shelf is None:
        return town.spots["doorstep"][tile.store].grid(len(beside), 200, 200, 8)[beside.index(tile)]
    ledge = town.shelf(tile.store, tile.shelf, "ledge")
    if len(beside) == 1:
        return ledge
    corner = ((-0.2, -0.22), (0.2, 0.22), (-0.22, 0.26))[beside.index(tile)]
    return ledge.moved(corner[0] * ledge.width, corner[1] * ledge.height).scaled(0.7)
