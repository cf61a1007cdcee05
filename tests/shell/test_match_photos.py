"""A saved match shows who is playing, how far they are, and who won."""

from collections import Counter

import pytest

from game.table.drawing.canvas import Canvas
from scripts.gallery import LONG_NAMES
from scripts.matches import NIGHT, PURRFECT, played_until
from tests.shell.grown_ups.steps import tap, written


@pytest.fixture
def seen(game, monkeypatch):
    """The pictures and the writing on a match's photo, in the list of matches."""

    def seen(match):
        folder, pictures, paint = game.stage.folders.matches, Counter(), Canvas.picture
        folder.mkdir(parents=True)
        match.save(folder / "match.jsonl")
        tap(game, "matches")

        def counted(canvas, key, *where, **how):
            pictures[key] += 1
            paint(canvas, key, *where, **how)

        monkeypatch.setattr(Canvas, "picture", counted)
        return pictures, written(game, game.piece(("match", folder / "match.jsonl")).place.look)

    return seen


def test_a_race_shows_names_and_every_star_and_crowns_nobody_yet(seen):
    def under_way(view):
        return not view.winners and all(player.stars > 1 for player in view.players)

    match = played_until(PURRFECT, under_way, seats=["Ann", "Bo"], hands="secret")
    pictures, writings = seen(match)
    assert pictures["icons/star"] == sum(player.stars for player in match.view(None).players)
    assert {"Ann", "Bo"} < {each.text for each in writings} and not pictures["icons/crown"]


def test_a_finished_race_crowns_its_winners_keeps_its_date_and_five_names_stay_legible(seen):
    match = played_until(PURRFECT, lambda view: view.winners, seats=LONG_NAMES, target=3)
    pictures, (*names, date) = seen(match)
    assert pictures["icons/crown"] == len(match.winners) and date.text[:4].isdigit()
    assert [each.text[:3] for each in names] == [name[:3] for name in LONG_NAMES]
    assert all(each.pixels >= 19 and not each.cut for each in names)


def test_a_night_shows_its_days_and_only_the_toys_that_are_saved(seen):
    match = played_until(NIGHT, lambda view: view.day == 3 and len(view.saved) == 3, seats=2)
    pictures, _ = seen(match)
    toys = {key.removeprefix("toys/") for key in pictures if key.startswith("toys/")}
    assert toys == {tile.toy for tile in match.view(None).saved}
    assert pictures["icons/done"] >= 2 and pictures["icons/done"] + pictures["theatre/sun"] == 9


@pytest.mark.parametrize(("won", "thief"), [(True, "thief/sulk"), (False, "thief/brazen")])
def test_a_finished_night_crowns_the_whole_team_or_the_thief(seen, won, thief):
    def ended(view):
        return view.phase == "over" and bool(view.winners) is won

    pictures, _ = seen(played_until(NIGHT, ended, seats=3, short=True))
    assert pictures[thief] and pictures["icons/crown"] == (3 if won else 1)
