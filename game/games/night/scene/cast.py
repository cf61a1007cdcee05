"""The puppets: where the players, the heroes and the thief stand, and how they feel."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.games.night.rules.toys import HEROES, STORES
from game.games.night.rules.view import Phase, View
from game.games.night.scene.choreography import WHEEL_STEPS
from game.games.night.scene.gags import Gags, thief_puppet
from game.games.night.scene.keys import THIEF, Hero
from game.games.night.scene.looks import wagons_in
from game.games.night.scene.town import Town
from game.shell.people import Person, Portrait
from game.shell.playing.moments import Moment
from game.table import theme
from game.table.drawing.looks import Picture, Puppet
from game.table.drawing.materials import Note
from game.table.geometry import Box
from game.table.motion.acting import Mood
from game.table.motion.place import Grip, Place
from game.table.theme import Layer
from game.text.plain import length_of

_THIEF_Z = Layer.PIECES + 60
# Under the masks, and over all else on the stage.
SPOTLIT_Z = Layer.PIECES + 70
_LONGEST_NAME = 16
_POKE, _THIEFS_POKE = Grip(idle=True), Grip(idle=True, call="snicker")


class Blocking(NamedTuple):
    """One instant of the play. It is the same for a right guess and a wrong one until it ends."""

    thief: Box
    mood: Mood = Mood.CONTENT
    angle: float = 0.0
    costume: str = ""
    vehicle: str = ""
    # The store in question, how its hero feels, and whether it has leapt out.
    store: int | None = None
    hero_mood: Mood = Mood.CONTENT
    leaps: bool = False
    # A tile that is held up or carried: its handle and its box.
    carried: tuple[int, Box] | None = None
    # In place of the one that suits his haul.
    puppet: str = ""


def at_rest(town: Town, view: View) -> Blocking:
    mood = Mood.CONTENT
    if view.phase is Phase.OVER:
        mood = Mood.CAUGHT_OUT if view.winners else Mood.DELIGHTED
    elif view.phase is Phase.PLACE:
        mood = Mood.THINKING
    return Blocking(_grown(town.one("thief"), view), mood)


def creeping(town: Town, view: View, gags: Gags, store: int, way: float, step: int) -> Blocking:
    """`way` is the share of it that he has come. At 1 everyone holds their breath."""
    box = _between(at_rest(town, view).thief, _at_the_door(town, view, store), way)
    mood = Mood.CAUGHT_OUT if way == 1 else Mood.THINKING
    angle = -10.0 if way == 1 else 5.0 if step % 2 else -5.0
    return Blocking(box, Mood.CONTENT, angle, gags.disguise, store=store, hero_mood=mood)


def settling(town: Town, moment: Moment[View], gags: Gags) -> Blocking | None:
    """A save or a theft, if that is what the moment shows."""
    view, side = moment.view, town.in_tray(0).width
    if moment.flourish in ("leap", "land"):
        tile = view.saved[-1]
        store = tile.store or 0
        door = _at_the_door(town, view, store).moved(36, 8).kept_inside(town.area)
        aloft = town.picture(store, tile.shelf or 0, tile.spot or 0).moved(0, -0.3 * side)
        carried = tile.handle, Box.square(*aloft.centre, 1.7 * side).kept_inside(town.area)
        return Blocking(
            door, Mood.CAUGHT_OUT, 12.0, gags.mishap, "", store, Mood.DELIGHTED, True,
            carried if moment.flourish == "leap" else None,
        )  # fmt: skip
    if moment.flourish not in ("snatch", "wheel"):
        return None
    step, store = divmod(moment.count, len(STORES))
    grab = _at_the_door(town, view, store).moved(-1.1 * side, 0)
    theft = Blocking(grab, Mood.DELIGHTED, store=store, hero_mood=Mood.CAUGHT_OUT)
    if moment.flourish == "snatch":
        overhead = Box.square(grab.x, grab.top - 0.5 * side, 1.3 * side)
        return theft._replace(carried=(view.rack[-1].handle, overhead))
    wagon = wagons_in(town.one("rack"), view.rack_size)[len(view.rack) - 1][1]
    behind = at_rest(town, view).thief
    behind = behind.centred((wagon.x - 0.8 * behind.width, behind.y - 0.2 * behind.height))
    box = _between(grab, behind, step / WHEEL_STEPS)
    load = Box.square(_vehicle(box).x, _vehicle(box).top + 0.05 * side, 0.85 * side)
    return theft._replace(
        thief=box, angle=8.0, vehicle=gags.getaway, carried=(view.rack[-1].handle, load)
    )


def call_of(store: int) -> str:
    """The noise that its hero makes."""
    return f"{HEROES[store]}-hero"


def lay_out_cast(
    town: Town, view: View, people: Sequence[Person], blocking: Blocking
) -> Iterator[Place]:
    team_mood = Mood.DELIGHTED if view.winners else blocking.hero_mood
    for store in STORES:
        box, leaps = _post(town, view, store), blocking.leaps and store == blocking.store
        if leaps:
            door = _at_the_door(town, view, store)
            box = box.centred((door.x - 0.85 * door.width, door.y - 40)).scaled(1.3)
        yield Place(
            Hero(store), Puppet(f"heroes/{HEROES[store]}", punched=True), box,
            _THIEF_Z + 2 if leaps else Layer.FURNITURE + 4, rise=6, hops=True,
            grip=Grip(idle=True, call=call_of(store)),
            mood=team_mood if blocking.store in (None, store) else Mood.CONTENT,
        )  # fmt: skip
    for seat, store in enumerate(view.heroes):
        draws = view.phase is Phase.DRAW and seat == view.actor
        yield Place(
            Portrait(seat), Puppet(people[seat].figure, people[seat].hat, punched=True),
            town.on_roof(store),
            Layer.FURNITURE + 2, rise=8, glow=theme.WHITE if draws else None, grip=_POKE,
            mood=Mood.EAGER if draws else team_mood, speaks=seat == view.actor, dozes=True,
        )  # fmt: skip
        figure, name = town.on_roof(store), people[seat].name
        width = max(figure.width, 30 + 17 * min(length_of(name), _LONGEST_NAME))
        tag = Box.at(figure.left, figure.bottom - 4, width, 0.28 * figure.height)
        yield Place(("name", seat), Note(name, 26), tag, Layer.FURNITURE + 2, rise=2)
    yield from _thief(view, blocking)


def _thief(view: View, blocking: Blocking) -> Iterator[Place]:
    box, angle = blocking.thief, blocking.angle
    # At home he lies under what can be played, and he is never in the way of it.
    z, grip = (Layer.PIECES + 5, _THIEFS_POKE) if blocking.store is None else (_THIEF_Z, None)
    puppet = Puppet(blocking.puppet or thief_puppet(view), punched=True)
    yield Place(THIEF, puppet, box, z, angle, rise=8, grip=grip, mood=blocking.mood)
    # Unseen, these keep up with him, so that they never fly in from elsewhere.
    for key, picture, where, height, slant in (
        ("costume", blocking.costume, box, _THIEF_Z + 1, angle),
        ("vehicle", blocking.vehicle, _vehicle(box), SPOTLIT_Z + 1, 0.0),
    ):
        look = Picture(picture or "thief/wagon")
        yield Place(key, look, where, height, slant, opacity=bool(picture), fade_out=0)


def _post(town: Town, view: View, store: int) -> Box:
    """Where a hero waits. Ledges take the doorway, but then no tile needs the doorstep."""
    box, step = town.spots["hero"][store], town.spots["doorstep"][store]
    if view.exact_shelf:
        return box.scaled(0.8).centred((step.left + box.width / 2, step.y))
    return box


def _grown(box: Box, view: View) -> Box:
    return box.scaled(0.92 + 0.2 * len(view.rack) / view.rack_size)


def _at_the_door(town: Town, view: View, store: int) -> Box:
    step, box = town.spots["doorstep"][store], _grown(town.one("thief"), view).scaled(1.2)
    return box.centred((step.right + 0.45 * box.width, step.y + 26)).kept_inside(town.area)


def _vehicle(thief: Box) -> Box:
    return Box(thief.x + 0.8 * thief.width, thief.y + 0.24 * thief.height, *thief.size).fit(17, 11)


def _between(start: Box, end: Box, share: float) -> Box:
    return end.moved((start.x - end.x) * (1 - share), (start.y - end.y) * (1 - share))
