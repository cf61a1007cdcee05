"""Where every tile rests, given a view and the size of the window."""

from collections.abc import Iterator, Sequence
from random import Random

from game.content.maps import builtin_board
from game.core.board import Board
from game.games.night.content.maps import MAPS
from game.games.night.rules.toys import HEROES, SHELVES, STORES, TILES_A_DAY, TOYS, Toys
from game.games.night.rules.view import Phase, Tile, View
from game.games.night.scene.keys import THIEF, Hero, ToyTile
from game.games.night.scene.looks import Rack, Street, ThiefTile, rack_bays
from game.games.night.scene.shelf_tile import ShelfTile
from game.shell.bar_room import second_row
from game.shell.people import Person, Portrait
from game.shell.playing.moments import Moment
from game.shell.playing.scenery import lay_out_scenery, spots_of
from game.table import theme
from game.table.drawing.looks import Picture, Ring
from game.table.geometry import Box, Frame
from game.table.motion.place import Grip, Place
from game.table.theme import Layer

_PILE_COLUMNS = 9
_JOSTLE = [[Random(f"{toy}{axis}").uniform(-1, 1) for axis in range(3)] for toy in TOYS]
DUSK_SECONDS = 0.6


class Town:
    """A map laid into the window."""

    def __init__(self, area: Box, board: Board) -> None:
        if area.height > area.width and board == builtin_board(MAPS, "street"):
            board = builtin_board(MAPS, "street-tall")
        self.area, self.board = area, board
        room = Box.between(area.left, second_row(area), area.right, area.bottom)
        self.frame = Frame.fitting(board.width, board.height, room)
        self.spots = spots_of(board, self.frame)

    def one(self, kind: str) -> Box:
        return self.spots[kind][0]

    def shelf(self, store: int, shelf: int, kind: str = "shelf") -> Box:
        return self.spots[kind][store * len(SHELVES) + shelf]

    def picture(self, store: int, shelf: int, spot: int) -> Box:
        return self.shelf(store, shelf).columns(3)[spot]

    def frontage(self, store: int) -> Box:
        return Box.around((self.spots["store"][store], self.spots["doorstep"][store]))

    def street(self, time: str) -> Street:
        stores = tuple(zip(HEROES, self.spots["store"], strict=True))
        return Street(time, self.one("ground").top, stores, tuple(self.spots["doorstep"]))

    def in_pile(self, handle: int, of: int) -> tuple[Box, float]:
        """A loose heap: each tile has its own spot and slant, whatever has been drawn."""
        pile, (across, down, slant) = self.one("pile"), _JOSTLE[handle]
        side = min(pile.height * 0.56, pile.width / 3)
        columns = _PILE_COLUMNS if of > len(TOYS) / 2 else 5
        rows = -(-of // columns)
        row, column = divmod(handle, columns)
        room = pile.inset(side * 0.6, side * 0.56)
        x = room.left + room.width * (column + 0.4 * (row % 2)) / (columns - 0.6)
        y = room.top + room.height * row / max(1, rows - 1)
        return Box.square(x + 7 * across, y + 5 * down, side), 16 * slant


def is_night(view: View) -> bool:
    return view.masks_work or (view.phase is Phase.OVER and not view.winners)


def lay_out_street(town: Town, view: View, people: Sequence[Person]) -> Iterator[Place]:
    for time, z, shown in (("day", 0, True), ("night", 1, is_night(view))):
        yield Place(
            time, town.street(time), town.area, Layer.BACKDROP + z,
            opacity=shown, fixed=True, fade_in=DUSK_SECONDS, fade_out=DUSK_SECONDS,
        )  # fmt: skip
    yield from lay_out_scenery(town.board, town.frame, Layer.FURNITURE + 5)
    for store in STORES:
        if view.exact_shelf:
            for shelf in (shelf for shelf in SHELVES if view.shelves[store][shelf]):
                ledge = town.shelf(store, shelf, "ledge")
                yield Place(
                    ("ledge", store, shelf), Ring(theme.CREAM, 18, 0.7), ledge, Layer.FURNITURE
                )
        else:
            hero, box = Picture(f"heroes/{HEROES[store]}"), town.spots["hero"][store]
            yield Place(Hero(store), hero, box, Layer.FURNITURE + 1, grip=Grip(idle=True))
    for seat, store in enumerate(view.heroes):
        front = town.spots["store"][store]
        box = Box.square(front.left + front.width * 0.11, front.top + front.height * 0.1, 92)
        glow = theme.WHITE if view.phase is Phase.DRAW and seat == view.actor else None
        yield Place(
            Portrait(seat),
            people[seat].face,
            box,
            Layer.FURNITURE + 2,
            rise=3,
            glow=glow,
            grip=Grip(idle=True),
        )


def lay_out_shelves(
    town: Town, view: View, printed: Sequence[Sequence[Toys]], seed: int
) -> Iterator[Place]:
    """No shelf tile has a grip or a name, so nothing can give its toys away."""
    for store in STORES:
        for shelf, tile in enumerate(view.shelves[store]):
            if tile:
                look = shelf_tile(printed, store, shelf, tile.face_up, seed)
                yield Place(
                    ("shelf", store, shelf),
                    look,
                    town.shelf(store, shelf),
                    Layer.FURNITURE + 3,
                    material="board",
                )


def shelf_tile(
    printed: Sequence[Sequence[Toys]], store: int, shelf: int, face_up: bool, seed: int
) -> ShelfTile:
    return ShelfTile(printed[store][shelf], None if face_up else f"{seed}/{store}/{shelf}")


def lay_out_tiles(town: Town, moment: Moment[View], all_tiles: int) -> Iterator[Place]:
    view = moment.view

    def tile(handle: int, toy: str, box: Box, z: float, angle: float = 0) -> Place:
        side = "up" if toy else "down"
        # The foil would blacken a shadow on a shelf, and hide the toy under it.
        rise = 0 if toy and view.masks_work else 3
        look, key = ThiefTile(toy), ToyTile(handle)
        return Place(key, look, box, z, angle, rise, side=side, thickness=9, material="tile")

    for handle in view.pile:
        box, angle = town.in_pile(handle, all_tiles)
        yield tile(handle, "", box, Layer.PIECES + handle / 100, angle)
    for index, drawn in enumerate(view.drawn):
        yield tile(
            drawn.handle, drawn.toy, _resting(town, view, drawn, index), Layer.PIECES + 10 + index
        )
    for saved in view.saved:
        box = (
            town.picture(saved.store or 0, saved.shelf or 0, saved.spot or 0).fit(1, 1).scaled(0.93)
        )
        yield tile(saved.handle, saved.toy, box, Layer.PIECES)
    rack, thief = town.one("rack"), town.one("thief")
    yield Place("rack", Rack(view.rack_size), rack, Layer.FURNITURE)
    for stolen, bay in zip(view.rack, rack_bays(rack, view.rack_size), strict=False):
        if moment.flourish == "snatch" and stolen == view.rack[-1]:
            yield tile(
                stolen.handle,
                stolen.toy,
                bay.centred((thief.left + 24, thief.y + 10)),
                Layer.PIECES + 21,
                -14,
            )
        else:
            yield tile(stolen.handle, stolen.toy, bay, Layer.PIECES)
    pose = (
        "grab"
        if moment.flourish == "snatch"
        else "sulk"
        if moment.flourish == "saved" or view.winners
        else "sneak"
    )
    box = thief.moved(-20, -30).scaled(1.15) if pose == "grab" else thief
    yield Place(THIEF, Picture(f"thief/{pose}"), box, Layer.PIECES + 5, grip=Grip(idle=True))


def _resting(town: Town, view: View, tile: Tile, index: int) -> Box:
    if tile.store is None:
        return town.one("tray").columns(TILES_A_DAY, 4)[index].fit(1, 1)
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
