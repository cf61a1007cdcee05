"""Purrfect Pick's scenes as one value, with its lesson, its kiosk's match and its demo."""

from game.games.purrfect.content.lesson import lesson
from game.games.purrfect.content.visit import visit
from game.games.purrfect.rules.cards import ANY_FRIEND, ANY_ITEM
from game.games.purrfect.rules.setup import Setup
from game.games.purrfect.rules.view import Phase, View
from game.games.purrfect.scene.bench import SCENARIOS
from game.games.purrfect.scene.chapter import CHAPTER
from game.games.purrfect.scene.presenter import PurrfectPresenter
from game.games.purrfect.scene.set_up import PurrfectSetUp
from game.games.purrfect.scene.show.programme import SHOW
from game.games.purrfect.scene.thumbnail import thumbnail_of
from game.shell.playing.prompter import Asking
from game.shell.scenes import Scenes
from game.shell.stage import Stage


def _aside(stage: Stage, setup: Setup, view: View, asking: Asking) -> str | None:
    """The symbols are explained only when a Snapshot on the table has one."""
    needs = {need for card in view.row if card for need in setup.deck.snapshot(card).needs}
    is_due = asking.key == Phase.TAKE and needs & {ANY_FRIEND, ANY_ITEM}
    return stage.words("lesson.symbols") if is_due else None


SCENES = Scenes(
    presenter=PurrfectPresenter,
    set_up=PurrfectSetUp,
    thumbnail=thumbnail_of,
    lesson=lesson,
    times_taught={"take": 3},
    aside=_aside,
    visit=visit,
    show=SHOW,
    chapter=CHAPTER,
    bench=SCENARIOS,
)
