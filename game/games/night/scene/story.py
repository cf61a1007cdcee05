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
from game.table.drawing.canvas import Canvas, Look
from game.table.geometry import Box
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
    Page("day", ("icons/sun", (ThiefTile(), 1), "icons/turn-over", (ThiefTile("football"), 1))),
    Page("guess", ((ThiefTile("football"), 1), "icons/next", "stores/cat-day", "stores/owl-day")),
    Page("saved", ("icons/moon", _MASK, (ThiefTile("football"), 1), "icons/done")),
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


def toys_by_day(history: Sequence[Event]) -> tuple[tuple[tuple[str, bool], ...], ...]:
    """Each day's toys, and whether each was saved."""
    days: list[list[tuple[str, bool]]] = []
    for event in history:
        if isinstance(event, ev.DayBegan):
            days.append([])
        elif isinstance(event, ev.ToyProtected | ev.ToyStolen):
            days[-1].append((event.toy, isinstance(event, ev.ToyProtected)))
    return tuple(map(tuple, days))


class Diary(Look, frozen=True):
    days: tuple[tuple[tuple[str, bool], ...], ...]
    headings: tuple[str, ...]

    def paint(self, canvas: Canvas) -> None:
        box = canvas.box
        canvas.plate(box, 24, theme.CREAM, grain="materials/paper")
        columns = box.inset(16, 10).grid(len(self.days), 140, box.height - 20, 6)
        for toys, heading, column in zip(self.days, self.headings, columns, strict=True):
            canvas.text(heading, Box.at(column.left, column.top, column.width, 40), 28)
            cells = Box.between(column.left, column.top + 42, column.right, column.bottom).rows(
                3, 6
            )
            for (toy, saved), cell in zip(toys, (cell.fit(1, 1) for cell in cells), strict=False):
                canvas.rounded(
                    cell, 16, theme.mix(theme.LEAF if saved else theme.LILAC, theme.WHITE, 0.35)
                )
                canvas.picture(f"toys/{toy}", cell.scaled(0.8), opacity=1.0 if saved else 0.55)
                corner = Box.square(cell.right - 16, cell.bottom - 16, 32 if saved else 44)
                canvas.picture("icons/done" if saved else "tiles/back", corner)
