"""Kill the running game at random moments, and check that no move and no photo is ever lost.

    python scripts/power_cuts.py [--cuts 200]

Each start opens the shelf and resumes from it, in a process that reports every move it makes.
"""

import argparse
import multiprocessing
import os
import sys
import tempfile
import time
from multiprocessing.connection import Connection
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
os.environ.update(SDL_VIDEODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

from game.core.options import Given
from game.games import GAMES
from game.host.albums import finds_of, gather
from game.storage import library
from game.storage.family import Family
from game.storage.settings import Settings, read_settings
from scripts.driver import Driver
from scripts.matches import NIGHT, PURRFECT, Live, load_match, new_match

PLAYERS = ("Ann", "Bo")
# Short matches end often, which is when albums are written.
_SHORT: dict[str, Given] = {PURRFECT: {"target": 1}, NIGHT: {"short": True}}


def play_until_killed(folder: Path, seed: int, report: Connection) -> None:
    game, random = Driver(folder, (320, 200)), Random(seed)
    waiting = [
        key for key in game.top.table.pieces.placed if isinstance(key, tuple) and key[0] == "match"
    ]
    if waiting:
        game.mouse.tap(waiting[0])
    while True:
        if not hasattr(game.scene, "match") or game.scene.match.over:
            name = random.choice(list(GAMES))
            game.start(new_match(name, PLAYERS, random.randrange(10**6), **_SHORT[name]))
        scene = game.scene
        scene.play(random.choice(scene.match.legal()))
        game.stage.change(night_level=scene.match.moves % 4)
        report.send((scene.host.journal, scene.match.moves))
        game.frame()


def cut_the_power(folder: Path, cuts: int) -> int:
    """Returns how many moves were made in all."""
    random, context = Random(1), multiprocessing.get_context("spawn")
    made: dict[Path, int] = {}
    for cut in range(cuts):
        reports, report = context.Pipe(duplex=False)
        process = context.Process(target=play_until_killed, args=(folder, cut, report))
        process.start()
        report.close()
        journal, moves = reports.recv()  # fails if the game does not start
        assert moves > made.get(journal, 0), f"{journal.name} was resumed too early"
        time.sleep(random.uniform(0, 0.15))
        process.kill()
        process.join()
        try:
            while True:
                made[journal] = moves
                journal, moves = reports.recv()
        except (EOFError, OSError):
            reports.close()
        assert load_match(journal).moves >= moves, f"{journal.name} lost a move"
        read_settings(folder / "settings.toml", GAMES)
    journals = (entry.path for entry in library.entries(folder / "matches"))
    _check_the_albums(folder, [match for match in map(load_match, journals) if match.over])
    return sum(made.values())


def _check_the_albums(folder: Path, ended: list[Live]) -> None:
    family = Family(folder / "family")
    gather(family, GAMES, folder / "matches", Settings())
    assert not family.damage and [member.name for member in family.members] == list(PLAYERS)
    for seat, member in enumerate(family.members):
        album = family.album(member)
        assert min(album.matches, library.FINISHED_KEPT) <= len(ended) <= album.matches
        for match in ended:
            assert set(finds_of(match, seat)) <= set(album.of(match.game.name).values())


def main() -> None:
    parser = argparse.ArgumentParser(description="Kill the game again and again.")
    parser.add_argument("--cuts", type=int, default=200)
    cuts = parser.parse_args().cuts
    with tempfile.TemporaryDirectory() as folder:
        moves = cut_the_power(Path(folder), cuts)
    print(f"{cuts} kills, {moves} moves, none lost")


if __name__ == "__main__":
    main()
