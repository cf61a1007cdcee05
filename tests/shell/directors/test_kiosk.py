import socket
from datetime import datetime
from random import Random

import pygame
import pytest

from game.cli.kiosk import Heartbeat
from game.games import GAMES
from game.games.purrfect.content.little import is_little
from game.shell.directors.kiosk import Kiosk
from game.shell.people import Portrait
from game.shell.show.plaything import Plaything
from game.shell.staff.long_hold import HOLD_SECONDS
from game.shell.staff.page import StaffPage
from game.shell.staff.pin_pad import PinPad
from game.shell.visitors.closed import Closed
from game.shell.visitors.still_there import StillThere
from game.shell.visitors.welcome import Welcome
from game.storage.kiosk_config import KioskConfig
from game.storage.opening_hours import Period
from scripts.driver import post
from scripts.matches import NIGHT, PURRFECT
from scripts.monkey import Monkey


@pytest.fixture
def kiosk(launch):
    def kiosk(now=lambda: datetime(2026, 1, 5, 12), size=(960, 540), **config):
        return launch(
            size=size,
            names="plain",
            routes=lambda stage: Kiosk(stage, KioskConfig(tuple(GAMES), **config), now, Random(1)),
        )

    return kiosk


def begin(game, name, people=1):
    game.finger.click((100, 900))
    game.until(lambda: isinstance(game.top, Welcome), 3)
    for key in (("box", name), ("people", people)):
        game.wait(2)
        game.finger.tap(key)
    game.rest()
    return game.scene


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        (pygame.KEYDOWN, {"key": pygame.K_RETURN}),
        (pygame.KEYDOWN, {"key": pygame.K_F11}),
        (pygame.KEYDOWN, {"key": pygame.K_SCROLLLOCK}),
        (pygame.MOUSEBUTTONDOWN, {"pos": (300, 200), "button": 1}),
        (pygame.MOUSEBUTTONDOWN, {"pos": (300, 200), "button": 7}),
        (pygame.FINGERDOWN, {"finger_id": 0, "x": 0.3, "y": 0.4}),
        (pygame.JOYBUTTONDOWN, {"instance_id": 1, "button": 13}),
        (pygame.CONTROLLERBUTTONDOWN, {"instance_id": 1, "button": 0}),
    ],
    ids=str,
)
def test_any_input_wakes_the_demo_and_chooses_nothing(kiosk, kind, fields):
    game = kiosk()
    post(kind, **fields)
    game.frame()
    post(kind + 1, **fields)
    game.wait(1)
    assert isinstance(game.top, Plaything)
    game.wait(4)
    assert isinstance(game.top, Welcome)


def test_a_finger_that_drums_on_where_a_box_will_stand_chooses_nothing(kiosk):
    game = kiosk()
    for _ in range(30):
        game.finger.click((600, 400))
        game.wait(0.5)
    assert isinstance(game.top, Welcome) and game.piece(("box", PURRFECT)).box.contains((600, 400))
    assert game.piece("cat").position == (600, 400)


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("size", [(960, 540), (540, 960)])
def test_two_more_touches_begin_a_short_game_that_teaches_and_leaves_only_a_count(
    kiosk, name, size
):
    game = kiosk(size=size)
    scene = begin(game, name)
    setup = scene.host.match.setup
    assert is_little(setup.deck) if name == PURRFECT else setup.short
    game.until(lambda: game.stage.words.has(f"lesson.{scene.presenter.asking().key}"), 12)
    assert game.stage.words(f"lesson.{scene.presenter.asking().key}") in scene.prompt().text
    game.play_to_the_results(game.finger, lambda match: match.legal()[0])
    files = {file.name for file in game.stage.folders.data.rglob("*")}
    assert files == {"plays", "2026-01.json", "plays.csv"}
    _, row = game.stage.folders.plays_csv.read_text().splitlines()
    assert row.startswith(f"2026-01-05,{name},1,1,")


@pytest.mark.parametrize("name", GAMES)
def test_a_newcomer_takes_over_a_bots_seat(kiosk, name):
    game = kiosk()
    scene = begin(game, name)
    game.finger.tap(Portrait(1))
    game.rest()
    game.finger.tap("take-seat")
    assert scene.host.people == [0, 1]


def test_an_abandoned_game_asks_counts_down_and_returns_to_the_demo(kiosk):
    game = kiosk(idle_seconds=20, countdown_seconds=5)
    scene = begin(game, NIGHT)
    game.until(lambda: isinstance(game.top, StillThere), 21)
    game.finger.click(scene.presenter.town.one("button").centre)
    game.wait(10)
    assert game.top is scene and scene.match.moves == 0
    game.until(lambda: game.stage.go.demo, 16)


