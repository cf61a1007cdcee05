"""Whisper writes down a recording, knowing only its language, and the letters are compared."""

import re
import unicodedata
from collections.abc import Sequence
from difflib import SequenceMatcher
from functools import cache
from pathlib import Path
from typing import IO, Any

import numpy as np
import platformdirs
import soundfile

from game.text.words import Words
from scripts.voice.speaking import resampled

_RATE, _FRAMES_A_SECOND = 16_000, 100
# Whisper's own window of 30 seconds takes five times as long. Under 8 it repeats itself.
_SHORTEST_WINDOW = 8
# In seconds. More Devanagari than this would not fit in one of its transcripts.
_LONGEST_ROW = 19
_AT_ONCE = 8
# Latin accents do not count, nor does Hindi's dot below, or which sign marks a nasal vowel.
_SAME_SOUND = {**dict.fromkeys(range(0x300, 0x370)), 0x93C: None, 0x901: 0x902}


def transcripts(
    files: Sequence[IO[bytes]],
    sentences: Sequence[str],
    words: Words,
    listener: str,
    together: bool,
) -> list[str]:
    """The sentences only serve to share out a transcript of several recordings."""
    waves = [
        np.pad(resampled(wave, rate, _RATE), _RATE // 4)
        for wave, rate in map(soundfile.read, files)
    ]
    groups: list[list[int]] = []
    for index, wave in enumerate(waves):
        length = len(wave) + sum(len(waves[each]) for each in groups[-1]) if groups else 0
        if together and groups and length < _LONGEST_ROW * _RATE:
            groups[-1].append(index)
        else:
            groups.append([index])
    rows = [np.concatenate([waves[each] for each in group]) for group in groups]
    language = words.language.code.split("-")[0]
    texts = (
        text
        for start in range(0, len(rows), _AT_ONCE)
        for text in _transcribed(rows[start : start + _AT_ONCE], language, listener)
    )
    return [
        part
        for text, group in zip(texts, groups, strict=True)
        for part in shared_out(text, [sentences[each] for each in group])
    ]


def shared_out(heard: str, sentences: Sequence[str]) -> list[str]:
    """Cuts it between words into one part for each sentence. No word is left out."""
    if len(sentences) == 1:
        return [heard]
    parts = heard.split()
    # For each count of words used so far, the best agreement, and the cut that gives it.
    best: dict[int, tuple[float, list[str]]] = {0: (0.0, [])}
    for number, sentence in enumerate(sentences, 1):
        matcher = SequenceMatcher(None, "", sentence, autojunk=False)
        reached: dict[int, tuple[float, list[str]]] = {}
        for start, (score, cut) in best.items():
            longest = len(parts) if number == len(sentences) else start + len(sentence.split()) + 4
            for end in range(start, min(len(parts), longest) + 1):
                matcher.set_seq1(part := " ".join(parts[start:end]))
                tried = score + matcher.ratio() * len(sentence), [*cut, part]
                reached[end] = max(reached.get(end, tried), tried)
        best = reached
    return best[len(parts)][1]


def likeness(sentence: str, heard: str, words: Words) -> float:
    def letters(text: str) -> str:
        text = re.sub(r"(?<![0-9])[0-9](?![0-9])", lambda digit: words(f"digit.{digit[0]}"), text)
        if words.language.code == "zh":
            from pypinyin import lazy_pinyin

            # Whisper picks freely among characters that sound alike, traditional ones too.
            text = "".join(lazy_pinyin(text))
        text = unicodedata.normalize("NFD", text.casefold()).translate(_SAME_SOUND)
        return "".join(each for each in text if unicodedata.category(each)[0] in "LMN")

    return SequenceMatcher(None, letters(sentence), letters(heard), autojunk=False).ratio()


def _transcribed(waves: list[np.ndarray], language: str, listener: str) -> list[str]:
    from ctranslate2 import StorageView

    processor, model = _whisper(listener)
    seconds = max(map(len, waves)) / _RATE
    features = processor(waves, sampling_rate=_RATE, return_tensors="np").input_features
    window = features[..., : max(_SHORTEST_WINDOW, int(seconds) + 2) * _FRAMES_A_SECOND].copy()
    task = ["<|startoftranscript|>", f"<|{language}|>", "<|transcribe|>", "<|notimestamps|>"]
    # Its tokens are far shorter in Devanagari. The library writes half as many as it is told.
    most = min(448, 2 * int(6 + seconds * (18 if language == "hi" else 7)))
    tasks = [task] * len(waves)
    results = model.generate(StorageView.from_array(window), tasks, beam_size=1, max_length=most)
    return [processor.decode(result.sequences_ids[0]).strip() for result in results]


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
