"""Night Sight's scenarios of the benchmark."""

from functools import partial

from game.games.night.content.maps import MAPS
from game.games.night.rules.view import Phase
from game.games.night.scene.keys import SLIDER, HeroMask, ToyTile
from game.games.night.scene.presenter import NightPresenter
from game.games.night.scene.slider import NOTCHES
from game.shell.directors.bench import Bench, Scenario, Script
from game.shell.playing.match_scene import MatchScene


def flip(bench: Bench) -> Script:
    for seed in range(3):
        match = bench.match(MAPS.game, 3, seed)
        match.play(match.legal()[0])
        yield from bench.show(match)
        for handle in (18, 22, 26):
            bench.click(ToyTile(handle))
        yield from bench.until_still(True)
        assert len(_presenter(bench).view.drawn) == 3


def peek(bench: Bench) -> Script:
    yield from bench.show(bench.match(MAPS.game, 3, 4))
    yield from bench.carry(HeroMask(1), 0.45, 0.15)


def masks_on(bench: Bench) -> Script:
    """Night falls and the masks come down; then a tile is carried about under the foil."""
    match = bench.match(MAPS.game, 3, 5)
    while len(legal := match.legal()) > 1 or not match.moves:
        match.play(legal[0])
    yield from bench.show(match)
    _presenter(bench).wear_masks()
    for _ in range(NOTCHES):
        bench.click(SLIDER)
        yield False
    yield from bench.until_still(True)
    yield from bench.carry(ToyTile(_presenter(bench).view.drawn[0].handle), 0.45, 0.2)


def whole_match(bench: Bench) -> Script:
    return bench.whole_match(MAPS.game, 1, partial(_move, bench))


def _move(bench: Bench) -> Script:
    """A mask goes to every shelf in the first look, and at night to where the thief is."""
    presenter = _presenter(bench)
    for position in sorted(presenter.unseen) or presenter.hunt.to_search():
        if presenter.view.masks_work and not presenter.hunt.holds_its_breath:
            yield from bench.tap(("shelf", *position))
    while presenter.hunt.holds_its_breath or not presenter.scene.moments.caught_up:
        yield True
    if presenter.view.phase not in (Phase.NIGHT, Phase.OVER):
        yield from bench.do(bench.choice("hard"))


def _presenter(bench: Bench) -> NightPresenter:
    scene = bench.stage.stack.top
    assert isinstance(scene, MatchScene) and isinstance(scene.presenter, NightPresenter)
    return scene.presenter


SCENARIOS: dict[str, Scenario] = {
    "flip": flip,
    "peek": peek,
    "masks_on": masks_on,
    "night_match": whole_match,
}
