"""Where the team's bots point."""

from collections.abc import Iterator, Sequence

from game.core.bots import Situation
from game.games.night.bots.teammates import pointings
from game.games.night.rules.setup import Setup
from game.games.night.rules.view import View
from game.games.night.scene.looks import Thought
from game.games.night.scene.town import Town
from game.shell.people import Face, Person
from game.table.motion.place import Place
from game.table.theme import Layer


def lay_out_thoughts(
    town: Town, situation: Situation[Setup, View], people: Sequence[Person]
) -> Iterator[Place]:
    today = [tile.toy for tile in situation.view.drawn]
    pointed: dict[tuple[str, int, int], list[Face]] = {}
    for seat, toys in pointings(situation).items():
        for toy, (store, shelf) in toys.items():
            pointed.setdefault((toy, store, shelf), []).append(people[seat].face)
    for (toy, store, shelf), faces in pointed.items():
        index = today.index(toy)
        on_the_shelf = town.picture(store, shelf, index).fit(1, 1)
        box = on_the_shelf if situation.view.exact_shelf else town.shelf(store, index, "ledge")
        look, delay = Thought(toy, tuple(faces)), 0.9 + 0.5 * index
        yield Place(("thought", toy), look, box, Layer.PIECES + 8, delay=delay)
