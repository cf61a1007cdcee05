"""Record everything that the game says, and check each recording with Whisper.

    pip install ".[voice]"
    python scripts/make_voice.py [LANGUAGE...] [--kokoro-voices DIR] [--check-all]

A language is a code, or the path of a folder. Only new and changed messages are recorded, and
recordings of those that are gone are deleted. docs/sound.md has the method.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

import soundfile

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from game.text.languages import Language, languages
from game.text.words import load_words
from scripts.voice.listening import hearings
from scripts.voice.script import MOST, VITAL, Recording, note, recipe_of, recorded, sentences
from scripts.voice.speaking import RATE, speaker_for

# About 20 kbit/s.
_COMPRESSION = 0.945


def record(language: Language, kokoro_voices: Path | None, check_all: bool) -> None:
    wanted, recipe = sentences(language), recipe_of(language)
    speak, words = speaker_for(language.code, recipe, kokoro_voices), load_words(language=language)
    kept = {
        name: each for name, each in recorded(language).items() if wanted.get(name) == each.says
    }
    language.voice.mkdir(exist_ok=True)
    for file in language.voice.glob("*.opus"):
        if file.stem not in kept:
            file.unlink()
    note(language, kept)

    def takes(file: Path, says: str) -> Iterator[tuple[Recording, bytes]]:
        for wave in [None] if file.exists() else speak(says):
            if wave is not None:
                soundfile.write(
                    file, wave, RATE, "OPUS", None, "OGG", compression_level=_COMPRESSION
                )
            for hearing in hearings(file, says, words, recipe.listeners):
                yield hearing, file.read_bytes()

    for name, says in wanted.items():
        file = language.voice / f"{name}.opus"
        if check_all or not file.exists():
            kept[name], sound = _best(takes(file, says))
            file.write_bytes(sound)
            note(language, kept)


def _best(takes: Iterable[tuple[Recording, bytes]]) -> tuple[Recording, bytes]:
    """The first that agrees, or else the nearest."""
    tried = []
    for take in takes:
        tried.append(take)
        if take[0].agrees:
            break
    return max(tried, key=lambda take: take[0].likeness)


def report(language: Language) -> bool:
    """Whether it passes."""
    recordings = recorded(language)
    missed = {name: each for name, each in recordings.items() if not each.agrees}
    for name, each in missed.items():
        print(f"{each.likeness:.2f} {name} {each.says!r} was heard as {each.heard!r}")
    by = Counter(each.listener for each in recordings.values() if each.agrees)
    share = by.total() / len(recordings)
    print(f"{language.code}: {by.total()} of {len(recordings)} agree, {share:.1%}: {dict(by)}")
    return share >= MOST and not any(name.startswith(VITAL) for name in missed)


def main() -> None:
    known = languages()
    parser = argparse.ArgumentParser(description="Record and check the game's voice.")
    parser.add_argument("languages", nargs="*", default=known, metavar="LANGUAGE")
    parser.add_argument("--kokoro-voices", type=Path, help="the voices folder of kokoro-js")
    parser.add_argument("--check-all", action="store_true", help="transcribe old recordings too")
    arguments, passed = parser.parse_args(), True
    for name in arguments.languages:
        language = known.get(name) or Language(Path(name).resolve())
        record(language, arguments.kokoro_voices, arguments.check_all)
        passed &= report(language)
    sys.exit(not passed)


if __name__ == "__main__":
    main()
