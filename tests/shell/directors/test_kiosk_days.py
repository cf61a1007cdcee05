"""A kiosk through its working day: edits to its file, closing time and the counts."""

from datetime import datetime

from game.shell.visitors.closed import Closed
from game.shell.visitors.still_there import StillThere
from game.shell.visitors.welcome import Welcome
from scripts.matches import NIGHT, PURRFECT, new_match

EDITED = 'games = ["night-sight"]\nvolume = "30%"\nnames = "rulebook"\nreal-masks = true\n'


def is_edited(game):
    game.stage.go.home()
    sound, thief = game.app.kit.sound, game.stage.words.name("thief")
    return (game.has(("box", PURRFECT)), sound.master, thief) == (False, 0.3, "Romeo")


def test_an_edit_during_the_demo_takes_effect_within_seconds(museum):
    game = museum()
    game.file.write_text(EDITED)
    game.wait(4.5)
    assert is_edited(game)


def test_an_edit_during_a_game_waits_for_the_next_family(museum):
    game = museum("idle-seconds = 6")
    scene = game.start(new_match(NIGHT, ["", "bot:easy"], 1))
    game.file.write_text(EDITED)
    game.until(lambda: isinstance(game.top, StillThere), 7)
    assert game.scene is scene and game.app.kit.sound.master == 0.7
    assert scene.presenter.sight.masks == "held"
    game.wait(1)
    game.finger.tap("new-game")
    assert isinstance(game.top, Welcome) and is_edited(game)


def test_at_closing_time_a_game_is_played_out_but_no_other_begins(museum):
    game = museum('[hours]\nevery-day = "9-5"\n"2026-01-06 to 2026-01-19" = "closed"')
    scene = game.start(new_match(NIGHT, ["", "bot:easy"], 1))
    game.now = datetime(2026, 1, 5, 17)
    game.wait(1)
    assert game.top is scene
    game.start(scene.match.rematch())
    assert isinstance(game.top, Closed) and "on 20 January at 09:00" in game.top.text
    game.now = datetime(2026, 1, 20, 16)
    game.frame()
    game.stage.go.home()
    game.now = datetime(2026, 1, 20, 17)
    game.frame()
    assert isinstance(game.top, Closed)


def test_only_visitors_games_are_counted_each_once_and_on_the_day_that_they_began(museum):
    game = museum()
    game.until(lambda: game.has("animal"), frame=0.1)
    path = game.stage.folders.plays_csv
    assert not path.exists()
    game.start(new_match(NIGHT, ["Ann"], 1))
    host = game.start(new_match(PURRFECT, ["Ann", "Bo"], 3, little=True)).host
    game.app.kit.manners.now += 200
    game.now = datetime(2026, 1, 6, 0, 2)
    while not host.match.over:
        host.play(host.match.legal()[0])
    host.when_over()
    assert path.read_text().splitlines() == [
        "date,game,begun,finished,median_seconds",
        "2026-01-05,night-sight,1,0,",
        "2026-01-05,purrfect-pick,1,1,195",
    ]
    assert not any(b"Ann" in file.read_bytes() for file in path.parent.rglob("*.*"))


def test_waiting_for_the_box_to_open_is_not_absence(museum):
    game = museum("idle-seconds = 1")
    game.stage.go.home()
    for key in (("box", NIGHT), ("people", 1)):
        game.wait(0.7)
        game.finger.tap(key)
    game.until(lambda: game.has("pause"), 6)
