"""Each game's scenes, by its name."""

from collections.abc import Callable
from typing import Any, NamedTuple

from game.games.listed import NIGHT, PURRFECT
from game.games.night.scene.presenter import NightScene
from game.games.night.scene.set_up import NightSetUp
from game.games.purrfect.scene.presenter import PurrfectScene
from game.games.purrfect.scene.set_up import PurrfectSetUp
from game.host.host import Host
from game.shell.playing.match_scene import Guide, MatchScene
from game.shell.set_up import SetUpScene
from game.shell.stage import Stage


class Scenes(NamedTuple):
    set_up: Callable[[Stage, dict[str, Any]], SetUpScene]
    table: Callable[[Stage, Host, bool, Guide | None], MatchScene]


SCENES = {PURRFECT: Scenes(PurrfectSetUp, PurrfectScene), NIGHT: Scenes(NightSetUp, NightScene)}


def table_for(
    stage: Stage, host: Host, dealt: bool = True, guide: Guide | None = None
) -> MatchScene:
    return SCENES[host.match.game].table(stage, host, dealt, guide)
