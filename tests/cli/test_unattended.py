"""A kiosk that cannot go on exits, so that the system starts it again."""

import contextlib
import os
import shutil
import signal
import socket
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from game.app import App
from game.cli import main

UNIT = Path(__file__).parents[2] / "build/linux/paws-and-masks-kiosk.service"
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="systemd is for Linux")


@on_linux
def test_a_kiosk_without_a_display_fails_and_sends_no_heartbeat(tmp_path):
    bare = {"HOME": str(tmp_path), "SDL_AUDIODRIVER": "dummy", "NOTIFY_SOCKET": "notify"}
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM | socket.SOCK_NONBLOCK) as systemd:
        with contextlib.chdir(tmp_path):
            systemd.bind("notify")
        command = sys.executable, "-m", "game", "kiosk"
        bare["PYTHONPATH"] = str(UNIT.parents[2])
        done = subprocess.run(command, env=bare, cwd=tmp_path, capture_output=True, timeout=30)
        assert done.returncode == 1 and b"there is no display" in done.stderr
        with pytest.raises(BlockingIOError):
            systemd.recv(99)


@pytest.mark.skipif(
    not shutil.which("systemd-analyze") and "CI" not in os.environ, reason="needs systemd"
)
def test_systemd_orders_the_unit_after_the_session_and_restarts_it(tmp_path):
    unit = tmp_path / UNIT.name
    unit.write_text(UNIT.read_text().replace("/usr/games/paws-and-masks", "/bin/true"))
    settings = {"XDG_RUNTIME_DIR": str(tmp_path), "SYSTEMD_LOG_LEVEL": "debug"}
    command = "systemd-analyze", "--user", "verify", unit
    dump = subprocess.run(command, env=os.environ | settings, capture_output=True, text=True)
    assert dump.returncode == 0
    assert "After: graphical-session.target" in dump.stdout and "Restart: on-failure" in dump.stdout


@pytest.fixture
def boxes(monkeypatch):
    """The message boxes of a package. It shows them only where nobody reads its errors."""
    boxes = []
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(pygame.display, "message_box", lambda *box: boxes.append(box))
    return boxes


@pytest.mark.parametrize(("command", "shown"), [(["kiosk"], 0), ([], 1)])
def test_a_kiosk_that_gives_up_waits_in_no_message_box(
    boxes, command, shown, tmp_path, monkeypatch
):
    monkeypatch.setattr(sys, "stderr", None)
    monkeypatch.setattr(App, "draw", lambda app: 1 / 0)
    usual = signal.getsignal(signal.SIGTERM)
    assert main([*command, "--size", "320x200", "--mute", "--data-dir", str(tmp_path)]) == 1
    assert len(boxes) == shown and signal.getsignal(signal.SIGTERM) == usual


def test_a_kiosks_bad_file_that_nobody_hears_of_is_logged(boxes, tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "stderr", None)
    assert main(["kiosk", "--config", "none.toml", "--data-dir", str(tmp_path)]) == 1
    assert not boxes and "none.toml" in next(tmp_path.glob("logs/*")).read_text()
