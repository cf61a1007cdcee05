"""Film the demo, as a sheet of small frames.

python scripts/film_strip.py OUT.png [--size WxH] [--seconds 70] [--every 1] [--width 240]
"""

import argparse
import os
import sys
import tempfile
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
os.environ["SDL_VIDEODRIVER"] = "dummy"

from PIL import Image

from game.games import GAMES
from game.shell.directors.demo import Demo
from scripts.driver import Driver
from scripts.screenshots import photo

_SHEET_WIDTH, _GAP = 2000, 4


def main() -> None:
    parser = argparse.ArgumentParser(description="Film the demo.")
    parser.add_argument("out", type=Path)
    parser.add_argument("--size", default="1920x1080", metavar="WxH")
    parser.add_argument("--seconds", type=float, default=70)
    parser.add_argument("--every", type=float, default=1)
    parser.add_argument("--width", type=int, default=240)
    parser.add_argument("--seed", type=int, default=1)
    wanted = parser.parse_args()
    width, height = map(int, wanted.size.split("x"))
    small, frames = (wanted.width, wanted.width * height // width), []
    with tempfile.TemporaryDirectory() as folder:
        game = Driver(Path(folder), (width, height), names="plain")
        stage, game.watch = game.stage, game.app.draw
        stage.direct(Demo(stage, list(GAMES), Random(wanted.seed), stage.stack.show, tuple))
        for _ in range(round(wanted.seconds / wanted.every)):
            game.wait(wanted.every)
            frames.append(photo(game).resize(small, Image.Resampling.LANCZOS))
        game.close()
    columns, across, down = _SHEET_WIDTH // (small[0] + _GAP), small[0] + _GAP, small[1] + _GAP
    sheet = Image.new("RGB", (columns * across, -(-len(frames) // columns) * down), "white")
    for index, frame in enumerate(frames):
        sheet.paste(frame, (index % columns * across, index // columns * down))
    sheet.save(wanted.out)


if __name__ == "__main__":
    main()
