from datetime import datetime
from random import Random

import pytest

from game.games import GAMES
from game.shell.directors.kiosk import Kiosk
from game.storage.kiosk_file import KioskFile


@pytest.fixture
def museum(launch, tmp_path):
    """A kiosk on a Monday at noon. Its clock is `game.now`, and its file is `game.file`."""

    def museum(text="", size=(480, 270)):
        file, running = tmp_path / "kiosk.toml", []
        file.write_text(f'pin = "0451"\n{text}')

        def now():
            return running[0].now if running else datetime(2026, 1, 5, 12)

        game = launch(
            size=size,
            names="plain",
            routes=lambda stage: Kiosk(stage, KioskFile(file, GAMES), now, Random(1)),
        )
        game.now, game.file = now(), file
        running.append(game)
        return game

    return museum
