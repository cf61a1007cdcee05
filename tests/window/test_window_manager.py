"""What only a window manager can do to the window: frame it, fill the screen and close it."""

import os
import re
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest

from game import Match
from scripts.smoke import SIZE, expect, virtual_display

HAS_TOOLS = all(map(shutil.which, ("Xvfb", "Xorg", "xrandr", "xdotool", "openbox")))
pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(
        not HAS_TOOLS and "CI" not in os.environ, reason="needs the X programs in .ci/run"
    ),
]


class Desktop:
    def __init__(self, display):
        drivers = {"SDL_VIDEODRIVER": "x11", "SDL_AUDIODRIVER": "dummy"}
        self.environment = os.environ | drivers | {"DISPLAY": display}

    @contextmanager
    def running(self, *command):
        with subprocess.Popen(command, env=self.environment) as process:
            try:
                yield process
            finally:
                process.kill()

    def xdotool(self, *steps):
        command = ["xdotool", *steps]
        return subprocess.run(command, env=self.environment, capture_output=True, text=True).stdout

    def geometry(self):
        said = self.xdotool("getactivewindow", "getwindowgeometry")
        return tuple(map(int, re.findall(r"-?\d+", said.replace("(screen: 0)", ""))[1:]))

    def xrandr(self, *flags):
        return subprocess.check_output(["xrandr", *flags], env=self.environment, text=True)

    def expect_a_window_of(self, size):
        geometry = "Geometry: {}x{}".format(*size)
        expect(lambda: geometry in self.xdotool("getactivewindow", "getwindowgeometry"), geometry)


@pytest.fixture
def desktop():
    with virtual_display() as display:
        desktop = Desktop(display)
        with desktop.running("openbox"):
            expect(lambda: desktop.xdotool("get_num_desktops"), "the window manager")
            yield desktop


def test_leaving_full_screen_gives_the_window_its_size_back(desktop, tmp_path):
    command = sys.executable, "-m", "game", "--size", "1024x600", "--data-dir", tmp_path
    with desktop.running(*command) as game:
        desktop.expect_a_window_of((1024, 600))
        for size in (SIZE, (1024, 600)) * 2:
            desktop.xdotool("sleep", "1", "key", "F11")
            desktop.expect_a_window_of(size)
        desktop.xdotool("sleep", "1", "key", "alt+F4")
        expect(lambda: game.poll() == 0, "the game to quit")


LAPTOP, TELEVISION = (1024, 640), (1280, 720)
XORG = """
Section "Device"
  Identifier "card"
  Driver "dummy"
  VideoRam 64000
EndSection
Section "ServerFlags"
  Option "AutoAddDevices" "false"
EndSection
"""


@pytest.fixture
def two_monitors(tmp_path):
    (tmp_path / "xorg.conf").write_text(XORG)
    files = "-config", tmp_path / "xorg.conf", "-logfile", tmp_path / "xorg.log"
    with virtual_display("Xorg", "-nolisten", "tcp", *files) as display:
        desktop = Desktop(display)
        for output, (width, height), left in (("DUMMY0", LAPTOP, 0), ("DUMMY1", TELEVISION, 1024)):
            timings = (side + more for side in (width, height) for more in (0, 8, 16, 32))
            desktop.xrandr("--newmode", output, "60", *map(str, timings))
            desktop.xrandr("--addmode", output, output)
            desktop.xrandr("--output", output, "--mode", output, "--pos", f"{left}x0")
        with desktop.running("openbox"):
            expect(lambda: desktop.xdotool("get_num_desktops"), "the window manager")
            yield desktop


def test_full_screen_fills_a_second_monitor_and_comes_back_as_it_was_left(two_monitors, tmp_path):
    desktop, modes = two_monitors, two_monitors.xrandr()

    @contextmanager
    def playing():
        with desktop.running(sys.executable, "-m", "game", "--data-dir", tmp_path) as game:
            expect(desktop.geometry, "a window")
            time.sleep(1)
            yield
            desktop.xdotool("sleep", "0.5", "key", "alt+F4")
            expect(lambda: game.poll() == 0, "the game to quit")

    with playing():
        desktop.xdotool("getactivewindow", "windowsize", "700", "400", "windowmove", "1300", "90")
        desktop.expect_a_window_of((700, 400))
        left_at = desktop.geometry()
    with playing():
        assert desktop.geometry() == left_at
        desktop.xdotool("key", "F11")
        desktop.expect_a_window_of(TELEVISION)
        assert desktop.xrandr() == modes
    with playing():
        assert desktop.geometry() == (1024, 0, *TELEVISION)
        desktop.xdotool("key", "F11")
        expect(lambda: desktop.geometry() == left_at, "the window where it was")
    desktop.xrandr("--output", "DUMMY1", "--off")
    with playing():
        assert desktop.geometry()[0] < LAPTOP[0] / 2


def test_bots_wait_while_a_real_window_is_minimised(desktop, tmp_path):
    def moves():
        return sum(
            Match.load(file).moves for file in tmp_path.glob("*/*.jsonl") if file.stat().st_size
        )

    (tmp_path / "settings.toml").write_text("bot-speed = 3\nanimation-speed = 3")
    bots = "play", "purrfect-pick", "--seats", "bot:easy,bot:easy", "--size", "640x360"
    with desktop.running(sys.executable, "-m", "game", *bots, "--data-dir", tmp_path):
        expect(moves, "a move")
        window = desktop.xdotool("getactivewindow").strip()
        desktop.xdotool("windowminimize", "--sync", window, "sleep", "1")
        before = moves()
        time.sleep(3)
        assert moves() == before
        desktop.xdotool("windowactivate", window)
        expect(lambda: moves() > before, "the bots to play on")


def test_a_kiosk_fills_the_screen_with_no_window_manager(tmp_path):
    with virtual_display() as display:
        desktop = Desktop(display)
        with desktop.running(sys.executable, "-m", "game", "kiosk", "--data-dir", tmp_path):
            steps = "search", "--onlyvisible", "--class", ".", "getwindowgeometry", "--shell"
            whole = "X=0\nY=0\nWIDTH={}\nHEIGHT={}".format(*SIZE)
            expect(lambda: whole in desktop.xdotool(*steps), "the whole screen")


def test_a_game_that_starts_full_screen_can_become_a_window(desktop, tmp_path):
    command = sys.executable, "-m", "game", "--size", "800x500", "--fullscreen"
    with desktop.running(*command, "--data-dir", tmp_path):
        desktop.expect_a_window_of(SIZE)
        desktop.xdotool("sleep", "1", "key", "F11")
        desktop.expect_a_window_of((800, 500))
