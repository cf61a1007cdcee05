"""How much of the time the voice speaks in brisk three-player Purrfect Pick.

    python scripts/talk_share.py [--language CODE] [--say-everything] [--seed N] [--pause SECONDS]

It plays a whole match in real time, with music and effects off, and SDL's disk driver as the
sound device. The first minute is left out.
"""

import argparse
import os
import sys
import tempfile
import time
from pathlib import Path

os.environ["SDL_VIDEODRIVER"] = "dummy"
sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

import numpy as np

from game.host.host import Host
from scripts.driver import FRAME, Driver
from scripts.matches import PURRFECT, new_match

FIRST_MINUTE = 60.0
# A moment counts as speech if any sample in it is not silent, so pauses in a sentence count too.
_MOMENT, _SAMPLES_A_SECOND = 0.1, 44_100 * 2


def play_briskly(game: Driver, seed: int, pause: float = 1.0) -> None:
    """Three people make a medium robot's moves, each `pause` after the table is ready."""
    adviser = Host(new_match(PURRFECT, ["bot:medium"] * 3, seed))
    scene = game.start(new_match(PURRFECT, 3, seed), dealt=True)
    while not adviser.match.over and (command := adviser.bot_move()):
        game.until(lambda: scene.moments.caught_up)
        game.wait(pause)
        game.mouse.play(command)
        adviser.play(command)


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the voice's share of a brisk match.")
    parser.add_argument("--language", default="en")
    parser.add_argument("--say-everything", action="store_true")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--pause", type=float, default=1.0)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        device = Path(folder, "sound.raw")
        os.environ |= {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(device)}
        game = Driver(Path(folder), mute=False, language=arguments.language)
        game.stage.change(music=0.0, effects=0.0, say_everything=arguments.say_everything)

        def keep_to_the_devices_clock() -> None:
            while device.stat().st_size / 2 / _SAMPLES_A_SECOND < game.app.kit.manners.now:
                time.sleep(FRAME / 3)

        game.watch = keep_to_the_devices_clock
        play_briskly(game, arguments.seed, arguments.pause)
        moves, seconds = game.scene.match.moves, game.app.kit.manners.now
        game.close()
        samples = np.fromfile(device, np.int16)[round(FIRST_MINUTE * _SAMPLES_A_SECOND) :]
    size = round(_MOMENT * _SAMPLES_A_SECOND)
    speech = samples[: len(samples) // size * size].reshape(-1, size).any(axis=1)
    print(f"{arguments.language}: {speech.mean():.1%}, in {moves} moves and {seconds:.0f} s")


if __name__ == "__main__":
    main()
