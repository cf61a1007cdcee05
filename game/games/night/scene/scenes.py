"""Night Sight's scenes as one value, with its lesson, its kiosk's match and its demo."""

from random import Random

from game.core.seats import Seat
from game.games.night.content.lesson import lesson
from game.games.night.content.visit import visit
from game.games.night.rules.view import Phase, View
from game.games.night.scene.bench import SCENARIOS
from game.games.night.scene.chapter import CHAPTER
from game.games.night.scene.presenter import NightPresenter
from game.games.night.scene.set_up import NightSetUp
from game.games.night.scene.thumbnail import thumbnail_of
from game.host.opening import Terms
from game.shell.scenes import Scenes, Show
from game.shell.stage import Stage

_DEMO_BOTS = ("medium", "easy", "medium")


def _demo(random: Random, times_shown: int) -> Terms:
    return Terms([Seat(bot=level) for level in _DEMO_BOTS], {"face_up": random.choice((0, 3))})


def _caption(stage: Stage, view: View) -> str:
    return stage.words(f"demo.{'guess' if view.phase is Phase.PLACE else view.phase}")


SCENES = Scenes(
    presenter=NightPresenter,
    set_up=NightSetUp,
    thumbnail=thumbnail_of,
    lesson=lesson,
    times_taught={"turn-tiles": 3, "which-store": 3, "hunt": 3},
    visit=visit,
    show=Show[View](
        seconds=46.0,
        terms=_demo,
        openings=range(3),
        has_played=lambda view, days: view.day >= days and view.phase is Phase.LOOK,
        caption=_caption,
    ),
    chapter=CHAPTER,
    bench=SCENARIOS,
)
