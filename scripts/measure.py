"""The figures of docs/performance.md that `bench` does not give. Each is a ratio in one run.

python scripts/measure.py rules          needs: pip install rlcard catanatron
python scripts/measure.py files
xvfb-run python scripts/measure.py idle
xvfb-run -s "-screen 0 1920x1080x24 -noreset" python scripts/measure.py start [PROGRAM...]
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from PIL import ImageGrab

from game import Match
from game.games import GAMES
from game.host.albums import keep_match
from game.paths import UserFolders
from game.storage.family import FRAMES, Family
from game.storage.library import FINISHED_KEPT
from scripts.matches import NIGHT, PURRFECT, finished, new_match

_BARE_PROGRAM = """
import os, time
os.environ["SDL_FRAMEBUFFER_ACCELERATION"] = "0"
import pygame
pygame.init()
pygame.display.set_mode((1920, 1080)).fill("white")
while True:
    pygame.event.get(); pygame.display.flip(); time.sleep(0.02)
"""
_CHOICE = Random(1).choice


def _ours(game: str) -> Callable[[int], int]:
    def play(seed: int) -> int:
        match = Match.new(game, 3, seed)
        while not match.over:
            match.play(_CHOICE(match.legal()))
        return match.moves

    return play


def _uno(seed: int) -> int:
    from rlcard.games.uno.game import UnoGame

    game, decisions = UnoGame(), 0
    game.init_game()
    while not game.is_over():
        game.step(_CHOICE(game.get_legal_actions()))
        decisions += 1
    return decisions


def _catan(seed: int) -> int:
    from catanatron import Color, Game, RandomPlayer

    game = Game([RandomPlayer(colour) for colour in list(Color)[:3]], seed=seed + 1)
    game.play()
    return len(game.state.actions)


def rules() -> None:
    players = {**{game: _ours(game) for game in GAMES}, "RLCard UNO": _uno, "Catanatron": _catan}
    rates: dict[str, list[float]] = {name: [] for name in players}
    for turn in range(7):
        for name, play in players.items():
            began, decisions, seed = time.perf_counter(), 0, turn * 10_000
            while time.perf_counter() - began < 0.7:
                decisions, seed = decisions + play(seed), seed + 1
            rates[name].append(decisions / (time.perf_counter() - began))
    medians = {name: statistics.median(each) for name, each in rates.items()}
    for name, rate in medians.items():
        uno, catan = rate / medians["RLCard UNO"], rate / medians["Catanatron"]
        print(f"{name:14}{rate:9,.0f} decisions/s  {uno:.2f} x UNO  {catan:.2f} x Catanatron")


def _milliseconds(work: Callable[[], object]) -> float:
    times = []
    for _ in range(15):
        began = time.perf_counter()
        work()
        times.append(1000 * (time.perf_counter() - began))
    return statistics.median(times)


def files() -> None:
    usual, long = new_match(PURRFECT, 3, 1), new_match(PURRFECT, 3, 1, target=100)
    while not usual.over:
        usual.play(_CHOICE(usual.legal()))
    while not long.over and long.moves < 10 * usual.moves:
        # A Snapshot only now and then keeps the game going.
        long.play(long.legal()[0 if long.view(None).round % 25 == 0 else -1])
    with tempfile.TemporaryDirectory() as folder:
        for match in (usual, long):
            path = Path(folder, "match.jsonl")
            match.save(path)
            load = _milliseconds(partial(Match.load, path))
            seek = _milliseconds(partial(match.at, match.moves))
            print(f"{match.moves} moves: load {load:.1f} ms, seek {seek:.2f} ms")


def _launch(command: list[str]) -> subprocess.Popen[bytes]:
    return subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)


def idle() -> None:
    def cpu_seconds(process: subprocess.Popen[bytes]) -> float:
        fields = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    for game, seats in ((PURRFECT, "2"), (PURRFECT, "5"), (NIGHT, "3")):
        with tempfile.TemporaryDirectory() as folder:
            flags = ["--seats", seats, "--size", "1920x1080", "--data-dir", folder]
            with _launch([sys.executable, "-m", "game", "play", game, *flags]) as process:
                for state, after in (("waiting", 15), ("asleep", 105)):
                    time.sleep(after)
                    before = cpu_seconds(process)
                    time.sleep(30)
                    share = (cpu_seconds(process) - before) / 30
                    print(f"{game}, {seats} seats, {state}: {share:.2%} of a core")
                process.terminate()


def start(programs: list[str]) -> None:
    """Until the wall is on the screen; the shelf takes input from that frame on."""
    with tempfile.TemporaryDirectory() as folder:
        _fill_for_a_large_family(Path(folder))
        _time_the_starts(programs, folder)


def _fill_for_a_large_family(folder: Path) -> None:
    """Ten players with pictures on the wall, 1,000 matches, and the 100 journals that are kept."""
    folders = UserFolders(folder)
    family, names = Family(folders.family), [f"Player {number}" for number in range(10)]
    for seed in range(1000):
        seats = [names[(seed + seat) % len(names)] for seat in range(3)]
        match = finished((PURRFECT, NIGHT)[seed % 2], seats, seed)
        journal = folders.matches / f"{seed}.jsonl" if seed < FINISHED_KEPT else None
        if journal:
            match.save(journal)
        keep_match(family, match, journal)
    for frame, member in zip(range(FRAMES), family.members, strict=False):
        family.hang(member, frame, PURRFECT, next(iter(family.album(member).of(PURRFECT))))


def _time_the_starts(programs: list[str], large_family: str) -> None:
    def is_lit() -> bool:
        return ImageGrab.grab((40, 800, 41, 801), xdisplay=os.environ["DISPLAY"]).tobytes()[0] > 70

    ours = {"from source": [sys.executable, "-m", "game"], **{each: [each] for each in programs}}
    commands = {"bare pygame-ce": [sys.executable, "-c", _BARE_PROGRAM], **ours}
    commands |= {f"{name}, large family": command for name, command in ours.items()}
    times: dict[str, list[float]] = {name: [] for name in commands}
    for _ in range(7):
        for name, command in commands.items():
            with tempfile.TemporaryDirectory() as folder:
                data = large_family if name.endswith("large family") else folder
                began = time.perf_counter()
                with _launch([*command, "--size", "1920x1080", "--data-dir", data]) as process:
                    while not is_lit():
                        time.sleep(0.01)
                    times[name].append(time.perf_counter() - began)
                    process.kill()
                while is_lit():
                    time.sleep(0.05)
    bare = statistics.median(times["bare pygame-ce"])
    for name, each in times.items():
        print(
            f"{name}: {statistics.median(each):.2f} s, {statistics.median(each) / bare:.2f} x bare"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the rules, files, idling or the start.")
    parser.add_argument("what", choices=("rules", "files", "idle", "start"))
    parser.add_argument("programs", nargs="*", help="for start: installed or packaged programs")
    arguments = parser.parse_args()
    measures: dict[str, Callable[[], None]] = {
        "rules": rules,
        "files": files,
        "idle": idle,
        "start": partial(start, arguments.programs),
    }
    measures[arguments.what]()


if __name__ == "__main__":
    main()
