"""Purrfect Pick's scenarios of the benchmark."""

from collections import Counter
from functools import partial
from random import Random

from game.games.purrfect.content.maps import MAPS
from game.games.purrfect.rules.commands import TakeSnapshot
from game.games.purrfect.rules.view import Phase, View
from game.games.purrfect.scene.choosing import Give
from game.games.purrfect.scene.keys import SpaceCard
from game.games.purrfect.scene.presenter import PurrfectPresenter
from game.games.purrfect.scene.set_up import PurrfectSetUp
from game.shell.directors.bench import Bench, Scenario, Script
from game.shell.playing.match_scene import MatchScene
from game.shell.unboxing import BOARD


def deal(bench: Bench) -> Script:
    yield from bench.show(bench.match(MAPS.game, 5, 1), dealt=True)
    yield from bench.until_still(True)


def drag(bench: Bench) -> Script:
    match, random = bench.match(MAPS.game, 5, 2), Random(2)
    while True:
        view = match.view(None)
        assert isinstance(view, View)
        if view.round >= 11 and view.phase is Phase.TAKE:
            break
        match.play(random.choice(match.legal()))
    yield from bench.show(match)
    space = next(index for index, card in enumerate(view.spaces) if card)
    yield from bench.carry(SpaceCard(space, view.spaces[space]), 0.55, 0.3)


def board_flip(bench: Bench) -> Script:
    bench.stage.stack.show(PurrfectSetUp(bench.stage, MAPS.game, {}))
    yield from bench.until_still(False)
    for _ in range(4):
        yield from [False] * 30
        bench.click(BOARD)
        yield from bench.until_still(True)


def whole_match(bench: Bench) -> Script:
    return bench.whole_match(MAPS.game, 1, partial(_move, bench))


def _move(bench: Bench) -> Script:
    scene = bench.stage.stack.top
    assert isinstance(scene, MatchScene) and isinstance(scene.presenter, PurrfectPresenter)
    command = bench.choice("medium")
    yield from bench.do(command)
    while isinstance(command, TakeSnapshot) and (payment := scene.presenter.payment):
        yield from bench.do(Give(next(iter(Counter(command.payment) - payment.laid))))


SCENARIOS: dict[str, Scenario] = {
    "deal": deal,
    "drag": drag,
    "board_flip": board_flip,
    "purrfect_match": whole_match,
}
