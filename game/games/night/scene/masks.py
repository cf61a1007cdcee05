"""The heroes' masks: held over the table to peek through, or worn."""

from collections.abc import Iterator

from game.games.night.rules.toys import HEROES, STORES
from game.games.night.scene.keys import HeroMask
from game.games.night.scene.layout import Town
from game.games.night.scene.looks import HERO_COLOURS, MASK, VISOR, VISOR_CORNER, Mask, MaskRim
from game.table import theme
from game.table.drawing.looks import Nothing
from game.table.geometry import Box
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
    town: Town, working: bool, clear: bool, glowing: bool, name: str, refuse: Action
) -> Iterator[Place]:
    """A mask that does not work carries no foil at all."""
    for store in STORES:
        box = town.spots["mask"][store].fit(*MASK)
        grip = (
            Grip(roams=held_size(town, store), speech=(name,)) if working else Grip(refuse=refuse)
        )
        yield Place(
            HeroMask(store),
            Mask(HEROES[store], not working),
            box,
            Layer.FOIL - 10 + store if working else Layer.PIECES + 30,
            rise=3,
            glow=theme.GLOW if working and glowing else None,
            grip=grip,
            foil=visor_foil(clear) if working else None,
            material="foil",
        )


def every_mask(town: Town) -> Iterator[Place]:
    """At rest, in the hand and worn: for painting ahead."""
    for working in (True, False):
        for store, mask in enumerate(lay_out_masks(town, working, False, True, "", tuple)):
            yield mask
            if working:
                yield Place(store, mask.look, mask.box.scaled(held_size(town, store)), rise=19)
    for hero in HEROES:
        yield from (rim for rim in lay_out_worn_mask(town.area, hero, True, False) if not rim.foil)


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
