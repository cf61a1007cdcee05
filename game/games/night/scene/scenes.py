"""Night Sight's scenes as one value, with its lesson, its kiosk's match and its demo."""

from game.games.night.content.lesson import lesson
from game.games.night.content.visit import visit
from game.games.night.scene.bench import SCENARIOS
from game.games.night.scene.chapter import CHAPTER
from game.games.night.scene.presenter import NightPresenter
from game.games.night.scene.set_up import NightSetUp
from game.games.night.scene.show.programme import SHOW
from game.games.night.scene.thumbnail import thumbnail_of
from game.shell.scenes import Scenes

SCENES = Scenes(
    presenter=NightPresenter,
    set_up=NightSetUp,
    thumbnail=thumbnail_of,
    lesson=lesson,
    times_taught={"turn-tiles": 3, "which-store": 3, "hunt": 3},
    visit=visit,
    show=SHOW,
    chapter=CHAPTER,
    bench=SCENARIOS,
)
