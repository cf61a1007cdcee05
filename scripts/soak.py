"""Run the real kiosk through five days of visitors, and watch its doors, its counts, its memory,
its file handles and its disk use. Linux only.

python scripts/soak.py [--visitors 1000]                      on a fast clock
xvfb-run python scripts/soak.py --visitors 20 --real-time     in a window
"""

import argparse
import csv
import os
import statistics
import sys
import tempfile
import time
from concurrent.futures import wait
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random
from typing import NamedTuple
from zoneinfo import ZoneInfo

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")

from game.core.rules import Setup, View
from game.games import GAMES
from game.shell.comforts import Comfort
from game.shell.directors.kiosk import Kiosk
from game.shell.playing.match_scene import MatchScene
from game.shell.visitors.closed import Closed
from game.shell.visitors.still_there import StillThere
from game.storage.kiosk_file import KioskFile
from game.table.drawing.painter import Need
from game.table.drawing.right_of_way import FRAME_UNDER_WAY
from scripts.driver import Driver
from scripts.soak_visitors import FRAME, Visitors

_FILE = """idle-seconds = 8
countdown-seconds = 4
volume = "{volume}%"
[hours]
every-day = "10am - 5pm"
saturday = "10:00-03:00"
2026-10-26 = "closed"
"""
_PLACE = ZoneInfo("Europe/London")
# From Friday to Tuesday, in universal time. Summer time ends during Saturday's late night.
_OPEN = [
    (datetime(2026, 10, day, hour, tzinfo=UTC), timedelta(hours=lasts))
    for day, hour, lasts in ((23, 9, 7), (24, 9, 18), (25, 10, 7), (27, 10, 7))
]
_WHILE_CLOSED = timedelta(minutes=10)
# Of the frames on the fast clock, where drawing takes most of the time.
_SHARE_DRAWN = 0.3
_MOST_GROWTH = 0.05
_STUCK_AFTER_SECONDS = 70


class Sample(NamedTuple):
    megabytes: float
    handles: int
    disk_bytes: int


def sample(folder: Path) -> Sample:
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    disk = sum(file.stat().st_size for file in folder.rglob("*") if file.is_file())
    return Sample(pages * os.sysconf("SC_PAGE_SIZE") / 1e6, len(os.listdir("/proc/self/fd")), disk)


