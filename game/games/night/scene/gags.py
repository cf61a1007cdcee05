"""The thief's disguises, mishaps and getaways. They depend on the match, and never on a toy."""

from random import Random
from typing import NamedTuple

from game.games.night.rules.view import View

DISGUISES = (
    "box", "bush", "lampshade", "moustache", "bin", "umbrella", "ghost", "flowerpot", "snowman",
)  # fmt: skip
MISHAPS = ("net", "pie", "paint", "feathers", "ribbon")
GETAWAYS = ("barrow", "pram", "go-cart", "bathtub")


class Gags(NamedTuple):
    """Art keys."""

    disguise: str
    mishap: str
    getaway: str


def gags_of(seed: int, day: int, saves: int, thefts: int) -> Gags:
    """There is a disguise for each night, and no mishap or getaway comes twice running."""

    def nth(names: tuple[str, ...], count: int) -> str:
        return Random(f"{seed}/{names[0]}").sample(names, len(names))[count % len(names)]

    return Gags(
        f"thief/disguise-{nth(DISGUISES, day)}",
        f"thief/foiled-{nth(MISHAPS, saves)}",
        f"thief/getaway-{nth(GETAWAYS, thefts)}",
    )


def thief_puppet(view: View) -> str:
    spaces = view.rack_size - len(view.rack)
    return "thief/brazen" if spaces <= 1 else "thief/bold" if view.rack else "thief/timid"
