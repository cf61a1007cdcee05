"""One store of the toy theatre, close up, and what a showing there is about."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from game.content.maps import builtin_board
from game.games.night.content.maps import MAPS
from game.games.night.rules.toys import HEROES, SHELF_TILES, SHELVES, STORES, Toys
from game.games.night.scene.gags import Gags, gags_of
from game.games.night.scene.shelf_tile import ShelfTile
from game.games.night.scene.theatre import Theatre, stage_round
from game.shell.playing.scenery import spots_of
from game.shell.show.act import Act, Slot
from game.table.drawing.canvas import Look
from game.table.drawing.looks import Puppet
from game.table.geometry import Box, Frame
from game.table.motion.place import Place
from game.table.theme import Layer

MUSIC = "night-sight"
_STORE_HEIGHT, _PAVEMENT = 800.0, 110.0


class Story(NamedTuple):
    """The thief is after the toy at `shelf` and `spot` in the hero's store."""

    hero: str
    shelves: list[Toys]
    shelf: int
    spot: int
    gags: Gags
    seed: int

    @property
    def toy(self) -> str:
        return self.shelves[self.shelf][self.spot]


def story_of(random: Random) -> Story:
    seed, shelves = random.randrange(10**9), random.sample(SHELF_TILES, len(SHELVES))
    hero, spot = HEROES[random.choice(STORES)], random.randrange(len(shelves[0]))
    return Story(hero, shelves, random.choice(SHELVES[1:]), spot, gags_of(seed, 0, 0, 0), seed)


class InTheShop(Act):
    music = MUSIC

    def __init__(self, slot: Slot, story: Story) -> None:
        super().__init__(slot)
        self.story, self.hero = story, Puppet(f"heroes/{story.hero}", punched=True)

    @property
    def front(self) -> Box:
        room, store = self.room, builtin_board(MAPS, "street").all("store")[0]
        height = _STORE_HEIGHT if room.width > room.height else 940
        return Box(room.x, room.top + 40 + height / 2, room.width, height).fit(
            store.width, store.height
        )

    @property
    def shelves(self) -> list[Box]:
        street, front = builtin_board(MAPS, "street"), self.front
        store = street.all("store")[0]
        scale = front.width / store.width
        left, top = store.x - store.width / 2, store.y - store.height / 2
        frame = Frame(front.moved(-left * scale, -top * scale), scale)
        return spots_of(street, frame)["shelf"][: len(SHELVES)]

    def backdrop(self) -> Look:
        front, room = self.front, self.room
        fronts = Box(*front.centre, room.width - 170, front.height)
        stage = stage_round(fronts, front.bottom - 24, room.bottom - 34)
        return Theatre("night", *stage, ((self.story.hero, front),), tuple(self.shelves))

    def stocked(self) -> Iterator[Place]:
        for shelf, (toys, box) in enumerate(zip(self.story.shelves, self.shelves, strict=True)):
            tile = ShelfTile(toys, f"{self.story.seed}/{shelf}")
            yield Place(("shelf", shelf), tile, box, Layer.FURNITURE + 3, fixed=True)
