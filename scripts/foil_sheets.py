"""Make sheets of the 27 hidden toys, for a stranger to name: through each foil, and bare.

python scripts/foil_sheets.py DIR [--key FILE]
"""

import argparse
import os
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from string import ascii_lowercase

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
os.environ["SDL_VIDEODRIVER"] = "dummy"

import pygame
from pygame import Surface

from game import paths
from game.games.night.rules.toys import TOYS
from game.games.night.scene.shelf_tile import ShelfTile
from game.table.drawing.art import Art
from game.table.drawing.camouflage import LIGHT, level_of
from game.table.drawing.foil import REAL_DEPTHS, Tint
from game.table.drawing.foil_filter import look_through
from game.table.drawing.sprites import Sprites
from game.text.lettering import Lettering

SHELF = 396, 132  # at 1080p
_GAP, _CAPTION = 16, 34
View = Callable[[Surface], Surface]


def through_real_foil(surface: Surface) -> Surface:
    """A model of red foil: it passes 80% of the red light, and 3% of the green and blue."""
    light = LIGHT[pygame.surfarray.array3d(surface)]
    return pygame.surfarray.make_surface(level_of(light * (0.8, 0.03, 0.03)))


def through_screen_foil(tint: Tint, surface: Surface) -> Surface:
    seen = Surface(surface.size, 0, 32)
    seen.blit(surface, (0, 0))
    look_through(seen, seen.get_rect(), tint)
    return seen


def enlarged(surface: Surface) -> Surface:
    return pygame.transform.smoothscale_by(surface, 2)


def blurred(surface: Surface) -> Surface:
    return pygame.transform.gaussian_blur(surface, 3)


# The bare ones come first, so that whoever goes in order has not yet learnt the drawings.
SHEETS: tuple[tuple[str, int, View], ...] = (
    ("bare pastel", 0, Surface.copy),
    ("bare pastel, enlarged twice", 0, enlarged),
    ("bare pastel, blurred", 0, blurred),
    ("bare loud", REAL_DEPTHS[0], Surface.copy),
    ("bare loud, enlarged twice", REAL_DEPTHS[0], enlarged),
    ("bare loud, blurred", REAL_DEPTHS[0], blurred),
    ("through the model of real foil", REAL_DEPTHS[0], through_real_foil),
    ("through the red foil on screen", 0, partial(through_screen_foil, Tint.RED)),
    ("through the clear foil on screen", 0, partial(through_screen_foil, Tint.CLEAR)),
)


def sheet(shelves: list[Surface]) -> Surface:
    """Three shelves to a row, with a number under each toy."""
    width, height = shelves[0].size
    across, down = width + _GAP, height + _CAPTION
    page = Surface((3 * across + _GAP, 3 * down + _GAP))
    page.fill((44, 42, 84))
    pygame.font.init()
    font = pygame.Font(None, 28)
    for index, shelf in enumerate(shelves):
        left, top = _GAP + index % 3 * across, _GAP + index // 3 * down
        page.blit(shelf, (left, top))
        for spot in range(3):
            number = font.render(str(3 * index + spot + 1), True, "white")
            under = left + (spot + 0.5) * width / 3, top + height + 2
            page.blit(number, number.get_rect(midtop=under))
    return page


def write_sheets(folder: Path, key: Path) -> None:
    art = Art(paths.assets() / "art", lambda *_: None)
    sprites = Sprites(art, Lettering([*paths.font_files().values()]), in_background=False)
    folder.mkdir(parents=True, exist_ok=True)
    answers = []
    for letter, (title, depth, view) in zip(ascii_lowercase, SHEETS, strict=False):
        toys = Random(title).sample(TOYS, len(TOYS))
        tiles = (
            ShelfTile(tuple(toys[first : first + 3]), f"{letter}/{first // 3}", depth)
            for first in range(0, len(toys), 3)
        )
        page = sheet([view(sprites.paint(tile, SHELF).surface) for tile in tiles])
        pygame.image.save(page, folder / f"{letter}.png")
        answers.append(f"{letter}.png: {title}" + (f" (depth {depth})" if depth else ""))
        answers += [f"  {number} {toy}" for number, toy in enumerate(toys, 1)]
    key.write_text("\n".join(answers) + "\n", encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description="Make sheets of the hidden toys.")
    parser.add_argument("folder", type=Path, metavar="DIR")
    parser.add_argument("--key", type=Path, metavar="FILE", help="the answers (DIR-key.txt)")
    arguments = parser.parse_args()
    pygame.display.set_mode((1, 1))
    write_sheets(arguments.folder, arguments.key or Path(f"{arguments.folder.resolve()}-key.txt"))


if __name__ == "__main__":
    main()
