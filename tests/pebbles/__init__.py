"""A tiny third game, which shared code has never heard of. It is also the model for a new one."""

from pathlib import Path

from game.content.map_plan import BUTTON, ONE, MapPlan, Room
from game.content.maps import builtin_board
from game.core.bots import Bots
from game.core.options import Flag, checked
from game.host.playable import Outcome, Report
from game.shell.game import Game
from tests.pebbles.rules import RULES, Draw, Pass, Setup

HERE = Path(__file__).parent
MAPS = MapPlan(
    game="pebbles",
    counts={"bag": ONE, "pass": ONE, "place": (3, 3)},
    room=Room(size=(1000, 600), least={"bag": BUTTON, "pass": BUTTON}, rivals=(("bag", "pass"),)),
    ours=("beach",),
    folder=HERE,
)


def prepare(seats, board, given):
    return checked({**given, "seats": len(seats)}, Setup), board or builtin_board(MAPS, "beach")


def think(situation, random):
    return Draw() if sum(situation.view.hand) <= situation.setup.target / 2 else Pass()


def outcome(view, history):
    return Outcome(view.round)


def scenes():
    from tests.pebbles.scene import SCENES

    return SCENES


GAME = Game(
    name=MAPS.game,
    rules=RULES,
    bots=Bots(think=think),
    maps=MAPS,
    report=Report(outcome=outcome),
    prepare=prepare,
    flags=(Flag("target", "the heaviest hand that counts", range(1, 200)),),
    box="items/jewel",
    text=HERE / "text",
    scenes=scenes,
)
