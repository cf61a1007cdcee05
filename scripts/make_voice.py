"""Record everything that the game says, with Piper, and check each recording with Whisper.

    pip install ".[voice]"
    python scripts/make_voice.py [--check-all]

A recording is named after its language and message, and recorded.toml says what it holds. So only
new and changed messages are recorded, and recordings of those that are gone are deleted.
The models come from Hugging Face.
"""

import argparse
import re
import sys
import tomllib
from collections.abc import Callable, Iterator
from contextlib import suppress
from difflib import SequenceMatcher
from itertools import product
from pathlib import Path
from typing import Any

import numpy as np
import soundfile
import tomli_w

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from game import paths
from game.text.words import LANGUAGE, NAME_SETS, Phrase, Words, load_words

VOICE = paths.assets() / "sound" / "voice"
SCRIPT = VOICE / LANGUAGE / "recorded.toml"
PIPER_VOICE = "en/en_GB/cori/high/en_GB-cori-high.onnx"
WHISPER = "openai/whisper-base"
RATE, LOUDNESS, GOOD_ENOUGH = 22_050, 0.11, 0.85
# Piper can garble a lone word. Each take tries another pace, amount of noise and closing mark.
TAKES = [(1.08, 0.667, "."), *product((1.15, 1.35), (0.2, 0.5), (".", "!", ","))]
SPOKEN = (
    "prompt.", "lesson.", "refusal.", "hint.", "book.", "demo.", "set-up.", "question.", "name.",
    "effect.", "card.", "thing.", "button.", "ladder.", "curtain.spoken", "results.well-played",
    "shelf.", "notice.oops", "notice.bad-file", "setting.voice-sample", "hint-aloud.",
    "less.", "more.", "award.", "album.",
)  # fmt: skip
# Piper blurs the first sound of these when it begins a sentence.
_WITH_AN_ARTICLE = {
    name: f"A {name.lower()}"
    for name in (
        "Jewel",
        "Treasure Hunt",
        "Drum",
        "Doll",
        "Dinosaur",
        "Rubber Duck",
        "Xylophone",
        "Bear",
    )
}
# The counts that the game's own deck and menus use.
_COUNTS = {
    "effect.": (1, 2, 3),
    "button.stars": (3, 5, 7),
    "button.printed-stars": (10,),
    "button.timed-looks": (15, 30, 60),
    "button.party": (1, 2, 3, 4, 5),
}
_NUMBERS = {
    "1": "one",
    "2": "two",
    "3": "three",
    "4": "four",
    "5": "five",
    "6": "six",
    "7": "seven",
    "9": "nine",
    "10": "ten",
}


def sentences() -> dict[str, str]:
    """By the names of their recordings."""
    said = (each for names in NAME_SETS for each in _sentences(load_words(names)))
    return {each.recording: _WITH_AN_ARTICLE.get(each, str(each)) for each in said}


def recorded() -> dict[str, str]:
    """What each recording says."""
    return tomllib.loads(SCRIPT.read_text(encoding="utf-8"))


def _sentences(words: Words) -> Iterator[Phrase]:
    for key in (key for key in words.messages if key.startswith(SPOKEN)):
        counts = next((some for start, some in _COUNTS.items() if key.startswith(start)), [None])
        with suppress(KeyError):  # it holds a player's name or a card's
            yield from (words(key, count) for count in counts)


def likeness(sentence: str, heard: str) -> float:
    def letters(text: str) -> str:
        return "".join(_NUMBERS.get(word, word) for word in re.findall("[a-z0-9]+", text.lower()))

    return SequenceMatcher(None, letters(sentence), letters(heard), autojunk=False).ratio()


def _speaker() -> Callable[[str, float, float, str], np.ndarray]:
    from huggingface_hub import hf_hub_download
    from piper import PiperVoice, SynthesisConfig

    model, _ = (hf_hub_download("rhasspy/piper-voices", PIPER_VOICE + end) for end in ("", ".json"))
    voice = PiperVoice.load(model)

    def speak(sentence: str, slowness: float, noise: float, mark: str) -> np.ndarray:
        delivery = SynthesisConfig(length_scale=slowness, noise_scale=noise, noise_w_scale=noise)
        text = sentence.replace("…", ".") + ("" if sentence[-1] in ".!?…" else mark)
        pause = np.zeros(RATE // 5, np.float32)
        parts = [(part.audio_float_array, pause) for part in voice.synthesize(text, delivery)]
        wave = np.concatenate([piece for pair in parts for piece in pair])
        loud = np.flatnonzero(np.abs(wave) > 0.02)
        wave = wave[max(0, loud[0] - RATE // 25) : loud[-1] + RATE // 12]
        wave *= min(LOUDNESS / wave[np.abs(wave) > 0.02].std(), 0.85 / np.abs(wave).max())
        fade = np.minimum(1, np.arange(len(wave)) / 200)
        return np.asarray(wave * fade * fade[::-1])

    return speak


def _listener() -> Callable[[Path], str]:
    import transformers

    transformers.logging.set_verbosity_error()
    processor = transformers.WhisperProcessor.from_pretrained(WHISPER)
    model: Any = transformers.WhisperForConditionalGeneration.from_pretrained(WHISPER)

    def listen(file: Path) -> str:
        wave = np.pad(soundfile.read(file)[0], RATE // 4)
        slower = np.fft.irfft(np.fft.rfft(wave), len(wave) * 16_000 // RATE)
        features = processor(slower, sampling_rate=16_000, return_tensors="pt").input_features
        tokens = model.generate(features, language="en", max_new_tokens=12 + len(wave) // 4000)
        return str(processor.batch_decode(tokens, skip_special_tokens=True)[0]).strip()

    return listen


def _note(said: dict[str, str]) -> None:
    SCRIPT.write_text(tomli_w.dumps(dict(sorted(said.items()))), encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description="Record and check the game's voice.")
    parser.add_argument("--check-all", action="store_true", help="transcribe old recordings too")
    check_all = parser.parse_args().check_all
    wanted, speak, listen = sentences(), _speaker(), _listener()
    said = {name: text for name, text in recorded().items() if wanted.get(name) == text}
    for file in (VOICE / LANGUAGE).glob("*.ogg"):
        if f"{LANGUAGE}/{file.stem}" not in said:
            file.unlink()
    _note(said)
    scores = []
    for name, sentence in wanted.items():
        file, takes = VOICE / f"{name}.ogg", []
        if file.exists() and not check_all:
            continue
        for delivery in [None] if file.exists() else TAKES:
            if delivery:
                soundfile.write(file, speak(sentence, *delivery), RATE, compression_level=0.9)
            heard = listen(file)
            takes.append((likeness(sentence, heard), heard, file.read_bytes()))
            if takes[-1][0] >= GOOD_ENOUGH:
                break
        score, heard, recording = max(takes)
        file.write_bytes(recording)
        said[name] = sentence
        _note(said)
        scores.append(score)
        if score < GOOD_ENOUGH:
            print(f"{score:.2f} {name} {sentence!r} was heard as {heard!r}", flush=True)
    print(f"{sum(score >= GOOD_ENOUGH for score in scores)} of {len(scores)} were heard rightly")


if __name__ == "__main__":
    main()
