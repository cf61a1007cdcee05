"""Whisper writes down a recording, knowing only its language, and the letters are compared."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import platformdirs
import soundfile

from game.text.words import Words
from scripts.voice.script import Recording
from scripts.voice.speaking import resampled

_RATE, _FRAMES_A_SECOND = 16_000, 100
# Whisper's own window of 30 seconds takes five times as long. Under 8 it repeats itself.
_SHORTEST_WINDOW = 8
# Hindi is spelt with or without the dot below, and with either sign for a nasal vowel.
_SAME_SOUND = {0x93C: None, 0x901: 0x902}


def hearings(file: Path, says: str, words: Words, listeners: Sequence[str]) -> Iterator[Recording]:
    wave, rate = soundfile.read(file)
    wave = resampled(np.pad(wave, rate // 4), rate, _RATE)
    for listener in listeners:
        heard = _transcribed(wave, words.language.code.split("-")[0], listener)
        yield Recording(says, heard, listener, round(likeness(says, heard, words), 3))


def likeness(sentence: str, heard: str, words: Words) -> float:
    def letters(text: str) -> str:
        text = re.sub(r"(?<![0-9])[0-9](?![0-9])", lambda digit: words(f"digit.{digit[0]}"), text)
        if words.language.code == "zh":
            from pypinyin import lazy_pinyin

            # Whisper picks freely among characters that sound alike, traditional ones too.
            text = "".join(lazy_pinyin(text))
        text = unicodedata.normalize("NFC", text.casefold()).translate(_SAME_SOUND)
        return "".join(each for each in text if unicodedata.category(each)[0] in "LMN")

    return SequenceMatcher(None, letters(sentence), letters(heard), autojunk=False).ratio()


def _transcribed(wave: np.ndarray, language: str, listener: str) -> str:
    from ctranslate2 import StorageView

    processor, model = _whisper(listener)
    seconds = len(wave) / _RATE
    features = processor(wave, sampling_rate=_RATE, return_tensors="np").input_features
    window = features[..., : max(_SHORTEST_WINDOW, int(seconds) + 3) * _FRAMES_A_SECOND].copy()
    task = ["<|startoftranscript|>", f"<|{language}|>", "<|transcribe|>", "<|notimestamps|>"]
    # Its tokens are far shorter in Devanagari. The library writes half as many as it is told.
    most = 2 * int(6 + seconds * (18 if language == "hi" else 7))
    result = model.generate(StorageView.from_array(window), [task], beam_size=1, max_length=most)
    return str(processor.decode(result[0].sequences_ids[0])).strip()


@cache
def _whisper(size: str) -> tuple[Any, Any]:
    import ctranslate2
    import transformers

    transformers.logging.set_verbosity_error()
    name = f"openai/whisper-{size}"
    folder = str(platformdirs.user_cache_path("paws-and-masks-voice") / size)
    if not Path(folder).is_dir():
        ctranslate2.converters.TransformersConverter(name).convert(folder, quantization="int8")
    return transformers.WhisperProcessor.from_pretrained(name), ctranslate2.models.Whisper(folder)
