"""The toy tiles as the players meet them: which can be taken, which glow, which is held up."""

from collections.abc import Iterable, Iterator
from functools import partial

from msgspec.structs import replace

from game.games.night.rules.setup import Setup
from game.games.night.rules.toys import TILES_A_DAY
from game.games.night.rules.view import Phase, Tile, View
from game.games.night.scene.cast import SPOTLIT_Z, Blocking
from game.games.night.scene.gestures import grips
from game.games.night.scene.keys import ToyTile
from game.games.night.scene.town import Town
from game.shell.playing.presenter import Playing
from game.table import theme
from game.table.drawing.looks import Picture
from game.table.geometry import Box
from game.table.motion.place import Place

_PLAYABLE_RISE = 35


def handled(
    places: Iterable[Place],
    scene: Playing[Setup, View],
    town: Town,
    blocking: Blocking,
    asked: Tile | None,
) -> Iterator[Place]:
    view, stage = scene.moments.now.view, scene.stage
    watched = scene.policy.watched
    by_handle = {} if watched else grips(town, view, scene.play, scene.refuse, stage.words.name)
    waiting = {tile.handle for tile in view.drawn if tile.store is None}
    if view.phase is Phase.DRAW:
        waiting = set(view.pile[len(view.drawn) - TILES_A_DAY :])
    for place in places:
        if isinstance(place.key, ToyTile):
            handle = place.key.handle
            grip = by_handle.get(handle)
            if grip and grip.idle:
                grip = replace(grip, tap=partial(stage.say_with_caption, *grip.speech))
            # On a crowded map, what is to be played lies over all else.
            playable = handle in waiting or (view.phase is Phase.NIGHT and grip and grip.targets)
            place = replace(
                place,
                z=place.z + _PLAYABLE_RISE * bool(playable),
                grip=grip,
                glow=theme.GLOW if handle in waiting and scene.a_person_decides else None,
            )
            if asked and handle == asked.handle:
                place = replace(place, box=place.box.scaled(1.25), z=SPOTLIT_Z)
                corner = Box.square(place.box.right - 6, place.box.top + 10, 58)
                yield Place("question", Picture("theatre/question"), corner, SPOTLIT_Z + 1)
            elif blocking.carried and handle == blocking.carried[0]:
                place = replace(place, box=blocking.carried[1], z=SPOTLIT_Z, material="")
        yield place
