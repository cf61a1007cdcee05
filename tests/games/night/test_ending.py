"""The two endings, played in the cardboard theatre."""

from itertools import combinations

import pytest

from game.core.seats import PORTRAITS
from game.games.night.rules.toys import TOYS
from game.games.night.scene.ending.cast import Actor, Cast
from game.games.night.scene.ending.show import Ending
from game.games.night.scene.ending.stand import SavedToy, Stand
from game.shell.bar import Control
from game.table.drawing.art import Art
from game.table.motion.acting import Mood
from scripts.matches import NIGHT, new_match, played_until
from tests.shell.test_layout import faults

BOTH = pytest.mark.parametrize("won", [True, False], ids=["won", "lost"])


def finish(game, won, **options):
    """A real match, up to the first frame of its ending."""

    def ended(view):
        return view.phase == "over" and bool(view.winners) is won and view.saved and view.rack

    scene = game.start(played_until(NIGHT, ended, short=True, **options))
    game.until(lambda: isinstance(game.top, Ending))
    return scene.match.view(None)


def stage_ending(game, won, saved, wagons, players):
    """With any cast, even one that no match could give."""
    scene = game.start(new_match(NIGHT, players, 1))
    figures = {store: f"figures/{PORTRAITS[store]}" for store in range(players)}
    cast = Cast(won, TOYS[:saved], TOYS[-1 if won else -wagons :], wagons, figures)
    game.stack.push(Ending(game.stage, scene.host, cast, [Control("easier", "tortoise", tuple)]))


def places(game, kind=object):
    return [
        each.place for key, each in game.top.table.pieces.placed.items() if isinstance(key, kind)
    ]


@BOTH
def test_every_toy_is_shown_where_it_ended_up_and_every_player_is_there(game, won):
    view = finish(game, won, seats=2)
    game.rest()
    assert {each.key.toy for each in places(game, SavedToy)} == {tile.toy for tile in view.saved}
    loads = [game.piece(("wagon", index)).place.look.toy for index in range(view.rack_size)]
    assert [toy for toy in loads if toy] == [tile.toy for tile in view.rack]
    figures = {each.look.key for each in places(game, Actor) if not each.key.is_hero}
    assert figures == {person.figure for person in game.scene.people}
    assert game.has(("confetti", 0)) is game.has("sun") is won and game.has("moon") is not won


@pytest.mark.parametrize("calm", [False, True])
def test_the_thief_sulks_in_a_net_until_he_is_given_a_toy(game, calm):
    stage_ending(game, True, 25, 5, 1)
    game.app.kit.calm = calm
    present = SavedToy("teddy-bear")
    game.wait(3)
    thief = game.piece("thief")
    assert game.has("net") and "sulking" in thief.place.look.key
    assert not thief.box.contains(game.piece(present).position)
    game.wait(10)
    assert not game.has("net") and "beaming" in thief.place.look.key
    assert thief.box.contains(game.piece(present).position)


def test_the_thief_rides_to_the_moon_and_the_heroes_rally_but_never_cheer(game):
    stage_ending(game, False, 6, 5, 3)
    moods = []
    game.watch = lambda: moods.extend(each.mood for each in places(game, Actor))
    assert not game.piece("moon").box.overlaps(game.piece("thief").box)
    game.rest()
    assert game.piece("moon").box.contains(game.piece("thief").position)
    assert list(dict.fromkeys(moods)) == [Mood.CAUGHT_OUT, Mood.EAGER]


@pytest.mark.parametrize("way", ["mouse", "finger", "keys", "pad"])
def test_nobody_has_to_wait_to_play_again(game, way):
    finish(game, False)
    assert all(map(game.has, ("rematch", "easier", "watch", "home")))
    before = game.scene
    getattr(game, way).tap("rematch")
    game.until(lambda: game.scene is not before, 0.5)


def test_a_lesson_ends_with_its_own_words_and_leads_on_or_home(game):
    finish(game, True)
    game.top.end_a_lesson(tuple)
    game.top.refresh()
    ways = [each.key for each in places(game) if each.grip and each.grip.acts]
    assert ways == ["language", "home", "play"]
    said = game.stage.words.paragraph(game.top.title, game.stage.words("lesson.finished"))
    assert game.piece("title").place.look.text == said


@BOTH
def test_the_table_comes_to_rest_but_not_before_the_play_is_over(game, won):
    stage_ending(game, won, 22, 5, 3)
    game.until(lambda: not game.stack.busy, 15)
    last = [(each.look, each.box) for each in places(game)]
    game.wait(10)
    assert not game.stack.busy and last == [(each.look, each.box) for each in places(game)]


@BOTH
def test_with_calm_motion_nothing_travels(game, won):
    game.app.kit.calm = True
    stage_ending(game, won, 22, 5, 3)
    seen = set()
    game.watch = lambda: seen.add(
        tuple(each.position for each in game.top.table.pieces.placed.values())
    )
    game.wait(13)
    assert len(seen) == 2


@pytest.mark.parametrize("count", range(28))
def test_the_stand_has_a_spot_for_every_toy(count):
    stand = Stand.holding(count, (0, 0), 700)
    assert len(stand.spots) == count and all(step.width <= 700.01 for step in stand.steps)
    assert not any(first.overlaps(second) for first, second in combinations(stand.spots, 2))


@BOTH
@pytest.mark.parametrize("size", [(1024, 600), (600, 1024)], ids=str)
def test_the_smallest_and_largest_casts_fit_the_stage(launch, size, won):
    game = launch(size=size)
    for numbers in ((0, 3, 1), (27, 5, 3)):
        stage_ending(game, won, *numbers)
        game.rest()
        assert not list(faults(game, set()))
        stage = game.piece("beam").box.inset(50, -2000)
        for each in (*places(game, Actor), *places(game, SavedToy)):
            assert each.box.kept_inside(stage) == each.box, each.key


@pytest.mark.parametrize("size", [(3840, 2160), (2160, 3840)], ids=str)
def test_no_picture_is_scaled_up_at_4k(launch, monkeypatch, size):
    game, enlarged, fitted = launch(size=size), set(), Art._source  # noqa: SLF001

    def source(art, key, size, fit):
        found = fitted(art, key, size, fit)
        if (min if fit == "inside" else max)(size[0] / found.width, size[1] / found.height) > 1.01:
            enlarged.add(key)
        return found

    for won in (True, False):
        stage_ending(game, won, 3, 3, 3)
        with monkeypatch.context() as patch:
            patch.setattr(Art, "_source", source)
            for _ in range(2):
                game.top.table.items()
                game.rest()
    # The table under the theatre is every scene's, and its wood is baked only for a wide screen.
    assert enlarged <= {"materials/daylight", "materials/wood"}
