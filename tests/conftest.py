import os

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

from pathlib import Path

import pygame
import pytest
from hypothesis import settings

from game import paths
from game.games import GAMES
from game.table.drawing.cache import SurfaceCache
from scripts.driver import Driver
from tests import pebbles

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    """The package's test goes first, and the other slow ones to another worker's share.

    Then the run does not end with one worker alone.
    """
    slow = [item for item in items if item.get_closest_marker("slow")]
    slow.sort(key=lambda item: not item.name.startswith("test_the_package_plays"))
    quick, third = [item for item in items if item not in slow], len(items) // 3
    items[:] = [*slow[:1], *quick[:third], *slow[1:], *quick[third:]]


@pytest.fixture(scope="session", autouse=True)
def art_decoded_once():
    """Each launch would decode the same shipped pictures again."""
    decoded, load, art = SurfaceCache(400 << 20), pygame.image.load, paths.assets() / "art"

    def remembering(file):
        if isinstance(file, Path) and file.is_relative_to(art):
            return decoded.get(file, lambda: load(file)).copy()
        return load(file)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(pygame.image, "load", remembering)
        yield


@pytest.fixture(scope="session", autouse=True)
def large_blocks_kept():
    """Handing each picture's memory back to the system costs the tests a tenth of their time."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("game.app.return_large_blocks", lambda: None)
        yield


@pytest.fixture
def launch(tmp_path):
    """Starts the whole game on a dummy screen. Starting it again closes the last one."""
    running = []

    def launch(folder="data", **options):
        while running:
            running.pop().close()
        running.append(Driver(tmp_path / folder, **options))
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