class Soak:
    def __init__(self, folder: Path, visitors: int, seed: int, real_time: bool) -> None:
        self._random, self._real_time = Random(seed), real_time
        # The wall clock moves once in each visit, so closing time finds somebody playing.
        self.now, self._gap = _OPEN[0][0], sum((n for _, n in _OPEN), timedelta()) / visitors
        self._file = folder / "kiosk.toml"
        self._file.write_text(_FILE.format(volume=50))
        self.game = Driver(
            folder / "data",
            (1280, 720) if real_time else (480, 270),
            lambda stage: Kiosk(stage, KioskFile(self._file, GAMES), self._local, Random(seed)),
            mute=False,
            names="plain",
            paints_in_background=True,
        )
        assert isinstance(self.game.stage.go, Kiosk)
        self._kiosk, self.visitors = self.game.stage.go, Visitors(self.game, self._random)
        self.came = self.stayed = self.begun = self.finished = self.closings = 0
        self._scene: MatchScene[Setup, View] | None = None
        self._has_ended = False
        self.game.watch = self._after_frame

    @property
    def is_over(self) -> bool:
        return self.now >= _OPEN[-1][0] + _OPEN[-1][1]

    @property
    def should_be_open(self) -> bool:
        return any(opens <= self.now < opens + lasts for opens, lasts in _OPEN)

    def visit(self) -> None:
        """Someone plays or mashes, and walks off; the kiosk must find its own way back."""
        game, before = self.game, self.finished
        if self._random.random() < 0.1:
            self._file.write_text(_FILE.format(volume=self._random.choice((30, 80, "loud"))))
        self.visitors.come(self._let_time_pass)
        self.came, self.stayed = self.came + 1, self.stayed + (self.finished > before)
        next_waits = self.should_be_open and self._random.random() < 0.3
        game.until(
            lambda: self._is_at_rest or (next_waits and isinstance(game.top, StillThere)),
            _STUCK_AFTER_SECONDS,
            FRAME,
        )
        if self._is_at_rest:
            self._check(not any(map(game.stage.has_comfort, Comfort)), "a comfort was kept")
            self._wait_for_the_next()

    def counted(self) -> tuple[int, int]:
        """The games begun and finished, by the kiosk's own CSV."""
        with self.game.stage.folders.plays_csv.open(encoding="utf-8-sig") as file:
            rows = list(csv.DictReader(file))
        return sum(int(row["begun"]) for row in rows), sum(int(row["finished"]) for row in rows)

    @property
    def _is_at_rest(self) -> bool:
        return bool(self._kiosk.demo) or isinstance(self.game.top, Closed)

    def _local(self) -> datetime:
        return self.now.astimezone(_PLACE).replace(tzinfo=None)

    def _let_time_pass(self) -> None:
        self.now += self._gap

    def _wait_for_the_next(self) -> None:
        self.closings += not self.should_be_open
        while not (self.should_be_open or self.is_over):
            self.visitors.mash(2)
            self._check(isinstance(self.game.scene, Closed), "it is open outside its hours")
            self.now += _WHILE_CLOSED
        for _ in range(self._random.randint(2, 150)):
            self.game.frame(FRAME)
        self._check(self.is_over or self._kiosk.demo, "it is closed within its hours")

    def _check(self, holds: object, fault: str) -> None:
        if not holds:
            sys.exit(f"At {self._local()}, {fault}.")

    def _after_frame(self) -> None:
        game = self.game
        if self._real_time or self._random.random() < _SHARE_DRAWN:
            with FRAME_UNDER_WAY:
                game.app.draw()
        self._check(not game.stage.wants_to_quit, "a visitor ended the kiosk")
        if isinstance(game.scene, MatchScene) and game.scene is not self._scene:
            self._scene, self._has_ended, self.begun = game.scene, False, self.begun + 1
        if self._scene and self._scene.match.over and not self._has_ended:
            self._has_ended, self.finished = True, self.finished + 1
        if self._real_time:
            time.sleep(FRAME - time.monotonic() % FRAME)
        elif not game.stack.ready:
            # Or the fast clock would leave the painter far behind.
            wait([game.app.kit.sprites.painter.order(tuple, Need.SOON)], FRAME)


def main() -> None:
    parser = argparse.ArgumentParser(description="Soak the kiosk. Any exception ends the run.")
    parser.add_argument("--visitors", type=int, default=1000)
    parser.add_argument("--real-time", action="store_true")
    parser.add_argument("--seed", type=int, default=1)
    wanted = parser.parse_args()
    if not wanted.real_time:
        os.environ["SDL_VIDEODRIVER"] = "dummy"
    with tempfile.TemporaryDirectory() as scratch:
        soak = Soak(Path(scratch), wanted.visitors, wanted.seed, wanted.real_time)
        began, samples = time.monotonic(), []
        while not soak.is_over:
            soak.visit()
            samples.append(sample(Path(scratch, "data")))
            if soak.came % 50 == 0:
                print(f"{soak.came} visitors so far", file=sys.stderr)
        counted = soak.counted()
        soak.game.close()
    print(f"{soak.came} visitors, of whom {soak.stayed} finished a game; {soak.closings} closings")
    print(f"{soak.begun} games begun and {soak.finished} finished; the CSV has {counted}")
    print(f"{soak.visitors.monkey.inputs} mashed inputs, {(time.monotonic() - began) / 60:.1f} min")
    tenth = max(1, len(samples) // 10)
    levels = [
        Sample(*map(statistics.median_high, zip(*samples[start : start + tenth], strict=True)))
        for start in range(0, len(samples) - tenth + 1, tenth)
    ]
    for each in levels:
        print(f"{each.megabytes:.1f} MB, {each.handles} handles, {each.disk_bytes} bytes")
    first, last = levels[0], levels[-1]
    faults = {
        "Fewer than a third of the visitors finished.": 3 * soak.stayed < soak.came,
        "The counts are wrong.": counted != (soak.begun, soak.finished),
        "Memory grew.": last.megabytes > first.megabytes * (1 + _MOST_GROWTH),
        "File handles grew.": last.handles > first.handles + 1,
        "More than the counts was written.": last.disk_bytes > 2000 + 20 * soak.finished,
    }
    sys.exit(" ".join(fault for fault, found in faults.items() if found) or None)


if __name__ == "__main__":
    main()
