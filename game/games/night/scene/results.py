"""The end of a night's work, with a step up or down the ladder."""

from functools import partial

from game.games.night.rules.setup import Setup
from game.games.night.rules.view import View
from game.games.night.scene.ending.cast import Cast
from game.games.night.scene.ending.show import Ending
from game.games.night.scene.ending.souvenir import souvenir_of
from game.games.night.scene.ladder import LADDER, rung_of
from game.games.night.scene.steps import take_step
from game.host.opening import new_match
from game.shell.bar import Control
from game.shell.playing.presenter import Playing
from game.shell.playing.results import ResultsSheet


def results_of(scene: Playing[Setup, View]) -> ResultsSheet:
    match, view = scene.host.match, scene.moments.now.view
    won = bool(view.winners)
    level = rung_of(match.setup) + (1 if won else -1)
    climb = partial(_play_on_rung, scene, level)
    step = Control("harder", "hare", climb) if won else Control("easier", "tortoise", climb)
    cast = Cast(
        won=won,
        saved=tuple(tile.toy for tile in view.saved),
        stolen=tuple(tile.toy for tile in view.rack),
        wagons=view.rack_size,
        figures={store: scene.people[seat].figure for seat, store in enumerate(view.heroes)},
        hats={store: scene.people[seat].hat for seat, store in enumerate(view.heroes)},
    )
    offers = [step] if level in range(len(LADDER)) else []
    ending = Ending(scene.stage, scene.host, cast, offers)
    if scene.stage.go.is_public:
        ending.souvenir = partial(souvenir_of, scene.stage, scene.host, cast, offers)
    return ending


def _play_on_rung(scene: Playing[Setup, View], level: int) -> None:
    stage, match, rung = scene.stage, scene.host.match, LADDER[level]
    if not stage.go.is_public:
        take_step(stage, match.seats, level)
    options = {
        "board": match.board,
        "face_up": rung.face_up_among(len(match.setup.positions())),
        "exact_shelf": rung.exact_shelf,
        "heroes": match.setup.heroes,
        "short": match.setup.short,
        "look_seconds": match.setup.look_seconds,
    }
    stage.go.start(new_match(stage.games, match.game.name, match.seats, None, options))
