"""Record everything that the game says, and check each recording with Whisper.

    pip install ".[voice]"
    python scripts/make_voice.py [LANGUAGE...] [--kokoro-voices DIR] [--check-all]

A language is a code, or the path of a folder. Only new and changed messages are recorded, and
recordings of those that are gone are deleted. docs/sound.md has the method.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator
from io import BytesIO
from itertools import tee
from pathlib import Path

import soundfile

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from game.text.languages import Language, languages
from game.text.words import load_words
from scripts.voice.listening import likeness, transcripts
from scripts.voice.script import MOST, VITAL, Recording, note, recipe_of, recorded, sentences
from scripts.voice.speaking import RATE, Speaker, speaker_for

# About 20 kbit/s.
_COMPRESSION = 0.945
# How many are recorded before the list of them is saved.
_AT_A_TIME = 40


def record(language: Language, kokoro_voices: Path | None, check_all: bool) -> None:
    wanted, recipe = sentences(language), recipe_of(language)
    speak = speaker_for(language.code, recipe, kokoro_voices)
    kept = {
        name: each for name, each in recorded(language).items() if wanted.get(name) == each.says
    }
    language.voice.mkdir(exist_ok=True)
    for file in language.voice.glob("*.opus"):
        if file.stem not in kept:
            file.unlink()
    note(language, kept)

    due = [name for name in wanted if check_all or name not in kept]
    for start in range(0, len(due), _AT_A_TIME):
        batch = {name: wanted[name] for name in due[start : start + _AT_A_TIME]}
        kept |= _best_takes(batch, language, speak)
        note(language, kept)


def _best_takes(batch: dict[str, str], language: Language, speak: Speaker) -> dict[str, Recording]:
    """Leaves on the disk the first take of each that agrees, or else the nearest.

    A listener is asked only when the one before has heard every take.
    """
    recipe, words = recipe_of(language), load_words(language=language)
    files = {name: language.voice / f"{name}.opus" for name in batch}
    ears = len(recipe.listeners)
    takes = {name: tee(_takes(files[name], batch[name], speak), ears) for name in batch}
    best: dict[str, tuple[Recording, bytes]] = {}
    for turn, listener in enumerate(recipe.listeners):
        while fresh := {
            name: sound
            for name in batch
            if not (name in best and best[name][0].agrees)
            and (sound := next(takes[name][turn], None))
        }:
            sounds, said = [*map(BytesIO, fresh.values())], [batch[name] for name in fresh]
            heard = transcripts(sounds, said, words, listener, recipe.together)
            for name, says, text in zip(fresh, said, heard, strict=True):
                # A name may rightly be written down as it sounds.
                score = max(likeness(each, text, words) for each in (says, recipe.respelt(says)))
                if name not in best or score > best[name][0].likeness:
                    best[name] = Recording(says, text, listener, round(score, 3)), fresh[name]
    for name, (_, sound) in best.items():
        files[name].write_bytes(sound)
    return {name: recording for name, (recording, _) in best.items()}


def _takes(file: Path, sentence: str, speak: Speaker) -> Iterator[bytes]:
    """One that is there already is only listened to."""
    if file.exists():
        yield file.read_bytes()
        return
    for wave in speak(sentence):
        sound = BytesIO()
        soundfile.write(sound, wave, RATE, "OPUS", format="OGG", compression_level=_COMPRESSION)
        yield sound.getvalue()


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
