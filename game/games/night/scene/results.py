"""The end of a night's work, with a step up or down the ladder."""

from functools import partial

from game.games.night.rules.toys import SHELF_TILES
from game.games.night.scene.ladder import LADDER, rung_of
from game.games.night.scene.story import Diary, toys_by_day
from game.host.live_match import Match
from game.shell.playing.match_scene import MatchScene
from game.shell.playing.results import Offer, ResultsSheet


def results_of(scene: MatchScene) -> ResultsSheet:
    words, won = scene.words, bool(scene.view.winners)
    days = toys_by_day(scene.host.history(None))
    headings = tuple(words("matches.day", number=day + 1) for day in range(len(days)))
    level = rung_of(scene.host.setup) + (1 if won else -1)
    name, icon = ("harder", "hare") if won else ("easier", "tortoise")
    step: Offer = name, icon, partial(_play_on_rung, scene, level)
    return ResultsSheet(
        scene.stage,
        scene.host,
        title=words("results.saved" if won else "results.stolen", count=len(scene.view.saved)),
        spoken=words("prompt.won" if won else "prompt.lost"),
        mascot="thief/sulk" if won else "thief/sneak",
        scores=[(person, "") for person in scene.people],
        story=Diary(days, headings),
        offers=[step] if level in range(len(LADDER)) else [],
    )


def _play_on_rung(scene: MatchScene, level: int) -> None:
    setup, rung = scene.host.setup, LADDER[level]
    if not scene.stage.go.is_public:
        scene.stage.change(night_level=level)
    match = Match.new(
        scene.match.game,
        scene.match.seats,
        board=scene.host.board,
        face_up=rung.face_up * len(setup.positions()) // len(SHELF_TILES),
        exact_shelf=rung.exact_shelf,
        heroes=setup.heroes,
        short=setup.short,
        look_seconds=setup.look_seconds,
    )
    scene.stage.go.start(match)
