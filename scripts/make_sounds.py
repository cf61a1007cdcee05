"""Synthesise the effects and the tunes in assets/sound.

    python scripts/make_sounds.py [NAME...]

Each sound is seeded by its name, and a file is rewritten only if it would sound different.
"""

import argparse
import io
import sys
import zlib
from pathlib import Path

import numpy as np
import soundfile

# Run as a file, Python looks for packages in scripts/ and not in the project.
sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from scripts.synth import calls, capers, jingles, touches
from scripts.synth.band import play
from scripts.synth.levels import at_level, finished
from scripts.synth.scores import SCORES
from scripts.synth.signals import RATE, Wave

SOUND = Path(__file__).resolve().parent.parent / "assets" / "sound"
VARIANT_SIZES = {1: 1.0, 2: 0.95, 3: 1.055}
# Decibels at the loudest moment. What is heard most often is the quietest.
LIGHT, CONTACT, EVENT, MUSIC = -27.0, -23.0, -20.0, -23.0
# A tune with no gaps in it seems louder than its loudest moment says.
TRIMS = {"last-chance": -1.0, "last-round": -1.0}

EFFECTS: dict[str, tuple[touches.Recipe, float]] = {
    "card-lift": (touches.card_lift, LIGHT),
    "card-drop": (touches.card_drop, CONTACT),
    "card-flip": (touches.card_flip, CONTACT),
    "card-deal": (touches.card_deal, LIGHT),
    "riffle": (touches.riffle, CONTACT),
    "tile-lift": (touches.tile_lift, LIGHT),
    "tile-drop": (touches.tile_drop, CONTACT),
    "tile-flip": (touches.tile_flip, CONTACT),
    "wood-knock": (touches.wood_knock, CONTACT),
    "glass": (touches.glass, CONTACT),
    "hop": (touches.hop, CONTACT),
    "board-flip": (touches.board_flip, EVENT),
    "foil-lift": (touches.foil_lift, LIGHT),
    "foil-on": (touches.foil_on, CONTACT),
    "foil-off": (touches.foil_off, CONTACT),
    "button": (touches.button, CONTACT),
    "shutter": (touches.shutter, CONTACT),
    "tick": (touches.tick, LIGHT),
    "curtain": (touches.curtain, CONTACT),
    "poke": (touches.poke, CONTACT),
    "purr": (touches.purr, CONTACT),
    "meow": (touches.meow, EVENT),
    "refuse": (jingles.refuse, CONTACT),
    "star": (jingles.star, EVENT),
    "develop": (jingles.develop, CONTACT),
    "snatch": (jingles.snatch, EVENT),
    "saved": (jingles.saved, EVENT),
    "dusk": (jingles.dusk, EVENT),
    "dawn": (jingles.dawn, EVENT),
    "win": (jingles.win, EVENT),
    "lose": (jingles.lose, EVENT),
    "tiptoe": (capers.tiptoe, LIGHT),
    "breath": (capers.breath, CONTACT),
    "leap": (capers.leap, EVENT),
    "foiled": (capers.foiled, EVENT),
    "wheels": (capers.wheels, CONTACT),
    "ratchet": (capers.ratchet, LIGHT),
    "alarm": (capers.alarm, CONTACT),
    "chirrup": (calls.chirrup, LIGHT),
    "cat-hero": (calls.cat_hero, CONTACT),
    "owl-hero": (calls.owl_hero, CONTACT),
    "lizard-hero": (calls.lizard_hero, CONTACT),
    "snicker": (calls.snicker, CONTACT),
    "grumble": (calls.grumble, CONTACT),
    **{f"turn-{n}": (jingles.turn_call(n), CONTACT) for n in range(len(jingles.TURN_CALLS))},
}


def effect(name: str, variant: int) -> Wave:
    recipe, level = EFFECTS[name]
    return at_level(finished(recipe(_seeded(f"{name}-{variant}"), VARIANT_SIZES[variant])), level)


def tune(name: str) -> Wave:
    return at_level(play(SCORES[name], _seeded(name)), MUSIC + TRIMS.get(name, 0))


def _seeded(name: str) -> np.random.Generator:
    return np.random.default_rng(zlib.crc32(name.encode()))


def write(path: Path, wave: Wave) -> None:
    packed = io.BytesIO()
    with soundfile.SoundFile(
        packed, "w", RATE, wave.ndim, format="OGG", subtype="VORBIS", compression_level=0.5
    ) as file:
        # libsndfile's encoder overflows its stack on one long write.
        for start in range(0, len(wave), RATE):
            file.write(wave[start : start + RATE])
    packed.seek(0)
    # Ogg gives each stream a random serial number, so the bytes always differ.
    if not path.exists() or not np.array_equal(soundfile.read(packed)[0], soundfile.read(path)[0]):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(packed.getvalue())
        print(f"wrote {path.name}")


def main() -> None:
    parser = argparse.ArgumentParser(description="Synthesise the effects and the tunes.")
    parser.add_argument("names", nargs="*", metavar="NAME", help="only these; the default is all")
    for name in parser.parse_args().names or [*EFFECTS, *SCORES]:
        if name in SCORES:
            write(SOUND / "music" / f"{name}.ogg", tune(name))
        elif name in EFFECTS:
            for variant in VARIANT_SIZES:
                write(SOUND / "effects" / f"{name}-{variant}.ogg", effect(name, variant))
        else:
            parser.error(f"there is no sound named {name!r}")


if __name__ == "__main__":
    main()
