"""What the team is asked."""

from typing import Literal

from game.games.night.rules.toys import TILES_A_DAY
from game.games.night.rules.view import Phase, View
from game.games.night.scene.hunt import Hunt
from game.games.night.scene.slider import all_placed
from game.games.night.scene.theatre import is_last_chance
from game.shell.playing.moments import Moment
from game.shell.playing.prompter import Asking

# The masks are slid about the screen, worn on the screen, or worn on real faces.
Masks = Literal["held", "worn", "real"]


def asking_of(
    moment: Moment[View],
    masks: Masks,
    hunt: Hunt,
    has_looked: bool,
    bot_draws: bool,
    in_public: bool,
) -> Asking:
    view = moment.view
    match view.phase:
        case Phase.LOOK if not view.masks_work:
            return Asking("filling", "stores/cat-day")
        case Phase.LOOK if view.day:
            return Asking("last-chance" if is_last_chance(view) else "quick-look", "theatre/sun")
        case Phase.LOOK if masks == "real" and in_public:
            # Finding a mask can take any time.
            return Asking("pick-up-a-mask", "icons/real-masks")
        case Phase.LOOK if has_looked:
            return Asking("looked", "theatre/sun")
        case Phase.LOOK:
            return Asking(f"{masks}-look", "icons/mask-on")
        case Phase.DRAW if masks == "real" and not view.drawn:
            return Asking("real-day", "icons/mask-off", view.actor, always=True)
        case Phase.DRAW:
            turned = len(view.drawn)
            count = "two" if turned == 1 else "one" if turned else "tiles"
            return Asking("their-turn" if bot_draws else f"turn-{count}", "tiles/back", view.actor)
        case Phase.PLACE if all_placed(view):
            return Asking("ready", "theatre/moon")
        case Phase.PLACE:
            # A picture of any one store would be taken for a hint.
            return Asking("which-shelf" if view.exact_shelf else "which-store", "theatre/question")
        case Phase.NIGHT:
            return _by_night(moment, masks, hunt)
    return Asking("won", "icons/crown") if view.winners else Asking("lost", "thief/sneak")


def _by_night(moment: Moment[View], masks: Masks, hunt: Hunt) -> Asking:
    view, tile = moment.view, hunt.asked
    if moment.flourish in ("leap", "land"):
        return Asking("saved", f"toys/{view.saved[-1].toy}")
    if moment.flourish in ("snatch", "wheel", "loaded"):
        return Asking("stolen", f"toys/{view.rack[-1].toy}")
    picture = f"toys/{tile.toy}" if tile else "theatre/moon"
    if masks == "real" and len(view.drawn) == TILES_A_DAY:
        return Asking("real-night", picture, always=True)
    needs_a_mask = masks == "held" and not hunt.is_in_plain_view()
    return Asking("hunt" if needs_a_mask else "worn-hunt", picture)
