import os

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

import pytest
from hypothesis import settings

from game.games import GAMES
from scripts.driver import Driver
from tests import pebbles

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture
def launch(tmp_path):
    """Starts the whole game on a dummy screen. Starting it again closes the last one."""
    running = []

    def launch(**options):
        while running:
            running.pop().close()
        running.append(Driver(tmp_path / "data", **options))
        return running[-1]

    yield launch
    while running:
        running.pop().close()


@pytest.fixture
def game(launch):
    return launch()


@pytest.fixture
def third_game(monkeypatch):
    """All that it takes to add a game."""
    monkeypatch.setitem(GAMES, pebbles.GAME.name, pebbles.GAME.listed())
