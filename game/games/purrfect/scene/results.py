"""The end of a match: who has the most stars, and how they came by them."""

from game.games.purrfect.rules.setup import Setup
from game.games.purrfect.rules.view import Ending, View
from game.games.purrfect.scene import story
from game.shell.playing.presenter import Playing
from game.shell.playing.results import ResultsSheet


def results_of(scene: Playing[Setup, View]) -> ResultsSheet:
    view, words = scene.moments.now.view, scene.stage.words
    winners = words.listed(scene.people[seat].name for seat in view.winners)
    why = "" if view.ending is Ending.STARS else words(f"results.{view.ending}")
    title = words.paragraph(why, words("results.wins", len(view.winners), players=winners))
    stars = story.stars_by_round(scene.host.match.history(None), scene.host.match.setup)
    return ResultsSheet(
        scene.stage,
        scene.host,
        title=title,
        spoken=words("results.well-played"),
        mascot="cat/happy",
        scores=[
            (person, str(player.stars))
            for person, player in zip(scene.people, view.players, strict=True)
        ],
        story=story.Race(
            tuple(person.face for person in scene.people), stars, words("results.round")
        ),
    )
