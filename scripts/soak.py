"""Run the real kiosk under a monkey, and watch memory, file handles and disk use. Linux only.

python scripts/soak.py [--matches 1000] [--inputs 1000000]     on a fast clock
xvfb-run python scripts/soak.py --real-minutes 30              in real time, in a window
"""

import argparse
import os
import statistics
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from typing import NamedTuple

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")

from game.core.rules import Setup, View
from game.games import GAMES
from game.shell.directors.kiosk import Kiosk
from game.shell.playing.match_scene import MatchScene
from game.storage.kiosk_config import KioskConfig
from scripts.driver import Driver
from scripts.monkey import Monkey

_CONFIG = KioskConfig(tuple(GAMES), idle_seconds=4, countdown_seconds=2)
_MOST_GROWTH = 0.05
_STUCK_AFTER_SECONDS = 10


class Sample(NamedTuple):
    megabytes: float
    handles: int
    disk_bytes: int


def sample(folder: Path) -> Sample:
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    disk = sum(file.stat().st_size for file in folder.rglob("*") if file.is_file())
    return Sample(pages * os.sysconf("SC_PAGE_SIZE") / 1e6, len(os.listdir("/proc/self/fd")), disk)


class Soak:
    def __init__(self, folder: Path, seed: int, real_time: bool) -> None:
        self._random = Random(seed)
        self.game = Driver(
            folder,
            (1280, 720) if real_time else (480, 270),
            lambda stage: Kiosk(stage, _CONFIG, random=Random(seed)),
            mute=False,
            names="plain",
            paints_in_background=real_time,
        )
        self.monkey = Monkey(self.game, self._random, resizes=0.0005)
        self.matches = self.finished = self.moves = 0
        self._scene: MatchScene[Setup, View] | None = None
        self._real_time = real_time
        self.game.watch = self._after_frame

    def visit(self) -> None:
        """Someone mashes for a while and walks off; the kiosk must find its own way back."""
        for _ in range(self._random.randint(50, 1200)):
            self.monkey.act()
        for _ in range(10 * _STUCK_AFTER_SECONDS):
            self.game.frame(0.1)
        kiosk = self.game.stage.go
        if not (isinstance(kiosk, Kiosk) and kiosk.demo) or self.game.stage.wants_to_quit:
            sys.exit(f"Stuck at {type(self.game.top).__name__}.")

    def _after_frame(self) -> None:
        self.game.app.draw()
        scene = self.game.scene
        if isinstance(scene, MatchScene) and scene is not self._scene:
            if self._scene:
                self.finished += self._scene.match.over
                self.moves += self._scene.match.moves
            self._scene, self.matches = scene, self.matches + 1
        if self._real_time:
            time.sleep(0.1 - time.monotonic() % 0.1)


def main() -> None:
    parser = argparse.ArgumentParser(description="Soak the kiosk. Any exception ends the run.")
    parser.add_argument("--matches", type=int, default=1000)
    parser.add_argument("--inputs", type=int, default=1_000_000)
    parser.add_argument("--real-minutes", type=float, default=0)
    parser.add_argument("--seed", type=int, default=1)
    wanted = parser.parse_args()
    if not wanted.real_minutes:
        os.environ["SDL_VIDEODRIVER"] = "dummy"
    with tempfile.TemporaryDirectory() as scratch:
        soak, began = Soak(Path(scratch), wanted.seed, wanted.real_minutes > 0), time.monotonic()
        tenths: list[list[Sample]] = [[] for _ in range(10)]
        done = 0.0
        while done < 1:
            soak.visit()
            tenths[int(done * 10)].append(sample(Path(scratch)))
            minutes = (time.monotonic() - began) / 60
            counted = min(soak.matches / wanted.matches, soak.monkey.inputs / wanted.inputs)
            done = minutes / wanted.real_minutes if wanted.real_minutes else counted
        soak.game.close()
    print(f"{soak.matches} matches ({soak.finished} finished), {soak.moves} moves,", end=" ")
    print(f"{soak.monkey.inputs} inputs, {minutes:.1f} minutes")
    levels = [
        Sample(*map(statistics.median_high, zip(*tenth, strict=True))) for tenth in tenths if tenth
    ]
    print(
        "\n".join(
            f"{each.megabytes:.1f} MB, {each.handles} handles, {each.disk_bytes} bytes"
            for each in levels
        )
    )
    first, last = levels[0], levels[-1]
    grew = last.megabytes > first.megabytes * (1 + _MOST_GROWTH)
    if grew or last.handles > first.handles + 1 or last.disk_bytes > first.disk_bytes + 100:
        sys.exit("Memory, file handles or disk use grew.")


if __name__ == "__main__":
    main()
