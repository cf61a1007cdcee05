"""Make the README's pictures from the real game, or a picture of every scene.

python scripts/screenshots.py
python scripts/screenshots.py --gallery DIR [--size WxH] [--language CODE] [--vision KIND]
"""

import argparse
import os
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
os.environ["SDL_VIDEODRIVER"] = "dummy"

import numpy as np
import pygame
from PIL import Image

from game.core.seats import Seat
from game.games.night.scene.keys import HeroMask
from game.games.purrfect.rules.commands import TakeSnapshot
from game.host.host import Host
from scripts.driver import Driver
from scripts.gallery import tour
from scripts.matches import NIGHT, PURRFECT, Live, new_match

PICTURES = Path(__file__).resolve().parent.parent / "docs" / "pictures"
# Viénot, Brettel and Mollon's projections, for linear RGB.
VISIONS = {
    "protanopia": ((0.11238, 0.88762, 0), (0.11238, 0.88762, 0), (0.00401, -0.00401, 1)),
    "deuteranopia": ((0.29275, 0.70725, 0), (0.29275, 0.70725, 0), (-0.02234, 0.02234, 1)),
}


def photo(game: Driver, vision: str | None = None) -> Image.Image:
    pixels = pygame.surfarray.array3d(game.picture()).swapaxes(0, 1)
    if vision:
        linear = (pixels / 255) ** 2.2 @ np.array(VISIONS[vision]).T
        pixels = (255 * linear.clip(0, 1) ** (1 / 2.2)).astype(np.uint8)
    return Image.fromarray(pixels)


def before_a_snapshot() -> Live:
    """Two players, well into a game, and the next card taken will pay for a Snapshot."""
    host = Host(new_match(PURRFECT, ["bot:medium"] * 2, 12))
    commands = []
    while host.match.view(None).round < 7 or not isinstance(host.bot_move(), TakeSnapshot):
        commands.append(host.bot_move() or host.match.legal()[0])
        host.play(commands[-1])
    match = new_match(PURRFECT, ["Ann", "Bo"], 12)
    for command in commands[:-1]:
        match.play(command)
    return match


def scenes(game: Driver) -> Iterator[str]:
    """Plays a little of each game, and names the moments that make good stills."""
    match = before_a_snapshot()
    scene = game.start(match)
    game.wait(0.6)
    yield "purrfect-pick"
    scene.host.reseat(match.actor, Seat(match.seats[match.actor].name, bot="medium"))
    scene.reseated()
    game.until(lambda: scene.moments.now.flourish == "developing")
    game.wait(2.0)
    scene = game.start(new_match(NIGHT, 3, 5, face_up=3))
    game.wait(0.5)
    end = scene.presenter.town.shelf(1, 1).moved(0, -30).centre
    game.mouse.pull(game.spot(HeroMask(1)), end, 24)
    game.wait(0.8)
    yield "night-sight"
    for step in range(30):
        game.mouse.move((end[0] + step * 21, end[1] + step * 5))
    game.wait(0.8)


def make_the_readmes_pictures(game: Driver) -> None:
    PICTURES.mkdir(exist_ok=True)
    frames: list[Image.Image] = []
    game.watch = lambda: frames.append(photo(game).resize((800, 450), Image.Resampling.LANCZOS))
    for name in scenes(game):
        photo(game).resize((1280, 720), Image.Resampling.LANCZOS).save(
            PICTURES / f"{name}.jpg", quality=86
        )
    first, *rest = frames[9::2]
    first.save(PICTURES / "play.webp", save_all=True, append_images=rest, duration=67, quality=45)


def main() -> None:
    parser = argparse.ArgumentParser(description="Photograph the game.")
    parser.add_argument("--gallery", type=Path, metavar="DIR")
    parser.add_argument("--size", default="1920x1080", metavar="WxH")
    parser.add_argument("--language", default="en", metavar="CODE")
    parser.add_argument("--vision", choices=VISIONS)
    arguments = parser.parse_args()
    width, height = map(int, arguments.size.split("x"))
    with tempfile.TemporaryDirectory() as folder:
        game = Driver(Path(folder), (width, height), language=arguments.language)
        if arguments.gallery:
            arguments.gallery.mkdir(parents=True, exist_ok=True)
            for number, name in enumerate(tour(game)):
                photo(game, arguments.vision).save(
                    arguments.gallery / f"{number:02}-{name}.jpg", quality=90
                )
        else:
            make_the_readmes_pictures(game)
        game.close()


if __name__ == "__main__":
    main()
