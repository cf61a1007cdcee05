"""The heroes' masks: held over the table to peek through, or worn."""

from collections.abc import Container, Iterable, Iterator, Mapping

from game.games.night.rules.toys import HEROES, STORES, Position
from game.games.night.scene.keys import HeroMask
from game.games.night.scene.looks import (
    HERO_COLOURS,
    MASK,
    VISOR,
    VISOR_CORNER,
    Mask,
    MaskRim,
    MaskSign,
)
from game.games.night.scene.town import Town
from game.table import theme
from game.table.drawing.looks import Nothing, Picture
from game.table.geometry import Box
from game.table.input.ghost import Ghost, Script
from game.table.motion.place import Action, Foil, Grip, Place
from game.table.theme import Layer

_UPPER_RIM, _LOWER_RIM = 180.0, 96.0


def held_size(town: Town, store: int) -> float:
    """How much a mask grows in the hand, so that its visor spans a whole shelf tile."""
    return (
        town.shelf(store, 0).width * 1.08 / VISOR.width / town.spots["mask"][store].fit(*MASK).width
    )


def visor_foil(clear: bool) -> Foil:
    return Foil(clear, VISOR, VISOR_CORNER)


def lay_out_masks(
    town: Town,
    in_use: Container[int],
    glowing: Container[int],
    clear: bool,
    name: str,
    refuse: Action | None,
    taps: Mapping[int, Action],
) -> Iterator[Place]:
    """With `refuse` they do not work. Only a mask in use carries any foil."""
    for store in STORES:
        held = store in in_use and not refuse
        roaming = Grip(taps.get(store), roams=held_size(town, store), speech=(name,))
        yield Place(
            HeroMask(store),
            Mask(HEROES[store]) if held else Picture(f"masks/{HEROES[store]}-resting"),
            town.spots["mask"][store].fit(*MASK),
            Layer.FOIL - 10 + store if held else Layer.PIECES + 30,
            rise=3,
            glow=theme.GLOW if store in glowing and not (held or refuse) else None,
            grip=Grip(refuse=refuse) if refuse else roaming,
            foil=visor_foil(clear) if held else None,
            material="foil",
        )


def every_mask(town: Town) -> Iterator[Place]:
    """In the hand and worn: for painting ahead."""
    for store, mask in enumerate(lay_out_masks(town, STORES, (), False, "", None, {})):
        yield Place(store, mask.look, mask.box.scaled(held_size(town, store)), rise=19)
    for hero in HEROES:
        yield from (rim for rim in lay_out_worn_mask(town.area, hero, True, False) if not rim.foil)


def peek(
    ghost: Ghost, town: Town, store: int, shelves: Iterable[Position], speed: float = 380
) -> Script:
    """Carries a store's mask over those shelves, and puts it back."""
    home = town.spots["mask"][store].fit(*MASK)
    held = (0.3 * home.width, 0.42 * home.height)  # by the rim, clear of the visor
    size, start = held_size(town, store), home.moved(*held).centre
    over = [over_shelf(town, store, at).moved(held[0] * size, held[1] * size) for at in shelves]
    return ghost.drag(start, [*(box.centre for box in over for _ in range(3)), start], speed)


def over_shelf(town: Town, store: int, position: Position) -> Box:
    """A store's mask, with its visor on a shelf."""
    box = town.spots["mask"][store].fit(*MASK).scaled(held_size(town, store))
    return box.centred(town.shelf(*position).centre).moved(0, (0.5 - VISOR.y) * box.height)


def tell_real_masks(town: Town, put_on: bool) -> Iterator[Place]:
    """On each roof, a sign that turns over when real masks go on or come off."""
    for store, spot in enumerate(town.spots["mask"]):
        yield Place(
            ("sign", store), MaskSign(put_on), spot.fit(*MASK), Layer.PIECES + 30, 3, rise=4,
            side=put_on, thickness=9, grip=Grip(idle=True),
        )  # fmt: skip


def lay_out_worn_mask(area: Box, hero: str, worn: bool, clear: bool) -> Iterator[Place]:
    fade = theme.FOIL_FADE_SECONDS
    yield Place(
        "foil",
        Nothing(),
        area,
        Layer.FOIL,
        opacity=worn,
        foil=Foil(clear),
        fixed=True,
        fade_in=fade,
        fade_out=fade,
    )
    upper = Box.at(0, 0 if worn else -_UPPER_RIM, area.width, _UPPER_RIM)
    lower = Box.at(0, area.bottom - _LOWER_RIM * worn, area.width, _LOWER_RIM)
    for box in (upper, lower):
        rim = MaskRim(HERO_COLOURS[hero], box is upper)
        yield Place(("rim", box is upper), rim, box, Layer.FOIL + 1, opacity=worn, fade_out=fade)
