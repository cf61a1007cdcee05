"""A match told afterwards, and the picture rulebook."""

from collections.abc import Iterator, Sequence

from game.core.events import Event
from game.games.night.rules import events as ev
from game.games.night.rules.toys import HEROES, SHELF_TILES
from game.games.night.scene.looks import HERO_COLOURS, Rack, ThiefTile
from game.games.night.scene.shelf_tile import ShelfTile
from game.shell.menus.history import Told
from game.shell.menus.rulebook import Page
from game.shell.people import Face, Person
from game.table import theme
from game.text.words import Words

_THIEF = Face("thief/sneak", theme.LILAC)
_MASK = "masks/cat-resting"

PAGES = (
    Page("thief", ("thief/sneak", (Rack(), 520 / 150))),
    Page(
        "look",
        (
            _MASK,
            (ShelfTile(SHELF_TILES[0], "book"), 3),
            "icons/next",
            (ShelfTile(SHELF_TILES[0], None), 3),
        ),
    ),
    Page("day", ("theatre/sun", (ThiefTile(), 1), "icons/turn-over", (ThiefTile("football"), 1))),
    Page("guess", ((ThiefTile("football"), 1), "icons/next", "stores/cat-day", "stores/owl-day")),
    Page("saved", ("theatre/moon", _MASK, "icons/next", (ThiefTile("football", saved=True), 1))),
    Page("stolen", ((ThiefTile("elephant"), 1), "icons/next", "thief/grab", (Rack(), 520 / 150))),
    Page("win", ("heroes/cat", "heroes/owl", "heroes/lizard", "thief/sulk")),
)


def tell(history: Sequence[Event], people: Sequence[Person], words: Words) -> Iterator[Told]:
    drawer = people[0]
    for event in history:
        match event:
            case ev.DayBegan():
                drawer = people[event.drawer]
            case ev.TileDrawn():
                text = words("told.drew", player=drawer.name, card=words.name(event.toy))
                yield Told(drawer.face, f"toys/{event.toy}", text)
            case ev.TilePlaced() | ev.ToyProtected():
                hero, verb = (
                    HEROES[event.store],
                    "guessed" if isinstance(event, ev.TilePlaced) else "saved",
                )
                text = words(
                    f"told.{verb}", card=words.name(event.toy), hero=words(f"name.hero-{hero}")
                )
                yield Told(
                    Face(f"heroes/emblem-{hero}", HERO_COLOURS[hero]), f"toys/{event.toy}", text
                )
            case ev.ToyStolen():
                yield Told(
                    _THIEF, f"toys/{event.toy}", words("told.stolen", card=words.name(event.toy))
                )
