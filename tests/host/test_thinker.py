"""The hard bot's process hangs."""

import multiprocessing
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from game.host import thinker
from game.host.host import Host
from scripts.matches import PURRFECT, new_match
from scripts.smoke import expect

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it stops a process by a signal")


def hang_the_worker(asked):
    before = set(multiprocessing.active_children())
    match = new_match(PURRFECT, ["bot:hard"] * 2, 4)
    asked.ask(match.game.bots, Host(match).situation()).result(60)
    (worker,) = set(multiprocessing.active_children()) - before
    os.kill(worker.pid, signal.SIGSTOP)
    return worker.pid


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
    except OSError:
        return False


def test_when_the_hard_bot_hangs_a_move_comes_anyway_and_its_process_is_ended(game, monkeypatch):
    worker = hang_the_worker(game.stage.thinker)
    monkeypatch.setattr(thinker, "PATIENCE_SECONDS", 0.5)
    match = game.start(new_match(PURRFECT, ["bot:hard", "Ann"], 1)).match
    expect(lambda: game.wait(0.5) or match.moves, "the bot's move")
    assert not is_running(worker)


def test_closing_the_window_ends_a_process_that_hangs_in_mid_thought(launch):
    game = launch()
    worker = hang_the_worker(game.stage.thinker)
    game.start(new_match(PURRFECT, ["bot:hard", "Ann"], 1))
    game.wait(1)
    launch()
    assert not is_running(worker)


def test_a_hung_process_ends_even_with_a_game_that_is_killed():
    code = "from tests.host.test_thinker import *; asked = thinker.Thinker(); "
    code += "print(hang_the_worker(asked), flush=True); input()"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(
        [sys.executable, "-c", code], cwd=Path(__file__).parents[2], **pipes
    ) as game:
        worker = int(game.stdout.readline())
        game.kill()
    try:
        expect(lambda: not is_running(worker), "the process to end", 10)
    finally:
        if is_running(worker):
            os.kill(worker, signal.SIGKILL)