@pytest.mark.parametrize(("name", "seed"), [(PURRFECT, 1), (NIGHT, 2)])
def test_mashing_reaches_no_settings_and_no_exit_and_breaks_nothing(kiosk, name, seed):
    game, seen = kiosk(size=(480, 270), idle_seconds=5, countdown_seconds=2), set()
    monkey = Monkey(game, Random(seed))
    game.watch = lambda: seen.add(type(getattr(game.top, "presenter", game.top)).__name__)
    begin(game, name)  # left to its luck, the monkey may never open one of the boxes
    wanted = {"Welcome", "PauseSheet", "RulebookSheet"}
    while monkey.inputs < (6000 if wanted <= seen else 30_000):
        monkey.act()
        game.app.draw()
    assert wanted <= seen
    assert not seen & {"StaffPage", "SettingsSheet", "PreferencesSheet"}
    assert not game.stage.wants_to_quit


def test_a_monkey_breaks_nothing_at_home_either(launch):
    game, seen = launch(size=(480, 270)), set()
    monkey = Monkey(game, Random(3))
    game.watch = lambda: seen.add(type(game.top).__name__)
    while monkey.inputs < 9000:
        monkey.act()
        game.app.draw()
    assert len(seen) > 8


@pytest.mark.parametrize("pin", [None, "2468"])
def test_an_adult_leaves_the_kiosk_with_only_a_touch_screen(kiosk, pin):
    game = kiosk(pin=pin)

    def hold_the_corner_and_enter(right):
        game.finger.press((1880, 40))
        game.wait(HOLD_SECONDS + 0.2)
        game.finger.release((1880, 40))
        assert isinstance(game.top, PinPad)
        names = [game.stage.words(f"digit.{digit}") for digit in range(10)]
        digits = pin or [
            str(names.index(word)) for word in game.top.title.replace(",", "").split()[2:]
        ]
        for digit in digits:
            game.finger.tap(digit if right else str((int(digit) + 1) % 10))
        game.rest()

    hold_the_corner_and_enter(right=False)
    assert isinstance(game.top, Welcome)
    hold_the_corner_and_enter(right=True)
    assert isinstance(game.top, StaffPage)
    for _ in range(2):
        assert not game.stage.wants_to_quit
        game.finger.tap("exit")
        game.rest()
    assert game.stage.wants_to_quit


def test_a_request_to_close_the_window_is_ignored(kiosk):
    game = kiosk()
    post(pygame.QUIT)
    game.frame()
    assert not game.stage.wants_to_quit


def test_outside_opening_hours_a_dim_sign_wanders_until_it_opens(kiosk):
    clock = [datetime(2026, 1, 5, 8)]
    game = kiosk(lambda: clock[0], hours=((Period(570, 1020),),) * 7)
    game.finger.click((900, 500))
    assert isinstance(game.top, Closed) and "Monday at 09:30" in game.top.text
    first = pygame.image.tobytes(game.picture(), "RGB")
    assert max(pygame.transform.average_color(game.picture())[:3]) < 60
    game.wait(25)
    assert pygame.image.tobytes(game.picture(), "RGB") != first
    clock[0] = datetime(2026, 1, 5, 9, 30)
    game.frame()
    assert game.stage.go.demo


def test_a_silent_demo_has_sound_again_once_woken(kiosk):
    game = kiosk(silent_demo=True, volume=0.4)
    assert game.app.kit.sound.master == 0
    game.finger.click((9, 9))
    assert game.app.kit.sound.master == 0.4


def test_after_an_exception_it_logs_and_is_back_in_the_demo(kiosk):
    game = kiosk()
    begin(game, NIGHT).update = lambda seconds: 1 / 0
    game.app.guarded_frame(0.02)
    assert game.stage.go.demo
    game.stack.push(StaffPage(game.stage, game.stage.go))
    assert "ZeroDivisionError" in game.piece(("fact", "Last error")).place.look.lines[0]


@pytest.mark.skipif(not hasattr(socket, "AF_UNIX"), reason="systemd is for Linux")
def test_the_watchdog_hears_a_heartbeat(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.bind("notify")
        Heartbeat("notify")()
        assert systemd.recv(99) == b"READY=1\nWATCHDOG=1"


def test_a_visitors_step_on_the_ladder_is_not_kept(kiosk):
    game = kiosk()
    first = begin(game, NIGHT)
    game.play_to_the_results(game.finger, lambda match: match.legal()[0])
    game.wait(2)
    game.finger.tap("harder" if game.has("harder") else "easier")
    assert game.scene is not first
    assert not game.stage.folders.settings.exists()
